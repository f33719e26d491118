// Memory for ENet, which takes and gives back three small blocks for each packet, hundreds at a
// time. That overruns malloc's own cache, so freed blocks are kept here, by size, for each thread.
#pragma once

#include <stddef.h>

void *block_pool_alloc(size_t size); // Not zeroed. NULL if there is no memory.
void block_pool_free(void *memory);  // From any thread. May be NULL.

// Frees the blocks that this thread keeps.
void block_pool_empty(void);
