// How a surface looks: a colour times a pattern.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/vec.h"
#include "common/kinds/palette.h"

// The first patterns are the level's materials.
typedef enum Pattern {
  PATTERN_PLAIN = MATERIAL_COUNT,
  PATTERN_GLOSSY,
  PATTERN_FUR,
  PATTERN_LAVA,
  PATTERN_WEBBABLE,
  PATTERN_STRIPES,
  PATTERN_DOT,
  PATTERN_FIRE,
  PATTERN_COUNT
} Pattern;

typedef struct Paint {
  uint32_t rgb; // sRGB, as 0xRRGGBB.
  int pattern;
  double glow;    // 0 is lit by the scene; 1 gives off its own light.
  double opacity; // In a see-through mesh, how much it hides. With 0, it only adds light.
  bool tinted;    // In a model: whoever places it may give it another colour.
} Paint;

extern const char *const pattern_names[]; // As models write them; ends with NULL.

Vec3 rgb_to_vec(uint32_t rgb); // Each channel from 0 to 1, still in sRGB.
uint32_t rgb_mix(uint32_t from, uint32_t to, double share);
Paint paint_of(int32_t material, int32_t color);

static inline Paint paint_with(uint32_t rgb, int pattern) {
  return (Paint){.rgb = rgb, .pattern = pattern};
}

static inline Paint paint_glowing(uint32_t rgb, double glow) {
  return (Paint){.rgb = rgb, .pattern = PATTERN_PLAIN, .glow = glow};
}
