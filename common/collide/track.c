#include "common/collide/track.h"

#include "common/base/trig.h"

static const double BANK = 0.45; // The bed rises by this times the square of the way to one side.
static const double FLARE = 2.5; // How quickly the banks rise from the flat ends.

Shape track_shape(Transform transform, double radius, double width) {
  double outer = radius + TRACK_THICKNESS;
  return (Shape){.form = SHAPE_LOOP, .transform = transform, .half = {width, outer, outer}};
}

// Of half the angle round the loop, which both the drift and the banks follow.
static double bank_at(double half_sine) {
  return BANK * real_min(FLARE * half_sine, 1);
}

Surface track_nearest(const Shape *track, Vec3 local) {
  double half_lane = track->half.x / 2;
  double radius = track->half.y - TRACK_THICKNESS;
  double out = sqrt(local.y * local.y + local.z * local.z);
  if (out < radius / 4)
    return (Surface){radius / 2, track->transform.y, track->transform.y};
  Vec3 outward = {0, local.y / out, local.z / out};
  Vec3 onward = {0, outward.z, -outward.y};
  double half_sine = sqrt(real_max(1 + outward.y, 0) / 2);
  double half_cosine = sqrt(real_max(1 - outward.y, 0) / 2) * (local.z < 0 ? -1 : 1);

  double aside = local.x + half_lane * half_cosine;
  Vec3 sideways = vec_step((Vec3){1, 0, 0}, onward, -half_lane * half_sine / (2 * out));
  double on_bed = real_clamp(aside, -half_lane, half_lane);
  double bank = bank_at(half_sine);
  Vec3 slope = vec_step(outward, sideways, 2 * bank * on_bed);
  double depth = (out - radius + bank * on_bed * on_bed) / vec_length(slope);
  return surface_intersect(
      surface_slab(transform_direction(&track->transform, vec_unit(slope)),
                   depth - TRACK_THICKNESS / 2, TRACK_THICKNESS / 2),
      surface_slab(transform_direction(&track->transform, vec_unit(sideways)), aside, half_lane));
}

Vec3 track_point(const Shape *track, double degrees, double aside) {
  double out = track->half.y - TRACK_THICKNESS - bank_at(trig_sin(degrees / 2)) * aside * aside;
  return transform_point(&track->transform,
                         (Vec3){aside - track->half.x / 2 * trig_cos(degrees / 2),
                                -out * trig_cos(degrees), out * trig_sin(degrees)});
}
