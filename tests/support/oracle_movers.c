#include "tests/support/oracle_movers.h"

#include <stdio.h>

#include "common/kinds/mover.h"
#include "common/motion/haul.h"
#include "server/sim/sim.h"
#include "tests/support/clumsy_play.h"
#include "tests/support/oracle.h"

enum { MOST_MOVERS = 16 };

// What a rope is allowed to pass through: the movers that lay across it when it last slipped.
typedef bool Excuses[SEATS_MAX - 1][MOST_MOVERS];

static Shapes shapes_of(const Sim *sim, const Entity *mover, int64_t tick) {
  Shapes shapes = {0};
  world_outline(mover, world_state(&sim->world, mover), (Moment){tick, 0}, &shapes);
  return shapes;
}

static bool path_touches(const Path *path, const Shapes *shapes, double margin) {
  for (int piece = 0; piece < shapes->count; piece++)
    for (int i = 1; i < path->count; i++)
      if (oracle_line_touches_shape(&shapes->at[piece], path->knots[i - 1].at, path->knots[i].at,
                                    margin))
        return true;
  return false;
}

// +1 or -1 if the line passes through the triangle.
static int crossing(Vec3 from, Vec3 to, Vec3 a, Vec3 b, Vec3 c) {
  Vec3 normal = vec_cross(vec_sub(b, a), vec_sub(c, a));
  bool starts_above = vec_dot(vec_sub(from, a), normal) > 0;
  if (starts_above == (vec_dot(vec_sub(to, a), normal) > 0))
    return 0;
  Vec3 corners[3] = {vec_sub(a, from), vec_sub(b, from), vec_sub(c, from)};
  int left = 0;
  for (int i = 0; i < 3; i++)
    left += vec_dot(vec_cross(corners[i], corners[(i + 1) % 3]), vec_sub(to, from)) > 0;
  return left % 3 ? 0 : starts_above ? 1 : -1;
}

// A rope on a straight edge slides to the one place where it is shortest. On a disc's round rim it
// can run away, right round to the far face in one tick, if it is long enough to pass the rim.
static bool can_slide_round_rim(const Shape *disc, Vec3 axis, const Path *path) {
  Vec3 first = transform_local_point(&disc->transform, path->knots[0].at);
  Vec3 last = transform_local_point(&disc->transform, path->knots[path->count - 1].at);
  for (int side = -1; side <= 1; side += 2) {
    Vec3 rim = vec_scale(axis, side * disc->half.x);
    if (vec_distance(first, rim) + vec_distance(rim, last) < path_length(path))
      return true;
  }
  return false;
}

// In the box's own frame, the old rope, the new rope and the tracks of the two ends make a closed
// loop. The rope has gone through the box if that loop goes round the box's longest axis, and stays
// well within its length.
bool rod_has_tunnelled(const Shape *rod_before, const Shape *rod, const Path *before,
                       const Path *after) {
  Vec3 half = rod->half;
  double longest = real_max(half.x, real_max(half.y, half.z));
  Vec3 axis = half.x == longest ? (Vec3){1, 0, 0} : half.y == longest ? VEC_UP : (Vec3){0, 0, 1};
  if (rod->form != SHAPE_BOX && axis.y == 0 && can_slide_round_rim(rod_before, axis, before))
    return false;

  Vec3 loop[2 * PATH_MAX_KNOTS];
  int count = 0;
  for (int i = 0; i < before->count; i++)
    loop[count++] = transform_local_point(&rod_before->transform, before->knots[i].at);
  for (int i = after->count; i-- > 0;)
    loop[count++] = transform_local_point(&rod->transform, after->knots[i].at);

  // Count its crossings of a half plane that starts at the axis, and of the planes past each end.
  Vec3 aside = vec_unit(vec_in_plane((Vec3){0.31, 0.57, 0.76}, axis));
  int turns = 0;
  for (int i = 0; i < count; i++) {
    Vec3 from = loop[i];
    Vec3 to = loop[(i + 1) % count];
    turns +=
        crossing(from, to, vec_scale(axis, -1000), vec_scale(axis, 1000), vec_scale(aside, 1000));
    Vec3 flat_from = vec_in_plane(from, axis);
    Vec3 flat_to = vec_in_plane(to, axis);
    Vec3 nearest = vec_mix(from, to, vec_nearest_share(flat_from, flat_to, VEC_ZERO));
    if (fabs(vec_dot(nearest, axis)) > longest - 0.3 && vec_length(vec_in_plane(nearest, axis)) < 3)
      return false; // It may have gone round an end.
  }
  return turns != 0;
}

