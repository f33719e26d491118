// The browser draws the text. It knows every script, so the page brings only the game's own font.
#include "client/platform/fonts.h"

#include <stdlib.h>

#include "client/browser/page.h"
#include "common/base/memory.h"
#include "common/base/text.h"

struct Fonts {
  char line[TEXT_LINE_MAX_BYTES];
};

Fonts *fonts_open(Error *error) {
  (void)error;
  return memory_alloc(1, sizeof(Fonts));
}

void fonts_close(Fonts *fonts) {
  free(fonts);
}

double fonts_measure(Fonts *fonts, const char *text) {
  text_copy(fonts->line, sizeof fonts->line, text);
  text_make_printable(fonts->line);
  return page_measure_text(fonts->line);
}

TextImage fonts_draw(Fonts *fonts, const char *text, int size_pixels, uint32_t rgb) {
  double width = fonts_measure(fonts, text) * size_pixels;
  TextImage image = text_image_make(width > 0 ? (int)width + 1 : 0, size_pixels);
  if (image.pixels)
    page_draw_text(fonts->line, size_pixels, rgb, image.baseline, image.pixels, image.width,
                   image.height);
  return image;
}
