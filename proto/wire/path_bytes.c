#include "proto/wire/path_bytes.h"

enum { NO_SOLID_NUMBER = 0xffff };

static const double GRID = 0x1p19; // Steps in a unit. Three bytes then span 32 units.
static const double SNAP_DISTANCE = 4 / 0x1p19;

// Big-endian, in two's complement. A value that does not fit is brought to the nearest that does.
static uint8_t *put_signed(uint8_t *bytes, int size, double value) {
  double limit = (double)(1 << (8 * size - 1));
  uint32_t bits = (uint32_t)(int32_t)real_clamp(real_round(value), -limit, limit - 1);
  for (int i = 0; i < size; i++)
    bytes[i] = (uint8_t)(bits >> 8 * (size - 1 - i));
  return bytes + size;
}

static Vec3 get_vec(const uint8_t *bytes, int size) {
  double parts[3];
  for (int axis = 0; axis < 3; axis++, bytes += size) {
    int32_t value = bytes[0] < 128 ? bytes[0] : bytes[0] - 256;
    for (int i = 1; i < size; i++)
      value = value * 256 + bytes[i];
    parts[axis] = value;
  }
  return (Vec3){parts[0], parts[1], parts[2]};
}

size_t path_to_bytes(const Path *path, uint8_t *bytes) {
  if (path_wraps(path) == 0)
    return 0;
  uint8_t *at = bytes;
  for (int axis = 0; axis < 3; axis++)
    at = put_signed(at, 2, vec_component(path->knots[1].at, axis));
  Vec3 origin = get_vec(bytes, 2);
  for (const Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++) {
    for (int axis = 0; axis < 3; axis++)
      at = put_signed(at, 3, vec_component(vec_sub(knot->at, origin), axis) * GRID);
    *at++ = (uint8_t)((uint32_t)knot->solid >> 8);
    *at++ = (uint8_t)knot->solid;
    *at++ = (uint8_t)knot->edge;
  }
  return (size_t)(at - bytes);
}

static bool read_knot(Knot *knot, const Terrain *terrain, Vec3 origin, const uint8_t *bytes) {
  int32_t solid = bytes[9] << 8 | bytes[10];
  *knot = (Knot){.at = vec_step(origin, get_vec(bytes, 3), 1 / GRID), .solid = NO_SOLID};
  if (solid == NO_SOLID_NUMBER)
    return true;
  if (bytes[11] >= terrain_edge_count(terrain, solid))
    return false;
  knot->solid = solid;
  knot->edge = bytes[11];
  if (solid >= terrain->count)
    return true; // A moving solid's pose is not known until the next tick begins.

  const Edge *edge = &terrain->solids[solid].hull.edges[knot->edge];
  Vec3 on_edge = edge_point(edge, real_clamp(edge_along(edge, knot->at), 0, edge->length));
  if (vec_within(on_edge, knot->at, SNAP_DISTANCE))
    knot->at = on_edge;
  return true;
}

bool path_from_bytes(Path *path, const Terrain *terrain, const uint8_t *bytes, size_t size) {
  if (size == 0)
    return true;
  if (size <= PATH_HEADER_BYTES || size > PATH_MAX_BYTES ||
      (size - PATH_HEADER_BYTES) % PATH_WRAP_BYTES != 0)
    return false;
  Knot far_end = path->knots[1];
  Vec3 origin = get_vec(bytes, 2);
  path->count = 1;
  path->settled = false;
  for (const uint8_t *at = bytes + PATH_HEADER_BYTES; at < bytes + size; at += PATH_WRAP_BYTES)
    if (!read_knot(&path->knots[path->count++], terrain, origin, at))
      return false;
  path->knots[path->count++] = far_end;
  return true;
}
