// The line that a `path` param describes. It starts at the origin, and goes straight to each point
// in turn.
#pragma once

#include "common/schema/field.h"

// With `is_closed`, the way back to the origin counts too.
double polyline_length(const Points *points, bool is_closed);

// Past the last point, it goes on toward the origin.
Vec3 polyline_point(const Points *points, double distance);

Bounds polyline_bounds(const Points *points);
