#include "client/render/paint.h"

const char *const pattern_names[] = {MATERIAL_NAMES, "plain", "glossy",  "fur",
                                     "lava",         "net",   "stripes", NULL};

Vec3 rgb_to_vec(uint32_t rgb) {
  return vec_scale((Vec3){rgb >> 16 & 0xff, rgb >> 8 & 0xff, rgb & 0xff}, 1 / 255.0);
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
      [MATERIAL_WOOD] = 0xc99a64,      [MATERIAL_CONCRETE] = 0x9a958e,  [MATERIAL_BRICK] = 0xc9b4a6,
      [MATERIAL_CARDBOARD] = 0xc79b62, [MATERIAL_METAL] = 0xb4bcc6,     [MATERIAL_PAINT] = 0xe4dccb,
      [MATERIAL_CLOTH] = 0xd8cdb8,     [MATERIAL_PEGBOARD] = 0xb98a58,  [MATERIAL_GLOW] = 0xffe2a8,
      [MATERIAL_GRASS] = 0x6fae4a,     [MATERIAL_RUST] = 0x9aa0a4,      [MATERIAL_GLASS] = 0xbfe6e4,
      [MATERIAL_WATER] = 0x2a8f92,     [MATERIAL_TILE] = 0xe8ece6,      [MATERIAL_STONE] = 0xa39c90,
      [MATERIAL_SOIL] = 0x7a5638,      [MATERIAL_WALLPAPER] = 0xe6d3a8,
  };
  return (Paint){.rgb = color_rgb(color, naturals[material]),
                 .pattern = material,
                 .glow = material == MATERIAL_GLOW};
}
