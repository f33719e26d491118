// The part of a character's state that lets it climb back after a fall.
#pragma once

#include "common/motion/character_field.h"

enum { LIFELINE_POINTS_MAX = 8 };

typedef enum ClimbPhase {
  CLIMB_NONE,
  CLIMB_RISING,
  CLIMB_ARRIVED, // Until the button is let go. Meanwhile it braces, and does not reel.
} ClimbPhase;

// The lifeline is the way back to the last ground. Its first point is where the character stood,
// and each point can be reached from the next in a straight line.
typedef struct ClimbState {
  int32_t phase;
  int32_t point_count; // 0 on the ground, and when there is no way back.
  Vec3 lifeline[LIFELINE_POINTS_MAX];
} ClimbState;

#define CLIMB_FIELD(tag, member, ...)                                                              \
  CHARACTER_FIELD(tag, climb.member, __VA_ARGS__, .flags = FIELD_HASHED_IF_SET)

// clang-format off
#define CLIMB_FIELDS \
  CLIMB_FIELD(43, phase, RANGE(CLIMB_NONE, CLIMB_ARRIVED)), \
  CLIMB_FIELD(44, point_count, RANGE(0, LIFELINE_POINTS_MAX)), \
  CLIMB_FIELD(45, lifeline[0], FAR_PLACE), CLIMB_FIELD(46, lifeline[1], FAR_PLACE), \
  CLIMB_FIELD(47, lifeline[2], FAR_PLACE), CLIMB_FIELD(48, lifeline[3], FAR_PLACE), \
  CLIMB_FIELD(49, lifeline[4], FAR_PLACE), CLIMB_FIELD(50, lifeline[5], FAR_PLACE), \
  CLIMB_FIELD(51, lifeline[6], FAR_PLACE), CLIMB_FIELD(52, lifeline[7], FAR_PLACE)
// clang-format on
