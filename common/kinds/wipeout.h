// A board on the end of an arm that circles a hub. Players ride it, so it has an outline.
#pragma once

#include "common/kinds/cycle.h"

typedef struct WipeoutParams {
  Cycle cycle;
  double radius;
  int32_t direction;
  Vec3 size;
} WipeoutParams;

enum { WIPEOUT_BOARD, WIPEOUT_ARM }; // The shapes of its outline.
