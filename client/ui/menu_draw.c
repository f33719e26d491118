// A menu as a panel down the left of the screen, which leaves the game in view.
#include <limits.h>

#include "client/ui/menu_state.h"
#include "client/ui/text_field.h"

static const double LEFT = 44;
static const double WIDTH = 430;
static const double VALUE_WIDTH = 230;
static const double MARGIN = 26;
static const double HELP_HEIGHT = 62;
static const double ROW_GAP = 6;

Rect menu_row_rect(const Menu *menu, int row) {
  return (Rect){LEFT, menu->rows_top + (row - menu->first_shown) * menu->row_pitch, WIDTH,
                menu->row_pitch - ROW_GAP};
}

Rect menu_value_rect(const Menu *menu, int row) {
  Rect rect = menu_row_rect(menu, row);
  return (Rect){rect.x + rect.width - VALUE_WIDTH, rect.y, VALUE_WIDTH, rect.height};
}

static void draw_arrow(Canvas *canvas, double x, double y, double dx, double dy, uint32_t rgba) {
  for (int side = -1; side <= 1; side += 2)
    canvas_line(canvas, x + 3 * dx, y + 3 * dy, x - 3 * dx + 6 * side * dy,
                y - 3 * dy + 6 * side * dx, 2.5, rgba);
}

static void draw_stepper(Canvas *canvas, const Row *row, Rect rect, TextStyle style) {
  double middle = rect.y + rect.height / 2;
  style.align = ALIGN_CENTRE;
  style.width = rect.width - 70;
  draw_arrow(canvas, rect.x + 20, middle, -1, 0, style.rgba);
  draw_arrow(canvas, rect.x + rect.width - 20, middle, 1, 0, style.rgba);
  canvas_text(canvas, rect.x + rect.width / 2, middle - (row->share < 0 ? 0 : 3), style,
              row->value);
  if (row->share < 0)
    return;
  Rect bar = {rect.x + 44, middle + 9, rect.width - 88, 3};
  canvas_rect(canvas, bar, 2, (style.rgba & ~0xffU) | 0x38);
  bar.width *= row->share;
  canvas_rect(canvas, bar, 2, style.rgba);
}

static void draw_row(Canvas *canvas, const Menu *menu, int index) {
  const Row *row = &menu->rows[index];
  Rect rect = menu_row_rect(menu, index);
  Rect value = menu_value_rect(menu, index);
  bool chosen = index == menu->chosen && row->type != ROW_NOTE;
  double middle = rect.y + rect.height / 2;
  if (chosen)
    draw_arrow(canvas, rect.x - 16, middle, 1, 0, ACCENT);
  if (row->type == ROW_TYPING) {
    text_field_draw(menu->screen.stack, rect, row->value, row->label, chosen);
    return;
  }
  TextStyle style = {.size = menu->row_pitch > 50 ? 23 : 18, .rgba = chosen ? DARK_INK : INK};
  if (row->type == ROW_NOTE)
    style.rgba = FAINT_INK;
  else
    canvas_rect(canvas, rect, 11, chosen ? ACCENT : 0xfff4e01c);

  TextStyle small = {.size = 17, .rgba = style.rgba, .align = ALIGN_RIGHT, .width = VALUE_WIDTH};
  double taken = VALUE_WIDTH;
  if (chosen && menu->capture == CAPTURE_TEXT)
    text_field_draw(menu->screen.stack, value, menu->typed, "", true);
  else if (row->type == ROW_STEPPER)
    draw_stepper(canvas, row, value, small);
  else
    taken = canvas_text(canvas, rect.x + rect.width - 16, middle, small, row->value) + 20;
  style.width = WIDTH - 18 - taken;
  canvas_text(canvas, rect.x + 16, middle, style, row->label);
}

// Shows as many rows as fit in `height`, the chosen one among them.
static void scroll(Menu *menu, double height) {
  menu->shown_count = (int)real_clamp(height / menu->row_pitch, 1, menu->count);
  double first = real_clamp(menu->first_shown, menu->chosen + 1 - menu->shown_count, menu->chosen);
  menu->first_shown = (int)real_clamp(first, 0, menu->count - menu->shown_count);
}

