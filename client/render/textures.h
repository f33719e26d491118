// The renderer's texture arrays: the patterns, their reliefs, and the pictures on glTF models.
#pragma once

#include <glad/gl.h>

#include "client/render/mesh.h"

// Texture units. Unit 0 is also used for whatever a single pass reads.
enum { PATTERN_UNIT, SHADOW_UNIT, RELIEF_UNIT, PICTURE_UNIT };

typedef struct Textures {
  GLuint patterns, reliefs, pictures;
  int picture_count, pictures_version;
  bool is_smooth; // It blends between mipmaps.
} Textures;

void textures_begin(Textures *textures, bool is_smooth);
void textures_end(Textures *textures);
void textures_set_pictures(Textures *textures, const Pictures *pictures);
void textures_bind(const Textures *textures);
