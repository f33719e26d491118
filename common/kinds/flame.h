// A jet of fire. It hurts characters, and burns through a rope that stays in it.
#pragma once

#include "common/kinds/power.h"

typedef struct FlameParams {
  Power power;
  double radius, height;
  double period, duty, phase;
  int32_t damage;
  double burn_time;
} FlameParams;

typedef struct FlameState {
  PowerState power;
  bool slowed;
  int64_t out_until; // A gust has blown it out.
  int32_t heat;      // In ticks. The rope burns through when this reaches `burn_time`.
  int64_t rope_tick; // When a rope was last in it...
  Vec3 rope_at;      // ...and where.
} FlameState;

Shape flame_shape(const Entity *entity);
bool flame_is_lit(const Entity *entity, const FlameState *state, Moment moment);
