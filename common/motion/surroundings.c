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
