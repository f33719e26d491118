#include "client/view/figure.h"

#include "client/view/easing.h"
#include "common/base/trig.h"
#include "common/motion/rope.h"

static const double STEP_SECONDS = 0.07;
static const double STRIDE = 0.26;
static const double LONGEST_REACH = 0.42; // A foot is never farther than this from its home.
static const double HITCH_RATE = 20;      // Radians a second, of a climber's pulls.
static const double PAYING_RATE = 9;      // The same, for paying the rope out.
static const double BLINK_EVERY = 3.7;
static const double GLANCE_DEGREES = 35;
static const double FRIGHTENING_FALL = 11; // units/s
static const double FLIP_SECONDS = 0.4;

enum { INK_RGB = 0x1c1420 };

#define COSTUME_ADDRESS(name, Name) &name##_costume,

const Costume *costume_of(const Character *character) {
  static const Costume *const all[] = {SPECIES_LIST(COSTUME_ADDRESS)};
  return all[character->species];
}

uint32_t seat_rgb(int seat) {
  static const uint32_t colors[SEATS_MAX] = {0xff9a3c, 0x4fd6e0, 0xa8e05a, 0xf07ad8};
  return colors[seat];
}

static Transform upright(Vec3 origin, Vec3 up, double yaw) {
  Vec3 forward = vec_unit(vec_in_plane((Vec3){trig_sin(yaw), 0, trig_cos(yaw)}, up));
  return (Transform){origin, vec_cross(up, forward), up, forward};
}

void figure_reset(Figure *figure, const Character *character, double yaw) {
  *figure = (Figure){.yaw = yaw, .was_grounded = true, .seconds = character->species * 1.3};
  figure->transform = figure->stance = figure->body = upright(character->position, VEC_UP, yaw);
  const Costume *costume = costume_of(character);
  for (int i = 0; i < costume->foot_count; i++)
    figure->feet[i].at = transform_point(&figure->stance, costume->foot_home(i));
}

// On the ground a foot stays planted until it is left behind, then steps ahead. In the air it
// dangles.
static void move_feet(Figure *figure, const Character *character, double seconds) {
  const Costume *costume = costume_of(character);
  Vec3 heading = vec_limit(vec_scale(vec_sub(character->velocity, character->carry), 0.05), STRIDE);
  for (int i = 0; i < costume->foot_count; i++) {
    Foot *foot = &figure->feet[i];
    Vec3 local = costume->foot_home(i);
    if (character_climbs(character)) { // Hand over hand.
      double reach = sin(figure->seconds * HITCH_RATE / 2 + i * M_PI);
      *foot = (Foot){.at = transform_point(&figure->transform,
                                           (Vec3){local.x * 0.5, -0.2, local.z + 0.25 * reach})};
      continue;
    }
    if (figure->dead_seconds > 0 || (figure->cheer > 0.5 && i < 2)) { // In the air, and waving.
      double wave = 0.1 * sin(figure->seconds * 14 + i * 2.1);
      double height = figure->dead_seconds > 0 ? -0.55 : 0.45;
      *foot = (Foot){.at = transform_point(&figure->transform,
                                           (Vec3){local.x * 0.8 + wave, height, local.z * 0.6})};
      continue;
    }
    if (!character->grounded) {
      double wave = 0.06 * sin(figure->seconds * (character->webbed ? 16 : 9) + i * 2.1) +
                    0.2 * figure->flail * sin(figure->seconds * 21 + i * 1.7);
      *foot = (Foot){
          .at = transform_point(&figure->transform, (Vec3){local.x * 0.85, local.y + 0.08 + wave,
                                                           local.z * 0.85 + wave})};
      continue;
    }

    // Walking. Neighbouring feet lag by different amounts, so that they step in turn.
    double spread = character->braced ? 1.3 : 1;
    Vec3 home =
        transform_point(&figure->stance, (Vec3){local.x * spread, local.y, local.z * spread});
    foot->at = vec_step(foot->at, character->carry, seconds);
    double allowed_lag =
        vec_length(heading) < 0.01 ? 0.08 : STRIDE * (0.7 + 0.5 * ((i + i / 2) % 2));
    if (foot->lift == 0 && vec_distance(foot->at, home) > allowed_lag)
      foot->lift = 1;
    if (foot->lift > 0) {
      double share = real_min(seconds / (foot->lift * STEP_SECONDS), 1);
      foot->at = vec_mix(foot->at, vec_add(home, heading), share);
      foot->lift *= 1 - share;
    }
    foot->at = vec_toward(home, foot->at, LONGEST_REACH);
  }
}

