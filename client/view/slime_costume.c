// A cheerful cube of lime jelly, with somebody's lost button inside.
#include "client/view/easing.h"
#include "client/view/figure.h"

enum { TOP = 2, BOTTOM = 3, FRONT = 4 };

static const uint32_t LIME = 0x8ee03c;
static const double RADIUS = 0.39;
static const double TURN_RATE = 16; // 1/s
static const double SQUAT = 0.13;

// About `fallback` if the two are opposite.
static void turn_toward(Figure *figure, Vec3 from, Vec3 to, Vec3 fallback, double seconds) {
  Vec3 axis = vec_cross(from, to);
  double angle = atan2(vec_length(axis), vec_dot(from, to));
  axis = vec_length(axis) > 1e-3 ? vec_unit(axis) : fallback;
  figure_turn_body(figure, vec_scale(axis, angle * ease(TURN_RATE, seconds)));
}

static void animate(Figure *figure, const Character *character, const Surroundings *surroundings,
                    double seconds) {
  Transform *body = &figure->body;
  turn_toward(figure, body->y, vec_unit(character->ground_normal), body->x, seconds);
  Vec3 way = vec_in_plane(vec_sub(character->velocity, character->carry), body->y);
  if (vec_length(way) > 1)
    turn_toward(figure, body->z, vec_unit(way), body->y, seconds);

  body->origin = VEC_ZERO;
  JiggleForces forces = {.velocity_change = transform_local_point(
                             body, vec_sub(character->velocity, figure->last_velocity)),
                         .squat = character->braced || character->health == 0 ? SQUAT : 0};
  for (int node = 0; node < JELLY_NODES; node++) {
    Hit hit = {.distance = 2 * RADIUS};
    Sweep ray = {character->position, transform_direction(body, jiggle_axis(node)), hit.distance,
                 0};
    surroundings_sweep(surroundings, ray, &hit);
    forces.room[node] =
        node == BOTTOM && character->grounded ? 0 : real_max(hit.distance - RADIUS, 0);
  }
  jiggle_update(&figure->jiggle, &forces, seconds);
}

static Transform body_frame(const Figure *figure) {
  return (Transform){vec_mix(figure->stance.origin, figure->transform.origin, figure->cheer),
                     figure->body.x, figure->body.y, figure->body.z};
}

static Jelly jelly(const Figure *figure) {
  Jelly soft = {
      .transform = body_frame(figure), .radius = RADIUS, .rgb = figure->coat ? figure->coat : LIME};
  for (int node = 0; node < JELLY_NODES; node++)
    soft.shifts[node] = figure->jiggle.shifts[node];
  return soft;
}

static void draw(const Figure *figure, const Character *character, Mesh *mesh) {
  const Vec3 *shifts = figure->jiggle.shifts;
  Transform body = body_frame(figure);
  mesh_model(mesh, "slime", transform_shifted(&body, vec_scale(shifts[TOP], 0.4)), 0);
  Figure face = *figure;
  face.transform = transform_shifted(&body, vec_mix(shifts[FRONT], shifts[TOP], 0.35));
  face.squash = 0;
  for (int side = -1; side <= 1; side += 2)
    figure_eye(&face, character, mesh, paint_with(LIME, PATTERN_GLOSSY),
               (Vec3){side * 0.15, 0.17, 0.32}, side < 0 ? 0.125 : 0.105, 0);
  figure_mouth(&face, mesh, (Vec3){0, -0.045, 0.405}, 0.11);
}

static const Effect *effect(const Character *now, const Character *before) {
  static const Effect DASH = {EFFECT_SOUND(SOUND_DASH)};
  static const Effect SLAM = {EFFECT_SOUND(SOUND_SLAM),
                              .burst = {.count = 28,
                                        .rgb = 0x8ee03c,
                                        .speed = 9,
                                        .size = 0.22,
                                        .seconds = 0.6,
                                        .gravity = 14,
                                        .opacity = 0.9},
                              .shake = 0.5};
  if (now->slime.slam_tick > before->slime.slam_tick)
    return &SLAM;
  return now->slime.dash_tick > before->slime.dash_tick ? &DASH : NULL;
}

static bool leaves_trail(const Character *character, Moment moment, const Tuning *tuning) {
  const SlimeState *slime = &character->slime;
  return slime->slamming ||
         (slime->dash_tick && moment_seconds_since(moment, slime->dash_tick) < tuning->dash_time);
}

const Costume slime_costume = {.name = "Slime",
                               .about =
                                   "Climbs walls and ceilings, dashes and slams. Slides off soap.",
                               .girth = 0.5,
                               .pitch = 7,
                               .ability = "dash",
                               .brace = "brace; in air, slam",
                               .draw = draw,
                               .animate = animate,
                               .jelly = jelly,
                               .effect = effect,
                               .leaves_trail = leaves_trail};
