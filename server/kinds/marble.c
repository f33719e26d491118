#include "common/kinds/marble.h"

#include "server/sim/bodies.h"
#include "server/sim/rigid_ball.h"
#include "server/sim/rope_touch.h"

// A tick is: marbles push each other; ropes and wind push them; then each flies and meets the
// characters, the parts and the terrain. What comes later wins, so nothing is pushed through a
// wall.

enum {
  MOST_PARTS = 8 + SEATS_MAX,
  MOST_PAIRS = 6 * LEVEL_MAX_BODIES, // Equal balls can touch twelve others each.
  PAIR_PASSES = 3,
  SETTLING_TICKS = 5, // One that has been still for less than this wakes those that it touches.
  SUPPORT_CHECK_TICKS = 8, // How often a sleeper looks whether what holds it is still there.
};

static const double MOST_SPEED = 40;
static const double TOUCHING = 0.05; // A gap that still counts as resting on something.
static const double STILL_DISTANCE = 0.04;
static const double HEAP_STILL_SHARE = 0.4; // Of its radius: a marble in a heap jostles by less.
static const double STILL_SPEED = 0.05;
static const double CROWDED_SHARE = 0.08; // Of the distance at which two touch.
static const double PAIR_BOUNCE = 0.6;
static const double RESTING_SPEED = 1.5; // One that lands on another more slowly just sits on it.
static const double RESTING_SLOPE = 0.7; // The least y of the normal between two that stack.
static const double ROLLING_DRAG = 3.5;  // units/s² at the rim.
static const double SPIN_DAMPING = 1;    // 1/s
// The share of its horizontal speed and spin that a slow marble in a heap keeps in each tick.
static const double HEAP_KEEPS = 0.5;
static const double WIND_DRAG = 2; // 1/s
static const double GUST_SPEED = 8;

typedef struct Marble {
  const Entity *entity;
  RigidBall ball;
  Vec3 start; // Where it began the tick.
  bool is_asleep;
  bool has_moved, is_supported; // As of the last tick.
  int neighbours;               // The marbles that it touches.
} Marble;

typedef struct Marbles {
  Sim *sim;
  int count;
  Marble at[LEVEL_MAX_BODIES];
  TightSpans spans;
  PartCache cache;
} Marbles;

static void load(Marbles *marbles, Sim *sim) {
  marbles->sim = sim;
  marbles->count = 0;
  for (int i = 0; i < sim->level->body_count; i++) {
    const Entity *entity = sim->level->bodies[i];
    if (entity->kind != KIND_marble)
      continue;
    const MarbleState *state = sim_state(sim, entity);
    Vec3 position = body_position(sim, entity);
    marbles->at[marbles->count++] = (Marble){
        .entity = entity,
        .ball = {.radius = body_params(entity)->radius,
                 .position = position,
                 .velocity = state->velocity,
                 .spin = state->spin},
        .start = position,
        .is_asleep = state->body.asleep,
        .has_moved = state->still_ticks < SETTLING_TICKS,
        .is_supported = state->supports != 0,
    };
  }
  tight_spans_list(&marbles->spans, &sim->team);
  part_cache_clear(&marbles->cache);
}

// Sharing the push would sink a stack into the floor, so the lower of two at rest does not give
// way.
static bool rests_on(Marble *upper, const Marble *lower, Vec3 normal, double depth,
                     double closing) {
  if (normal.y < RESTING_SLOPE || !lower->is_supported || closing > RESTING_SPEED)
    return false;
  bool is_carried = !vec_within(lower->ball.velocity, VEC_ZERO, RESTING_SPEED);
  upper->ball.position = vec_step(upper->ball.position, normal, depth);
  rigid_ball_rebound(&upper->ball, normal,
                     is_carried ? lower->ball.velocity : vec_flat(lower->ball.velocity));
  return true;
}

// `a` is awake.
static void collide_pair(Marble *a, Marble *b) {
  Vec3 gap = vec_sub(b->ball.position, a->ball.position);
  double depth = a->ball.radius + b->ball.radius - vec_length(gap);
  b->is_asleep &= !a->has_moved;
  if (depth <= 0)
    return;

  Vec3 normal = vec_within(gap, VEC_ZERO, 1e-6) ? (Vec3){1, 0, 0} : vec_unit(gap);
  double closing = real_max(vec_dot(vec_sub(a->ball.velocity, b->ball.velocity), normal), 0);
  if (rests_on(b, a, normal, depth, closing) ||
      rests_on(a, b, vec_scale(normal, -1), depth, closing))
    return;

  // Where a layer is too crowded to part them sideways, the higher one is squeezed up out of it.
  Marble *higher = normal.y > 0 ? b : a;
  double excess = depth - CROWDED_SHARE * (a->ball.radius + b->ball.radius);
  if (excess > 0 && closing < RESTING_SPEED) {
    higher->is_asleep = false;
    higher->ball.position.y += 2 * excess;
  }

  // A sleeper does not give way either.
  double a_give = 1 / body_params(a->entity)->weight;
  double b_give = b->is_asleep ? 0 : 1 / body_params(b->entity)->weight;
  double a_share = a_give / (a_give + b_give);
  double push = closing * (closing > RESTING_SPEED ? 1 + PAIR_BOUNCE : 1);
  a->ball.position = vec_step(a->ball.position, normal, -depth * a_share);
  b->ball.position = vec_step(b->ball.position, normal, depth * (1 - a_share));
  a->ball.velocity = vec_step(a->ball.velocity, normal, -push * a_share);
  b->ball.velocity = vec_step(b->ball.velocity, normal, push * (1 - a_share));
  a->ball.has_touched |= normal.y < 0;
  b->ball.has_touched |= normal.y > 0;
}

