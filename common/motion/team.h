// The one function that moves a team. The server runs it to decide; a client runs it ahead to
// predict.
#pragma once

#include "common/motion/team_state.h"

// Puts everyone at `places`, whole and at rest, with slack ropes. Each keeps its species.
void team_place(Team *team, const Tuning *tuning, const Vec3 *places);

// Advances from `tick` - 1 to `tick`, with one input for each character.
void team_step(Team *team, const Input *inputs, const Surroundings *surroundings, int64_t tick);

void team_copy(Team *to, const Team *from); // Quicker than assignment: it skips unused knots.
uint64_t team_hash(const Team *team, uint64_t hash);
