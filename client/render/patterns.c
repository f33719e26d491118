#include "client/render/patterns.h"

#include "common/base/hash.h"
#include "common/base/trig.h"

typedef struct Texel {
  double r, g, b, gloss;
} Texel;

static double fraction(double value) {
  return value - floor(value);
}

static double edge(double low, double high, double value) {
  double t = real_clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

static double speck(int x, int y) {
  return (double)(hash_int(hash_int(HASH_START, x), y) >> 40) * 0x1p-24;
}

// Smooth noise from 0 to 1, with `across` by `down` cells in the tile.
static double noise(double u, double v, int across, int down) {
  double x = fraction(u) * across;
  double y = fraction(v) * down;
  int left = (int)x;
  int top = (int)y;
  int right = (left + 1) % across;
  int bottom = (top + 1) % down;
  double share = edge(0, 1, x - left);
  double upper = speck(left, top) + (speck(right, top) - speck(left, top)) * share;
  double lower = speck(left, bottom) + (speck(right, bottom) - speck(left, bottom)) * share;
  return upper + (lower - upper) * edge(0, 1, y - top);
}

static double clouds(double u, double v, int cells) {
  return (4 * noise(u, v, cells, cells) + 2 * noise(u, v, 2 * cells, 2 * cells) +
          noise(u, v, 5 * cells, 5 * cells)) /
         7;
}

static Texel grey(double shade, double gloss) {
  return (Texel){shade, shade, shade, gloss};
}

static Texel wood(double u, double v) {
  int plank = (int)(v * 3);
  double along = u + speck(plank, 1);
  double rings =
      0.5 + 0.5 * sin(2 * TRIG_PI *
                      (v * 21 + 2.6 * noise(along, v, 2, 9) + 0.5 * noise(along, v, 5, 18)));
  double dark = 0.13 * rings * rings + 0.1 * noise(along, v, 6, 128) + 0.1 * speck(plank, 2);
  double gap = 0.55 + 0.45 * edge(0.004, 0.022, 0.5 - fabs(fraction(v * 3) - 0.5));
  return (Texel){(1 - 0.8 * dark) * gap, (1 - dark) * gap, (1 - 1.3 * dark) * gap, 0.14};
}

static Texel concrete(double u, double v) {
  return grey(0.72 + 0.24 * clouds(u, v, 4) - 0.2 * edge(0.86, 0.95, noise(u, v, 90, 90)), 0.03);
}

static Texel brick(double u, double v) {
  int row = (int)(v * 6);
  double x = fraction(u + row % 2 * 0.25) * 2;
  double inside = real_min((0.5 - fabs(fraction(x) - 0.5)) * 3, 0.5 - fabs(fraction(v * 6) - 0.5)) +
                  0.04 * noise(u, v, 40, 40);
  double face = edge(0.06, 0.11, inside);
  double tone = (0.58 + 0.3 * speck((int)x, row)) * (0.8 + 0.25 * clouds(u, v, 8)) *
                (0.85 + 0.15 * edge(0.1, 0.2, inside));
  double mortar = 0.46 * (1 - face);
  return (Texel){mortar + face * tone * 0.98,
                 mortar + face * tone * (0.62 + 0.1 * speck(row, (int)x)),
                 mortar + face * tone * 0.57, 0.03};
}

static Texel cardboard(double u, double v) {
  return grey(0.85 + 0.015 * sin(2 * TRIG_PI * 28 * u) + 0.12 * clouds(u, v, 3), 0.03);
}

static Texel metal(double u, double v) {
  return grey(0.74 + 0.12 * noise(u, v, 3, 128) + 0.14 * clouds(u, v, 3), 0.7);
}

static Texel paint(double u, double v) {
  double brush = noise(u, v, 5, 96);
  return grey(0.89 + 0.07 * clouds(u, v, 2) + 0.04 * brush, 0.3 + 0.15 * brush);
}

static Texel cloth(double u, double v) {
  return grey(0.8 + 0.12 * sin(2 * TRIG_PI * 24 * v) + 0.08 * noise(u, v, 24, 48), 0.02);
}

static Texel pegboard(double u, double v) {
  double hole = edge(0.1, 0.14, hypot(fraction(u * 4) - 0.5, fraction(v * 4) - 0.5));
  return grey((0.85 + 0.15 * clouds(u, v, 6)) * (0.22 + 0.78 * hole), 0.05);
}

static Texel grass(double u, double v) {
  return grey(0.65 + 0.2 * clouds(u, v, 3) + 0.15 * noise(u, v, 80, 80), 0.05);
}

static Texel fur(double u, double v) {
  return grey(0.8 + 0.2 * noise(u, v, 40, 10), 0.06);
}

static Texel lava(double u, double v) {
  double vein = 1 - edge(0, 0.16, fabs(clouds(u, v, 4) - 0.5));
  double heat = real_clamp(0.75 * vein * vein + 0.35 * clouds(v, u, 2), 0, 1);
  return (Texel){0.3 + 0.7 * edge(0, 0.5, heat), 0.06 + 0.6 * heat * heat,
                 0.03 + 0.18 * edge(0.75, 1, heat), 0};
}

// Pale, with a diamond net, so that it is known by its pattern as well as its colour.
static Texel webbable(double u, double v) {
  double thread = real_min(fabs(fraction(2 * (u + v)) - 0.5), fabs(fraction(2 * (u - v)) - 0.5));
  double net = 1 - edge(0.04, 0.08, thread);
  return (Texel){0.5 + 0.5 * net, 0.72 + 0.28 * net, 0.78 + 0.22 * net, 0.1};
}

static Texel stripes(double u, double v) {
  return grey(0.2 + 0.8 * edge(0.23, 0.27, fabs(fraction(2 * (u + v)) - 0.5)), 0.3);
}

static Texel dot(double u, double v) {
  double falloff = real_max(1 - 2 * hypot(u - 0.5, v - 0.5), 0);
  return grey(falloff * falloff, 0);
}

static const struct {
  Texel (*draw)(double u, double v); // NULL for an even surface...
  double gloss;                      // ...with this gloss.
  double size;
} patterns[PATTERN_COUNT] = {
    [MATERIAL_WOOD] = {wood, 0, 10.5},
    [MATERIAL_CONCRETE] = {concrete, 0, 14},
    [MATERIAL_BRICK] = {brick, 0, 9},
    [MATERIAL_CARDBOARD] = {cardboard, 0, 7},
    [MATERIAL_METAL] = {metal, 0, 6},
    [MATERIAL_PAINT] = {paint, 0, 9},
    [MATERIAL_CLOTH] = {cloth, 0, 2.5},
    [MATERIAL_PEGBOARD] = {pegboard, 0, 5},
    [MATERIAL_GLOW] = {NULL, 0, 1},
    [MATERIAL_GRASS] = {grass, 0, 12},
    [PATTERN_PLAIN] = {NULL, 0.1, 1},
    [PATTERN_GLOSSY] = {NULL, 1, 1},
    [PATTERN_FUR] = {fur, 0, 1},
    [PATTERN_LAVA] = {lava, 0, 13},
    [PATTERN_WEBBABLE] = {webbable, 0, 1.3},
    [PATTERN_STRIPES] = {stripes, 0, 1.6},
    [PATTERN_DOT] = {dot, 0, 1},
};

double pattern_size(int pattern) {
  return patterns[pattern].size;
}

void pattern_draw(int pattern, unsigned char *texels) {
  for (int y = 0; y < PATTERN_PIXELS; y++)
    for (int x = 0; x < PATTERN_PIXELS; x++) {
      Texel texel = patterns[pattern].draw ? patterns[pattern].draw((x + 0.5) / PATTERN_PIXELS,
                                                                    (y + 0.5) / PATTERN_PIXELS)
                                           : grey(1, patterns[pattern].gloss);
      const double channels[] = {texel.r, texel.g, texel.b, texel.gloss};
      for (int i = 0; i < 4; i++)
        *texels++ = (unsigned char)real_clamp(channels[i] * 255, 0, 255);
    }
}
