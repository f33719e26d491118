// Every number that decides how moving and the rope feel. A level may change any of them, and the
// server sends the whole table to its clients with the level.
#pragma once

#include "common/schema/field.h"

typedef struct Tuning {
  double gravity;
  double run_speed, run_up_time, stop_time, dragged_friction;
  double jump_height, coyote_time, jump_buffer_time;
  double air_control, swing_control, swing_drag;
  double fly_speed, fly_climb_speed, fly_control;
  double web_range, web_reach, web_grace_time;
  double rope_length, stage_length, pull_time, wind_up_time;
  double launch_speed, launch_tilt;
  double reel_time, untangle_time;
  double dash_speed, dash_time, dash_cooldown, slam_speed;
  double roll_speed, roll_torque, roll_grip, roll_drag, turn_assist;
  // Zero gives the rules of version 0.1.
  double climb_speed, lower_speed, stair_reach, gust_reach, downdraft;
  bool crevice_footing, steady_rope, sweep_turning, sudden_death;
} Tuning;

extern const FieldTable tuning_table;
