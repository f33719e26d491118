// Turns characters into pictures, with whichever installed font has each one.
#pragma once

#include <stdint.h>

#include "common/base/error.h"

enum { FONT_PIXELS = 44, GLYPH_CELL = 64 }; // The size that glyphs are made at; the most they fill.

typedef struct Fonts Fonts;

typedef struct GlyphImage {
  int advance;
  int left, top; // Of the cell, from the pen on the baseline; y is down.
  unsigned char coverage[GLYPH_CELL][GLYPH_CELL];
} GlyphImage;

Fonts *fonts_open(Error *error);
void fonts_close(Fonts *fonts);
void fonts_draw_glyph(Fonts *fonts, uint32_t character, GlyphImage *image);
