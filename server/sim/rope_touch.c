#include "server/sim/rope_touch.h"

#include "server/sim/reaction.h"

// A rope is tied at a character's middle, and would pass over a small marble. So it counts as
// reaching this far up and down.
static const double ROPE_HEIGHT = 0.35;
static const double ROPE_RADIUS = 0.05;
static const double FARTHEST_SWEEP = 1; // In one tick, by a rope and a ball together.

static const Solid *worked_solid(const Terrain *terrain, const Knot *knot) {
  bool is_fixed = knot->solid != NO_SOLID && knot->solid < terrain->count;
  return is_fixed && terrain->solids[knot->solid].shape.flags & SHAPE_WORKED
             ? &terrain->solids[knot->solid]
             : NULL;
}

// Each run of wrap points on one solid is one pull.
static void pull_solids(Sim *sim, const Path *path) {
  Pull pull = {0};
  for (const Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++) {
    const Solid *solid = worked_solid(&sim->level->terrain, knot);
    if (!solid)
      continue;
    Vec3 force =
        vec_add(vec_unit(vec_sub(knot[-1].at, knot->at)), vec_unit(vec_sub(knot[1].at, knot->at)));
    pull = (Pull){pull.bend + vec_length(force), vec_add(pull.force, force)};
    if (knot[1].solid == knot->solid)
      continue;
    const Entity *owner = &sim->level->entities[solid->owner];
    server_kind_of(owner)->pulled(sim, owner, pull);
    pull = (Pull){0};
  }
}

static bool passes_through(const Path *path, const Shape *shape, Vec3 *at) {
  for (int i = 1; i < path->count; i++) {
    Vec3 span = vec_sub(path->knots[i].at, path->knots[i - 1].at);
    Sweep line = {path->knots[i - 1].at, vec_unit(span), vec_length(span), 0};
    Hit hit = {0};
    if (shape_nearest(shape, line.from).distance < 0 || shape_sweep(shape, &line, &hit)) {
      *at = vec_step(line.from, line.direction, hit.distance);
      return true;
    }
  }
  return false;
}

static void touch_sensors_of(Sim *sim, int rope) {
  const Path *path = &sim->team.ropes[rope].path;
  const Character *ends = &sim->team.characters[rope];
  Bounds bounds = bounds_around(path->knots[0].at, 0);
  for (int i = 1; i < path->count; i++)
    bounds = bounds_include(bounds, path->knots[i].at);

  for (BvhQuery search = bvh_query(&sim->level->reaches, bounds); bvh_next(&search);) {
    const Entity *entity = &sim->level->entities[search.id];
    const ServerKind *kind = server_kind_of(entity);
    if (!kind->rope_touch)
      continue;
    Shapes sensors;
    sensors.count = 0;
    kind->sensors(entity, sim_state(sim, entity), (Moment){sim->tick, 0}, &sensors);
    Vec3 at;
    for (int i = 0; i < sensors.count; i++)
      if (passes_through(path, &sensors.at[i], &at))
        kind->rope_touch(
            sim, entity,
            rope + (vec_distance(ends[1].position, at) < vec_distance(ends[0].position, at)), at);
  }
}

void ropes_touch(Sim *sim) {
  for (int i = 0; i < sim->team.count - 1; i++) {
    const Rope *rope = &sim->team.ropes[i];
    if (path_wraps(&rope->path) > 0 && rope_is_pulled(rope, &sim->team.characters[i]))
      pull_solids(sim, &rope->path);
    touch_sensors_of(sim, i);
  }
}

void tight_spans_list(TightSpans *spans, const Team *team) {
  spans->count = 0;
  for (int seat = 0; seat < team->count - 1; seat++) {
    const Path *path = &team->ropes[seat].path;
    if (!rope_is_tight(&team->ropes[seat]))
      continue;
    for (int i = 1; i < path->count && spans->count < (int)COUNT_OF(spans->at); i++) {
      Vec3 from = path->knots[i - 1].at;
      Vec3 to = path->knots[i].at;
      spans->at[spans->count++] =
          (Span){from,
                 to,
                 i == 1 ? team->characters[seat].velocity : VEC_ZERO,
                 i == path->count - 1 ? team->characters[seat + 1].velocity : VEC_ZERO,
                 bounds_grow(bounds_include(bounds_around(from, 0), to), FARTHEST_SWEEP),
                 seat};
    }
  }
}

bool span_meets(const Span *span, Vec3 centre, double radius, Vec3 velocity, SpanContact *contact) {
  Bounds ball = bounds_around(centre, radius);
  if (!bounds_overlap(&ball, &span->bounds))
    return false;

  double share = vec_nearest_share(span->from, span->to, centre);
  if (share == 0 || share == 1)
    return false; // A character or a solid is there.
  contact->velocity = vec_mix(span->from_velocity, span->to_velocity, share);
  Vec3 offset = vec_sub(centre, vec_mix(span->from, span->to, share));
  Vec3 closing =
      vec_in_plane(vec_sub(velocity, contact->velocity), vec_unit(vec_sub(span->to, span->from)));
  Vec3 offset_before = vec_step(offset, closing, -TICK_SECONDS);
  offset.y = real_toward(offset.y, 0, ROPE_HEIGHT);
  offset_before.y = real_toward(offset_before.y, 0, ROPE_HEIGHT);

  // A quick rope may have gone past the ball's centre within the tick.
  bool has_crossed = vec_dot(offset, offset_before) < 0;
  contact->normal = vec_unit(has_crossed ? offset_before : offset);
  contact->depth = radius + ROPE_RADIUS - vec_dot(offset, contact->normal);
  return contact->depth > 0;
}
