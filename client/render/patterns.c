#include "client/render/patterns.h"

#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/trig.h"

typedef struct Texel {
  double r, g, b, gloss;
  double height; // In units, above the flat surface.
  double mirror; // The share of light that it reflects, head on.
} Texel;

static double fraction(double value) {
  return value - floor(value);
}

static double smoothstep(double low, double high, double value) {
  double t = real_clamp((value - low) / (high - low), 0, 1);
  return t * t * (3 - 2 * t);
}

static double white_noise(int x, int y) {
  return (double)(hash_int(hash_int(HASH_START, x), y) >> 40) * 0x1p-24;
}

// Value noise from 0 to 1, with `across` by `down` cells in the tile.
static double noise(double u, double v, int across, int down) {
  double x = fraction(u) * across;
  double y = fraction(v) * down;
  int left = (int)x;
  int top = (int)y;
  int right = (left + 1) % across;
  int bottom = (top + 1) % down;
  double share = smoothstep(0, 1, x - left);
  double upper =
      white_noise(left, top) + (white_noise(right, top) - white_noise(left, top)) * share;
  double lower =
      white_noise(left, bottom) + (white_noise(right, bottom) - white_noise(left, bottom)) * share;
  return upper + (lower - upper) * smoothstep(0, 1, y - top);
}

// Three octaves of that noise.
static double clouds(double u, double v, int cells) {
  return (4 * noise(u, v, cells, cells) + 2 * noise(u, v, 2 * cells, 2 * cells) +
          noise(u, v, 5 * cells, 5 * cells)) /
         7;
}

static Texel grey(double shade, double gloss) {
  return (Texel){shade, shade, shade, gloss, 0, 0};
}

static Texel raised(Texel texel, double height) {
  texel.height = height;
  return texel;
}

static Texel mirrored(Texel texel, double mirror) {
  texel.mirror = mirror;
  return texel;
}

static Texel wood(double u, double v) {
  int plank = (int)(v * 3);
  double along = u + white_noise(plank, 1);
  double rings =
      0.5 + 0.5 * sin(2 * TRIG_PI *
                      (v * 21 + 2.6 * noise(along, v, 2, 9) + 0.5 * noise(along, v, 5, 18)));
  double dark = 0.13 * rings * rings + 0.1 * noise(along, v, 6, 128) + 0.1 * white_noise(plank, 2);
  double gap = 0.55 + 0.45 * smoothstep(0.004, 0.022, 0.5 - fabs(fraction(v * 3) - 0.5));
  return (Texel){(1 - 0.8 * dark) * gap,   (1 - dark) * gap,
                 (1 - 1.3 * dark) * gap,   0.14,
                 0.09 * gap - 0.05 * dark, 0.015};
}

static Texel concrete(double u, double v) {
  double pit = smoothstep(0.86, 0.95, noise(u, v, 90, 90));
  return raised(grey(0.72 + 0.24 * clouds(u, v, 4) - 0.2 * pit, 0.03),
                0.05 * clouds(u, v, 12) - 0.025 * pit);
}

static Texel brick(double u, double v) {
  int row = (int)(v * 6);
  double x = fraction(u + row % 2 * 0.25) * 2;
  double inside = real_min((0.5 - fabs(fraction(x) - 0.5)) * 3, 0.5 - fabs(fraction(v * 6) - 0.5)) +
                  0.04 * noise(u, v, 40, 40);
  double face = smoothstep(0.06, 0.11, inside);
  double tone = (0.58 + 0.3 * white_noise((int)x, row)) * (0.8 + 0.25 * clouds(u, v, 8)) *
                (0.85 + 0.15 * smoothstep(0.1, 0.2, inside));
  double mortar = 0.46 * (1 - face);
  return (Texel){mortar + face * tone * 0.98,
                 mortar + face * tone * (0.62 + 0.1 * white_noise(row, (int)x)),
                 mortar + face * tone * 0.57,
                 0.03,
                 0.07 * smoothstep(0.04, 0.2, inside) + 0.04 * clouds(u, v, 16),
                 0};
}

static Texel cardboard(double u, double v) {
  double flute = sin(2 * TRIG_PI * 28 * u);
  return raised(grey(0.85 + 0.015 * flute + 0.12 * clouds(u, v, 3), 0.03), 0.004 * flute);
}

static Texel metal(double u, double v) {
  return mirrored(raised(grey(0.74 + 0.12 * noise(u, v, 3, 128) + 0.14 * clouds(u, v, 3), 0.7),
                         0.04 * clouds(u, v, 2)),
                  0.4);
}

static Texel paint(double u, double v) {
  double brush = noise(u, v, 5, 96);
  return mirrored(
      raised(grey(0.89 + 0.07 * clouds(u, v, 2) + 0.04 * brush, 0.3 + 0.15 * brush), 0.003 * brush),
      0.02);
}

