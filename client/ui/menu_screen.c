#include "client/ui/menu_screen.h"

#include <limits.h>

#include "client/ui/text_field.h"
#include "common/base/text.h"

static const double LEFT = 70;
static const double WIDTH = 400;
static const double BUTTON_HEIGHT = 48;
static const double BUTTON_PITCH = 58;
static const double STICK_PUSH = 0.6;

typedef struct MenuScreen {
  Screen screen;
  Menu menu;
  int chosen;
  int stick; // Which way it was last pushed.
  char typed[COMMAND_TEXT_SIZE];
  double buttons_top; // As last drawn.
} MenuScreen;

MenuItem *menu_add(Menu *menu, const char *label, UiCommand command) {
  MenuItem *item = &menu->items[menu->count < MENU_MAX_ITEMS ? menu->count++ : MENU_MAX_ITEMS - 1];
  *item = (MenuItem){.command = command};
  text_copy(item->label, sizeof item->label, label);
  return item;
}

static Rect button_rect(const MenuScreen *self, int index) {
  return (Rect){LEFT, self->buttons_top + index * BUTTON_PITCH, WIDTH, BUTTON_HEIGHT};
}

static bool point_at(MenuScreen *self, const DeviceEvent *event) {
  for (int i = 0; i < self->menu.count; i++)
    if (rect_holds(button_rect(self, i), event->x, event->y)) {
      self->chosen = i;
      return true;
    }
  return false;
}

static void choose(MenuScreen *self, Ui *ui) {
  const MenuItem *item = &self->menu.items[self->chosen];
  ui_command(ui, item->command, self->menu.field_hint ? self->typed : item->text);
  self->screen.closed = !item->stays;
}

static void move(MenuScreen *self, int by) {
  self->chosen = (self->chosen + by + self->menu.count) % self->menu.count;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  MenuScreen *self = (MenuScreen *)screen;
  if (self->menu.field_hint && text_field_handle(self->typed, sizeof self->typed, event))
    return true;
  if (event->type == DEVICE_POINTER)
    point_at(self, event);
  if (event->type == DEVICE_STICK && event->stick == STICK_MOVE_Y) {
    int way = (event->value > STICK_PUSH) - (event->value < -STICK_PUSH);
    if (way != self->stick)
      move(self, way);
    self->stick = way;
  }
  if (event->type != DEVICE_PRESS)
    return true;

  Key key = event->key;
  bool confirms = key == KEYBOARD(RETURN) || key == KEYBOARD(KP_ENTER) || key == PAD(A);
  if (key == KEYBOARD(UP) || key == PAD(DPAD_UP))
    move(self, -1);
  else if (key == KEYBOARD(DOWN) || key == KEYBOARD(TAB) || key == PAD(DPAD_DOWN))
    move(self, 1);
  else if ((confirms && !event->repeat) || (key == KEY_MOUSE_LEFT && point_at(self, event)))
    choose(self, ui);
  else if ((key == KEYBOARD(ESCAPE) || key == PAD(B) || key == PAD(START)) && !event->repeat)
    screen->closed = self->menu.can_go_back;
  return true;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)seconds;
  if (((MenuScreen *)screen)->menu.about_run && !ui->game->session->progress.finish_tick)
    screen->closed = true;
}

static void draw(Screen *screen, Ui *ui) {
  MenuScreen *self = (MenuScreen *)screen;
  const Menu *menu = &self->menu;
  Canvas *canvas = ui->canvas;
  TextStyle body = {.size = 20, .rgba = INK, .width = WIDTH};
  double title_size = real_min(84, 84 * WIDTH / canvas_measure(canvas, 84, menu->title));
  double body_height =
      canvas_paragraph(canvas, 0, 0, body, menu->body, 0) * body.size * LINE_SPACING;
  double field_height = menu->field_hint ? BUTTON_PITCH + 10 : 0;
  double top =
      (CANVAS_HEIGHT - title_size - 50 - body_height - field_height - menu->count * BUTTON_PITCH) /
      2;
  self->buttons_top = top + title_size + 50 + body_height + field_height;

  canvas_rect(canvas, (Rect){-10, -10, WIDTH + 2 * LEFT + 10, CANVAS_HEIGHT + 20}, 0, PANEL);
  canvas_text(canvas, LEFT, top + title_size / 2, (TextStyle){.size = title_size, .rgba = ACCENT},
              menu->title);
  canvas_paragraph(canvas, LEFT, top + title_size + 30, body, menu->body, INT_MAX);
  if (menu->field_hint)
    text_field_draw(canvas, (Rect){LEFT, self->buttons_top - field_height, WIDTH, BUTTON_HEIGHT},
                    self->typed, menu->field_hint);
  for (int i = 0; i < menu->count; i++) {
    Rect rect = button_rect(self, i);
    bool chosen = i == self->chosen;
    canvas_rect(canvas, rect, 12, chosen ? ACCENT : 0xfff4e01c);
    canvas_text(canvas, rect.x + (chosen ? 34 : 20), rect.y + rect.height / 2,
                (TextStyle){.size = 23, .rgba = chosen ? DARK_INK : INK, .width = WIDTH - 50},
                menu->items[i].label);
    if (chosen)
      canvas_rect(canvas, (Rect){rect.x + 15, rect.y + rect.height / 2 - 5, 10, 10}, 5, DARK_INK);
  }
}

Screen *menu_screen_create(const Menu *menu) {
  static const ScreenType type = {handle, update, draw};
  MenuScreen *self = memory_take(1, sizeof *self);
  self->screen = (Screen){
      .type = &type, .modal = true, .opaque = true, .takes_text = menu->field_hint != NULL};
  self->menu = *menu;
  return &self->screen;
}