static bool is_on_something(const Sim *sim, Vec3 point) {
  for (const Entity *entity = sim->level->entities;
       entity < sim->level->entities + sim->level->entity_count; entity++) {
    Shapes shapes = shapes_of(sim, entity, sim->tick);
    if (kind_of(entity)->solids)
      kind_of(entity)->solids(entity, &shapes);
    for (int i = 0; i < shapes.count; i++)
      if (oracle_distance(&shapes.at[i], point) <
          0.05 + (shapes.at[i].form == SHAPE_BOX ? 0 : 0.075 * shapes.at[i].half.x))
        return true;
  }
  return false;
}

static void judge_rope(MoverReport *report, const Clutter *clutter, const Rope *before,
                       const Rope *rope, bool *excused, bool is_first) {
  const Sim *sim = clutter->sim;
  const Path *path = &rope->path;
  bool has_slipped = rope->state.slip_tick == sim->tick;
  report->slips += has_slipped;
  report->tunnels += oracle_has_tunnelled(clutter, &before->path, path);
  for (int i = 1; i < path->count; i++) {
    report->not_numbers += !isfinite(vec_length(path->knots[i].at));
    report->spans_in_terrain +=
        oracle_line_touches(sim->level, path->knots[i - 1].at, path->knots[i].at, 0.015);
    report->wraps_in_air +=
        i < path->count - 1 && !has_slipped && !is_on_something(sim, path->knots[i].at);
  }

  for (const Entity *mover = sim->level->entities;
       mover < sim->level->entities + sim->level->entity_count; mover++) {
    if (mover->kind != KIND_mover)
      continue;
    Shapes shapes = shapes_of(sim, mover, sim->tick);
    Shapes was = shapes_of(sim, mover, sim->tick - 1);
    bool is_free_to_pass = *excused || has_slipped || is_first;
    for (int i = 0; i < shapes.count && !is_free_to_pass; i++)
      report->tunnels += rod_has_tunnelled(&was.at[i], &shapes.at[i], &before->path, path);
    report->spans_in_movers += !is_free_to_pass && path_touches(path, &shapes, 0.015);
    *excused++ = is_free_to_pass && path_touches(path, &shapes, 0.08);
  }
}

// The fastest that any mover near the team could make a character go: by its touch, or by its haul.
static double speed_on_offer(const Sim *sim, const Team *before) {
  double fastest = 0;
  for (const Entity *mover = sim->level->entities;
       mover < sim->level->entities + sim->level->entity_count; mover++) {
    Shapes shapes = shapes_of(sim, mover, sim->tick);
    Shapes was = shapes_of(sim, mover, sim->tick - 1);
    for (int i = 0; i < shapes.count; i++) {
      Shape reach =
          shapes.at[i]; // It moves a character as it would a point at the character's centre.
      reach.half =
          vec_add(reach.half, (Vec3){CHARACTER_RADIUS, CHARACTER_RADIUS, CHARACTER_RADIUS});
      double speed = shape_travel(&was.at[i], &reach) * TICKS_PER_SECOND;
      for (int seat = 0; seat < sim->team.count; seat++) {
        if (oracle_distance(&shapes.at[i], sim->team.characters[seat].position) < 1 ||
            before->characters[seat].platform != NOBODY)
          fastest = real_max(fastest, speed);
        if (seat > 0 && (path_touches(&sim->team.ropes[seat - 1].path, &shapes, 0.35) ||
                         path_touches(&before->ropes[seat - 1].path, &was, 0.35)))
          fastest = real_max(fastest, real_min(2 * speed, HAUL_MAX_SPEED));
      }
    }
  }
  return fastest;
}