static void update_feelings(Figure *figure, const Character *character, Acting acting,
                            double seconds) {
  bool flails = !character->grounded && !character_is_held(character) &&
                !character_climbs(character) && figure->flap < 0.5 &&
                (character->tugged || character->velocity.y < -FRIGHTENING_FALL);
  bool is_idle = character->grounded && !character->braced &&
                 vec_within(character->velocity, character->carry, 1);
  figure->flail += (flails - figure->flail) * ease(8, seconds);
  figure->fear += (real_max(acting.fear, flails) - figure->fear) * ease(6, seconds);
  figure->cheer += ((acting.has_won && is_idle) - figure->cheer) * ease(8, seconds);
  figure->dead_seconds = character->health > 0 ? 0 : figure->dead_seconds + seconds;

  // Standing still, it turns a little toward what it watches. A winner turns right round.
  Vec3 way = vec_sub(acting.gaze, character->position);
  double aside = remainder(atan2(way.x, way.z) / RADIANS_PER_DEGREE - figure->yaw, 360);
  double farthest = acting.has_won ? 180 : GLANCE_DEGREES;
  figure->head_yaw +=
      (is_idle * real_clamp(aside, -farthest, farthest) - figure->head_yaw) * ease(5, seconds);
  figure->gaze = acting.gaze;
}

// A winner hops. One who has died pops up, and lands on its back.
static void add_antics(Figure *figure) {
  double flip = real_min(figure->dead_seconds / FLIP_SECONDS, 1);
  double hop = 0.45 * figure->cheer * fabs(sin(figure->seconds * 7)) + 3 * flip * (1 - flip);
  double wobble =
      14 * (figure->cheer * sin(figure->seconds * 7) + figure->flail * sin(figure->seconds * 11));
  figure->transform = transform_compose(
      &figure->transform, transform_rotated((Vec3){0, hop, 0}, (Vec3){0, 0, 180 * flip + wobble}));
}

double figure_update(Figure *figure, const Character *character, Acting acting,
                     const Tuning *tuning, double seconds) {
  Input input = character_last_input(character);

  // It faces the way that it moves, or while it is dragged, the way that it is steered.
  Vec3 own = vec_flat(vec_sub(character->velocity, character->carry));
  Vec3 way =
      vec_length(own) > 1 && !(character->tugged && character->grounded) ? own : input_move(&input);
  if (vec_length(way) > 0.2 && !character_is_anchor(character))
    figure->yaw +=
        remainder(atan2(way.x, way.z) / RADIANS_PER_DEGREE - figure->yaw, 360) * ease(14, seconds);

  // Squash and stretch, and the other weights of its pose.
  double landing =
      character->grounded && !figure->was_grounded ? real_max(-figure->last_velocity.y, 0) : 0;
  double squash = character->braced ? 0.22 : 0;
  if (!character->grounded)
    squash = -real_min(fabs(character->velocity.y) * 0.018, 0.2);
  figure->climb += (character_climbs(character) - figure->climb) * ease(12, seconds);
  figure->lower += (rope_end_lowers(character, tuning) - figure->lower) * ease(8, seconds);
  double hitch = figure->climb * sin(figure->seconds * HITCH_RATE);
  double paying = figure->lower * sin(figure->seconds * PAYING_RATE);
  squash += 0.3 * hitch + 0.1 * paying;
  if (character->health == 0)
    squash = 0.25;
  figure->squash += (squash - figure->squash) * ease(13, seconds) + real_min(landing * 0.035, 0.45);
  figure->strain += (character->tugged - figure->strain) * ease(10, seconds);
  figure->lean =
      vec_mix(figure->lean,
              vec_limit(vec_step(vec_scale(own, 0.03), way, character->tugged ? 0.3 : 0), 0.45),
              ease(10, seconds));
  update_feelings(figure, character, acting, seconds);
  figure->seconds += seconds;
  figure->was_grounded = character->grounded;
  figure->last_velocity = character->velocity;

  // The stance follows the ground, and the body leans and bobs on top of that.
  Vec3 up = vec_unit(vec_mix(figure->stance.y,
                             character_clings(character) ? VEC_UP : character->ground_normal,
                             ease(14, seconds)));
  // A climber rears up and moves in hitches. One who lowers rocks from side to side.
  Vec3 ahead = {trig_sin(figure->yaw), 0, trig_cos(figure->yaw)};
  Vec3 sway =
      vec_step(vec_scale(ahead, -1.3 * figure->climb), vec_cross(VEC_UP, ahead), 0.3 * paying);
  figure->stance = upright(
      vec_step(character->position, VEC_UP, 0.08 * hitch + 0.04 * fabs(paying)), up, figure->yaw);
  double tremble = character->grounded ? 0.012 * figure->strain * sin(figure->seconds * 70) : 0;
  Vec3 bob = {tremble, 0.012 * sin(figure->seconds * 3) - 0.3 * real_max(figure->squash, 0), 0};
  figure->transform =
      upright(transform_point(&figure->stance, bob),
              vec_unit(vec_add(vec_add(up, figure->lean), sway)), figure->yaw + figure->head_yaw);
  add_antics(figure);
  move_feet(figure, character, seconds);
  return landing;
}

