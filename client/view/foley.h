// The team's own sounds. They come from the drawn state and not from the server's events, so a
// player's own action is heard in the frame in which it is seen. A rollback can show an action
// twice, so each sound has a cooldown that is shorter than any true repeat.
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
