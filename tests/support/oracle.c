#include "tests/support/oracle.h"

#include <stdio.h>

#include "proto/wire/path_bytes.h"
#include "proto/wire/snapshot.h"

static const double SNAG_EXCESS = 0.02;

static double distance_to_segment(double x, double y, double x0, double y0, double x1, double y1) {
  double share = fmax(0, fmin(1, ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) /
                                     ((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))));
  return hypot(x - x0 - share * (x1 - x0), y - y0 - share * (y1 - y0));
}

double oracle_distance(const Shape *shape, Vec3 point) {
  Vec3 p = transform_local_point(&shape->transform, point);
  Vec3 h = shape->half;
  Vec3 out = {real_max(fabs(p.x) - h.x, 0), real_max(fabs(p.y) - h.y, 0),
              real_max(fabs(p.z) - h.z, 0)};
  if (shape->form == SHAPE_SPHERE)
    return real_max(vec_length(p) - h.x, 0);
  if (shape->form == SHAPE_CYLINDER)
    out = (Vec3){real_max(vec_length(vec_flat(p)) - h.x, 0), out.y, 0};
  if (shape->form == SHAPE_RAMP && p.y * h.z > p.z * h.y)
    out = (Vec3){out.x, distance_to_segment(p.z, p.y, -h.z, -h.y, h.z, h.y), 0};
  return vec_length(out);
}

// The distance to a convex shape is convex along a line, so thirds find its least.
bool oracle_line_touches_shape(const Shape *shape, Vec3 from, Vec3 to, double margin) {
  double length = vec_distance(from, to);
  for (double low = 0, high = 1; (high - low) * length > 1e-5 || high - low == 1;) {
    double near = oracle_distance(shape, vec_mix(from, to, low + (high - low) / 3));
    double far = oracle_distance(shape, vec_mix(from, to, high - (high - low) / 3));
    if (real_min(near, far) <= margin)
      return true;
    if (real_min(near, far) - (high - low) * length / 3 > margin)
      return false;
    if (near < far)
      high -= (high - low) / 3;
    else
      low += (high - low) / 3;
  }
  return false;
}

bool oracle_line_touches(const Level *level, Vec3 from, Vec3 to, double margin) {
  for (const Solid *solid = level->terrain.solids;
       solid < level->terrain.solids + level->terrain.count; solid++) {
    Vec3 a = transform_local_point(&solid->shape.transform, from);
    Vec3 b = transform_local_point(&solid->shape.transform, to);
    Bounds line = bounds_grow(bounds_include((Bounds){a, a}, b), margin);
    Bounds box = {vec_scale(solid->shape.half, -1), solid->shape.half};
    if (!(solid->shape.flags & SHAPE_SWITCHED) && bounds_overlap(&line, &box) &&
        oracle_line_touches_shape(&solid->shape, from, to, margin))
      return true;
  }
  return false;
}

// +1 or -1 if the line passes through the gate.
static int crossing(const CrossingPlane *gate, Vec3 from, Vec3 to) {
  Vec3 normal = vec_cross(gate->across, gate->up);
  double before = vec_dot(vec_sub(from, gate->corner), normal);
  double after = vec_dot(vec_sub(to, gate->corner), normal);
  if ((before > 0) == (after > 0))
    return 0;
  Vec3 at = vec_sub(vec_mix(from, to, before / (before - after)), gate->corner);
  double u = vec_dot(at, gate->across) / vec_dot(gate->across, gate->across);
  double v = vec_dot(at, gate->up) / vec_dot(gate->up, gate->up);
  if (u <= 0 || u >= 1 || v <= 0 || v >= 1)
    return 0;
  return before > 0 ? 1 : -1;
}

static int path_crossings(const CrossingPlane *gate, const Path *path) {
  int sum = 0;
  for (int i = 1; i < path->count; i++)
    sum += crossing(gate, path->knots[i - 1].at, path->knots[i].at);
  return sum;
}