// Rodrigues' rotation formula.
static Vec3 turned(Vec3 v, Vec3 radians) {
  Vec3 axis = vec_unit(radians);
  double angle = vec_length(radians);
  return vec_step(vec_step(v, vec_in_plane(v, axis), cos(angle) - 1), vec_cross(axis, v),
                  sin(angle));
}

void figure_turn_body(Figure *figure, Vec3 radians) {
  Transform *body = &figure->body;
  body->y = vec_unit(turned(body->y, radians));
  body->z = vec_unit(vec_in_plane(turned(body->z, radians), body->y));
  body->x = vec_cross(body->y, body->z);
}

static Vec3 squashed(const Figure *figure, Vec3 v) {
  double wide = 1 + figure->squash / 2;
  return (Vec3){v.x * wide, v.y * (1 - figure->squash), v.z * wide};
}

Vec3 figure_point(const Figure *figure, Vec3 local) {
  return transform_point(&figure->transform, squashed(figure, local));
}

void figure_model(const Figure *figure, Mesh *mesh, const char *name) {
  mesh_model(mesh, name, transform_scaled(figure->transform, squashed(figure, (Vec3){1, 1, 1})),
             figure->coat);
}

void figure_draw_belt(const Figure *figure, const Character *character, uint32_t rgb, Mesh *mesh) {
  const Transform *body = &figure->transform;
  Transform belt = {figure_point(figure, (Vec3){0, 0.03, -0.04}), body->y, body->z, body->x};
  mesh_ring(mesh, paint_glowing(rgb, 0.35), belt, costume_of(character)->girth, 0.035);
}

void figure_draw_whole(const Figure *figure, const Character *character, Mesh *mesh) {
  const Costume *costume = costume_of(character);
  costume->draw(figure, character, mesh);
  if (costume->jelly) {
    Jelly jelly = costume->jelly(figure);
    mesh_ball(mesh, paint_with(jelly.rgb, PATTERN_PLAIN), jelly.transform.origin, jelly.radius);
  }
}

void figure_draw_feelings(const Figure *figure, DrawList *draw_list) {
  Vec3 eye = draw_list->lens.transform.origin;
  for (int drop = 0; drop < 4 && figure->strain * (1 - figure->flail) > 0.7; drop++) {
    double age = fmod(figure->seconds * 1.8 + drop / 4.0, 1);
    Vec3 at = {(drop % 2 ? -1 : 1) * (0.2 + 0.5 * age), 0.3 + 1.3 * age * (0.8 - age), 0.15};
    mesh_spot(&draw_list->see_through, 0xa8e0ff, 1 - age * age, figure_point(figure, at), 0.11,
              eye);
  }

  // The ghost rises once the body is on its back.
  double rise = figure->dead_seconds - FLIP_SECONDS / 2;
  if (rise <= 0)
    return;
  static const Point2 SHEET[] = {{0, -0.45},   {0.16, -0.25}, {0.28, 0},
                                 {0.24, 0.18}, {0.12, 0.28},  {0, 0.3}};
  Vec3 at = vec_add(figure->stance.origin, (Vec3){0.15 * sin(9 * rise), 0.5 + 1.8 * rise, 0});
  Transform ghost = transform_facing(at, vec_flat(vec_sub(eye, at)));
  mesh_lathe(&draw_list->see_through,
             (Paint){.rgb = 0xf0f4ff, .pattern = PATTERN_PLAIN, .opacity = 0.75}, ghost, SHEET,
             COUNT_OF(SHEET));
  mesh_ring(&draw_list->solid, paint_glowing(0xffd850, 1),
            transform_shifted(&ghost, (Vec3){0, 0.45, 0}), 0.2, 0.025);
  for (int side = -1; side <= 1; side += 2)
    mesh_ball(&draw_list->solid, paint_with(INK_RGB, PATTERN_PLAIN),
              transform_point(&ghost, (Vec3){0.09 * side, 0.08, 0.26}), 0.045);
}

