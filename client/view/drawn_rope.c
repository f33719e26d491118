#include "client/view/drawn_rope.h"

#include "common/base/trig.h"

enum { STEPS_PER_SECOND = 240, LENGTH_PASSES = 6, NEAR_MAX = 32 };

static const double STEP_SECONDS = 1.0 / STEPS_PER_SECOND;
static const double LONGEST_FRAME = 0.25;
static const double THICKNESS = 0.035;
static const double MOST_SLACK = 1.8;   // Silk is springy: it takes in the rest.
static const double KEPT_SPEED = 0.988; // In each step.
static const double GROUND_GRIP = 0.4;
static const double STIFFNESS = 0.04;
static const double PUSH = 0.03; // A squeezed segment gives way, or the rope would buckle.
// When the path slips off a corner, the picture takes a moment to follow.
static const double LEASH_SPEED = 45;
static const double WHIP_SPEED = 16;

// Where each point would be on the taut path, and how far it may stray from there.
typedef struct Guide {
  Vec3 at[DRAWN_POINTS];
  double leash[DRAWN_POINTS];
  double segment_length;
} Guide;

typedef struct NearbyShapes {
  const Shape *shapes[NEAR_MAX];
  Bounds bounds[NEAR_MAX];
  int count;
} NearbyShapes;

static void make_guide(Guide *guide, const Path *path, double limit) {
  double length = real_max(path_length(path), 1e-6);
  double drawn_length = real_clamp(limit - 0.02, length, length + MOST_SLACK);
  double sag =
      sqrt(drawn_length * drawn_length - length * length) / length / 2; // For each unit of a span.
  guide->segment_length = drawn_length / DRAWN_SEGMENTS;

  // Each span gets a whole number of segments, so that a point sits on every wrap point.
  double travelled = 0;
  int first = 0;
  guide->at[0] = path->knots[0].at;
  guide->leash[0] = 0;
  for (int knot = 1; knot < path->count; knot++) {
    double span = vec_distance(path->knots[knot - 1].at, path->knots[knot].at);
    travelled += span;
    int last =
        knot == path->count - 1
            ? DRAWN_SEGMENTS
            : (int)real_min(real_round(travelled / length * DRAWN_SEGMENTS), DRAWN_SEGMENTS - 1);
    if (last <= first && span > HULL_SKIN && first < DRAWN_SEGMENTS - 1)
      last = first + 1;
    Vec3 from = guide->at[first];
    for (int i = first + 1; i <= last; i++) {
      double share = (double)(i - first) / (last - first);
      guide->at[i] = vec_mix(from, path->knots[knot].at, share);
      guide->leash[i] = sag * span * 2 * sqrt(share * (1 - share));
    }
    if (last > first)
      first = last;
  }
}

void drawn_rope_reset(DrawnRope *drawn, const Rope *rope) {
  Guide guide;
  make_guide(&guide, &rope->path, rope->state.limit);
  Vec3 aside = transform_facing(VEC_ZERO, vec_sub(guide.at[DRAWN_SEGMENTS], guide.at[0])).x;
  for (int i = 0; i < DRAWN_POINTS; i++) // A curve, so that the slack has a side to fall to.
    drawn->at[i] = drawn->before[i] = drawn->shown[i] =
        vec_step(guide.at[i], aside, 0.5 * guide.leash[i] * trig_sin(180.0 * i / DRAWN_SEGMENTS));
  drawn->ends[0] = guide.at[0];
  drawn->ends[1] = guide.at[DRAWN_SEGMENTS];
  drawn->unstepped_seconds = 0;
  drawn->is_tight = drawn->is_scorched = false;
}

void drawn_rope_whip(DrawnRope *drawn) {
  Transform along = transform_facing(VEC_ZERO, vec_sub(drawn->ends[1], drawn->ends[0]));
  for (int i = 1; i < DRAWN_SEGMENTS; i++) {
    double degrees = 720.0 * i / DRAWN_SEGMENTS;
    Vec3 kick = transform_direction(&along, (Vec3){0.5 * trig_cos(degrees), trig_sin(degrees), 0});
    drawn->before[i] = vec_step(drawn->before[i], kick, -WHIP_SPEED * STEP_SECONDS);
  }
}

// Distance constraints, relaxed from each end in turn.
static void keep_length(DrawnRope *drawn, double segment_length) {
  for (int pass = 0; pass < LENGTH_PASSES; pass++)
    for (int k = 0; k < DRAWN_SEGMENTS; k++) {
      int i = pass % 2 ? DRAWN_SEGMENTS - 1 - k : k;
      Vec3 span = vec_sub(drawn->at[i + 1], drawn->at[i]);
      double stretch = vec_length(span) - segment_length;
      Vec3 excess = vec_scale(vec_unit(span), stretch * (stretch > 0 ? 0.5 : PUSH));
      if (i > 0)
        drawn->at[i] = vec_add(drawn->at[i], excess);
      if (i + 1 < DRAWN_SEGMENTS)
        drawn->at[i + 1] = vec_sub(drawn->at[i + 1], excess);
    }
}

