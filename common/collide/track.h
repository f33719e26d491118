// A loop-the-loop: a gutter that goes once round the inside of a circle about its frame's x. It
// starts at the bottom on the -x side, heading +z, and drifts over to end beside its own start.
// It is flat at both ends, and deep enough between them to steer a ball.
#pragma once

#include "common/collide/surface.h"

#define TRACK_THICKNESS 0.24

// `transform` is at the circle's centre, `radius` reaches the gutter's bed, and `width` is one
// lane's.
Shape track_shape(Transform transform, double radius, double width);

// `local` is in the track's frame. The distance is exact only near the surface.
Surface track_nearest(const Shape *track, Vec3 local);

// The spot on the bed, this far round from the start and this far to +x of the lane's middle.
Vec3 track_point(const Shape *track, double degrees, double aside);
