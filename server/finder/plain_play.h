// Plain play is running, jumping, flying, dashing and climbing, clear of every trap. This tells
// when a team has stopped playing plainly, and has used one of the level's mechanisms or a rope
// trick.
#pragma once

#include "server/sim/sim.h"

typedef struct PlainPlay PlainPlay;

PlainPlay *plain_play_create(const Level *level);
void plain_play_destroy(PlainPlay *plain);

// After each step. `hanging_ticks` belongs to that run, and starts at 0.
bool plain_play_holds(const PlainPlay *plain, const Sim *sim, int *hanging_ticks);
