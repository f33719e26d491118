// What is seen and heard when something happens: a sound, a burst of particles, and a shake.
#pragma once

#include <stdint.h>

#include "client/audio/cue.h"

typedef struct Burst {
  int count;
  uint32_t rgb; // 0 is every colour.
  double speed, size, seconds, gravity;
  double opacity; // 0 glows.
  bool shards;    // Tumbling flakes instead of soft spots.
} Burst;

typedef struct Effect {
  bool has_sound;
  Sound sound;
  int pitch;
  Burst burst;  // With a count of 0, there are no particles.
  double shake; // Of the camera, from 0 to 1.
} Effect;

#define EFFECT_SOUND(sound_) .has_sound = true, .sound = (sound_)
