#include "common/collide/bvh.h"

#include <stdlib.h>

enum { MOST_SELECTION_ROUNDS = 60 }; // Past this the input is a worst case, and sorting is quicker.

// The build sorts these in place of the items, which are twice the size.
typedef struct Centre {
  double at[3]; // The item's low corner plus its high one: twice its centre.
  int32_t id;
  int32_t item;
} Centre;

// Ties go by id, so the halves do not depend on the order of the items.
static bool is_before(const Centre *a, const Centre *b, int axis) {
  return a->at[axis] != b->at[axis] ? a->at[axis] < b->at[axis] : a->id < b->id;
}

static int compare_x(const void *a, const void *b) {
  return is_before(b, a, 0) - is_before(a, b, 0);
}

static int compare_y(const void *a, const void *b) {
  return is_before(b, a, 1) - is_before(a, b, 1);
}

static int compare_z(const void *a, const void *b) {
  return is_before(b, a, 2) - is_before(a, b, 2);
}

static int widest_axis(const Centre *centres, int count) {
  double spread[3];
  for (int axis = 0; axis < 3; axis++) {
    double low = centres[0].at[axis];
    double high = low;
    for (int i = 1; i < count; i++) {
      low = real_min(low, centres[i].at[axis]);
      high = real_max(high, centres[i].at[axis]);
    }
    spread[axis] = high - low;
  }
  if (spread[1] > real_max(spread[0], spread[2]))
    return 1;
  return spread[0] > spread[2] ? 0 : 2;
}

// Quickselect: moves the first half along the axis to the front, each half in any order.
static void split_in_half(Centre *centres, int count, int axis) {
  static int (*const compare[])(const void *, const void *) = {compare_x, compare_y, compare_z};
  int middle = count / 2;
  int low = 0;
  int high = count - 1;
  for (int round = 0; low < high && round < MOST_SELECTION_ROUNDS; round++) {
    Centre pivot = centres[middle];
    int left = low;
    int right = high;
    while (left <= right) {
      while (is_before(&centres[left], &pivot, axis))
        left++;
      while (is_before(&pivot, &centres[right], axis))
        right--;
      if (left > right)
        break;
      Centre swapped = centres[left];
      centres[left++] = centres[right];
      centres[right--] = swapped;
    }
    if (right < middle)
      low = left;
    if (middle < left)
      high = right;
  }
  if (low < high)
    qsort(centres + low, (size_t)high - (size_t)low + 1, sizeof *centres, compare[axis]);
}

static const BvhNode *add_subtree(Bvh *bvh, const BvhItem *items, Centre *centres, int count) {
  BvhNode *node = &bvh->nodes[bvh->count++];
  if (count == 1) {
    *node = (BvhNode){.bounds = items[centres->item].bounds, .id = centres->id};
  } else {
    split_in_half(centres, count, widest_axis(centres, count));
    const BvhNode *first = add_subtree(bvh, items, centres, count / 2);
    const BvhNode *second = add_subtree(bvh, items, centres + count / 2, count - count / 2);
    *node = (BvhNode){.bounds = bounds_join(first->bounds, second->bounds), .id = -1};
  }
  node->skip = bvh->count;
  return node;
}

Bvh bvh_build(const BvhItem *items, int count, Arena *arena) {
  Bvh bvh = {.nodes = arena_alloc(arena, 2 * (size_t)count, sizeof(BvhNode))};
  Centre *centres = memory_alloc((size_t)count, sizeof *centres);
  for (int i = 0; i < count; i++) {
    Vec3 at = vec_add(items[i].bounds.low, items[i].bounds.high);
    centres[i] = (Centre){{at.x, at.y, at.z}, items[i].id, i};
  }
  if (count > 0)
    add_subtree(&bvh, items, centres, count);
  free(centres);
  return bvh;
}
