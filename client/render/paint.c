#include "client/render/paint.h"

#include "common/base/vec.h"

const char *const pattern_names[] = {MATERIAL_NAMES, "plain", "glossy",  "fur",
                                     "lava",         "net",   "stripes", NULL};

uint32_t color_rgb(int32_t color, uint32_t natural) {
  static const uint32_t colors[COLOR_COUNT] = {
      [COLOR_RED] = 0xc8402f,    [COLOR_ORANGE] = 0xe8843a, [COLOR_YELLOW] = 0xf0c040,
      [COLOR_GREEN] = 0x5f9a48,  [COLOR_TEAL] = 0x36a39c,   [COLOR_BLUE] = 0x3f74b8,
      [COLOR_PURPLE] = 0x8c5cb0, [COLOR_BROWN] = 0x8a5c3a,  [COLOR_WHITE] = 0xece6da,
      [COLOR_GREY] = 0x7f8590,   [COLOR_BLACK] = 0x34323a,
  };
  return color == COLOR_NATURAL ? natural : colors[color];
}

uint32_t rgb_mix(uint32_t from, uint32_t to, double share) {
  uint32_t mixed = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    double a = from >> shift & 0xff;
    double b = to >> shift & 0xff;
    mixed |= (uint32_t)real_clamp(a + (b - a) * share, 0, 255) << shift;
  }
  return mixed;
}

Paint paint_of(int32_t material, int32_t color) {
  static const uint32_t naturals[MATERIAL_COUNT] = {
      [MATERIAL_WOOD] = 0xc99a64,      [MATERIAL_CONCRETE] = 0x9a958e, [MATERIAL_BRICK] = 0xc9b4a6,
      [MATERIAL_CARDBOARD] = 0xc79b62, [MATERIAL_METAL] = 0xb4bcc6,    [MATERIAL_PAINT] = 0xe4dccb,
      [MATERIAL_CLOTH] = 0xd8cdb8,     [MATERIAL_PEGBOARD] = 0xb98a58, [MATERIAL_GLOW] = 0xffe2a8,
      [MATERIAL_GRASS] = 0x6fae4a,
  };
  return (Paint){.rgb = color_rgb(color, naturals[material]),
                 .pattern = material,
                 .glow = material == MATERIAL_GLOW};
}
