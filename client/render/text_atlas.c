#include "client/render/text_atlas.h"

#include <glad/gl.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/memory.h"

enum { SPRITES_MAX = 1024, WIDTH_SLOTS = 4096 };

struct TextAtlas {
  Fonts *fonts;
  GLuint texture;
  uint64_t keys[SPRITES_MAX];
  TextSprite sprites[SPRITES_MAX];
  int sprite_count;
  int shelf_x, shelf_y, shelf_height; // Sprites fill rows, from the left.

  struct {
    uint64_t key;
    double width;
  } widths[WIDTH_SLOTS];
};

TextAtlas *text_atlas_create(Error *error) {
  Fonts *fonts = fonts_open(error);
  if (!fonts)
    return NULL;
  TextAtlas *atlas = memory_alloc(1, sizeof *atlas);
  atlas->fonts = fonts;
  glGenTextures(1, &atlas->texture);
  text_atlas_bind(atlas);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, TEXT_ATLAS_WIDTH, TEXT_ATLAS_HEIGHT, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, NULL);
  // Sprites are drawn pixel for pixel.
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
  return atlas;
}

void text_atlas_destroy(TextAtlas *atlas) {
  if (!atlas)
    return;
  fonts_close(atlas->fonts);
  glDeleteTextures(1, &atlas->texture);
  free(atlas);
}

void text_atlas_bind(const TextAtlas *atlas) {
  glBindTexture(GL_TEXTURE_2D, atlas->texture);
}

static uint64_t hash_text(const char *text) {
  uint64_t hash = HASH_START;
  while (*text)
    hash = hash_int(hash, *text++);
  return hash;
}

double text_atlas_measure(TextAtlas *atlas, const char *text) {
  uint64_t key = hash_text(text);
  size_t slot = (key >> 32) % WIDTH_SLOTS;
  if (atlas->widths[slot].key != key) {
    atlas->widths[slot].key = key;
    atlas->widths[slot].width = fonts_measure(atlas->fonts, text);
  }
  return atlas->widths[slot].width;
}

static bool add_sprite(TextAtlas *atlas, const TextImage *image, TextSprite *sprite) {
  if (atlas->shelf_x + image->width > TEXT_ATLAS_WIDTH) {
    atlas->shelf_y += atlas->shelf_height;
    atlas->shelf_x = atlas->shelf_height = 0;
  }
  if (atlas->sprite_count == SPRITES_MAX || atlas->shelf_y + image->height > TEXT_ATLAS_HEIGHT)
    return false;
  *sprite =
      (TextSprite){atlas->shelf_x, atlas->shelf_y, image->width, image->height, image->baseline};
  atlas->shelf_x += image->width;
  if (image->height > atlas->shelf_height)
    atlas->shelf_height = image->height;
  text_atlas_bind(atlas);
  if (image->pixels)
    glTexSubImage2D(GL_TEXTURE_2D, 0, sprite->x, sprite->y, image->width, image->height, GL_RGBA,
                    GL_UNSIGNED_BYTE, image->pixels);
  return true;
}

static bool recall(const TextAtlas *atlas, uint64_t key, TextSprite *sprite) {
  for (int i = 0; i < atlas->sprite_count; i++)
    if (atlas->keys[i] == key) {
      *sprite = atlas->sprites[i];
      return true;
    }
  return false;
}

// Frees the image.
static bool remember(TextAtlas *atlas, uint64_t key, TextImage image, TextSprite *sprite) {
  bool fits = add_sprite(atlas, &image, sprite);
  free(image.pixels);
  if (fits) {
    atlas->keys[atlas->sprite_count] = key;
    atlas->sprites[atlas->sprite_count++] = *sprite;
  }
  return fits;
}

bool text_atlas_find(TextAtlas *atlas, const char *text, int size_pixels, uint32_t rgb,
                     TextSprite *sprite) {
  uint64_t key = hash_int(hash_int(hash_text(text), size_pixels), rgb);
  return recall(atlas, key, sprite) ||
         remember(atlas, key, fonts_draw(atlas->fonts, text, size_pixels, rgb), sprite);
}

bool text_atlas_find_picture(TextAtlas *atlas, const char *name, int edition, int pixels,
                             PictureDraw *draw, const void *context, TextSprite *sprite) {
  uint64_t key = hash_int(hash_int(hash_text(name), pixels), -1 - edition);
  return recall(atlas, key, sprite) || remember(atlas, key, draw(context, name, pixels), sprite);
}

void text_atlas_clear(TextAtlas *atlas) {
  atlas->sprite_count = atlas->shelf_x = atlas->shelf_y = atlas->shelf_height = 0;
}
