// The cast and the thanks, rolling up the screen. Any press ends it.
#include "client/game/game.h"
#include "client/render/model.h"
#include "client/screens/menus.h"
#include "client/view/portrait.h"

static const double SPEED = 55; // Units of the canvas a second.
static const double PORTRAIT_SIZE = 110;
static const double UNSKIPPABLE_SECONDS = 1.5; // The player may still be pressing keys.

static const struct {
  const char *portrait, *title, *text;
} credits[] = {
    {NULL, "Dragline", "One spider, one moth, one thread."},
    {"spider", "Pip", "who was sent to catch dinner"},
    {"moth", "Dusty", "who has now seen the moon"},
    {"pillbug", "Bertha", "who enjoyed none of it"},
    {"slime", "Gob", "who enjoyed all of it"},
    {"stoker", "The Stoker", "who keeps the floor lit"},
    {"roach", "The boys", "who would like to be turned the right way up"},
    {"don", "Don Tarantella", "who will be dining alone"},
    {NULL, "Built with", "ENet, MessagePack, SDL, OpenGL, glad, cglm, libsodium, SQLite,"},
    {NULL, "", "libyaml, Jansson, libevent, Assimp, stb, HarfBuzz, FriBidi and Fontconfig."},
    {NULL, "", "The lettering is Quicksand."},
    {NULL, "Thank you for playing", ""},
};

typedef struct CreditsScreen {
  Screen screen;
  double seconds;
} CreditsScreen;

static double height_of(int index) {
  if (credits[index].portrait)
    return PORTRAIT_SIZE + 110;
  return credits[index].title[0] ? 130 : 28;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  (void)ui;
  if (event->type == DEVICE_PRESS && !event->repeat &&
      ((CreditsScreen *)screen)->seconds > UNSKIPPABLE_SECONDS)
    screen->closed = true;
  return true;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  CreditsScreen *self = (CreditsScreen *)screen;
  self->seconds += seconds;
  double length = canvas_height(ui->canvas);
  for (int i = 0; i < COUNT_OF(credits); i++)
    length += height_of(i);
  screen->closed |= self->seconds * SPEED > length;
}

static void draw(Screen *screen, Ui *ui) {
  Canvas *canvas = ui->canvas;
  double seconds = ((CreditsScreen *)screen)->seconds;
  double x = canvas_width(canvas) / 2;
  double y = 0.8 * canvas_height(canvas) - seconds * SPEED;
  canvas_rect(canvas, (Rect){-2, -2, 2 * x + 4, canvas_height(canvas) + 4}, 0,
              rgba_of(0x100c1c, real_min(0.4 * seconds, 0.75)));
  for (int i = 0; i < COUNT_OF(credits); i++) {
    y += height_of(i);
    if (credits[i].portrait)
      canvas_picture(
          canvas,
          (Rect){x - PORTRAIT_SIZE / 2, y - 60 - PORTRAIT_SIZE, PORTRAIT_SIZE, PORTRAIT_SIZE}, 1,
          credits[i].portrait, models_changes(ui->models), portrait_draw, ui->models);
    canvas_text(canvas, x, y - 36, (TextStyle){.size = 32, .rgba = INK, .align = ALIGN_CENTRE},
                credits[i].title);
    canvas_text(canvas, x, y, (TextStyle){.size = 19, .rgba = FAINT_INK, .align = ALIGN_CENTRE},
                credits[i].text);
  }
}

Screen *credits_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  CreditsScreen *self = memory_alloc(1, sizeof *self);
  self->screen = (Screen){.type = &type, .modal = true, .opaque = true};
  return &self->screen;
}
