// Where a picture is taken from, and the mapping between the world and the screen.
#pragma once

#include "common/base/transform.h"

typedef struct Lens {
  Transform transform; // It looks along z, so the screen's right is its -x.
  double fov_degrees;  // From bottom to top.
  double aspect;
} Lens;

// The screen runs from -1 to 1 on both axes, with y up. The result's z is the distance ahead;
// where that is negative, x and y still say on which side the point is.
Vec3 lens_project(const Lens *lens, Vec3 point);
Vec3 lens_ray(const Lens *lens, double x, double y);
Vec3 lens_spread(const Lens *lens); // Half the picture's width and height, at a distance of 1.

#define LENS_STEEPEST 88.0 // Degrees up or down. Beyond vertical, the picture would flip.

// Turns the lens as little as it can, and widens it up to `widest_degrees`, to have both places
// within `share` of the way from the picture's middle to its edges. `first` is always kept.
void lens_frame(Lens *lens, Vec3 first, Vec3 second, double share, double widest_degrees);
