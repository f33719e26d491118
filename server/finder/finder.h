// Searches for a shortcut: a way from one checkpoint to a later one by plain play alone. It works
// as Go-Explore does. It keeps one state for each cell of space that the team has got to, and again
// and again goes back to one of them, by preference near the goal and little tried, to try a random
// move.
#pragma once

#include "common/schema/writer.h"
#include "server/finder/plain_play.h"

typedef struct FinderJob {
  const Level *level;
  const PlainPlay *plain;
  const Entity *from; // A checkpoint; or NULL for the start.
  Lineup team;
  int64_t ticks; // The most that it simulates.
  uint64_t seed;
} FinderJob;

typedef struct Shortcut {
  const Entity *to; // NULL if none was found.
  int ticks;
  Writer tape; // Free its text.
} Shortcut;

// Checkpoints count as later by their order in the level's file.
Shortcut finder_search(const FinderJob *job);

// Steps through every team that the level allows, smallest first. Start with a count of 0. Teams
// that differ only in their order count once.
bool finder_next_team(const Level *level, Lineup *team);
