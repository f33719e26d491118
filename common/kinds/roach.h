// One of the Don's mob. It decides where it will be a third of a second ahead, and never goes back
// on that. So a client knows its place at the tick that it is predicting, and what a player sees
// hit is what hits.
#pragma once

#include "common/kinds/body.h"

enum {
  ROACH_STRIDE_TICKS = 10, // From one waypoint to the next.
  ROACH_WAYPOINTS = 2 + BODY_LEAD_TICKS / ROACH_STRIDE_TICKS,
};

typedef enum RoachWeakness {
  WEAK_TO_ROPE,
  WEAK_TO_LAUNCH,
  WEAK_TO_SLAM,
  WEAK_TO_WEB,
  WEAK_TO_GUST
} RoachWeakness;

typedef struct RoachParams {
  BodyParams body;
  Points path;
  double speed, sight, chase_speed;
  int32_t damage;
  double shove, down_time;
  char signal[NAME_SIZE];
  char model[NAME_SIZE];
  int32_t resists; // A bit for each RoachWeakness.
  char appears[NAME_SIZE], felled_by[NAME_SIZE], leaves[NAME_SIZE];
} RoachParams;

// It is harmless in those from ROACH_STAGGERED on.
typedef enum RoachMood {
  ROACH_PATROLS,
  ROACH_CHASES,
  ROACH_RETURNS,
  ROACH_STAGGERED,
  ROACH_WEBBED,
  ROACH_DOWN
} RoachMood;

typedef struct RoachState {
  Body body;
  int64_t stride_tick;             // When it is at the first waypoint; 0 before it has set out.
  Vec3 waypoints[ROACH_WAYPOINTS]; // Offsets.
  double patrolled; // Along its path and back, at the last waypoint or where it left the path.
  int32_t mood;
  int64_t mood_tick; // When that began.
  Vec3 goal;         // An offset: where it last saw someone, or where it is thrown or held.
  bool is_beaten;    // It is down for good.
  int64_t appeared_tick, left_tick; // 0 until then.
} RoachState;

Vec3 roach_plan(const void *state, int64_t tick);

// It has appeared, if it waits for a signal to, and has not left.
static inline bool roach_is_present(const RoachParams *roach, const RoachState *state) {
  return (!roach->appears[0] || state->appeared_tick) && !state->left_tick;
}
