#include "client/ui/text_field.h"

#include <string.h>

#include "client/platform/window.h"

#include "common/base/text.h"

enum { PASTE_SIZE = 4096, LONGEST_SHOWN = 256 }; // In bytes.

bool text_field_handle(char *text, size_t size, const DeviceEvent *event) {
  bool pressed = event->type == DEVICE_PRESS;
  if (event->type == DEVICE_TEXT) {
    text_append(text, size, event->text);
  } else if (pressed && event->key == KEYBOARD(BACKSPACE)) {
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xc0) == 0x80) {
    } // Back over one whole character.
    text[length] = '\0';
  } else if (pressed && event->control && event->key == KEYBOARD(V)) {
    char pasted[PASTE_SIZE];
    clipboard_read(pasted, sizeof pasted);
    text_append(text, size, pasted);
  } else {
    return false;
  }
  return true;
}

void text_field_draw(Canvas *canvas, Rect rect, const char *text, const char *hint) {
  const double size = 20;
  const double margin = 14;
  canvas_rect(canvas, rect, 10, 0xfff4e0f0);
  uint32_t character;
  const char *end = text + strlen(text);
  while (end - text > LONGEST_SHOWN || // Show its end.
         canvas_measure(canvas, size, text) > rect.width - 2 * margin)
    text += text_decode(text, &character) ? text_decode(text, &character) : 1;
  double middle = rect.y + rect.height / 2;
  double width = canvas_text(canvas, rect.x + margin, middle,
                             (TextStyle){.size = size, .rgba = DARK_INK}, text);
  if (!text[0])
    canvas_text(canvas, rect.x + margin + 6, middle,
                (TextStyle){.size = size, .rgba = 0x2a1c2470, .width = rect.width - 2 * margin},
                hint);
  canvas_line(canvas, rect.x + margin + width + 2, middle - 11, rect.x + margin + width + 2,
              middle + 11, 2, DARK_INK);
}