static Texel cloth(double u, double v) {
  return grey(0.8 + 0.12 * sin(2 * TRIG_PI * 24 * v) + 0.08 * noise(u, v, 24, 48), 0.02);
}

static Texel pegboard(double u, double v) {
  double hole = smoothstep(0.1, 0.14, hypot(fraction(u * 4) - 0.5, fraction(v * 4) - 0.5));
  return raised(grey((0.85 + 0.15 * clouds(u, v, 6)) * (0.22 + 0.78 * hole), 0.05), 0.03 * hole);
}

static Texel grass(double u, double v) {
  double blades = noise(u, v, 80, 80);
  double shade = 0.6 + 0.25 * clouds(u, v, 3) + 0.15 * blades;
  return (Texel){
      shade * (0.85 + 0.25 * clouds(v, u, 5)), shade, 0.9 * shade, 0.05, 0.06 * blades, 0};
}

// Paint that is flaking off.
static Texel rust(double u, double v) {
  double eaten = smoothstep(
      0.47, 0.62, 0.55 * clouds(u, v, 5) + 0.3 * noise(u, v, 32, 4) + 0.15 * noise(u, v, 70, 70));
  double grain = noise(u, v, 100, 100);
  double sound = (1 - eaten) * (0.8 + 0.15 * clouds(v, u, 3));
  double tone = eaten * (0.72 + 0.22 * clouds(v, u, 9) + 0.1 * grain);
  return (Texel){sound + tone * 0.98,           sound + tone * 0.6,
                 sound + tone * 0.38,           0.5 * (1 - eaten),
                 0.014 * eaten * (grain - 1.5), 0.12 * (1 - eaten)};
}

static Texel glass(double u, double v) {
  return mirrored(raised(grey(1, 1), 0.03 * noise(u, v, 3, 3)), 0.12);
}

static Texel water(double u, double v) {
  double swell = clouds(u, v, 5);
  double crest = 1 - smoothstep(0, 0.05, fabs(swell - 0.5));
  return mirrored(raised(grey(0.74 + 0.1 * swell + 0.14 * crest, 1),
                         0.3 * noise(u, v, 7, 7) + 0.1 * noise(u, v, 19, 19)),
                  0.14);
}

static Texel tile(double u, double v) {
  double inside = real_min(0.5 - fabs(fraction(u * 3) - 0.5), 0.5 - fabs(fraction(v * 3) - 0.5));
  double face = smoothstep(0.012, 0.03, inside);
  double shade = 0.58 + face * (0.34 + 0.08 * white_noise((int)(u * 3), (int)(v * 3)));
  return mirrored(raised(grey(shade, 0.1 + 0.8 * face),
                         0.05 * smoothstep(0.01, 0.06, inside) + 0.03 * noise(u, v, 6, 6)),
                  0.08 * face);
}

// Flagstones, as Voronoi cells: each point belongs to the nearest of some scattered centres.
static Texel stone(double u, double v) {
  enum { CELLS = 4 };

  double nearest = 9;
  double second = 9;
  double tone = 0;
  for (int i = 0; i < 9; i++) {
    int x = (int)(u * CELLS) + i % 3 - 1;
    int y = (int)(v * CELLS) + i / 3 - 1;
    int cell = (x + CELLS) % CELLS + (y + CELLS) % CELLS * CELLS;
    double range = hypot(x + 0.2 + 0.6 * white_noise(cell, 1) - u * CELLS,
                         y + 0.2 + 0.6 * white_noise(cell, 2) - v * CELLS);
    second = real_min(second, real_max(range, nearest));
    tone = range < nearest ? white_noise(cell, 3) : tone;
    nearest = real_min(nearest, range);
  }
  double face = smoothstep(0.015, 0.07, second - nearest);
  double shade = (0.5 + face * (0.22 + 0.16 * tone)) + 0.12 * clouds(u, v, 10);
  return (Texel){shade,
                 shade * (0.96 + 0.04 * tone),
                 shade * (1 - 0.08 * tone),
                 0.1,
                 0.12 * smoothstep(0, 0.2, second - nearest) + 0.05 * clouds(u, v, 12),
                 0.01};
}

static Texel soil(double u, double v) {
  double crumbs = noise(u, v, 60, 60);
  double pebble = smoothstep(0.84, 0.9, noise(u, v, 34, 34));
  return raised(grey(0.6 + 0.2 * clouds(u, v, 5) + 0.12 * crumbs + 0.15 * pebble, 0.02),
                0.2 * clouds(u, v, 6) + 0.04 * crumbs + 0.05 * pebble);
}

// Broad stripes, with a row of diamonds down every second one.
static Texel wallpaper(double u, double v) {
  double across = fabs(fraction(u * 2) - 0.5);
  double stripe = smoothstep(0.24, 0.26, across);
  double diamond = 1 - smoothstep(0.09, 0.11, across + 0.3 * fabs(fraction(v * 3) - 0.5));
  return grey(0.94 - 0.1 * stripe - 0.16 * diamond + 0.06 * clouds(u, v, 3), 0.04);
}

