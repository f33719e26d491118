#include "common/motion/rope.h"

#include "common/base/trig.h"
#include "common/motion/cling.h"
#include "common/motion/species.h"
#include "common/schema/field_inline.h"

static const double TAUT_WITHIN = 0.03;
static const double SHORTEST = 1.0;    // Reeling stops here.
static const double REEL_STALL = 0.04; // A partner who is stuck is hauled no harder than this.
// units/s, so that a hanging partner is lowered, not dropped.
static const double PAY_OUT_SPEED = 6;
static const double FOLLOW_SLACK = 0.02;
static const double WALKING_SLACK = 0.25; // More than anyone walks, rolls or dashes in a tick.
static const double STRAINING = 0.4;      // The share of a full push that must point away.
// A rope whose level part is less than this is upright, and a push in any direction pulls on it.
static const double LEAST_SLANT = 0.15;
static const double RELAY_SHARE = 0.4; // Of the launch speed: a slower flight only drags.

static const Field fields[] = {
    FIELD(1, RopeState, stage, .initial = {1}, RANGE(1, ROPE_STAGES)),
    FIELD(2, RopeState, limit, RANGE(0, 100)),
    FIELD(3, RopeState, pull_ticks, RANGE(0, 10000)),
    FIELD(4, RopeState, launch_tick, ANY_TICK),
    FIELD(5, RopeState, untangle_ticks, RANGE(0, 10000)),
    FIELD(6, RopeState, passing, .initial = {false}),
    FIELD(7, RopeState, relay_tick, ANY_TICK),
    FIELD(8, RopeState, slip_tick, ANY_TICK, .flags = FIELD_HASHED_IF_SET),
};

UNROLLED_TABLE(rope_table, RopeState, fields);

double rope_stage_limit(const Tuning *tuning, int stage) {
  return real_quantise(tuning->rope_length + tuning->stage_length * (stage - 1));
}

void rope_reset(Rope *rope, const Tuning *tuning, Vec3 from, Vec3 to) {
  rope->state = (RopeState){.stage = 1, .limit = rope_stage_limit(tuning, 1), .passing = true};
  path_reset(&rope->path, from, to);
}

bool rope_is_taut(const Rope *rope) {
  return path_length(&rope->path) >= rope->state.limit - TAUT_WITHIN;
}

bool rope_is_tight(const Rope *rope) {
  return path_length(&rope->path) >= ROPE_TIGHT_SHARE * rope->state.limit;
}

// The way that the rope pulls end 0 or 1.
static Vec3 rope_direction(const Rope *rope, int end) {
  const Knot *knots = rope->path.knots;
  int last = rope->path.count - 1;
  return vec_unit(end ? vec_sub(knots[last - 1].at, knots[last].at)
                      : vec_sub(knots[1].at, knots[0].at));
}

static bool reels(const Character *character) {
  return character->braced && character->buttons & BUTTON_REEL && species_of(character)->reels &&
         character->climb.phase == CLIMB_NONE;
}

static bool pushes_away(const Rope *rope, const Character *character, int end) {
  if (!character->grounded || character_is_anchor(character) || character->stagger_ticks > 0)
    return false;
  Input input = character_last_input(character);
  Vec3 toward = vec_flat(rope_direction(rope, end));
  Vec3 move = input_move(&input);
  if (character_clings(character))
    return -vec_dot(cling_heading(character), rope_direction(rope, end)) * vec_length(move) >
           STRAINING;
  return (vec_length(toward) > LEAST_SLANT ? -vec_dot(move, vec_unit(toward)) : vec_length(move)) >
         STRAINING;
}

bool rope_is_pulled(const Rope *rope, const Character ends[2]) {
  for (int end = 0; end < 2; end++)
    if (pushes_away(rope, &ends[end], end) || reels(&ends[end]) ||
        (ends[end].tugged && !ends[end].grounded))
      return rope_is_tight(rope);
  return false;
}

// Someone with a foothold pushes away, and the other end does not give.
static bool is_overloaded(const Rope *rope, const Character ends[2]) {
  if (reels(&ends[0]) || reels(&ends[1]))
    return false;
  bool first = pushes_away(rope, &ends[0], 0);
  if (!first && !character_is_anchor(&ends[0]))
    return false;
  return pushes_away(rope, &ends[1], 1) || (first && character_is_anchor(&ends[1]));
}

static void untangle(Rope *rope, const Character ends[2], const Tuning *tuning) {
  RopeState *state = &rope->state;
  // A climber may go back by another side of a solid than the rope does.
  bool holds_climber =
      (character_climbs(&ends[0]) || character_climbs(&ends[1])) && rope_is_taut(rope);
  bool asked = ((ends[0].buttons | ends[1].buttons) & BUTTON_UNTANGLE || holds_climber) &&
               path_wraps(&rope->path) > 0;
  state->untangle_ticks = asked ? state->untangle_ticks + 1 : 0;
  if (state->untangle_ticks < ticks_from_seconds(tuning->untangle_time))
    return;
  path_reset(&rope->path, ends[0].position, ends[1].position);
  state->passing = true;
  state->untangle_ticks = 0;
}

bool rope_end_lowers(const Character *character, const Tuning *tuning) {
  return tuning->lower_speed > 0 && character->braced && character->buttons & BUTTON_JUMP;
}

