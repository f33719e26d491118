// A solid that follows a path, spins, or both. It carries riders, and the rope wraps it. Its pose
// follows from the tick and its state, so clients predict against it.
#pragma once

#include "common/kinds/power.h"

// units/s, at its fastest point. In a tick it then moves less than a character's radius, so it can
// neither pass through a character nor reach the end of a rope.
#define MOVER_MAX_SPEED 15.0

enum { MOVERS_MAX = 1000 };

typedef enum MoverShape { MOVER_BOX, MOVER_CYLINDER, MOVER_HOOK, MOVER_CROSS } MoverShape;

typedef enum MoverTravel {
  TRAVEL_BACK_AND_FORTH,
  TRAVEL_LOOP,
  TRAVEL_ONE_WAY,
  TRAVEL_RETURNS
} MoverTravel;

typedef enum MoverAxis { MOVER_AXIS_Y, MOVER_AXIS_X, MOVER_AXIS_Z } MoverAxis;

typedef struct MoverParams {
  Power power;
  char reversed_by[NAME_SIZE];
  int32_t shape;
  Vec3 size, rotate;
  Points path;
  double period, phase;
  int32_t travel;
  double spin;
  int32_t axis;
  Vec3 offset;
  int32_t material, color;
} MoverParams;

// Its clock counts half ticks, so that it can also run at half speed.
typedef struct MoverState {
  PowerState power;
  bool reversed, slowed; // These too take effect at `power.since`.
  int64_t clock;         // At that tick.
  int32_t rate_before;   // How far the clock goes in each tick until then.
} MoverState;

// Call this before any change that is made at `tick`, so that the pose does not jump.
void mover_schedule(const Entity *entity, MoverState *state, int64_t tick);

// The frame of its shapes.
Transform mover_pose(const Entity *entity, const MoverState *state, Moment moment);
