#include "proto/link/block_pool.h"

#include <stdalign.h>
#include <stdbool.h>
#include <stdlib.h>

enum { SIZE_STEP = 64, SIZE_COUNT = 4, UNPOOLED = SIZE_COUNT };

#ifdef __SANITIZE_ADDRESS__
enum { KEPT_MAX = 0 }; // A block that is used again would hide a use after free.
#else
enum { KEPT_MAX = 16384 }; // Of each size: a tick's worth for a full server.
#endif

typedef struct Block {
  struct Block *next;
  size_t size_index;
  alignas(max_align_t) unsigned char memory[];
} Block;

typedef struct Pool {
  Block *newest;
  int count;
} Pool;

static _Thread_local Pool pools[SIZE_COUNT];

void *block_pool_alloc(size_t size) {
  size_t index = size / SIZE_STEP < SIZE_COUNT ? size / SIZE_STEP : UNPOOLED;
  if (index != UNPOOLED && pools[index].newest) {
    Block *block = pools[index].newest;
    pools[index].newest = block->next;
    pools[index].count--;
    __builtin_prefetch(block->next);
    return block->memory;
  }
  bool is_exact = index == UNPOOLED || KEPT_MAX == 0;
  Block *block = malloc(sizeof(Block) + (is_exact ? size : (index + 1) * SIZE_STEP));
  if (!block)
    return NULL;
  block->size_index = index;
  return block->memory;
}

void block_pool_free(void *memory) {
  if (!memory)
    return;
  Block *block = (Block *)((unsigned char *)memory - offsetof(Block, memory));
  if (block->size_index == UNPOOLED || pools[block->size_index].count == KEPT_MAX) {
    free(block);
    return;
  }
  Pool *pool = &pools[block->size_index];
  block->next = pool->newest;
  pool->newest = block;
  pool->count++;
}

void block_pool_empty(void) {
  for (Pool *pool = pools; pool < pools + SIZE_COUNT; pool++)
    for (; pool->count > 0; pool->count--) {
      Block *block = pool->newest;
      pool->newest = block->next;
      free(block);
    }
}
