#include "common/motion/surroundings.h"

bool surroundings_sweep(const Surroundings *surroundings, Sweep sweep, Hit *hit) {
  const Terrain *terrain = surroundings->terrain;
  bool found = false;
  for (TreeSearch search = tree_search(&terrain->tree, sweep_bounds(&sweep)); tree_next(&search);) {
    const Solid *solid = &terrain->solids[search.id];
    if (surroundings_has(surroundings, solid) && shape_sweep(&solid->shape, &sweep, hit)) {
      found = true;
      search.region = sweep_bounds(&sweep);
    }
  }
  return found;
}