// A menu is centred once, when it opens. Rows that come later are added below, so that none moves
// from under the pointer.
static void lay_out(Menu *menu, double height, double head) {
  if (menu->laid_out_height == height)
    return;
  double room = height - 2 * MARGIN - head - HELP_HEIGHT;
  menu->laid_out_height = height;
  menu->row_pitch = menu->count * 56 <= room && menu->count <= 6 ? 56 : 42;
  menu->top = MARGIN + real_max(room - menu->count * menu->row_pitch, 0) / 2;
}

static double paragraph_height(Canvas *canvas, TextStyle style, const char *text) {
  return canvas_paragraph(canvas, 0, 0, style, text, 0) * style.size * LINE_SPACING;
}

// Chooses the rows to show, and returns the top of the title. A footer that would run off the
// screen first pushes the menu up, and then takes the place of rows.
static double place_rows(Menu *menu, double height, double head, double footer) {
  lay_out(menu, height, head);
  scroll(menu, height - menu->top - head - HELP_HEIGHT - MARGIN + 0.5);
  double top = menu->top;
  double overflow = top + head + menu->shown_count * menu->row_pitch + footer - height;
  if (overflow > 0) {
    top = real_max(top - overflow, MARGIN);
    scroll(menu, height - top - head - footer + 0.5);
  }
  menu->rows_top = top + head;
  return top;
}

static void draw_scroll_bar(Canvas *canvas, const Menu *menu) {
  Rect bar = {LEFT + WIDTH + 12, menu->rows_top, 4, menu->shown_count * menu->row_pitch};
  double each = bar.height / menu->count;
  canvas_rect(canvas, bar, 2, 0xfff4e020);
  bar.y += each * menu->first_shown;
  bar.height = each * menu->shown_count;
  canvas_rect(canvas, bar, 2, FAINT_INK);
}

void menu_draw(Screen *screen, Ui *ui) {
  Menu *menu = (Menu *)screen;
  Canvas *canvas = screen->stack->canvas;
  if (menu->count == 0)
    return;

  // Measure the title and text above the rows, and the help or status line below them.
  double height = canvas_height(canvas);
  double largest = height * (menu->permanent ? 0.125 : 0.07);
  double title_size =
      real_clamp(largest * WIDTH / (canvas_measure(canvas, largest, menu->title) + 1), 26, largest);
  TextStyle body = {.size = 18, .rgba = INK, .width = WIDTH};
  double head =
      title_size + 24 + paragraph_height(canvas, body, menu->text) + (menu->text[0] ? 16 : 0);
  const char *footer = menu->message[0] ? menu->message : menu->help;
  TextStyle small = {.size = 15, .rgba = FAINT_INK, .width = WIDTH};
  if (menu->message[0])
    small.rgba = menu->is_good_news ? GOOD_NEWS : WARNING;
  double top = place_rows(menu, height, head, 10 + paragraph_height(canvas, small, footer));

  // Draw, from the top down.
  canvas_rect(canvas, (Rect){-10, -10, WIDTH + 2 * LEFT + 10, height + 20}, 0, 0x1a121ce6);
  canvas_rect(canvas, (Rect){WIDTH + 2 * LEFT, -10, 2, height + 20}, 0, 0xfff4e030);
  canvas_text(canvas, LEFT, top + title_size / 2,
              (TextStyle){.size = title_size, .rgba = ACCENT, .width = WIDTH + 2}, menu->title);
  canvas_paragraph(canvas, LEFT, top + title_size + 26, body, menu->text, INT_MAX);
  for (int row = menu->first_shown; row < menu->first_shown + menu->shown_count; row++)
    draw_row(canvas, menu, row);
  if (menu->shown_count < menu->count)
    draw_scroll_bar(canvas, menu);
  canvas_paragraph(canvas, LEFT, menu->rows_top + menu->shown_count * menu->row_pitch + 14, small,
                   footer, INT_MAX);
  if (menu->draw_beside)
    menu->draw_beside(menu, ui, WIDTH + 2 * LEFT);
}
