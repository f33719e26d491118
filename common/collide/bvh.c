#include "common/collide/bvh.h"

#include <stdlib.h>

// Ties go by id, so that every qsort gives the same order.
static int compare_on(const BvhItem *a, const BvhItem *b, int axis) {
  double left = vec_component(vec_add(a->bounds.low, a->bounds.high), axis);
  double right = vec_component(vec_add(b->bounds.low, b->bounds.high), axis);
  if (left != right)
    return left < right ? -1 : 1;
  return a->id - b->id;
}

static int compare_x(const void *a, const void *b) {
  return compare_on(a, b, 0);
}

static int compare_y(const void *a, const void *b) {
  return compare_on(a, b, 1);
}

static int compare_z(const void *a, const void *b) {
  return compare_on(a, b, 2);
}

static void sort_along_widest_axis(BvhItem *items, int count) {
  Bounds centres = bounds_around(vec_add(items[0].bounds.low, items[0].bounds.high), 0);
  for (int i = 1; i < count; i++)
    centres = bounds_include(centres, vec_add(items[i].bounds.low, items[i].bounds.high));
  Vec3 spread = vec_sub(centres.high, centres.low);
  int (*compare)(const void *, const void *) = spread.x > spread.z ? compare_x : compare_z;
  if (spread.y > real_max(spread.x, spread.z))
    compare = compare_y;
  qsort(items, (size_t)count, sizeof *items, compare);
}

static void add_subtree(Bvh *bvh, BvhItem *items, int count) {
  BvhNode *node = &bvh->nodes[bvh->count++];
  *node = (BvhNode){.bounds = items[0].bounds, .id = count == 1 ? items[0].id : -1};
  if (count > 1) {
    for (int i = 1; i < count; i++)
      node->bounds = bounds_join(node->bounds, items[i].bounds);
    sort_along_widest_axis(items, count);
    add_subtree(bvh, items, count / 2);
    add_subtree(bvh, items + count / 2, count - count / 2);
  }
  node->skip = bvh->count;
}

Bvh bvh_build(BvhItem *items, int count, Arena *arena) {
  Bvh bvh = {.nodes = arena_alloc(arena, 2 * (size_t)count, sizeof(BvhNode))};
  if (count > 0)
    add_subtree(&bvh, items, count);
  return bvh;
}
