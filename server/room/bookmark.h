// A run as far as it has come: enough to put its team back at the last checkpoint, in another
// process, with all that they had achieved.
#pragma once

#include "server/sim/sim.h"

// One allocation; release it with free().
typedef struct Bookmark {
  char level[NAME_SIZE];
  int64_t fingerprint; // It fits no level but one with the same.
  int64_t tick;
  Progress progress;
  int awake_count;
  size_t states_size;
  int32_t awake[]; // Then the entities' states, as a MESSAGE_STATES.
} Bookmark;

Bookmark *bookmark_create(int awake_count, size_t states_size);
Bookmark *bookmark_take(const Sim *sim, int64_t fingerprint);
Bookmark *bookmark_copy(const Bookmark *bookmark); // NULL for NULL.

static inline uint8_t *bookmark_states(const Bookmark *bookmark) {
  return (uint8_t *)(bookmark->awake + bookmark->awake_count);
}

// A sim whose first step puts the team at the checkpoint. Its tick is no earlier than `tick`.
// NULL if the bookmark is damaged.
Sim *bookmark_open(const Bookmark *bookmark, const Level *level, int64_t tick, Lineup lineup);
