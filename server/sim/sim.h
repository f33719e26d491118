// One room's game, with no network: the team, the entities and the step that decides everything.
// The same inputs give the same bits, which `sim_hash` lets anyone check.
#pragma once

#include "common/level/progress.h"
#include "common/level/world.h"
#include "common/motion/team.h"

enum { SIM_MAX_EVENTS = 32, SIM_MAX_SIGNALS = 64 }; // In one tick.

// What keeps one pass of a trap from hurting twice.
typedef struct HitCooldown {
  int32_t by;
  int64_t tick, until;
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
  int64_t last_change_tick; // Of any entity's state.

  bool between_ticks; // The last tick has been sent, so a change belongs to the next.
  int32_t *awake;     // The entities that think each tick, in the order in which they woke.
  int awake_count;
  const char *signals[SIM_MAX_SIGNALS];
  int signal_count;
  Event events[SIM_MAX_EVENTS]; // Of the last step.
  int event_count;
} Sim;

// With `lineup` NULL, every seat has the level's own character.
Sim *sim_create(const Level *level, int64_t tick, const Lineup *lineup);
void sim_destroy(Sim *sim);

// One input for each seat.
void sim_step(Sim *sim, const Input *inputs);

// Puts the team back at its checkpoint in the next step.
void sim_ask_restore(Sim *sim);

uint64_t sim_hash(const Sim *sim);
uint64_t sim_quick_hash(const Sim *sim); // Without the entities that sleep.
