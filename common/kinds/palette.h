// The materials and colours that a level may name. Each crosses the wire as its place in its list,
// so add to the ends.
#pragma once

#define MATERIAL_NAMES                                                                             \
  "wood", "concrete", "brick", "cardboard", "metal", "paint", "cloth", "pegboard", "glow", "grass"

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
