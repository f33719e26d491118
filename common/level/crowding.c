#include "common/level/crowding.h"

#include <stdlib.h>
#include <string.h>

static double girth(const Bounds *bounds) {
  Vec3 size = vec_sub(bounds->high, bounds->low);
  return size.x + size.y + size.z;
}

static int compare_girths(const void *left, const void *right) {
  const BvhItem *a = left;
  const BvhItem *b = right;
  double difference = girth(&a->bounds) - girth(&b->bounds);
  return difference == 0 ? a->id - b->id : difference < 0 ? -1 : 1;
}

// Items are tried from the smallest up. So every small item that a large one's search meets has
// already passed, which bounds the total work by the limit times the number of items.
int crowding_find(const Bvh *bvh, int id_limit, const bool *suspects) {
  BvhItem *items = memory_alloc((size_t)id_limit, sizeof *items);
  size_t count = 0;
  for (int i = 0; i < bvh->count; i++)
    if (bvh->nodes[i].id >= 0 && suspects[bvh->nodes[i].id])
      items[count++] = (BvhItem){bvh->nodes[i].bounds, bvh->nodes[i].id};
  qsort(items, count, sizeof *items, compare_girths);

  int found = -1;
  for (size_t i = 0; i < count && found < 0; i++) {
    int larger = 0;
    for (BvhQuery search = bvh_query(bvh, items[i].bounds); bvh_next(&search);)
      larger += compare_girths(&(BvhItem){*bvh_found_bounds(&search), search.id}, &items[i]) > 0;
    if (larger >= LEVEL_MAX_OVERLAP)
      found = items[i].id;
  }
  free(items);
  return found;
}

void crowding_add_neighbours(const Bvh *bvh, int id_limit, double reach, bool *suspects) {
  bool *is_new = memcpy(memory_alloc((size_t)id_limit, sizeof(bool)), suspects, (size_t)id_limit);
  for (const BvhNode *node = bvh->nodes; node < bvh->nodes + bvh->count; node++) {
    if (node->id < 0 || !is_new[node->id])
      continue;
    for (BvhQuery search = bvh_query(bvh, bounds_grow(node->bounds, reach)); bvh_next(&search);)
      suspects[search.id] = true;
  }
  free(is_new);
}
