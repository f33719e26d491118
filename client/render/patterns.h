// Procedural textures of wood, brick and the rest, computed at start-up. Each tile repeats without
// a seam.
#pragma once

#include "client/render/paint.h"

enum { PATTERN_PIXELS = 256 };

// The width that one tile covers, in units.
double pattern_size(int pattern);

// Fills two images of PATTERN_PIXELS² RGBA texels. `colors` is a shade to multiply the paint by,
// and in alpha, its gloss. `reliefs` is the slope along u and v, about 0.5, and how well it
// mirrors.
void pattern_draw(int pattern, unsigned char *colors, unsigned char *reliefs);