void figure_mouth(const Figure *figure, Mesh *mesh, Vec3 local, double width) {
  double open = real_max(figure->cheer, figure->flail);
  Transform at = figure->transform;
  at.origin = figure_point(figure, local);
  if (open > 0.3) {
    mesh_ellipsoid(mesh, paint_with(0x701828, PATTERN_PLAIN), at,
                   vec_scale((Vec3){0.6 + 0.4 * figure->cheer, 0.7 * open, 0.3}, width));
  } else if (figure->strain > 0.5) { // Gritted teeth.
    mesh_ellipsoid(mesh, paint_glowing(0xffffff, 0.3), at,
                   vec_scale((Vec3){1.1, 0.35, 0.3}, width));
  } else {
    double curve = width * (0.4 - 0.7 * figure->fear);
    Vec3 line[4];
    for (int i = 0; i < COUNT_OF(line); i++)
      line[i] =
          transform_point(&at, (Vec3){width * (i / 1.5 - 1), i % 3 ? -curve / 2 : curve / 2, 0});
    mesh_cord(mesh, paint_with(INK_RGB, PATTERN_PLAIN), line, COUNT_OF(line), 0.15 * width,
              0.15 * width);
  }
}

static void draw_cross(const Figure *figure, Mesh *mesh, Vec3 centre, double half) {
  for (int side = -1; side <= 1; side += 2) {
    Vec3 arm = vec_scale(vec_step(figure->transform.y, figure->transform.x, side), half);
    mesh_rod(mesh, paint_with(INK_RGB, PATTERN_PLAIN), vec_sub(centre, arm), vec_add(centre, arm),
             0.35 * half);
  }
}

void figure_eye(const Figure *figure, const Character *character, Mesh *mesh, Paint lid, Vec3 local,
                double radius, double droop) {
  radius *= 1 + 0.15 * figure->fear;
  Vec3 centre = figure_point(figure, local);
  Vec3 look =
      vec_unit(vec_step(figure->transform.z, vec_unit(vec_sub(figure->gaze, centre)), 0.45));
  mesh_ball(mesh, (Paint){.rgb = 0xffffff, .pattern = PATTERN_GLOSSY, .glow = 0.2}, centre, radius);
  if (character->health == 0) {
    draw_cross(figure, mesh, vec_step(centre, figure->transform.z, 0.9 * radius), 0.6 * radius);
    return;
  }

  // The pupil, and its glint.
  double pupil = 0.6 - 0.2 * figure->fear;
  mesh_ball(mesh, paint_with(INK_RGB, PATTERN_GLOSSY),
            vec_step(centre, look, radius * (1.12 - pupil)), radius * pupil);
  mesh_ball(mesh, paint_glowing(0xffffff, 1),
            vec_step(vec_step(centre, look, radius), figure->transform.y, radius * 0.26),
            radius * 0.15);

  // The lid is a dome that comes down over it.
  bool shut = character->stagger_ticks > 0 || fmod(figure->seconds, BLINK_EVERY) < 0.12;
  double closed =
      shut ? 1 : real_max(droop * (1 - figure->fear), 0.45 * figure->strain * (1 - figure->flail));
  if (closed < 0.05)
    return;
  Point2 dome[6];
  for (int i = 0; i < COUNT_OF(dome); i++) {
    double degrees = (90 - 150 * closed) + 150 * closed * i / (COUNT_OF(dome) - 1);
    dome[i] = (Point2){1.16 * radius * trig_cos(degrees), 1.16 * radius * trig_sin(degrees)};
  }
  mesh_lathe(mesh, lid,
             (Transform){centre, figure->transform.x, figure->transform.y, figure->transform.z},
             dome, COUNT_OF(dome));
}

void figure_leg(const Figure *figure, Mesh *mesh, Paint paint, Vec3 hip, int foot,
                double knee_height, double radius) {
  const Foot *own = &figure->feet[foot];
  Vec3 from = figure_point(figure, hip);
  Vec3 to = vec_step(own->at, figure->stance.y, radius + 0.12 * trig_sin(180 * own->lift));
  Vec3 knee = vec_step(vec_mix(from, to, 0.6), figure->transform.y, knee_height);
  const Vec3 points[] = {from, vec_mix(from, knee, 0.75),
                         vec_step(knee, figure->transform.y, -0.2 * radius),
                         vec_mix(knee, to, 0.25), to};
  mesh_cord(mesh, paint, points, COUNT_OF(points), radius * 1.25, radius * 0.7);
  mesh_ball(mesh, paint, to, radius * 1.1);
}
