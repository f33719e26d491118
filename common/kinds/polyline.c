#include "common/kinds/polyline.h"

double polyline_length(const Points *points, bool is_closed) {
  double length = 0;
  Vec3 from = VEC_ZERO;
  for (int i = 0; i < points->count; from = points->at[i++])
    length += vec_distance(from, points->at[i]);
  return is_closed ? length + vec_length(from) : length;
}

Vec3 polyline_point(const Points *points, double distance) {
  Vec3 from = VEC_ZERO;
  for (int i = 0; i < points->count; from = points->at[i++]) {
    double leg = vec_distance(from, points->at[i]);
    if (distance <= leg)
      return vec_toward(from, points->at[i], distance);
    distance -= leg;
  }
  return vec_toward(from, VEC_ZERO, distance);
}

Bounds polyline_bounds(const Points *points) {
  Bounds bounds = bounds_around(VEC_ZERO, 0);
  for (int i = 0; i < points->count; i++)
    bounds = bounds_include(bounds, points->at[i]);
  return bounds;
}
