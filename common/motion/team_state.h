// The characters of one room, and the ropes between neighbours. team.h moves them.
#pragma once

#include "common/motion/rope.h"

typedef struct Team {
  int count;
  Character characters[SEATS_MAX];
  Rope ropes[SEATS_MAX - 1];
} Team;
