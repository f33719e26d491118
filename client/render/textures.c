#include "client/render/textures.h"

#include <stdlib.h>

#include "client/render/patterns.h"
#include "common/base/memory.h"

static void upload(const Textures *textures, GLuint texture, int pixels, int layers,
                   const unsigned char *texels) {
  glBindTexture(GL_TEXTURE_2D_ARRAY, texture);
  glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, pixels, pixels, layers, 0, GL_RGBA,
               GL_UNSIGNED_BYTE, texels);
  glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
  glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                  textures->is_smooth ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
}

void textures_begin(Textures *textures, bool is_smooth) {
  *textures = (Textures){.is_smooth = is_smooth};
  glGenTextures(1, &textures->patterns);
  glGenTextures(1, &textures->reliefs);
  glGenTextures(1, &textures->pictures);

  size_t layer_bytes = (size_t)PATTERN_PIXELS * PATTERN_PIXELS * 4;
  unsigned char *colors = memory_alloc(PATTERN_COUNT, layer_bytes);
  unsigned char *reliefs = memory_alloc(PATTERN_COUNT, layer_bytes);
  for (int i = 0; i < PATTERN_COUNT; i++)
    pattern_draw(i, colors + (size_t)i * layer_bytes, reliefs + (size_t)i * layer_bytes);
  upload(textures, textures->patterns, PATTERN_PIXELS, PATTERN_COUNT, colors);
  upload(textures, textures->reliefs, PATTERN_PIXELS, PATTERN_COUNT, reliefs);
  free(colors);
  free(reliefs);
}

void textures_end(Textures *textures) {
  glDeleteTextures(3, (GLuint[]){textures->patterns, textures->reliefs, textures->pictures});
}

void textures_set_pictures(Textures *textures, const Pictures *pictures) {
  textures->picture_count = pictures->count;
  textures->pictures_version = pictures->version;
  if (pictures->count > 0)
    upload(textures, textures->pictures, PICTURE_PIXELS, pictures->count, pictures->texels);
}

void textures_bind(const Textures *textures) {
  glActiveTexture(GL_TEXTURE0 + PICTURE_UNIT);
  glBindTexture(GL_TEXTURE_2D_ARRAY, textures->pictures);
  glActiveTexture(GL_TEXTURE0 + RELIEF_UNIT);
  glBindTexture(GL_TEXTURE_2D_ARRAY, textures->reliefs);
  glActiveTexture(GL_TEXTURE0 + PATTERN_UNIT);
  glBindTexture(GL_TEXTURE_2D_ARRAY, textures->patterns);
}
