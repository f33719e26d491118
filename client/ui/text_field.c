#include "client/ui/text_field.h"

#include <string.h>

#include "client/platform/clipboard.h"
#include "common/base/text.h"

enum { PASTE_SIZE = 4096, LONGEST_SHOWN = 256 }; // In bytes.

bool text_field_handle(char *text, size_t size, const DeviceEvent *event) {
  bool pressed = event->type == DEVICE_PRESS;
  if (event->type == DEVICE_TEXT) {
    text_append(text, size, event->text);
  } else if (pressed && event->key == KEYBOARD(BACKSPACE)) {
    size_t length = strlen(text);
    while (length > 1 && (text[length - 1] & 0xc0) == 0x80) // A character's later bytes.
      length--;
    text[length > 0 ? length - 1 : 0] = '\0';
  } else if (pressed && event->pastes) {
    char pasted[PASTE_SIZE];
    clipboard_read(pasted, sizeof pasted);
    text_append(text, size, pasted);
  } else {
    return false;
  }
  return true;
}

// The end of the text, as much as fits.
static const char *visible_end(Canvas *canvas, double size, const char *text, double width) {
  const char *end = text + strlen(text);
  uint32_t character;
  while (*text && (end - text > LONGEST_SHOWN || canvas_measure(canvas, size, text) > width))
    text += text_decode(text, &character) ? text_decode(text, &character) : 1;
  return text;
}

void text_field_draw(ScreenStack *stack, Rect rect, const char *text, const char *hint,
                     bool is_active) {
  const double margin = 14;
  Canvas *canvas = stack->canvas;
  TextStyle style = {.size = 20, .rgba = DARK_INK};
  double room = rect.width - 2 * margin;
  double middle = rect.y + rect.height / 2;
  const char *composing = visible_end(canvas, style.size, is_active ? stack->composing : "", room);
  canvas_rect(canvas, rect, 10, is_active ? 0xfff4e0f0 : 0xfff4e0b8);

  double x = rect.x + margin;
  text =
      visible_end(canvas, style.size, text, room - canvas_measure(canvas, style.size, composing));
  x += canvas_text(canvas, x, middle, style, text);
  double composed_width = canvas_text(canvas, x, middle, style, composing);
  if (composing[0])
    canvas_line(canvas, x, middle + 12, x + composed_width, middle + 12, 1.5, DARK_INK);
  else if (!text[0])
    canvas_text(canvas, x + 6, middle,
                (TextStyle){.size = style.size, .rgba = 0x2a1c2470, .width = room}, hint);

  if (!is_active)
    return;
  x += composed_width + 2;
  canvas_line(canvas, x, middle - 11, x, middle + 11, 2, DARK_INK);
  stack->caret = (Rect){x, rect.y, 0, rect.height};
}
