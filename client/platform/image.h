// Decodes PNG and JPEG images, for models' textures.
#pragma once

#include <stddef.h>

#include "common/base/error.h"

enum { IMAGE_MAX_SIDE = 8192 };

// Stretches the image to a square of RGBA texels, top row first.
bool image_decode_square(const void *bytes, size_t size, int side, unsigned char *texels,
                         Error *error);