// The old rope, the new rope and the tracks of the two ends make a closed loop. If the rope has
// passed through nothing, that loop is linked with no gate's rim.
bool oracle_has_tunnelled(const Clutter *clutter, const Path *before, const Path *after) {
  Vec3 from[2] = {before->knots[0].at, before->knots[before->count - 1].at};
  Vec3 to[2] = {after->knots[0].at, after->knots[after->count - 1].at};
  for (const CrossingPlane *gate = clutter->crossing_planes;
       gate < clutter->crossing_planes + clutter->crossing_plane_count; gate++) {
    int loop = path_crossings(gate, before) + crossing(gate, from[1], to[1]) -
               path_crossings(gate, after) - crossing(gate, from[0], to[0]);
    if (loop != 0)
      return true;
  }
  return false;
}

static bool is_in_air(const Level *level, Vec3 point) {
  for (const Solid *solid = level->terrain.solids;
       solid < level->terrain.solids + level->terrain.count; solid++) {
    bool round = solid->shape.form == SHAPE_CYLINDER || solid->shape.form == SHAPE_SPHERE;
    // The corner of the skin, a weld, a slide's overshoot, and for a round shape the bulge of its
    // facets.
    if (oracle_distance(&solid->shape, point) < 0.05 + (round ? 0.075 * solid->shape.half.x : 0))
      return false;
  }
  return true;
}

static bool is_number(Vec3 v) {
  return isfinite(v.x) && isfinite(v.y) && isfinite(v.z);
}

static void judge_path(OracleReport *verdict, const Level *level, const Path *path) {
  for (int i = 0; i < path->count; i++) {
    verdict->not_numbers += !is_number(path->knots[i].at);
    if (i > 0)
      verdict->spans_in_solids +=
          oracle_line_touches(level, path->knots[i - 1].at, path->knots[i].at, 0.015);
    if (i > 0 && i < path->count - 1)
      verdict->wraps_in_air += is_in_air(level, path->knots[i].at);
  }
  verdict->wrapped += path->count > 2;
  if (path_wraps(path) > verdict->max_wraps)
    verdict->max_wraps = path_wraps(path);

  uint8_t bytes[PATH_MAX_BYTES];
  Path decoded;
  path_reset(&decoded, path->knots[0].at, path->knots[path->count - 1].at);
  bool same = path_from_bytes(&decoded, &level->terrain, bytes, path_to_bytes(path, bytes)) &&
              decoded.count == path->count;
  for (int i = 0; same && i < path->count; i++)
    same = vec_within(decoded.knots[i].at, path->knots[i].at, 1e-5);
  verdict->bad_decodes += !same;
}

// Moves each end a tenth of a unit and back, a few times, as an impatient player would.
static void wiggle(const Sim *sim, Path *path) {
  Rng rng = {7};
  for (int turn = 0; turn < 80; turn++) {
    int end = turn / 2 % 2;
    Vec3 home = path->knots[end ? path->count - 1 : 0].at;
    Vec3 places[2] = {vec_step(home, rng_direction(&rng), 0.1), home};
    for (int i = 0; i < 2; i++, turn += i == 1) {
      Obstacles obstacles;
      obstacles_begin(&obstacles, &sim->world.surroundings, path, false, sim->tick);
      path_move_end(path, &obstacles, end, places[i], PATH_MAX_WRAPS);
      path_relax(path, &obstacles, PATH_MAX_WRAPS);
    }
  }
}

static void look_for_snag(OracleReport *verdict, const Sim *sim, const Path *path) {
  verdict->snag_samples++;
  if (oracle_excess_length(sim->level, path) < SNAG_EXCESS)
    return;
  Path freed;
  path_copy(&freed, path);
  wiggle(sim, &freed);
  double excess = oracle_excess_length(sim->level, &freed);
  verdict->snags += excess >= SNAG_EXCESS;
  verdict->worst_excess = real_max(verdict->worst_excess, excess);
}

// A launch needs three spells of pulling, in which someone stands and pushes.
typedef struct Effort {
  int pushing_ticks;
} Effort;

