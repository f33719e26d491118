// What the kinds that are just a box of space have in common. Their params start with a Zone.
#pragma once

#include "common/kinds/kind.h"

typedef struct Zone {
  Vec3 size;
} Zone;

#define ZONE_FIELD(x, y, z) SIZE_FIELD(1, Zone, x, y, z, "The whole extent of its space.")

// A checkpoint or a finish.
typedef struct GoalParams {
  Zone zone;
  bool stroll;
} GoalParams;

#define GOAL_FIELDS(x, y, z)                                                                       \
  ZONE_FIELD(x, y, z), FIELD(2, GoalParams, stroll, .flags = FIELD_HASHED_IF_SET,                  \
                             .help = "Whether getting here is meant to take only running and "     \
                                     "jumping. `shortcuts` then does not report that.")

// A zone that every player must visit, though not all at once.
typedef struct Visits {
  int32_t seats; // One bit for each who has.
  bool complete;
} Visits;

extern const Field visits_fields[2];

Shape zone_shape(const Entity *entity);
Bounds zone_reach(const Entity *entity);
