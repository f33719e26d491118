// The server's side of what the zone kinds share.
#pragma once

#include "common/kinds/zone.h"
#include "server/sim/reaction.h"

void zone_sensors(const Entity *entity, const void *state, Moment moment, Shapes *shapes);

// For a kind whose state is Visits. True in the one tick when the last player first comes.
bool zone_visit(Sim *sim, const Entity *entity, unsigned seats);

// A bit for each seat whose character is touching the zone now.
unsigned zone_seats_inside(const Sim *sim, const Entity *entity);