static void judge_launch(OracleReport *verdict, const Sim *sim, int rope, Effort *effort) {
  const Character *ends = &sim->team.characters[rope];
  bool pushing = false;
  for (int end = 0; end < 2; end++) {
    const Character *other = &ends[1 - end];
    bool resists =
        other->braced || other->webbed || (other->grounded && (other->move_x || other->move_z));
    pushing |= ends[end].grounded && !ends[end].braced && (ends[end].move_x || ends[end].move_z) &&
               resists;
  }
  const RopeState *state = &sim->team.ropes[rope].state;
  effort->pushing_ticks = pushing ? effort->pushing_ticks + 1 : 0;
  if (state->launch_tick == sim->tick + ticks_from_seconds(sim->level->tuning.wind_up_time))
    verdict->unasked_launches +=
        effort->pushing_ticks < ticks_from_seconds(sim->level->tuning.pull_time) ||
        state->stage != ROPE_STAGES;
  verdict->launches += state->launch_tick == sim->tick;
}

// By its own launch, or by passing on that of a neighbour who is in flight.
static bool has_thrown(const Sim *sim, int rope, int neighbour) {
  const RopeState *state = &sim->team.ropes[rope].state;
  return state->launch_tick == sim->tick ||
         (state->relay_tick == sim->tick && sim->team.characters[neighbour].flight_ticks > 0);
}

static void judge_characters(OracleReport *verdict, const Sim *sim) {
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *character = &sim->team.characters[seat];
    verdict->not_numbers += !is_number(character->position) || !is_number(character->velocity);
    verdict->bodies_in_solids += oracle_line_touches(sim->level, character->position,
                                                     character->position, CHARACTER_RADIUS - 0.05);
    bool launched = (seat > 0 && has_thrown(sim, seat - 1, seat - 1)) ||
                    (seat < sim->team.count - 1 && has_thrown(sim, seat, seat + 1));
    verdict->unasked_launches += character->flight_ticks == 1 && !launched;
  }
}

void oracle_judge_episode(OracleReport *verdict, Scene scene, int seat_count, uint64_t seed,
                          int ticks, int snag_interval) {
  Clutter clutter;
  clutter_begin(&clutter, scene, seat_count, seed);
  clutter.level->tuning.untangle_time = 100; // Or a climb could lay a rope through a solid.
  Sim *sim = clutter.sim;
  Effort efforts[SEATS_MAX] = {0};
  Encoder encoder = {0};
  for (int tick = 0; tick < ticks; tick++, verdict->ticks++) {
    Team before;
    team_copy(&before, &sim->team);
    clutter_thrash(&clutter);
    sim_step(sim, clutter.inputs);
    judge_characters(verdict, sim);
    for (int rope = 0; rope < seat_count - 1; rope++) {
      const Path *path = &sim->team.ropes[rope].path;
      judge_path(verdict, sim->level, path);
      judge_launch(verdict, sim, rope, &efforts[rope]);
      verdict->tunnels += oracle_has_tunnelled(&clutter, &before.ropes[rope].path, path);
      verdict->loose_ends +=
          !vec_equal(path->knots[0].at, sim->team.characters[rope].position) ||
          !vec_equal(path->knots[path->count - 1].at, sim->team.characters[rope + 1].position);
      if (path->count > 2 && tick % snag_interval == snag_interval - 1)
        look_for_snag(verdict, sim, path);
    }
    snapshot_encode(&encoder, &(SnapshotHeader){.tick = sim->tick}, NULL,
                    &(SnapshotSource){&sim->progress, &sim->team, &sim->world, TICK_MAX, true});
    verdict->oversized += encoder.size > MESSAGE_MAX_UNRELIABLE;
  }
  encoder_release(&encoder);
  clutter_end(&clutter);
}

long oracle_report_faults(const OracleReport *v) {
  return v->spans_in_solids + v->tunnels + v->wraps_in_air + v->not_numbers + v->unasked_launches +
         v->bodies_in_solids + v->loose_ends + v->bad_decodes + v->oversized;
}

void oracle_report_print(const OracleReport *v, const char *name) {
  printf("%-10s %8ld ticks, %8ld wrapped, most wraps %2d, %4ld launches | spans in solids %ld, "
         "tunnels %ld, wraps in air %ld, NaN %ld, "
         "unasked launches %ld, bodies in solids %ld, loose ends %ld, wire faults %ld | snags %ld "
         "of %ld\n",
         name, v->ticks, v->wrapped, v->max_wraps, v->launches, v->spans_in_solids, v->tunnels,
         v->wraps_in_air, v->not_numbers, v->unasked_launches, v->bodies_in_solids, v->loose_ends,
         v->bad_decodes + v->oversized, v->snags, v->snag_samples);
}
