#include "client/render/thumbnail.h"

#include <stdlib.h>

#include "client/render/model.h"
#include "common/base/memory.h"

enum { OVERSAMPLE = 2 }; // Each pixel is the mean of this many each way.

static const Vec3 TO_LIGHT = {0.4, 0.6, -0.69}; // In the camera's frame.
static const Vec3 WHOLE_VIEW = {-0.5, -0.42, -0.76};

typedef struct Sample {
  double depth;
  Vec3 color;
  bool is_covered;
} Sample;

typedef struct Corner {
  Vec3 at; // In samples, with y down. z is its depth.
  Vec3 color;
} Corner;

// A texture is looked up at the vertices only, which is enough at this size.
static Vec3 color_of(const Vertex *vertex, const Models *library) {
  Vec3 color = {vertex->color[0], vertex->color[1], vertex->color[2]};
  if (vertex->surface[SURFACE_PATTERN] == PATTERN_LAVA) // Its shader gives it all of its colour.
    return (Vec3){255, 110, 30};
  if (!vertex->surface[SURFACE_PICTURE] || !library)
    return color;
  size_t column = (size_t)((vertex->uv[0] - floorf(vertex->uv[0])) * (PICTURE_PIXELS - 1));
  size_t row = (size_t)((vertex->uv[1] - floorf(vertex->uv[1])) * (PICTURE_PIXELS - 1));
  const unsigned char *texel = models_pictures(library)->texels +
                               (vertex->surface[SURFACE_PICTURE] - 1U) * (size_t)PICTURE_BYTES +
                               4 * (row * PICTURE_PIXELS + column);
  return vec_scale((Vec3){color.x * texel[0], color.y * texel[1], color.z * texel[2]}, 1 / 255.0);
}

static Corner project(const Vertex *vertex, const Models *library, const Transform *camera,
                      double radius, int side) {
  Vec3 local = transform_local_point(camera, vertex_position(vertex));
  double facing = vec_dot(vec_unit(vertex_normal(vertex)), transform_direction(camera, TO_LIGHT));
  double light = real_max(0.72 + 0.38 * facing, vertex->surface[SURFACE_GLOW] / 255.0);
  return (Corner){{(1 - local.x / radius) * side / 2, (1 - local.y / radius) * side / 2, local.z},
                  vec_scale(color_of(vertex, library), light)};
}

// Twice the area of the triangle that the point makes with an edge.
static double edge_area(Vec3 a, Vec3 b, double x, double y) {
  return (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
}

// Rasterises by barycentric coordinates. A triangle that faces away is skipped.
static void fill_triangle(Sample *samples, int side, const Corner corners[3]) {
  double area = edge_area(corners[0].at, corners[1].at, corners[2].at.x, corners[2].at.y);
  Bounds box =
      bounds_include(bounds_include(bounds_around(corners[0].at, 0), corners[1].at), corners[2].at);
  for (int y = (int)real_clamp(box.low.y, 0, side); area < 0 && y < real_min(box.high.y, side); y++)
    for (int x = (int)real_clamp(box.low.x, 0, side); x < real_min(box.high.x, side); x++) {
      Sample here = {.is_covered = true};
      for (int i = 0; i < 3; i++) {
        double share =
            edge_area(corners[(i + 1) % 3].at, corners[(i + 2) % 3].at, x + 0.5, y + 0.5) / area;
        here.is_covered &= share >= 0;
        here.depth += share * corners[i].at.z;
        here.color = vec_step(here.color, corners[i].color, share);
      }
      Sample *sample = &samples[y * side + x];
      if (here.is_covered && (!sample->is_covered || here.depth < sample->depth))
        *sample = here;
    }
}

static void resolve(const Sample *samples, int side, int x, int y, unsigned char *rgba) {
  Vec3 sum = VEC_ZERO;
  int covered = 0;
  for (int i = 0; i < OVERSAMPLE * OVERSAMPLE; i++) {
    const Sample *sample =
        &samples[(y * OVERSAMPLE + i / OVERSAMPLE) * side + x * OVERSAMPLE + i % OVERSAMPLE];
    sum = vec_add(sum, sample->color);
    covered += sample->is_covered;
  }
  for (int channel = 0; channel < 3 && covered; channel++)
    rgba[channel] = (unsigned char)real_min(vec_component(sum, channel) / covered, 255);
  rgba[3] = (unsigned char)(255 * covered / (OVERSAMPLE * OVERSAMPLE));
}

TextImage thumbnail_draw(const Mesh *mesh, Transform camera, double radius, int pixels) {
  int side = OVERSAMPLE * pixels;
  Sample *samples = memory_alloc((size_t)side * (size_t)side, sizeof *samples);
  for (int first = 0; first < mesh->index_count; first += 3) {
    Corner corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] =
          project(&mesh->vertices[mesh->indices[first + i]], mesh->library, &camera, radius, side);
    fill_triangle(samples, side, corners);
  }

  TextImage image = {memory_alloc((size_t)pixels * (size_t)pixels, 4), pixels, pixels, 0};
  for (int i = 0; i < pixels * pixels; i++)
    resolve(samples, side, i % pixels, i / pixels, image.pixels + 4 * (size_t)i);
  free(samples);
  return image;
}

TextImage thumbnail_of_whole(const Mesh *mesh, int pixels) {
  Transform camera = transform_facing(VEC_ZERO, WHOLE_VIEW);
  Bounds seen = {0};
  for (int i = 0; i < mesh->vertex_count; i++) {
    Vec3 at = transform_local_point(&camera, vertex_position(&mesh->vertices[i]));
    seen = i ? bounds_include(seen, at) : bounds_around(at, 0.001);
  }
  camera.origin = transform_point(&camera, vec_mix(seen.low, seen.high, 0.5));
  return thumbnail_draw(
      mesh, camera, 0.52 * real_max(seen.high.x - seen.low.x, seen.high.y - seen.low.y), pixels);
}
