// One room's game, with no network: the team, the entities and the step that decides everything.
// The same inputs give the same bits, which `sim_hash` lets anyone check.
#pragma once

#include "server/sim/lineup.h"

// With `lineup` NULL, every seat has the level's own character.
Sim *sim_create(const Level *level, int64_t tick, const Lineup *lineup);
void sim_start_at(Sim *sim, const Entity *checkpoint); // For a new sim. NULL is the level's start.
// Places a new sim's team, and marks the run as assisted. It does nothing if one of the places is
// inside a solid.
void sim_start_from(Sim *sim, const Vec3 places[SEATS_MAX]);
void sim_destroy(Sim *sim);

// One input for each seat.
void sim_step(Sim *sim, const Input *inputs);

uint64_t sim_hash(const Sim *sim);
uint64_t sim_quick_hash(const Sim *sim); // Without the entities that sleep.
