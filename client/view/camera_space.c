#include "client/view/camera_space.h"

#include "common/base/trig.h"

static const double BODY_CLEARANCE = 0.95; // From a character's centre: its legs and wings too.
static const double RETREAT_STEP = 0.1;
static const double STEEPEST = 84;
static const double SEARCH_STEP = 12; // Degrees.

// A dodge is scored in units of distance: the room that it has, up to ENOUGH_ROOM, less these costs
// for each degree.
static const double ENOUGH_ROOM = 3.6;
static const double YAW_COST = 0.012;
static const double PITCH_COST = 0.012;
static const double CHANGE_COST = 0.004;
static const double SPREAD_COST = 0.03; // Between the lead and the interest, beyond EASY_SPREAD.
static const double EASY_SPREAD = 60;
static const double TOO_CLOSE = 1.5; // Room below this counts many times over.
static const double TOO_CLOSE_WEIGHT = 6;

Vec3 orbit_heading(Orbit orbit) {
  double level = trig_cos(orbit.pitch);
  return (Vec3){trig_sin(orbit.yaw) * level, trig_sin(orbit.pitch), trig_cos(orbit.yaw) * level};
}

double camera_clear_run(const Surroundings *surroundings, Vec3 from, Vec3 direction,
                        double length) {
  Hit hit = {.distance = length};
  surroundings_sweep(surroundings, (Sweep){from, direction, length, CAMERA_CLEARANCE}, &hit);
  return hit.distance;
}

void camera_space_find_parts(CameraSpace *space, int64_t tick) {
  Bounds region = bounds_around(space->focus, space->distance + CAMERA_CLEARANCE);
  space->part_count = space->surroundings->parts(space->surroundings->context, region, tick,
                                                 space->parts, CAMERA_PARTS_MAX);
}

static bool is_in_a_body(const CameraSpace *space, Vec3 eye) {
  for (int seat = 0; space->team && seat < space->team->count; seat++) {
    Vec3 position = space->team->characters[seat].position;
    if (!vec_equal(position, space->lead) && vec_within(position, eye, BODY_CLEARANCE))
      return true;
  }
  for (const Part *part = space->parts; part < space->parts + space->part_count; part++)
    if (shape_is_solid(&part->shape) &&
        shape_nearest(&part->shape, eye).distance < CAMERA_CLEARANCE)
      return true;
  return false;
}

double camera_space_avoid_bodies(const CameraSpace *space, Vec3 direction, double length) {
  while (length > RETREAT_STEP && is_in_a_body(space, vec_step(space->lead, direction, length)))
    length -= RETREAT_STEP;
  return length;
}

Boom camera_space_boom(const CameraSpace *space, Orbit dodge) {
  Orbit orbit = {space->wanted.yaw + dodge.yaw,
                 real_clamp(space->wanted.pitch + dodge.pitch, -STEEPEST, STEEPEST)};
  Vec3 to_eye =
      vec_sub(vec_step(space->focus, orbit_heading(orbit), -space->distance), space->lead);
  Boom boom = {.direction = vec_unit(to_eye), .wanted_length = vec_length(to_eye)};
  boom.length =
      camera_clear_run(space->surroundings, space->lead, boom.direction, boom.wanted_length);
  boom.length = camera_space_avoid_bodies(space, boom.direction, boom.length);
  return boom;
}

static double turning_cost(Orbit dodge, Orbit last) {
  return YAW_COST * fabs(dodge.yaw) + PITCH_COST * fabs(dodge.pitch) +
         CHANGE_COST *
             (fabs(remainder(dodge.yaw - last.yaw, 360)) + fabs(dodge.pitch - last.pitch));
}

static double score_view(const CameraSpace *space, Boom boom, Vec3 interest) {
  Vec3 eye = vec_step(space->lead, boom.direction, boom.length);
  double cosine = -vec_dot(boom.direction, vec_unit(vec_sub(interest, eye)));
  double spread = acos(real_clamp(cosine, -1, 1)) / RADIANS_PER_DEGREE;
  return real_min(boom.length, ENOUGH_ROOM) -
         TOO_CLOSE_WEIGHT * real_max(TOO_CLOSE - boom.length, 0) -
         SPREAD_COST * real_max(spread - EASY_SPREAD, 0);
}

Orbit camera_space_best_dodge(const CameraSpace *space, Orbit last, Vec3 interest) {
  Orbit best = {0};
  Boom straight = camera_space_boom(space, best);
  if (straight.length >= real_min(ENOUGH_ROOM, straight.wanted_length))
    return best;

  // Try every dodge on a grid, but sweep only those that could beat the best so far.
  double best_score = score_view(space, straight, interest) - turning_cost(best, last);
  int steps = (int)(180 / SEARCH_STEP);
  for (int across = 1 - steps; across <= steps; across++)
    for (int up = -steps; up <= steps; up++) {
      Orbit dodge = {across * SEARCH_STEP, up * SEARCH_STEP};
      double cost = turning_cost(dodge, last);
      if (fabs(space->wanted.pitch + dodge.pitch) >= STEEPEST + SEARCH_STEP ||
          ENOUGH_ROOM - cost <= best_score)
        continue;
      double score = score_view(space, camera_space_boom(space, dodge), interest) - cost;
      if (score > best_score) {
        best_score = score;
        best = dodge;
      }
    }
  return best;
}
