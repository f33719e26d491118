// A free ball, too light to push a character back.
#pragma once

#include "common/kinds/body.h"

typedef struct MarbleParams {
  BodyParams body;
  int32_t color;
} MarbleParams;

enum { MARBLE_SLEEP_TICKS = 30 };

typedef struct MarbleState {
  Body body;
  Vec3 velocity, spin;
  Vec3 still_offset;   // It has stayed near here...
  int32_t still_ticks; // ...for this long. It sleeps after MARBLE_SLEEP_TICKS.
  int32_t supports;    // While it sleeps, how many things it touches. Awake, 1 if it touches any.
} MarbleState;
