// A texture atlas of the lines of text and the thumbnails in use, and a cache of lines' widths.
#pragma once

#include "client/platform/fonts.h"

enum { TEXT_ATLAS_WIDTH = 4096, TEXT_ATLAS_HEIGHT = 1024 };

typedef struct TextAtlas TextAtlas;

// A line's place in the texture, in pixels.
typedef struct TextSprite {
  int x, y, width, height;
  int baseline;
} TextSprite;

TextAtlas *text_atlas_create(Error *error);
void text_atlas_destroy(TextAtlas *atlas);
void text_atlas_bind(const TextAtlas *atlas);

double text_atlas_measure(TextAtlas *atlas, const char *text); // For letters of size 1.

// False if the atlas is full. Then draw whatever uses it, and clear it.
bool text_atlas_find(TextAtlas *atlas, const char *text, int size_pixels, uint32_t rgb,
                     TextSprite *sprite);
// The same for a square picture, which is drawn only if its name is not yet there at this size.
typedef TextImage PictureDraw(const void *context, const char *name, int pixels);
bool text_atlas_find_picture(TextAtlas *atlas, const char *name, int edition, int pixels,
                             PictureDraw *draw, const void *context, TextSprite *sprite);

void text_atlas_clear(TextAtlas *atlas);
