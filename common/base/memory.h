// Allocation. Every size in the game has a limit, so running out of memory is not bad input:
// it ends the process with a message, and callers never see a null pointer.
#pragma once

#include <stddef.h>

// Zeroed memory for `count` items. Release it with free().
void *memory_alloc(size_t count, size_t item_size) __attribute__((returns_nonnull));

// Grows `items` so that it holds at least `needed`, and updates `capacity`. New items are zeroed.
void *memory_reserve(void *items, int *capacity, int needed, size_t item_size);

// A bump allocator: many allocations that are released together. A zeroed Arena is an empty one.
typedef struct Arena {
  struct ArenaBlock *newest;
} Arena;

void *arena_alloc(Arena *arena, size_t count, size_t item_size) __attribute__((returns_nonnull));
void arena_release(Arena *arena);

// An arena with several owners, which may be on different threads. The last to release it frees it.
// Nothing may be added once it has a second owner.
typedef struct SharedArena {
  Arena arena;
  _Atomic int owners;
} SharedArena;

SharedArena *shared_arena_create(void);
SharedArena *shared_arena_retain(SharedArena *shared);
void shared_arena_release(SharedArena *shared);
