// A bounding volume hierarchy (BVH) over boxes that never move. It is split at medians, and stored
// depth first with skip links, so a search needs no stack. The same boxes give the same tree, and
// the same order of results.
#pragma once

#include <stdint.h>

#include "common/base/memory.h"
#include "common/base/vec.h"

typedef struct BvhItem {
  Bounds bounds;
  int32_t id; // Not negative.
} BvhItem;

typedef struct BvhNode {
  Bounds bounds;
  int32_t id;   // Of a leaf's item; -1 for a branch.
  int32_t skip; // The next node that is not under this one.
} BvhNode;

typedef struct Bvh {
  BvhNode *nodes;
  int count;
} Bvh;

// No two items may have the same id.
Bvh bvh_build(const BvhItem *items, int count, Arena *arena);

// A search in progress: for (BvhQuery search = bvh_query(&tree, region); bvh_next(&search);) ...
typedef struct BvhQuery {
  const Bvh *bvh;
  Bounds region;
  int32_t id; // What was found.
  int32_t cursor;
} BvhQuery;

static inline BvhQuery bvh_query(const Bvh *bvh, Bounds region) {
  return (BvhQuery){.bvh = bvh, .region = region};
}

// Of the item that was just found.
static inline const Bounds *bvh_found_bounds(const BvhQuery *search) {
  return &search->bvh->nodes[search->cursor - 1].bounds;
}

static inline bool bvh_next(BvhQuery *search) {
  const BvhNode *nodes = search->bvh->nodes;
  for (int32_t at = search->cursor; at < search->bvh->count;) {
    if (!bounds_overlap(&nodes[at].bounds, &search->region))
      at = nodes[at].skip;
    else if (nodes[at].id < 0)
      at++;
    else {
      search->id = nodes[at].id;
      search->cursor = at + 1;
      return true;
    }
  }
  return false;
}
