// The data of a simulation. sim.h steps it, and reaction.h is how kinds change it.
#pragma once

#include "common/level/progress.h"
#include "common/level/world.h"
#include "common/motion/team.h"

enum { SIM_MAX_EVENTS = 32, SIM_MAX_SIGNALS = 64 }; // In one tick.

// What keeps one pass of a trap from hurting twice.
typedef struct HitCooldown {
  int32_t by;    // The entity that last hit the character, or NOBODY.
  int64_t tick;  // Of that hit.
  int64_t until; // The first tick in which the same entity may hit again.
} HitCooldown;

typedef struct Lineup {
  int32_t count;
  int32_t species[SEATS_MAX];
  int32_t assists;
} Lineup;

typedef struct Sim {
  const Level *level;
  World world;
  int64_t tick;
  Team team;
  Progress progress;
  HitCooldown hit_cooldowns[SEATS_MAX];

  bool between_ticks; // The last tick has been sent, so a change belongs to the next.
  int32_t *awake;     // The entities that think each tick, in the order in which they woke.
  int awake_count;
  const char *signals[SIM_MAX_SIGNALS];
  int signal_count;
  bool signals_changed;         // One may have gone on or off since the followers last looked.
  Event events[SIM_MAX_EVENTS]; // Of the last step.
  int event_count;
} Sim;
