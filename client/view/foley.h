// The sounds of the team. They come from the picture and not from the server, so a player's own
// action is heard in the frame in which it is seen. A rollback can take an action back and then
// show it again; so each sound has a time within which a repeat can only be that, and is silent.
#pragma once

#include "client/audio/cue.h"
#include "common/level/world.h"
#include "common/motion/team.h"

// A zeroed Foley has heard nothing.
typedef struct Foley {
  Character characters[SEATS_MAX]; // In the last frame.
  RopeState ropes[SEATS_MAX - 1];
  Sound footsteps[SEATS_MAX]; // The caller keeps these up to date.
  bool was_tight[SEATS_MAX - 1];
  double quiet_until[SEATS_MAX][SOUND_COUNT];
} Foley;

// Call it after a teleport, so that the jump itself makes no sound.
void foley_reset(Foley *foley, const Team *team);
void foley_update(Foley *foley, const Team *team, const Tuning *tuning, double now_seconds,
                  Cues *cues);

Sound footstep_of(const World *world, const Character *character); // By the material under it.

// Plays a sound when a rope goes tight.
void foley_hear_tightness(Foley *foley, int rope, bool is_tight, Vec3 at, double now_seconds,
                          Cues *cues);
