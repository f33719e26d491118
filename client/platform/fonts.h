// Turns a line of text into a picture. The line is split into runs of one direction, one script and
// one installed font, and SDL_ttf shapes each run whole.
#pragma once

#include <stdint.h>

#include "common/base/error.h"
#include "common/base/memory.h"

enum { TEXT_LINE_MAX_BYTES = 1024 }; // The rest of a longer line is left out.

typedef struct Fonts Fonts;

// RGBA, top row first. Free `pixels`, which is NULL if there is nothing to see.
typedef struct TextImage {
  unsigned char *pixels;
  int width, height;
  int baseline; // From the top.
} TextImage;

// An empty picture for a line of letters of this size. A line that is too wide is cut.
static inline TextImage text_image_make(int width, int size_pixels) {
  enum { WIDEST = 4096 };

  if (width <= 0)
    return (TextImage){0};
  TextImage image = {.width = width < WIDEST ? width : WIDEST,
                     .height = (int)(1.6 * size_pixels) + 1,
                     .baseline = (int)(1.15 * size_pixels)};
  image.pixels = memory_alloc((size_t)image.width * (size_t)image.height, 4);
  return image;
}

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);

double fonts_measure(Fonts *fonts, const char *text); // Its width, for letters of size 1.
// Emoji keep their own colours.
TextImage fonts_draw(Fonts *fonts, const char *text, int size_pixels, uint32_t rgb);
