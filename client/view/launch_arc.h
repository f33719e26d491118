// Where a launch will go. It is found by running a copy of the team ahead with the game's own
// rules.
#pragma once

#include "client/render/draw_list.h"
#include "common/motion/team.h"

enum { ARC_POINTS_MAX = 48 };

// A zeroed LaunchArc shows nothing.
typedef struct LaunchArc {
  Vec3 points[ARC_POINTS_MAX];
  int count;
  int seat;     // Who will fly.
  bool lands;   // At the last point.
  int64_t tick; // When it was found.
} LaunchArc;

// It has points only while a rope is being pulled toward a launch.
void launch_arc_update(LaunchArc *arc, const Team *team, const Surroundings *surroundings,
                       int64_t tick);
void launch_arc_draw(const LaunchArc *arc, DrawList *draw_list);