// A braced player holds a shortened rope. It runs freely for a partner who walks, and slowly or not
// at all for one who hangs. Lowering also takes in the slack, so that there is no drop.
static double held_limit(const Rope *rope, const Character ends[2], const Tuning *tuning) {
  bool lowering = rope_end_lowers(&ends[0], tuning) || rope_end_lowers(&ends[1], tuning);
  double length = path_length(&rope->path);
  double limit = rope->state.limit;
  if (ends[0].grounded && ends[1].grounded) {
    double paid_out = length + WALKING_SLACK;
    limit = lowering ? paid_out : real_max(limit, paid_out);
  } else if (lowering) {
    limit = real_min(limit, length + WALKING_SLACK) + tuning->lower_speed * TICK_SECONDS;
  }
  return real_clamp(limit, SHORTEST, rope_stage_limit(tuning, 1));
}

static double next_limit(const Rope *rope, const Character ends[2], const Tuning *tuning,
                         int64_t tick) {
  const RopeState *state = &rope->state;
  double rest = rope_stage_limit(tuning, 1);

  // A wind-up freezes the limit, and a climber is given rope.
  if (state->launch_tick >= tick)
    return state->limit;
  if (character_climbs(&ends[0]) || character_climbs(&ends[1]))
    return real_max(state->limit, real_min(rest, path_length(&rope->path) + WALKING_SLACK));

  // Reeling hauls it in, and a brace holds it.
  if (reels(&ends[0]) || reels(&ends[1])) {
    double length = path_length(&rope->path);
    double hauled = real_min(state->limit, length) - rest / tuning->reel_time * TICK_SECONDS;
    return real_min(state->limit, real_max(SHORTEST, real_max(hauled, length - REEL_STALL)));
  }
  if (tuning->lower_speed > 0 && state->limit <= rest && (ends[0].braced || ends[1].braced))
    return held_limit(rope, ends, tuning);

  // A shortened rope goes back to its usual length.
  if (state->limit < rest) {
    bool hanging = (ends[0].braced && !ends[1].grounded) || (ends[1].braced && !ends[0].grounded);
    if (!rope_is_taut(rope))
      return rest;
    return hanging ? state->limit : real_min(rest, state->limit + PAY_OUT_SPEED * TICK_SECONDS);
  }

  // A stretched one stays so while it is pulled, or while anyone is in flight.
  if (state->stage == 1 || ends[0].flight_ticks > 0 || ends[1].flight_ticks > 0)
    return state->limit;
  if (is_overloaded(rope, ends))
    return rope_stage_limit(tuning, state->stage);
  // On the way back the limit only follows the length down, so it never yanks.
  return real_clamp(path_length(&rope->path) + FOLLOW_SLACK, rest, state->limit);
}

void rope_prepare(Rope *rope, const Character ends[2], const Tuning *tuning, int64_t tick) {
  RopeState *state = &rope->state;
  untangle(rope, ends, tuning);
  state->limit = real_quantise(next_limit(rope, ends, tuning, tick));
  while (state->stage > 1 && state->limit <= rope_stage_limit(tuning, state->stage - 1))
    state->stage--;
}

static Vec3 launch_velocity(Vec3 along_rope, const Tuning *tuning) {
  Vec3 upward = vec_unit(vec_in_plane(VEC_UP, along_rope));
  Vec3 aim = vec_step(vec_scale(along_rope, trig_cos(tuning->launch_tilt)), upward,
                      trig_sin(tuning->launch_tilt));
  bool past_upright = vec_dot(vec_flat(aim), along_rope) < 0;
  return vec_scale(past_upright ? VEC_UP : vec_unit(aim), tuning->launch_speed);
}

static void launch(const Rope *rope, Character ends[2], int end, const Tuning *tuning) {
  Character *character = &ends[end];
  if (character_is_anchor(character))
    return;
  character_kick(character,
                 vec_sub(launch_velocity(rope_direction(rope, end), tuning), character->velocity),
                 0);
  character->flight_ticks = 1;
  character->tugged = false;
}

void rope_finish(Rope *rope, Character ends[2], const Tuning *tuning, int64_t tick) {
  RopeState *state = &rope->state;
  for (int end = 0; end < 2 && state->launch_tick == tick; end++)
    launch(rope, ends, end, tuning);
  if (state->launch_tick >= tick)
    return;

  bool full_length = state->limit >= rope_stage_limit(tuning, state->stage);
  if (!full_length || !is_overloaded(rope, ends))
    state->pull_ticks = 0;
  else if (rope_is_taut(rope))
    state->pull_ticks++;
  else if (state->pull_ticks > 0)
    state->pull_ticks--;
  if (state->pull_ticks < ticks_from_seconds(tuning->pull_time))
    return;

  state->pull_ticks = 0;
  if (state->stage == ROPE_STAGES)
    state->launch_tick = tick + ticks_from_seconds(tuning->wind_up_time);
  else
    state->limit = rope_stage_limit(tuning, ++state->stage);
}

void rope_pass_launch(Rope *rope, Character ends[2], int from, const Tuning *tuning, int64_t tick) {
  RopeState *state = &rope->state;
  const Character *flyer = &ends[from];
  const Character *next = &ends[1 - from];
  int64_t before_flight = tick - flyer->flight_ticks;
  if (flyer->flight_ticks == 0 || next->flight_ticks > 0 || character_is_anchor(next) ||
      state->launch_tick > before_flight || state->relay_tick > before_flight)
    return;
  double parting = -vec_dot(flyer->velocity, rope_direction(rope, from)) -
                   vec_dot(next->velocity, rope_direction(rope, 1 - from));
  if (parting < RELAY_SHARE * tuning->launch_speed ||
      path_length(&rope->path) + parting * TICK_SECONDS < state->limit - TAUT_WITHIN)
    return;
  launch(rope, ends, 1 - from, tuning);
  if (flyer->velocity.y > next->velocity.y) // It follows the higher arc, over the same wall.
    ends[1 - from].velocity = flyer->velocity;
  state->relay_tick = tick;
}
