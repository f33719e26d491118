#include "common/motion/surroundings.h"

bool surroundings_sweep(const Surroundings *surroundings, Sweep sweep, Hit *hit) {
  const Terrain *terrain = surroundings->terrain;
  bool found = false;
  for (BvhQuery search = bvh_query(&terrain->bvh, sweep_bounds(&sweep)); bvh_next(&search);) {
    const Solid *solid = &terrain->solids[search.id];
    if (surroundings_has(surroundings, solid) && shape_sweep(&solid->shape, &sweep, hit)) {
      found = true;
      search.region = sweep_bounds(&sweep);
    }
  }
  return found;
}

Vec3 parts_wind(const Part *parts, int count, Vec3 point) {
  Vec3 wind = VEC_ZERO;
  for (const Part *part = parts; part < parts + count; part++)
    if (part->shape.flags & SHAPE_WIND && shape_nearest(&part->shape, point).distance < 0)
      wind = vec_step(wind, part->shape.transform.z, part->shape.boost);
  return wind;
}