static void judge_team(MoverReport *report, const Sim *sim, const Team *before) {
  bool is_wrapped = false;
  bool hangs = false;
  bool is_launched = false;
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *character = &sim->team.characters[seat];
    report->not_numbers +=
        !isfinite(vec_length(character->position) + vec_length(character->velocity));
    report->bodies_in_terrain += oracle_line_touches(sim->level, character->position,
                                                     character->position, CHARACTER_RADIUS - 0.05);
    is_launched |= character->flight_ticks == 1;
    if (seat == 0)
      continue;

    const Rope *rope = &sim->team.ropes[seat - 1];
    for (int i = 1; i < rope->path.count - 1; i++)
      if (rope->path.knots[i].solid >= sim->level->terrain.count) {
        is_wrapped = true;
        hangs |= character->tugged && !character->grounded;
      }
    double stretch = path_length(&rope->path) / rope->state.limit - 1;
    report->stretches += stretch > 0.01;
    report->worst_stretch = real_max(report->worst_stretch, stretch);
  }
  report->wrapped += is_wrapped;
  report->hanging += hangs;

  if (is_launched || motion_unexplained_gain(before, sim, 0) <= 0)
    return;
  double gain = motion_unexplained_gain(before, sim, speed_on_offer(sim, before));
  report->throws += gain > 0;
  report->worst_gain = real_max(report->worst_gain, gain);
}

void movers_judge_episode(MoverReport *report, uint64_t seed, int ticks) {
  Clutter clutter;
  clutter_begin_with_movers(&clutter, seed % 4 == 3 ? 3 + (int)(seed / 4 % 2) : 2, seed);
  clutter.level->tuning.untangle_time = 100; // Or a climb could lay a rope through a solid.
  Excuses excuses = {0};
  long earlier_faults = mover_report_faults(report);
  for (int tick = 0; tick < ticks; tick++, report->ticks++) {
    Team before;
    clutter_thrash(&clutter);
    team_copy(&before, &clutter.sim->team);
    sim_step(clutter.sim, clutter.inputs);
    long faults = mover_report_faults(report);
    judge_team(report, clutter.sim, &before);
    for (int i = 0; i < before.count - 1; i++)
      judge_rope(report, &clutter, &before.ropes[i], &clutter.sim->team.ropes[i], excuses[i],
                 tick == 0);
    if (faults == earlier_faults && mover_report_faults(report) > faults)
      printf("  a fault among movers: seed %lu, first at tick %d\n", (unsigned long)seed, tick + 1);
  }
  clutter_end(&clutter);
}

long mover_report_faults(const MoverReport *r) {
  return r->spans_in_movers + r->spans_in_terrain + r->tunnels + r->wraps_in_air + r->not_numbers +
         r->bodies_in_terrain + r->throws + r->stretches;
}

void mover_report_print(const MoverReport *r) {
  printf("%ld ticks, %ld wrapped round a mover, %ld hanging from one, %ld slips\n", r->ticks,
         r->wrapped, r->hanging, r->slips);
  printf("spans in movers %ld, in terrain %ld; tunnels %ld; wraps in air %ld; NaN %ld; bodies in "
         "terrain %ld\n",
         r->spans_in_movers, r->spans_in_terrain, r->tunnels, r->wraps_in_air, r->not_numbers,
         r->bodies_in_terrain);
  printf("throws %ld, the worst by %.2f units/s; stretched ropes %ld, the worst by %.2f%%\n",
         r->throws, r->worst_gain, r->stretches, 100 * r->worst_stretch);
}
