// Writes screenshots.
#pragma once

#include "common/base/error.h"

// `pixels` is RGB, with the bottom row first, as OpenGL gives it.
bool png_file_write(const char *path, const unsigned char *pixels, int width, int height,
                    Error *error);
