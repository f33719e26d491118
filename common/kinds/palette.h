// The materials and colours that a level may name. Each crosses the wire as its place in its list,
// so add to the ends.
#pragma once

#include "common/schema/field.h"

#define MATERIAL_NAMES                                                                             \
  "wood", "concrete", "brick", "cardboard", "metal", "paint", "cloth", "pegboard", "glow",         \
      "grass", "rust", "glass", "water", "tile", "stone", "soil", "wallpaper"

typedef enum Material {
  MATERIAL_WOOD,
  MATERIAL_CONCRETE,
  MATERIAL_BRICK,
  MATERIAL_CARDBOARD,
  MATERIAL_METAL,
  MATERIAL_PAINT,
  MATERIAL_CLOTH,
  MATERIAL_PEGBOARD,
  MATERIAL_GLOW,
  MATERIAL_GRASS,
  MATERIAL_RUST, // The first release has none from here on.
  MATERIAL_GLASS,
  MATERIAL_WATER,
  MATERIAL_TILE,
  MATERIAL_STONE,
  MATERIAL_SOIL,
  MATERIAL_WALLPAPER,
  MATERIAL_COUNT
} Material;

typedef enum Color {
  COLOR_NATURAL, // The material's own.
  COLOR_RED,
  COLOR_ORANGE,
  COLOR_YELLOW,
  COLOR_GREEN,
  COLOR_TEAL,
  COLOR_BLUE,
  COLOR_PURPLE,
  COLOR_BROWN,
  COLOR_WHITE,
  COLOR_GREY,
  COLOR_BLACK,
  COLOR_COUNT
} Color;

extern const char *const material_names[];
extern const char *const color_names[];

// A colour is a Color, or HEX_COLOR | 0xRRGGBB. This gives it as sRGB.
uint32_t color_rgb(int32_t color, uint32_t natural);
int32_t color_nearest_named(int32_t color);
int32_t material_nearest_released(int32_t material);

// The parts of a field's row that make it a colour, or a material.
#define ANY_COLOR                                                                                  \
  .choices = color_names, .flags = FIELD_COLOR, .nearest_released = color_nearest_named
#define ANY_MATERIAL .choices = material_names, .nearest_released = material_nearest_released
