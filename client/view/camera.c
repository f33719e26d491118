#include "client/view/camera.h"

#include "common/base/trig.h"

static const double FIRST_PITCH = -17;
static const double FIELD_OF_VIEW = 58;
static const double NEAREST = 6.2; // With room behind, and everyone together.
static const double FOCUS_HEIGHT = 0.9;
// Looking higher tilts the view; the camera stays off the floor.
static const double LOWEST_ORBIT = -4;
static const double CLEARANCE = 0.3; // More than the near plane's corners need.
static const double TARGET_RANGE = 60;
static const double MENU_DEGREES = 21;
static const double SHAKE_DEGREES = 1.1; // It only turns, so it cannot be shaken into a wall.
static const double SHAKE_FADE = 7;      // 1/s
static const double DODGE_STEP = 12;     // Degrees between the pitches that are tried.
static const double DODGE_STEEPEST = 84;
static const double DODGE_COST = 0.03; // A degree of it must win this much distance.
static const double DODGE_HURRY = 1;   // Degrees.
static const double CRAMPED = 3.5;
static const double DODGE_RATE = 6; // 1/s

Camera camera_make(void) {
  return (Camera){.pitch = FIRST_PITCH,
                  .zoom = 1,
                  .distance = NEAREST,
                  .lens = {transform_at(VEC_ZERO), FIELD_OF_VIEW, 16 / 9.0}};
}

void camera_face(Camera *camera, double yaw) {
  camera->yaw = yaw;
  camera->pitch = FIRST_PITCH;
}

void camera_turn(Camera *camera, double right_degrees, double up_degrees) {
  camera->yaw = fmod(camera->yaw - right_degrees, 360);
  camera->pitch = real_clamp(camera->pitch + up_degrees, -75, 55);
}

void camera_zoom(Camera *camera, double clicks) {
  camera->zoom = real_clamp(camera->zoom * pow(0.9, clicks), 0.5, 2.2);
}

static Vec3 heading(double yaw, double pitch) {
  return (Vec3){trig_sin(yaw) * trig_cos(pitch), trig_sin(pitch), trig_cos(yaw) * trig_cos(pitch)};
}

// The share of a gap that closes in this time. It is the same however the time is cut into frames.
static double ease(double rate, double seconds) {
  return 1 - exp(-rate * seconds);
}

static double clear_run(const Surroundings *surroundings, Vec3 from, Vec3 direction,
                        double length) {
  Hit hit = {.distance = length};
  surroundings_sweep(surroundings, (Sweep){from, direction, length, CLEARANCE}, &hit);
  return hit.distance;
}

static double orbit_pitch(const Camera *camera, double dodge) {
  return real_clamp(real_min(camera->pitch, LOWEST_ORBIT) + dodge, -DODGE_STEEPEST, DODGE_STEEPEST);
}

static Vec3 way_back(const Camera *camera, double dodge) {
  return vec_scale(heading(camera->yaw, orbit_pitch(camera, dodge)), -1);
}

// It swings under a ceiling or over a wall. The yaw is the player's, so the stick keeps its
// meaning.
static double best_dodge(const Camera *camera, const Surroundings *surroundings, Vec3 focus,
                         double wanted) {
  double best = 0;
  double best_score = -INFINITY;
  int steps = (int)(DODGE_STEEPEST / DODGE_STEP);
  for (int step = -steps; step <= steps; step++) {
    double dodge = step * DODGE_STEP;
    double score =
        clear_run(surroundings, focus, way_back(camera, dodge), wanted) - DODGE_COST * fabs(dodge);
    if (score > best_score) {
      best_score = score;
      best = dodge;
    }
  }
  return best;
}

