// The spider's shot, on its own so that a client can show where a web will land.
#pragma once

#include "common/motion/surroundings.h"

typedef struct Shot {
  Vec3 to, normal; // Where it ends.
  bool sticks;
} Shot;

Shot spider_trace_shot(const Surroundings *surroundings, Vec3 from, Vec3 direction);
