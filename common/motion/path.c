#include "common/motion/path.h"

#include <string.h>

#include "common/base/hash.h"
#include "common/motion/path_shrink.h"

void path_reset(Path *path, Vec3 from, Vec3 to) {
  path->count = 2;
  path->settled = true;
  path->knots[0] = (Knot){.at = from, .solid = NO_SOLID};
  path->knots[1] = (Knot){.at = to, .solid = NO_SOLID};
}

void path_copy(Path *to, const Path *from) {
  to->count = from->count;
  to->settled = from->settled;
  memcpy(to->knots, from->knots, (size_t)from->count * sizeof(Knot));
}

double path_length(const Path *path) {
  double length = 0;
  for (int i = 1; i < path->count; i++)
    length += vec_distance(path->knots[i - 1].at, path->knots[i].at);
  return length;
}

uint64_t path_hash(const Path *path, uint64_t hash) {
  for (int i = 0; i < path->count; i++)
    hash = hash_int(hash_vec(hash, path->knots[i].at), path->knots[i].solid);
  return hash;
}

bool path_move_end(Path *path, Obstacles *obstacles, int end, Vec3 to, int max_wraps) {
  int index = end ? path->count - 1 : 0;
  Knot *knot = &path->knots[index];
  if (vec_equal(knot->at, to))
    return true;
  obstacles->failed = false;
  obstacles_cover(obstacles, bounds_include((Bounds){to, to}, knot->at));
  if (obstacles->count == 0 && path->count == 2 && !obstacles->failed) {
    knot->at = to; // In the open there is nothing to sweep.
    return true;
  }

  Path before;
  path_copy(&before, path);
  bool changed = false;
  path_move_knot(path, obstacles, index, to, &changed);
  path->settled = false;
  if (!obstacles->failed && path_wraps(path) <= max_wraps)
    return true;
  path_copy(path, &before);
  return false;
}