static Texel fur(double u, double v) {
  return grey(0.8 + 0.2 * noise(u, v, 40, 10), 0.06);
}

static Texel lava(double u, double v) {
  double vein = 1 - smoothstep(0, 0.16, fabs(clouds(u, v, 4) - 0.5));
  double heat = real_clamp(0.75 * vein * vein + 0.35 * clouds(v, u, 2), 0, 1);
  return (Texel){0.3 + 0.7 * smoothstep(0, 0.5, heat),
                 0.06 + 0.6 * heat * heat,
                 0.03 + 0.18 * smoothstep(0.75, 1, heat),
                 0,
                 0,
                 0};
}

// Pale, with a diamond net, so that it is known by its pattern as well as its colour.
static Texel webbable(double u, double v) {
  double thread = real_min(fabs(fraction(2 * (u + v)) - 0.5), fabs(fraction(2 * (u - v)) - 0.5));
  double net = 1 - smoothstep(0.04, 0.08, thread);
  return (Texel){0.5 + 0.5 * net, 0.72 + 0.28 * net, 0.78 + 0.22 * net, 0.1, 0.004 * net, 0};
}

static Texel stripes(double u, double v) {
  return grey(0.2 + 0.8 * smoothstep(0.23, 0.27, fabs(fraction(2 * (u + v)) - 0.5)), 0.3);
}

static Texel dot(double u, double v) {
  double falloff = real_max(1 - 2 * hypot(u - 0.5, v - 0.5), 0);
  return grey(falloff * falloff, 0);
}

static Texel fire(double u, double v) {
  return grey(
      0.25 + 0.75 * smoothstep(0.3, 0.65, 0.7 * noise(u, v, 6, 2) + 0.3 * noise(u, v, 14, 5)), 0);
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
    [MATERIAL_RUST] = {rust, 0, 6},
    [MATERIAL_GLASS] = {glass, 0, 8},
    [MATERIAL_WATER] = {water, 0, 16},
    [MATERIAL_TILE] = {tile, 0, 12},
    [MATERIAL_STONE] = {stone, 0, 13},
    [MATERIAL_SOIL] = {soil, 0, 12},
    [MATERIAL_WALLPAPER] = {wallpaper, 0, 12},
    [PATTERN_PLAIN] = {NULL, 0.1, 1},
    [PATTERN_GLOSSY] = {NULL, 1, 1},
    [PATTERN_FUR] = {fur, 0, 1},
    [PATTERN_LAVA] = {lava, 0, 13},
    [PATTERN_WEBBABLE] = {webbable, 0, 1.3},
    [PATTERN_STRIPES] = {stripes, 0, 1.6},
    [PATTERN_DOT] = {dot, 0, 1},
    [PATTERN_FIRE] = {fire, 0, 2.5},
};

double pattern_size(int pattern) {
  return patterns[pattern].size;
}

static Texel texel_at(int pattern, int x, int y) {
  double gloss = patterns[pattern].gloss;
  if (!patterns[pattern].draw)
    return mirrored(grey(1, gloss), 0.04 * gloss * gloss);
  return patterns[pattern].draw((x + 0.5) / PATTERN_PIXELS, (y + 0.5) / PATTERN_PIXELS);
}

static unsigned char byte(double share) {
  return (unsigned char)real_clamp(share * 255 + 0.5, 0, 255);
}

void pattern_draw(int pattern, unsigned char *colors, unsigned char *reliefs) {
  enum { COUNT = PATTERN_PIXELS * PATTERN_PIXELS };

  double *heights = memory_alloc(COUNT, sizeof *heights);
  for (size_t i = 0; i < COUNT; i++) {
    Texel texel = texel_at(pattern, (int)i % PATTERN_PIXELS, (int)i / PATTERN_PIXELS);
    const double channels[] = {texel.r, texel.g, texel.b, texel.gloss};
    for (size_t channel = 0; channel < 4; channel++)
      colors[4 * i + channel] = byte(channels[channel]);
    heights[i] = texel.height;
    reliefs[4 * i + 2] = byte(texel.mirror);
  }

  // Slopes, from each texel's neighbours on both sides.
  double span = 2 * patterns[pattern].size / PATTERN_PIXELS;
  for (size_t i = 0; i < COUNT; i++) {
    size_t row = i - i % PATTERN_PIXELS;
    double along_u = heights[row + (i + 1) % PATTERN_PIXELS] -
                     heights[row + (i + PATTERN_PIXELS - 1) % PATTERN_PIXELS];
    double along_v =
        heights[(i + PATTERN_PIXELS) % COUNT] - heights[(i + COUNT - PATTERN_PIXELS) % COUNT];
    reliefs[4 * i] = byte(0.5 + 0.5 * along_u / span);
    reliefs[4 * i + 1] = byte(0.5 + 0.5 * along_v / span);
  }
  free(heights);
}
