#include "client/view/camera.h"

#include "client/view/easing.h"

static const double FIRST_PITCH = -17;
static const double FIELD_OF_VIEW = 58;
static const double WIDEST_VIEW = 104;
static const double NEAREST = 6.2; // With room behind, and everyone together.
static const double FOCUS_HEIGHT = 0.9;
// Looking higher tilts the view; the camera stays off the floor.
static const double LOWEST_ORBIT = -4;
// The aim is this far above the middle of the picture, clear of the characters, because most of
// what is worth a web is up.
static const double AIM_DEGREES = 11.4;
static const double TARGET_RANGE = 60;
static const double FARTHEST_INTEREST = 40; // Beyond this, only the aim's direction matters.
static const double FRAME_SHARE = 0.8;      // Of the picture, within which subjects are kept.
static const double MENU_DEGREES = 21;
static const double SHAKE_DEGREES = 1.1; // It only turns, so it cannot be shaken into a wall.
static const double SHAKE_FADE = 7;      // 1/s
static const double DODGE_RATE = 6;      // 1/s
static const double DODGE_HURRY = 2;     // Degrees.
static const double CRAMPED = 2.6;

Camera camera_make(void) {
  return (Camera){.fov_degrees = FIELD_OF_VIEW,
                  .reach = 1,
                  .pitch = FIRST_PITCH,
                  .zoom = 1,
                  .distance = NEAREST,
                  .boom_length = INFINITY,
                  .aim_depth = FARTHEST_INTEREST,
                  .lens = {transform_at(VEC_ZERO), FIELD_OF_VIEW, 16 / 9.0}};
}

void camera_face(Camera *camera, double yaw) {
  camera->yaw = yaw;
  camera->pitch = FIRST_PITCH;
  camera->dodge_goal = (Orbit){0};
  camera->steering_offset = 0;
}

void camera_turn(Camera *camera, double right_degrees, double up_degrees) {
  camera->yaw = fmod(camera->yaw - right_degrees, 360);
  camera->pitch = real_clamp(camera->pitch + up_degrees, -75, 55);
}

void camera_zoom(Camera *camera, double clicks) {
  camera->zoom = real_clamp(camera->zoom * pow(0.9, clicks), 0.5, 2.2);
}

static Vec3 heading(double yaw, double pitch) {
  return orbit_heading((Orbit){yaw, pitch});
}

static void move_focus(Camera *camera, const Subjects *subjects, double seconds) {
  Vec3 middle = vec_mix(subjects->others.low, subjects->others.high, 0.5);
  double spread = vec_distance(subjects->others.low, subjects->others.high);
  if (vec_equal(subjects->surface, VEC_ZERO))
    middle.y =
        real_max(middle.y + FOCUS_HEIGHT - 0.2 * spread, subjects->others.low.y + FOCUS_HEIGHT / 2);
  else
    middle = vec_step(middle, subjects->surface, FOCUS_HEIGHT);

  double height = camera->focus.y + (middle.y - camera->focus.y) * ease(7, seconds);
  camera->focus = vec_mix(camera->focus, middle, ease(12, seconds));
  camera->focus.y = height;
  camera->lead = subjects->lead;

  // A narrow picture, such as half of a split screen, needs more distance for the same spread.
  double wanted = real_max(NEAREST * camera->zoom * camera->reach,
                           3.6 + 1.3 * spread / real_min(camera->lens.aspect, 1));
  camera->distance +=
      (wanted - camera->distance) * ease(wanted > camera->distance ? 4 : 1.5, seconds);
}

// The line of the aim, from where it passes the lead. It does not depend on where the eye has had
// to go, so no wall changes what the player is aiming at.
static Sweep aim_line(const Camera *camera, const CameraSpace *space) {
  Vec3 behind = vec_step(space->focus, orbit_heading(space->wanted), -space->distance);
  Vec3 direction = heading(camera->yaw, camera->pitch + AIM_DEGREES);
  double abreast = vec_dot(vec_sub(space->lead, behind), direction);
  Vec3 offset = vec_sub(vec_step(behind, direction, real_max(abreast, 0)), space->lead);

  // Under a low roof, the line starts below it.
  double room_above =
      camera_clear_run(space->surroundings, space->lead, vec_unit(offset), vec_length(offset));
  return (Sweep){vec_step(space->lead, vec_unit(offset), room_above), direction, TARGET_RANGE, 0};
}

static Vec3 find_target(Sweep aim, const Surroundings *surroundings) {
  Hit hit = {.distance = aim.length};
  surroundings_sweep(surroundings, aim, &hit);
  return vec_step(aim.from, aim.direction, hit.distance);
}

