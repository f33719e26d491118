// A roach in a flat cap. Its eyes go red in a chase, and it lies on its back when it is down.
#include "common/kinds/roach.h"

#include "client/kinds/client_kind.h"

enum { LEG_PAIRS = 3, SKITTER_BEAT_TICKS = 12, STARS = 3 };

static const double FLIP_SECONDS = 0.4;
static const double ARRIVING_SECONDS = 0.5;
static const double LEAVING_SECONDS = 1.5;
static const double THREAD_LENGTH = 20;

// One that appears comes down on a thread, and one that leaves goes up it.
static double height_on_thread(const RoachState *state, Moment moment) {
  double share = state->left_tick
                     ? moment_seconds_since(moment, state->left_tick) / LEAVING_SECONDS
                     : 1 - moment_seconds_since(moment, state->appeared_tick) / ARRIVING_SECONDS;
  return (state->left_tick || state->appeared_tick) && share > 0 ? THREAD_LENGTH * share * share
                                                                 : 0;
}

// It rocks from side to side as it walks.
static void draw_in_costume(const Entity *entity, const DrawContext *now, Transform pose,
                            double seconds, Mesh *mesh) {
  double stride = vec_length(now->velocity) > 0.3 ? sin(seconds * 14) : 0.2 * sin(seconds * 2.2);
  Transform feet = transform_compose(&pose, transform_rotated((Vec3){0, 0.06 * fabs(stride) - 1, 0},
                                                              (Vec3){0, 5 * stride, 4 * stride}));
  mesh_model(mesh, ((const RoachParams *)entity->params)->model,
             transform_scaled(feet, (Vec3){0.5, 0.5, 0.5}), 0);
}

static Transform pose_of(const Entity *entity, const DrawContext *now, double seconds) {
  const RoachState *state = now->state;
  double since = real_max(moment_seconds_since(now->moment, state->mood_tick), 0);
  Vec3 facing =
      vec_within(vec_flat(now->velocity), VEC_ZERO, 0.3) ? now->heading : vec_flat(now->velocity);
  Vec3 at = vec_add(entity->root.at, now->offset);
  Vec3 turn = VEC_ZERO;
  at.y += height_on_thread(state, now->moment);
  if (state->mood == ROACH_DOWN) {
    double flip = real_min(since / FLIP_SECONDS, 1);
    at.y += 3 * flip * (1 - flip) - 0.35 * flip * body_params(entity)->radius;
    turn.z = 180 * flip + 8 * sin(seconds * 7);
  } else if (state->mood >= ROACH_STAGGERED) {
    turn = (Vec3){0, 25 * sin(seconds * 9), 14 * cos(seconds * 9)};
  }
  Transform upright =
      transform_facing(at, vec_equal(facing, VEC_ZERO) ? entity->transform.z : facing);
  double radius = body_params(entity)->radius;
  return transform_scaled(transform_compose(&upright, transform_rotated(VEC_ZERO, turn)),
                          (Vec3){radius, radius, radius});
}

static void draw_legs(const Transform *pose, double radius, double beat, Mesh *mesh) {
  for (int leg = 0; leg < 2 * LEG_PAIRS; leg++) {
    int pair = leg / 2;
    double side = leg % 2 ? -1 : 1;
    double z = 0.5 - 0.65 * pair;
    double swing = sin(beat + M_PI * (pair + leg % 2));
    const Vec3 points[] = {transform_point(pose, (Vec3){side * 0.55, -0.3, z}),
                           transform_point(pose, (Vec3){side * 1.15, -0.05, 1.2 * z + 0.2 * swing}),
                           transform_point(pose, (Vec3){side * 1.45, -1 + 0.15 * real_max(swing, 0),
                                                        1.5 * z + 0.4 * swing})};
    mesh_cord(mesh, paint_with(0x2c1810, PATTERN_PLAIN), points, COUNT_OF(points), 0.09 * radius,
              0.05 * radius);
  }
}

static void draw_as_roach(const Entity *entity, const DrawContext *now, Transform pose,
                          double seconds, Mesh *mesh) {
  const RoachState *state = now->state;
  double radius = body_params(entity)->radius;
  mesh_model(mesh, "roach", pose, 0);
  draw_legs(&pose, radius,
            vec_length(now->velocity) > 0.3 || state->mood >= ROACH_WEBBED ? seconds * 26 : 0,
            mesh);
  for (int side = -1; side <= 1; side += 2)
    mesh_ball(mesh, paint_glowing(state->mood == ROACH_CHASES ? 0xff3020 : 0xfff0b0, 0.9),
              transform_point(&pose, (Vec3){side * 0.3, 0.15, 1.16}), 0.17 * radius);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  const RoachParams *roach = entity->params;
  const RoachState *state = now->state;
  Mesh *mesh = &draw_list->solid;
  double radius = body_params(entity)->radius;
  double seconds = draw_list->seconds;
  Transform pose = pose_of(entity, now, seconds);
  bool chases = state->mood == ROACH_CHASES;
  double height = height_on_thread(state, now->moment);
  if ((roach->appears[0] && !state->appeared_tick) || height > THREAD_LENGTH)
    return;
  if (height > 0)
    mesh_rod(mesh, paint_glowing(0xffffff, 0.4), pose.origin,
             vec_step(pose.origin, VEC_UP, THREAD_LENGTH), 0.04);
  if (roach->model[0])
    draw_in_costume(entity, now, pose, seconds, mesh);
  else
    draw_as_roach(entity, now, pose, seconds, mesh);

  // Over its head: an exclamation mark in a chase, and stars while it is dazed.
  Vec3 over = vec_step(pose.origin, VEC_UP, radius + 0.3);
  if (chases) {
    mesh_ball(mesh, paint_glowing(0xff3020, 1), over, 0.07);
    mesh_rod(mesh, paint_glowing(0xff3020, 1), vec_step(over, VEC_UP, 0.17),
             vec_step(over, VEC_UP, 0.55), 0.06);
  }
  for (int star = 0; star < STARS && (state->mood == ROACH_DOWN || state->mood == ROACH_STAGGERED);
       star++) {
    double angle = seconds * 5 + star * 2 * M_PI / STARS;
    draw_list_add_glow(draw_list, 0xffe060,
                       vec_step(over, (Vec3){cos(angle), 0, sin(angle)}, radius), 0.22);
  }
}

static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  const RoachState *state = now->state;
  Vec3 at = vec_add(entity->root.at, now->offset);
  bool chases = state->mood == ROACH_CHASES;
  if (chases && beat_is_due(entity, now, before, 5 * SKITTER_BEAT_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_HISS, .at = at});
  if (vec_length(now->velocity) > 0.3 && beat_is_due(entity, now, before, SKITTER_BEAT_TICKS))
    cues_add(cues, (Cue){.sound = SOUND_SKITTER, .pitch = chases ? 4 : 0, .at = at});
}

const ClientKind roach_client = {
    .is_danger = true,
    .draw = draw,
    .listen = listen,
    .travels = true,
    .on_event = {
        EFFECT_SOUND(SOUND_TRIP),
        .burst =
            {.count = 14, .rgb = 0xffe060, .speed = 6, .size = 0.25, .seconds = 0.6, .gravity = 8},
        .shake = 0.3}};
