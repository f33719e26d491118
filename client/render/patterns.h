// Wood, brick and the rest, computed at start-up. Each tile repeats without a seam.
#pragma once

#include "client/render/paint.h"

enum { PATTERN_PIXELS = 256 };

// The width that one tile covers, in units.
double pattern_size(int pattern);

// Fills PATTERN_PIXELS² RGBA texels: a shade to multiply the paint by, and in alpha, its gloss.
void pattern_draw(int pattern, unsigned char *texels);
