#include "common/base/memory.h"

#include <stdalign.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ARENA_BLOCK_BYTES = 16 * 1024 };

typedef struct ArenaBlock {
  struct ArenaBlock *older;
  size_t used, capacity;
  alignas(max_align_t) unsigned char bytes[];
} ArenaBlock;

static void *require(void *memory) {
  if (!memory) {
    fputs("dragline: out of memory\n", stderr);
    abort();
  }
  return memory;
}

void *memory_alloc(size_t count, size_t item_size) {
  return require(calloc(count ? count : 1, item_size ? item_size : 1));
}

void *memory_reserve(void *items, int *capacity, int needed, size_t item_size) {
  if (needed <= *capacity)
    return items;
  int grown = needed > *capacity * 2 ? needed : *capacity * 2;
  unsigned char *bytes = require(realloc(items, (size_t)grown * item_size));
  memset(bytes + (size_t)*capacity * item_size, 0, (size_t)(grown - *capacity) * item_size);
  *capacity = grown;
  return bytes;
}

void *arena_alloc(Arena *arena, size_t count, size_t item_size) {
  size_t align = alignof(max_align_t);
  size_t size = (count * item_size + align - 1) / align * align;
  ArenaBlock *block = arena->newest;
  if (!block || block->capacity - block->used < size) {
    size_t capacity = size > ARENA_BLOCK_BYTES ? size : ARENA_BLOCK_BYTES;
    block = memory_alloc(1, sizeof *block + capacity);
    block->older = arena->newest;
    block->capacity = capacity;
    arena->newest = block;
  }
  block->used += size;
  return block->bytes + block->used - size;
}

void arena_release(Arena *arena) {
  while (arena->newest) {
    ArenaBlock *block = arena->newest;
    arena->newest = block->older;
    free(block);
  }
}

SharedArena *shared_arena_create(void) {
  return shared_arena_retain(memory_alloc(1, sizeof(SharedArena)));
}

SharedArena *shared_arena_retain(SharedArena *shared) {
  shared->owners++;
  return shared;
}

void shared_arena_release(SharedArena *shared) {
  if (--shared->owners > 0)
    return;
  arena_release(&shared->arena);
  free(shared);
}
