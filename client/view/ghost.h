// A past run, played beside the present one as pale figures. It is a replay, so it touches nothing.
#pragma once

#include "client/render/draw_list.h"
#include "proto/replay/replay.h"

typedef struct Ghost Ghost;

Ghost *ghost_create(Replay *replay); // Takes ownership of it.
void ghost_destroy(Ghost *ghost);    // It may be NULL.

// `run_ticks` is how long the present run has lasted.
void ghost_update(Ghost *ghost, double run_ticks, double seconds);
void ghost_draw(const Ghost *ghost, DrawList *draw_list);