static bool are_touching(const Marble *a, const Marble *b) {
  return vec_within(a->ball.position, b->ball.position, a->ball.radius + b->ball.radius + TOUCHING);
}

// In a heap, parting one pair presses others together, so the contacts are solved in several passes
// (Gauss-Seidel).
static void collide_pairs(Marbles *marbles) {
  Marble *pairs[MOST_PAIRS][2];
  int count = 0;
  Marble *end = marbles->at + marbles->count;
  for (Marble *a = marbles->at; a < end; a++)
    for (Marble *b = marbles->at; b < end && !a->is_asleep && count < MOST_PAIRS; b++)
      if ((b > a || b->is_asleep) && are_touching(a, b)) {
        pairs[count][0] = a;
        pairs[count++][1] = b;
        a->neighbours++;
        b->neighbours++;
      }

  for (int pass = 0; pass < PAIR_PASSES; pass++)
    for (int i = 0; i < count; i++)
      collide_pair(pairs[i][0], pairs[i][1]);
}

static void meet_ropes(const Marbles *marbles, Marble *marble) {
  RigidBall *ball = &marble->ball;
  SpanContact contact;
  for (int i = 0; i < marbles->spans.count; i++) {
    if (!span_meets(&marbles->spans.at[i], ball->position, ball->radius, ball->velocity, &contact))
      continue;
    double closing =
        real_max(vec_dot(vec_sub(contact.velocity, ball->velocity), contact.normal), 0);
    marble->is_asleep &= closing == 0 && contact.depth < TOUCHING;
    ball->position = vec_step(ball->position, contact.normal, contact.depth);
    ball->velocity = vec_step(ball->velocity, contact.normal, closing);
  }
}

// The parts near a marble, and the characters as parts too.
static int gather_parts(Marbles *marbles, const RigidBall *ball, Part *parts) {
  const Team *team = &marbles->sim->team;
  double reach = ball->radius + vec_length(ball->velocity) * TICK_SECONDS + TOUCHING;
  int count = part_cache_find(&marbles->cache, marbles->sim, bounds_around(ball->position, reach),
                              parts, MOST_PARTS - SEATS_MAX);
  for (const Character *each = team->characters; each < team->characters + team->count; each++)
    if (vec_within(each->position, ball->position, reach + CHARACTER_RADIUS))
      parts[count++] =
          (Part){.shape = shape_sphere(each->position, CHARACTER_RADIUS),
                 .before = transform_at(vec_step(each->position, each->velocity, -TICK_SECONDS))};
  return count;
}

static bool is_near(const RigidBall *ball, const Shape *shape) {
  return shape_is_solid(shape) &&
         shape_nearest(shape, ball->position).distance < ball->radius + TOUCHING;
}

static int32_t count_supports(const Marbles *marbles, const Marble *marble) {
  const RigidBall *ball = &marble->ball;
  const Surroundings *surroundings = &marbles->sim->world.surroundings;
  int32_t count = 0;
  for (BvhQuery search = bvh_query(&surroundings->terrain->bvh,
                                   bounds_around(ball->position, ball->radius + TOUCHING));
       bvh_next(&search);) {
    const Solid *solid = &surroundings->terrain->solids[search.id];
    count += surroundings_has(surroundings, solid) && is_near(ball, &solid->shape);
  }
  for (int i = 0; i < ball->part_count; i++)
    count += is_near(ball, &ball->parts[i].shape);
  for (const Marble *other = marbles->at; other < marbles->at + marbles->count; other++)
    count += other != marble && are_touching(marble, other);
  return count;
}

static bool is_disturbed(const Marbles *marbles, const Marble *marble) {
  const RigidBall *ball = &marble->ball;
  const Sim *sim = marbles->sim;
  for (const Part *part = ball->parts; part < ball->parts + ball->part_count; part++)
    if (is_near(ball, &part->shape) &&
        !vec_within(part_velocity(part, ball->position), VEC_ZERO, STILL_SPEED))
      return true;
  return (sim->tick + marble->entity->body) % SUPPORT_CHECK_TICKS == 0 &&
         count_supports(marbles, marble) !=
             ((const MarbleState *)sim_state(sim, marble->entity))->supports;
}

