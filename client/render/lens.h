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
