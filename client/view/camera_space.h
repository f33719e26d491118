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
typedef struct CameraSpace {
  const Surroundings *surroundings;
  const Team *team; // May be NULL.
  Vec3 lead, focus;
  double distance;              // From the focus to where the eye would be with nothing in the way.
  Orbit wanted;                 // Straight behind the aim.
  Part parts[CAMERA_PARTS_MAX]; // The moving shapes nearby.
  int part_count;
} CameraSpace;

// A line from the lead toward the eye's wanted place, as far as it is free.
typedef struct Boom {
  Vec3 direction;
  double length, wanted_length;
} Boom;

Vec3 orbit_heading(Orbit orbit);
// How far a camera can move along a line before it meets a solid.
double camera_clear_run(const Surroundings *surroundings, Vec3 from, Vec3 direction, double length);

// Call it once the other members are set.
void camera_space_find_parts(CameraSpace *space, int64_t tick);
Boom camera_space_boom(const CameraSpace *space, Orbit dodge);
// The longest length, up to `length`, that leaves the eye outside characters and moving parts.
double camera_space_avoid_bodies(const CameraSpace *space, Vec3 direction, double length);
// The smallest change of orbit that gives the eye room, and a view of both the lead and `interest`.
// It favours `last`, so that it does not flit between two that are as good.
Orbit camera_space_best_dodge(const CameraSpace *space, Orbit last, Vec3 interest);
