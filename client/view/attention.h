// What a character notices nearby: the place that it looks at, and how much danger it is in.
#pragma once

#include "common/level/world.h"
#include "common/motion/team.h"

typedef struct Attention {
  Vec3 gaze;     // At the nearest danger or prize, or else at its partner.
  double danger; // From 0 to 1.
} Attention;

Attention attention_of(const World *world, const Team *team, int seat, Moment moment);