void camera_follow(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                   double seconds) {
  Vec3 middle =
      vec_step(vec_mix(subjects->others.low, subjects->others.high, 0.5), VEC_UP, FOCUS_HEIGHT);
  double spread = vec_distance(subjects->others.low, subjects->others.high);
  middle.y -= 0.2 * spread; // Whoever is nearer must not sink behind the dialogue.
  middle.y = real_max(middle.y, subjects->others.low.y + FOCUS_HEIGHT / 2);
  bool clings = !vec_equal(subjects->surface, VEC_ZERO);
  if (clings)
    middle = vec_step(vec_mix(subjects->others.low, subjects->others.high, 0.5), subjects->surface,
                      FOCUS_HEIGHT);
  double height = camera->focus.y + (middle.y - camera->focus.y) * ease(7, seconds);
  camera->focus = vec_mix(camera->focus, middle, ease(12, seconds));
  camera->focus.y = height;

  // Every step from the lead to the eye is swept, so no wall is ever between the focus and the eye.
  Vec3 to_focus = vec_sub(camera->focus, subjects->lead);
  Vec3 focus = vec_step(
      subjects->lead, vec_unit(to_focus),
      real_max(clear_run(surroundings, subjects->lead, vec_unit(to_focus), vec_length(to_focus)) -
                   1e-3,
               0));
  double wanted = real_max(NEAREST * camera->zoom, 3.6 + 1.3 * spread);
  double dodge = clings ? best_dodge(camera, surroundings, focus, wanted) : 0;
  camera->dodge += (dodge - camera->dodge) * ease(DODGE_RATE, seconds);
  // Rounding a corner, it swings faster sooner than be pushed up against the lead.
  while (fabs(dodge - camera->dodge) > DODGE_HURRY &&
         clear_run(surroundings, focus, way_back(camera, camera->dodge), CRAMPED) < CRAMPED)
    camera->dodge = real_toward(camera->dodge, dodge, DODGE_HURRY);
  Vec3 back = way_back(camera, camera->dodge);
  camera->distance +=
      (wanted - camera->distance) * ease(wanted > camera->distance ? 4 : 1.5, seconds);
  camera->distance = clear_run(surroundings, focus, back, camera->distance);
  camera->shake *= exp(-SHAKE_FADE * seconds);
  camera->shake_seconds = camera->shake > 0.01 ? camera->shake_seconds + seconds : 0;
  double yaw = camera->yaw + SHAKE_DEGREES * camera->shake * sin(camera->shake_seconds * 47);
  double pitch =
      real_min(camera->pitch + orbit_pitch(camera, camera->dodge) - orbit_pitch(camera, 0),
               DODGE_STEEPEST) +
      SHAKE_DEGREES * camera->shake * sin(camera->shake_seconds * 61);
  camera->lens.transform =
      transform_facing(vec_step(focus, back, camera->distance), heading(yaw, pitch));
}

void camera_pose(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                 double facing) {
  Vec3 middle = vec_step(vec_mix(subjects->others.low, subjects->others.high, 0.5), VEC_UP, 0.2);
  Vec3 front = heading(facing + 24, 14);
  double distance = clear_run(surroundings, middle, front,
                              2 + 0.9 * vec_distance(subjects->others.low, subjects->others.high));
  camera->lens.transform =
      transform_facing(vec_step(middle, front, distance), heading(facing + 24 + 180, -10));
  camera_make_room(camera);
}

void camera_make_room(Camera *camera) {
  Transform turn = transform_rotated(VEC_ZERO, (Vec3){0, MENU_DEGREES, 0});
  camera->lens.transform = transform_facing(camera->lens.transform.origin,
                                            transform_direction(&turn, camera->lens.transform.z));
}

Vec3 camera_steer(const Camera *camera, double right, double forward) {
  return vec_limit(
      vec_step(vec_scale(heading(camera->yaw, 0), forward), heading(camera->yaw - 90, 0), right),
      1);
}

Vec3 camera_target(const Camera *camera, const Surroundings *surroundings) {
  Vec3 direction = lens_ray(&camera->lens, 0, CROSSHAIR_Y);
  Hit hit = {.distance = TARGET_RANGE};
  surroundings_sweep(surroundings,
                     (Sweep){camera->lens.transform.origin, direction, TARGET_RANGE, 0}, &hit);
  return vec_step(camera->lens.transform.origin, direction, hit.distance);
}
