// A spatial index over boxes that never move: a balanced tree of bounds, stored in the order in
// which it is searched. The same boxes give the same tree, and the same order of results.
#pragma once

#include <stdint.h>

#include "common/base/memory.h"
#include "common/base/vec.h"

typedef struct TreeItem {
  Bounds bounds;
  int32_t id; // Not negative.
} TreeItem;

typedef struct TreeNode {
  Bounds bounds;
  int32_t id;   // Of a leaf's item; -1 for a branch.
  int32_t skip; // The next node that is not under this one.
} TreeNode;

typedef struct Tree {
  TreeNode *nodes;
  int count;
} Tree;

// Reorders `items`.
Tree tree_build(TreeItem *items, int count, Arena *arena);

// A search in progress: for (TreeSearch search = {&tree, region}; tree_next(&search);) ...
typedef struct TreeSearch {
  const Tree *tree;
  Bounds region;
  int32_t id; // What was found.
  int32_t cursor;
} TreeSearch;

static inline TreeSearch tree_search(const Tree *tree, Bounds region) {
  return (TreeSearch){.tree = tree, .region = region};
}

static inline bool tree_next(TreeSearch *search) {
  const TreeNode *nodes = search->tree->nodes;
  for (int32_t at = search->cursor; at < search->tree->count;) {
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
