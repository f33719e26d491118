// The last pass at high quality: what glows is blurred and added back, and the corners darken.
// The scene's alpha says how much each pixel glows.
#pragma once

#include <glad/gl.h>

#include "client/render/viewport.h"
#include "common/base/error.h"

enum { BLOOM_LEVELS = 5 }; // The whole picture, then each half the size of the last.

typedef struct Bloom {
  GLuint program;
  GLuint textures[BLOOM_LEVELS], targets[BLOOM_LEVELS];
  int width, height;
} Bloom;

bool bloom_begin(Bloom *bloom, Error *error);
void bloom_end(Bloom *bloom);
// From the framebuffer `scene` to the window's, darkened by the texture `shade`. An empty vertex
// array must be bound. Returns the number of draw calls.
int bloom_draw(Bloom *bloom, GLuint scene, GLuint shade, Viewport viewport);