// Silk bends in curves, not kinks.
static void straighten(DrawnRope *drawn) {
  Vec3 previous = drawn->at[0];
  for (int i = 1; i < DRAWN_SEGMENTS; i++) {
    Vec3 nudge =
        vec_scale(vec_sub(vec_mix(previous, drawn->at[i + 1], 0.5), drawn->at[i]), STIFFNESS);
    previous = drawn->at[i];
    drawn->at[i] = vec_add(drawn->at[i], nudge);
    drawn->before[i] = vec_add(drawn->before[i], nudge);
  }
}

static void rest_on_surfaces(DrawnRope *drawn, int i, const NearbyShapes *near) {
  Bounds point = bounds_around(drawn->at[i], THICKNESS);
  for (int k = 0; k < near->count; k++) {
    if (!bounds_overlap(&point, &near->bounds[k]))
      continue;
    Surface surface = shape_nearest(near->shapes[k], drawn->at[i]);
    if (surface.distance >= THICKNESS)
      continue;
    drawn->at[i] = vec_step(drawn->at[i], surface.normal, THICKNESS - surface.distance);
    drawn->before[i] =
        vec_mix(drawn->before[i], drawn->at[i], GROUND_GRIP * real_max(surface.normal.y, 0.1));
  }
}

static void step(DrawnRope *drawn, const Guide *guide, const NearbyShapes *near, double gravity) {
  // Verlet integration.
  Vec3 start[DRAWN_POINTS];
  for (int i = 0; i < DRAWN_POINTS; i++) {
    start[i] = drawn->at[i];
    drawn->at[i] = vec_step(drawn->at[i], vec_sub(drawn->at[i], drawn->before[i]), KEPT_SPEED);
    drawn->at[i].y -= gravity * STEP_SECONDS * STEP_SECONDS;
    drawn->before[i] = start[i];
  }

  // Constraints: the ends, bending and length, and then each point's leash and the surfaces.
  drawn->at[0] = guide->at[0];
  drawn->at[DRAWN_SEGMENTS] = guide->at[DRAWN_SEGMENTS];
  straighten(drawn);
  keep_length(drawn, guide->segment_length);
  for (int i = 1; i < DRAWN_SEGMENTS; i++) {
    Vec3 leashed = vec_toward(guide->at[i], drawn->at[i], guide->leash[i]);
    drawn->at[i] = vec_toward(start[i], leashed, LEASH_SPEED * STEP_SECONDS);
    bool caught = !vec_within(drawn->at[i], guide->at[i],
                              guide->leash[i] + 0.1); // On the wrong side of something.
    if (!caught)
      rest_on_surfaces(drawn, i, near);
  }
}

static void find_near(NearbyShapes *near, const Path *path, const Surroundings *surroundings,
                      Part *parts, int64_t tick) {
  Bounds region = bounds_around(path->knots[0].at, 0);
  for (int i = 1; i < path->count; i++)
    region = bounds_include(region, path->knots[i].at);
  region = bounds_grow(region, 2 * MOST_SLACK);
  near->count = 0;
  int part_count = surroundings->parts(surroundings->context, region, tick, parts, NEAR_MAX / 2);
  for (int i = 0; i < part_count; i++)
    if (shape_is_solid(&parts[i].shape))
      near->shapes[near->count++] = &parts[i].shape;
  for (BvhQuery search = bvh_query(&surroundings->terrain->bvh, region);
       near->count < NEAR_MAX && bvh_next(&search);)
    if (surroundings_has(surroundings, &surroundings->terrain->solids[search.id]))
      near->shapes[near->count++] = &surroundings->terrain->solids[search.id].shape;
  for (int i = 0; i < near->count; i++)
    near->bounds[i] = shape_bounds(near->shapes[i]);
}

void drawn_rope_update(DrawnRope *drawn, const Rope *rope, const Surroundings *surroundings,
                       int64_t tick, double seconds) {
  NearbyShapes near;
  Part parts[NEAR_MAX / 2];
  find_near(&near, &rope->path, surroundings, parts, tick);
  Path path;
  path_copy(&path, &rope->path);
  Knot *knots[2] = {&path.knots[0], &path.knots[path.count - 1]};
  const Vec3 ends[2] = {knots[0]->at, knots[1]->at};

  // Fixed steps, with the ends moving evenly from their places in the last frame.
  seconds = real_min(seconds, LONGEST_FRAME);
  drawn->unstepped_seconds += seconds;
  while (seconds > 0 && drawn->unstepped_seconds >= STEP_SECONDS - 1e-9) {
    drawn->unstepped_seconds -= STEP_SECONDS;
    for (int end = 0; end < 2; end++)
      knots[end]->at = vec_mix(ends[end], drawn->ends[end],
                               real_clamp(drawn->unstepped_seconds / seconds, 0, 1));
    Guide guide;
    make_guide(&guide, &path, drawn->is_tight || drawn->is_scorched ? 0 : rope->state.limit);
    step(drawn, &guide, &near, surroundings->tuning->gravity);
  }

  // The last step is up to a step old, so the ends' movement since then is spread along the rope.
  for (int i = 0; i < DRAWN_POINTS; i++) {
    Vec3 lag = vec_mix(vec_sub(ends[0], drawn->at[0]), vec_sub(ends[1], drawn->at[DRAWN_SEGMENTS]),
                       (double)i / DRAWN_SEGMENTS);
    drawn->shown[i] = vec_add(drawn->at[i], lag);
  }
  drawn->ends[0] = ends[0];
  drawn->ends[1] = ends[1];
}
