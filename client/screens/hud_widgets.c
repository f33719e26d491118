// What the parts of the HUD are drawn with. Text has a dark plate, since a level can be any colour.
#include "client/screens/hud.h"

static const double KEY_LIST_WIDTH = 242;
static const double KEY_ROW_HEIGHT = 19;

void hud_draw_label(Canvas *canvas, double x, double y, TextStyle style, const char *text) {
  double width = canvas_measure(canvas, style.size, text);
  if (style.width > 0)
    width = real_min(width, style.width);
  double left = x - width * (int)style.align / 2;
  double padding = style.size / 2;
  double height = 1.4 * style.size;
  canvas_rect(canvas, (Rect){left - padding, y - height / 2, width + 2 * padding, height}, padding,
              PANEL);
  canvas_text(canvas, x, y, style, text);
}

Rect hud_draw_side_panel(Canvas *canvas, double width, double height) {
  Rect panel = {canvas_width(canvas) - HUD_MARGIN - width, HUD_MARGIN + 60, width, height};
  canvas_rect(canvas, panel, 12, PANEL);
  return panel;
}

void hud_draw_key_list(Canvas *canvas, const KeyRow *rows, int count) {
  Rect panel = hud_draw_side_panel(canvas, KEY_LIST_WIDTH, 14 + count * KEY_ROW_HEIGHT);
  for (int i = 0; i < count; i++) {
    double y = panel.y + 16 + i * KEY_ROW_HEIGHT;
    if (!rows[i].key[0]) {
      canvas_text(canvas, panel.x + 10, y, (TextStyle){.size = 14, .rgba = FAINT_INK},
                  rows[i].label);
      continue;
    }
    canvas_text(canvas, panel.x + 92, y,
                (TextStyle){.size = 14, .rgba = ACCENT, .align = ALIGN_RIGHT, .width = 86},
                rows[i].key);
    canvas_text(canvas, panel.x + 100, y, (TextStyle){.size = 14, .rgba = INK, .width = 138},
                rows[i].label);
  }
}
