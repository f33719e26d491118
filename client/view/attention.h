// What matters round a character: where it looks, what it stands on, and how the music should feel.
#pragma once

#include "client/audio/cue.h"
#include "common/level/world.h"
#include "common/motion/team.h"

typedef struct Attention {
  Vec3 gaze;     // At the nearest danger or prize, or else at its partner.
  double danger; // From 0 to 1.
} Attention;

Attention attention_of(const World *world, const Team *team, int seat, Moment moment);

Sound footstep_of(const World *world, const Character *character); // By the material under it.
