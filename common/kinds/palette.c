#include "common/kinds/palette.h"

#include <stddef.h>

const char *const material_names[] = {MATERIAL_NAMES, NULL};
const char *const color_names[] = {"natural", "red",   "orange", "yellow", "green", "teal", "blue",
                                   "purple",  "brown", "white",  "grey",   "black", NULL};

uint32_t color_rgb(int32_t color, uint32_t natural) {
  static const uint32_t colors[COLOR_COUNT] = {
      [COLOR_RED] = 0xc8402f,    [COLOR_ORANGE] = 0xe8843a, [COLOR_YELLOW] = 0xf0c040,
      [COLOR_GREEN] = 0x5f9a48,  [COLOR_TEAL] = 0x36a39c,   [COLOR_BLUE] = 0x3f74b8,
      [COLOR_PURPLE] = 0x8c5cb0, [COLOR_BROWN] = 0x8a5c3a,  [COLOR_WHITE] = 0xece6da,
      [COLOR_GREY] = 0x7f8590,   [COLOR_BLACK] = 0x34323a,
  };
  if (color & HEX_COLOR)
    return (uint32_t)(color - HEX_COLOR);
  return color == COLOR_NATURAL ? natural : colors[color];
}

// Differences of hue count for more than those of brightness, so a dark green is green, not black.
static int color_distance(uint32_t a, uint32_t b) {
  int red = (int)(a >> 16) - (int)(b >> 16);
  int green = (int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff);
  int blue = (int)(a & 0xff) - (int)(b & 0xff);
  int light = (red + green + blue) / 3;
  return light * light + (red - green) * (red - green) + (green - blue) * (green - blue) +
         (blue - red) * (blue - red);
}

int32_t color_nearest_named(int32_t color) {
  if (!(color & HEX_COLOR))
    return color;
  uint32_t rgb = color_rgb(color, 0);
  int32_t nearest = COLOR_RED;
  for (int32_t named = COLOR_RED; named < COLOR_COUNT; named++)
    if (color_distance(rgb, color_rgb(named, 0)) < color_distance(rgb, color_rgb(nearest, 0)))
      nearest = named;
  return nearest;
}

int32_t material_nearest_released(int32_t material) {
  static const int32_t nearest[MATERIAL_COUNT] = {
      [MATERIAL_RUST] = MATERIAL_METAL,     [MATERIAL_GLASS] = MATERIAL_PAINT,
      [MATERIAL_WATER] = MATERIAL_METAL,    [MATERIAL_TILE] = MATERIAL_PAINT,
      [MATERIAL_STONE] = MATERIAL_CONCRETE, [MATERIAL_SOIL] = MATERIAL_CONCRETE,
      [MATERIAL_WALLPAPER] = MATERIAL_PAINT};
  return material < MATERIAL_RUST ? material : nearest[material];
}
