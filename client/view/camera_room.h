// Where a camera's eye can stand. Every place is reached by a sweep from the character, so the eye
// is in the open and no solid hides the character from it.
#pragma once

#include "common/motion/team.h"

#define CAMERA_CLEARANCE 0.3 // More than the near plane's corners need.

enum { CAMERA_PARTS_MAX = 24 };

// The direction from the eye to what it orbits, in degrees; or a change to that direction.
typedef struct Orbit {
  double yaw, pitch;
} Orbit;

// What surrounds the character in one frame.
typedef struct CameraRoom {
  const Surroundings *surroundings;
  const Team *team; // May be NULL.
  Vec3 lead, focus;
  double distance; // That the eye wants from the focus.
  Orbit wanted;
  Part parts[CAMERA_PARTS_MAX];
  int part_count;
} CameraRoom;

// A line from the lead toward the eye's wanted place, as far as it is free.
typedef struct Boom {
  Vec3 direction;
  double length, wanted_length;
} Boom;

Vec3 orbit_heading(Orbit orbit);
// How far a camera can move along a line before it meets a solid.
double camera_clear_run(const Surroundings *surroundings, Vec3 from, Vec3 direction, double length);

// Call it once the other members are set.
void camera_room_find_parts(CameraRoom *room, int64_t tick);
Boom camera_room_boom(const CameraRoom *room, Orbit dodge);
// The longest length, up to `length`, that leaves the eye outside characters and moving parts.
double camera_room_avoid_bodies(const CameraRoom *room, Vec3 direction, double length);
// The smallest change of orbit that gives the eye room, and a view of both the lead and `interest`.
// It favours `last`, so that it does not flit between two that are as good.
Orbit camera_room_best_dodge(const CameraRoom *room, Orbit last, Vec3 interest);
