// The palette: a grid of pictures, in pages, with a search.
#include <limits.h>

#include "client/editor/build_screens.h"
#include "client/editor/palette.h"
#include "client/editor/samples.h"
#include "client/screens/ui.h"
#include "client/ui/navigation.h"
#include "client/ui/text_field.h"

static const double MARGIN = 44;
static const double TILE = 112;
static const double GRID_TOP = 140;
static const double FOOT = 70;

typedef struct PaletteScreen {
  Screen screen;
  PaletteItems items;
  int page;
  char search[NAME_SIZE];
  Error failure;
  int sticks[2]; // Which way the stick was last pushed on each axis.

  int shown[PALETTE_MAX_ITEMS]; // Indices of items.
  int shown_count, chosen, first_row;
} PaletteScreen;

typedef struct Tile {
  const PaletteItem *item;
  Builder *builder;
} Tile;

static int column_count(const Canvas *canvas) {
  return (int)real_max((canvas_width(canvas) - 2 * MARGIN) / TILE, 1);
}

static int row_count(const Canvas *canvas) {
  return (int)real_max((canvas_height(canvas) - GRID_TOP - FOOT) / TILE, 1);
}

static Rect tab_rect(const Canvas *canvas, int page) {
  double width = real_min((canvas_width(canvas) - 2 * MARGIN) / PAGE_COUNT, 124);
  return (Rect){MARGIN + page * width, 88, width - 6, 36};
}

static Rect tile_rect(const PaletteScreen *self, const Canvas *canvas, int place) {
  int row = place / column_count(canvas) - self->first_row;
  return (Rect){MARGIN + place % column_count(canvas) * TILE, GRID_TOP + row * TILE, TILE - 8,
                TILE - 8};
}

static bool is_in_view(const PaletteScreen *self, const Canvas *canvas, int place) {
  int row = place / column_count(canvas) - self->first_row;
  return row >= 0 && row < row_count(canvas);
}

static void choose(PaletteScreen *self, const Canvas *canvas, int place) {
  self->chosen = (int)real_max(real_min(place, self->shown_count - 1), 0);
  int row = self->chosen / column_count(canvas);
  self->first_row = (int)real_clamp(self->first_row, row + 1 - row_count(canvas), row);
}

// A search looks through every page, and puts the best matches first.
static void show(PaletteScreen *self, int page) {
  self->page = (page + PAGE_COUNT) % PAGE_COUNT;
  self->shown_count = self->chosen = self->first_row = 0;
  for (int match = PALETTE_BEST_MATCH; match > 0; match--)
    for (int i = 0; i < self->items.count; i++) {
      const PaletteItem *item = &self->items.at[i];
      if (self->search[0] ? palette_match(item, self->search) == match
                          : match == 1 && item->page == self->page)
        self->shown[self->shown_count++] = i;
    }
}

static void turn_to(PaletteScreen *self, Ui *ui, int page) {
  self->search[0] = '\0';
  show(self, page);
  ui->builder->palette_page = self->page;
}

static void update(Screen *screen, Ui *ui, double seconds) {
  (void)seconds;
  PaletteScreen *self = (PaletteScreen *)screen;
  if (self->items.count > 0)
    return;
  palette_list(&self->items, ui->builder);
  show(self, ui->builder->palette_page);
}

static void take(PaletteScreen *self, Ui *ui) {
  if (self->shown_count == 0)
    return;
  const PaletteItem *item = &self->items.at[self->shown[self->chosen]];
  Edit group;
  self->screen.closed = palette_make(item, ui->builder, &group, &self->failure);
  if (item->type == ITEM_BLADE_RUN) {
    ui_command(ui, COMMAND_BLADE_RUN, "");
  } else if (self->screen.closed) {
    builder_take_new(ui->builder, edit_copy(&group));
    ui->builder->held_type = item->type == ITEM_MINED ? HELD_ITEM : HELD_NEW;
  }
  edit_release(&group);
}

static void handle_pointer(PaletteScreen *self, Ui *ui, const DeviceEvent *event, bool is_click) {
  for (int page = 0; is_click && page < PAGE_COUNT; page++)
    if (rect_holds(tab_rect(ui->canvas, page), event->x, event->y))
      turn_to(self, ui, page);
  for (int place = 0; place < self->shown_count; place++) {
    if (!is_in_view(self, ui->canvas, place) ||
        !rect_holds(tile_rect(self, ui->canvas, place), event->x, event->y))
      continue;
    self->chosen = place;
    if (is_click)
      take(self, ui);
  }
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  PaletteScreen *self = (PaletteScreen *)screen;
  update(screen, ui, 0);
  Key key = navigation_key(event, self->sticks);
  int across = (key == KEYBOARD(RIGHT) || key == PAD(DPAD_RIGHT)) -
               (key == KEYBOARD(LEFT) || key == PAD(DPAD_LEFT));
  int down = (key == KEYBOARD(DOWN) || key == PAD(DPAD_DOWN)) -
             (key == KEYBOARD(UP) || key == PAD(DPAD_UP));
  int pages = (key == KEYBOARD(TAB) || key == PAD(RIGHTSHOULDER)) - (key == PAD(LEFTSHOULDER));
  if (key != KEY_NONE)
    self->failure.text[0] = '\0';

  if (event->type == DEVICE_POINTER || key == KEY_MOUSE_LEFT)
    handle_pointer(self, ui, event, key == KEY_MOUSE_LEFT);
  else if (across || down)
    choose(self, ui->canvas, self->chosen + across + down * column_count(ui->canvas));
  else if (pages && !event->repeat)
    turn_to(self, ui, self->page + pages);
  else if (navigation_confirms(event, key))
    take(self, ui);
  else if (navigation_cancels(event, key))
    screen->closed = true;
  else if (text_field_handle(self->search, sizeof self->search, event))
    show(self, self->page);
  return true;
}

