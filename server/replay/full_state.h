// A sim between two ticks, to and from a FullState message, with every bit that decides its future.
#pragma once

#include "proto/wire/codec.h"
#include "server/sim/sim.h"

void full_state_write(Encoder *encoder, const Sim *sim);
Sim *full_state_read(const Decoder *decoder, const Level *level, Error *error); // Or NULL.