static void feel_wind(Marble *marble) {
  RigidBall *ball = &marble->ball;
  Vec3 wind = parts_wind(ball->parts, ball->part_count, ball->position);
  if (vec_equal(wind, VEC_ZERO))
    return;
  Vec3 way = vec_unit(wind);
  ball->velocity = vec_step(ball->velocity, way,
                            real_max(vec_length(wind) - vec_dot(ball->velocity, way), 0) *
                                WIND_DRAG * TICK_SECONDS);
  marble->is_asleep = false;
}

static void lost(Sim *sim, const Entity *entity) {
  *(MarbleState *)sim_mutable_state(sim, entity) = (MarbleState){0};
}

static void store(const Marbles *marbles, const Marble *marble) {
  Sim *sim = marbles->sim;
  const RigidBall *ball = &marble->ball;
  const MarbleState *known = sim_state(sim, marble->entity);
  MarbleState next = {
      .body.offset = vec_quantise(vec_sub(ball->position, marble->entity->root.at)),
      .velocity = vec_quantise(ball->velocity),
      .spin = vec_quantise(vec_limit(ball->spin, 2 * MOST_SPEED / ball->radius)),
      .supports = ball->has_touched,
  };
  if (vec_length(next.body.offset) > BODY_RANGE || ball->position.y < LEVEL_DEADLY_DEPTH) {
    lost(sim, marble->entity);
    return;
  }

  // A marble that has stayed in one place for long enough falls asleep.
  bool is_still =
      vec_within(next.body.offset, known->still_offset,
                 marble->neighbours >= 2 ? HEAP_STILL_SHARE * ball->radius : STILL_DISTANCE);
  bool is_restless =
      known->body.asleep ||
      !vec_equal(parts_wind(ball->parts, ball->part_count, ball->position), VEC_ZERO);
  next.still_offset = is_still ? known->still_offset : next.body.offset;
  if (is_still)
    next.still_ticks = is_restless ? SETTLING_TICKS : known->still_ticks + 1;
  if (next.still_ticks >= MARBLE_SLEEP_TICKS)
    next = (MarbleState){.body = {next.body.offset, true},
                         .still_offset = next.body.offset,
                         .still_ticks = MARBLE_SLEEP_TICKS,
                         .supports = count_supports(marbles, marble)};

  *(MarbleState *)(next.body.asleep ? sim_mutable_state : sim_moving_state)(sim, marble->entity) =
      next;
  body_touch_sensors(sim, marble->entity);
}

static void move(Marbles *marbles, Marble *marble) {
  RigidBall *ball = &marble->ball;
  if (marble->neighbours >= 2 && vec_within(ball->velocity, VEC_ZERO, RESTING_SPEED)) {
    ball->velocity = vec_step(ball->velocity, vec_flat(ball->velocity), HEAP_KEEPS - 1);
    ball->spin = vec_scale(ball->spin, HEAP_KEEPS);
  }
  meet_ropes(marbles, marble);
  ball->position = marble->is_asleep ? marble->start
                                     : vec_toward(marble->start, ball->position, ball->radius / 5);

  Part parts[MOST_PARTS];
  ball->parts = parts;
  ball->part_count = gather_parts(marbles, ball, parts);
  feel_wind(marble);
  if (!marble->is_asleep || is_disturbed(marbles, marble)) {
    ball->velocity = vec_limit(ball->velocity, MOST_SPEED);
    rigid_ball_step(ball, marbles->sim);
    if (ball->has_touched)
      ball->spin = vec_toward(
          ball->spin, VEC_ZERO,
          (ROLLING_DRAG / ball->radius + SPIN_DAMPING * vec_length(ball->spin)) * TICK_SECONDS);
    store(marbles, marble);
  }
  ball->parts = NULL;
}

static void step_all(Sim *sim) {
  Marbles marbles; // Large, and filled as needed.
  load(&marbles, sim);
  collide_pairs(&marbles);
  for (int i = 0; i < marbles.count; i++)
    move(&marbles, &marbles.at[i]);
}

static void gust(Sim *sim, const Entity *entity, Vec3 way) {
  MarbleState *state = sim_moving_state(sim, entity);
  Vec3 push = vec_scale(vec_unit(vec_flat(way)), vec_length(way) * GUST_SPEED);
  *state = (MarbleState){.body.offset = state->body.offset,
                         .velocity = vec_quantise(vec_add(state->velocity, push)),
                         .spin = state->spin};
}

const ServerKind marble_server = {.gust = gust, .lost = lost, .step_all = step_all};