static Vec3 place_eye(Camera *camera, const CameraSpace *space, Vec3 interest, double seconds) {
  Orbit goal = camera->dodge_goal = camera_space_best_dodge(space, camera->dodge_goal, interest);
  Orbit left = {remainder(goal.yaw - camera->dodge.yaw, 360), goal.pitch - camera->dodge.pitch};
  double degrees_left = hypot(left.yaw, left.pitch);
  double share_left = 1 - ease(DODGE_RATE, seconds);

  // Rounding a corner, it swings faster rather than be pushed up against the lead.
  double least = real_min(CRAMPED, camera_space_boom(space, goal).length);
  Boom boom;
  for (;;) {
    camera->dodge = (Orbit){goal.yaw - left.yaw * share_left, goal.pitch - left.pitch * share_left};
    boom = camera_space_boom(space, camera->dodge);
    if (boom.length >= least || share_left == 0)
      break;
    share_left = real_max(share_left - DODGE_HURRY / real_max(degrees_left, DODGE_HURRY), 0);
  }

  // It comes in at once, and goes back out gently.
  double run = real_min(camera->boom_length, boom.length);
  run = real_max(run + (boom.length - run) * ease(4, seconds), least);
  run = camera_space_avoid_bodies(space, boom.direction, run);
  if (run < least)
    run = boom.length;
  camera->boom_length = run < boom.wanted_length - 0.01 ? run : INFINITY;
  return vec_step(space->lead, boom.direction, run);
}

static void point_lens(Camera *camera, Vec3 eye, Vec3 interest, double seconds) {
  camera->shake *= exp(-SHAKE_FADE * seconds);
  camera->shake_seconds = camera->shake > 0.01 ? camera->shake_seconds + seconds : 0;
  double shake = SHAKE_DEGREES * camera->shake;
  double yaw = camera->yaw + camera->dodge.yaw + shake * sin(camera->shake_seconds * 47);
  double pitch = camera->pitch + camera->dodge.pitch + shake * sin(camera->shake_seconds * 61);

  Lens *lens = &camera->lens;
  lens->transform =
      transform_facing(eye, heading(yaw, real_clamp(pitch, -LENS_STEEPEST, LENS_STEEPEST)));
  lens->fov_degrees = camera->fov_degrees;
  lens_frame(lens, camera->lead, interest, FRAME_SHARE, real_max(WIDEST_VIEW, camera->fov_degrees));
}

void camera_follow(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                   double seconds) {
  move_focus(camera, subjects, seconds);
  CameraSpace space = {.surroundings = surroundings,
                       .team = subjects->team,
                       .lead = subjects->lead,
                       .focus = camera->focus,
                       .distance = camera->distance,
                       .wanted = {camera->yaw, real_min(camera->pitch, LOWEST_ORBIT)}};
  camera_space_find_parts(&space, subjects->tick);

  // Someone who hangs, and is not looking up, wants to see what holds them.
  Sweep aim = aim_line(camera, &space);
  Vec3 interest = vec_step(aim.from, aim.direction, camera->aim_depth);
  camera->hanging += ((subjects->hangs && camera->pitch < 0) - camera->hanging) * ease(3, seconds);
  camera->holder = subjects->hangs ? subjects->holder : camera->holder;
  interest = vec_mix(interest, camera->holder, camera->hanging);

  Vec3 eye = place_eye(camera, &space, interest, seconds);
  point_lens(camera, eye, interest, seconds);
  camera->target = find_target(aim, surroundings);
  double depth = real_min(vec_distance(aim.from, camera->target), FARTHEST_INTEREST);
  camera->aim_depth += (depth - camera->aim_depth) * ease(4, seconds);
  if (!subjects->steers)
    camera->steering_offset = camera->dodge.yaw;
}

bool camera_sees(const Camera *camera, Vec3 place, const Surroundings *surroundings) {
  Vec3 seen = lens_project(&camera->lens, place);
  Vec3 sight = vec_sub(place, camera->lens.transform.origin);
  Hit hit;
  return seen.z > 0 && fabs(seen.x) < 0.95 && fabs(seen.y) < 0.95 &&
         !surroundings_sweep(
             surroundings,
             (Sweep){camera->lens.transform.origin, vec_unit(sight), vec_length(sight), 0}, &hit);
}

void camera_pose(Camera *camera, const Subjects *subjects, const Surroundings *surroundings,
                 double facing) {
  Vec3 middle = vec_step(vec_mix(subjects->others.low, subjects->others.high, 0.5), VEC_UP, 0.2);
  Vec3 front = heading(facing + 24, 14);
  double distance =
      camera_clear_run(surroundings, middle, front,
                       2 + 0.9 * vec_distance(subjects->others.low, subjects->others.high));
  camera->lens.transform =
      transform_facing(vec_step(middle, front, distance), heading(facing + 24 + 180, -10));
  camera->lens.fov_degrees = camera->fov_degrees;
  camera_make_room(camera);
}

void camera_make_room(Camera *camera) {
  Transform turn = transform_rotated(VEC_ZERO, (Vec3){0, MENU_DEGREES, 0});
  camera->lens.transform = transform_facing(camera->lens.transform.origin,
                                            transform_direction(&turn, camera->lens.transform.z));
}

Vec3 camera_steer(const Camera *camera, double right, double forward) {
  double yaw = camera->yaw + camera->steering_offset;
  return vec_limit(vec_step(vec_scale(heading(yaw, 0), forward), heading(yaw - 90, 0), right), 1);
}