static TextImage draw_item(const void *context, const char *name, int pixels) {
  (void)name;
  const Tile *tile = context;
  Edit group;
  Error ignored; // Taking it in hand says what is wrong.
  palette_make(tile->item, tile->builder, &group, &ignored);
  TextImage image = sample_draw(&tile->builder->picker.preview, &group, pixels);
  edit_release(&group);
  return image;
}

static void draw_tile(const PaletteScreen *self, Ui *ui, int place) {
  const PaletteItem *item = &self->items.at[self->shown[place]];
  const Replica *replica = ui->game->replica;
  Rect rect = tile_rect(self, ui->canvas, place);
  bool is_chosen = place == self->chosen;

  // The canvas keeps pictures by this key. Two mined items may have the same name.
  char key[4 * NAME_SIZE];
  text_format(key, sizeof key, "palette %d %d %s %d", item->type, item->number, item->name,
              item->page == PAGE_OWN ? replica->edits_seen : 0);
  canvas_rect(ui->canvas, rect, 11, is_chosen ? ACCENT : 0xfff4e030);
  canvas_picture(ui->canvas, (Rect){rect.x + 15, rect.y + 6, rect.width - 30, rect.width - 30}, 1,
                 key, models_changes(builder_models(ui->builder)), draw_item,
                 &(Tile){item, ui->builder});
  canvas_text(ui->canvas, rect.x + rect.width / 2, rect.y + rect.height - 13,
              (TextStyle){.size = 14,
                          .rgba = is_chosen ? DARK_INK : INK,
                          .align = ALIGN_CENTRE,
                          .width = rect.width - 4},
              item->name);
}

static void draw(Screen *screen, Ui *ui) {
  PaletteScreen *self = (PaletteScreen *)screen;
  Canvas *canvas = ui->canvas;
  double width = canvas_width(canvas);
  double height = canvas_height(canvas);
  canvas_rect(canvas, (Rect){-10, -10, width + 20, height + 20}, 0, 0x1a121ce6);
  canvas_text(canvas, MARGIN, 48, (TextStyle){.size = 36, .rgba = ACCENT}, "Palette");
  text_field_draw(screen->stack, (Rect){MARGIN + 170, 30, 300, 38}, self->search, "Type to search",
                  true);
  for (int page = 0; page < PAGE_COUNT; page++) {
    Rect tab = tab_rect(canvas, page);
    bool is_open = page == self->page && !self->search[0];
    canvas_rect(canvas, tab, 11, is_open ? INK : 0xfff4e01c);
    canvas_text(canvas, tab.x + tab.width / 2, tab.y + tab.height / 2,
                (TextStyle){.size = 16,
                            .rgba = is_open ? DARK_INK : INK,
                            .align = ALIGN_CENTRE,
                            .width = tab.width},
                PAGE_NAMES[page]);
  }

  int hidden = 0;
  for (int place = 0; place < self->shown_count; place++) {
    if (is_in_view(self, canvas, place))
      draw_tile(self, ui, place);
    hidden += !is_in_view(self, canvas, place);
  }

  char hint[96];
  text_format(hint, sizeof hint,
              hidden ? "%s turns the page. Scroll for %d more." : "%s turns the page.",
              ui->builder->uses_pad ? "RB" : "Tab", hidden);
  canvas_text(
      canvas, width - MARGIN, 48,
      (TextStyle){.size = 15, .rgba = FAINT_INK, .align = ALIGN_RIGHT, .width = width - 570}, hint);
  const char *help = self->search[0] ? "Nothing matches."
                                     : "This level's props, and what you remove, appear here.";
  if (self->shown_count > 0)
    help = self->items.at[self->shown[self->chosen]].help;
  canvas_paragraph(canvas, MARGIN, height - FOOT + 16,
                   (TextStyle){.size = 16,
                               .rgba = self->failure.text[0] ? WARNING : INK,
                               .width = width - 2 * MARGIN},
                   self->failure.text[0] ? self->failure.text : help, INT_MAX);
}

Screen *palette_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  PaletteScreen *self = memory_alloc(1, sizeof *self);
  self->screen = (Screen){.type = &type, .modal = true, .opaque = true, .takes_text = true};
  return &self->screen;
}
