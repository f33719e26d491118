// A tick is: controls, four substeps, then the ropes' paths and rules. A substep is velocity
// Verlet with the rope as its constraint (RATTLE), so a free fall is exact and a swing keeps its
// energy.
#include "common/motion/team.h"

#include <assert.h>
#include <string.h>

#include "common/motion/climb.h"
#include "common/motion/control.h"
#include "common/motion/haul.h"
#include "common/motion/rope_work.h"
#include "common/motion/species.h"
#include "common/motion/tension.h"

enum { PASSES_PER_EXTRA_ROPE = 8, TAKE_UP_PASSES = 2, LATE_TAKE_UPS = 3 };

// The path follows its end at least this often, so the straight line that it sweeps stays in the
// space that the character's ball has cleared.
static const double FOLLOW_DISTANCE = 0.25;
static const double LATE_STRETCH = 0.004;
static const double SEPARATION_STEP = 0.1;
static const double MOST_STRETCH = 0.008; // As a share of the limit.

typedef struct Step {
  Team *team;
  const Surroundings *surroundings;
  int count, rope_count;
  int passes; // Solver iterations. One is exact for a single rope; a chain needs more.
  Motor motors[SEATS_MAX];
  Tension tensions[SEATS_MAX - 1];
  RopeWork work;
  // As the tick began.
  Vec3 start_positions[SEATS_MAX];
  double start_lengths[SEATS_MAX - 1];
  // What an undo goes back to: the path as moving solids carried it, unless they overstretched it.
  Path start_paths[SEATS_MAX - 1];
  bool undo_slips[SEATS_MAX - 1]; // The start path is from before the carry.
} Step;

void team_place(Team *team, const Tuning *tuning, const Vec3 *places) {
  for (int seat = 0; seat < team->count; seat++) {
    Character *character = &team->characters[seat];
    fields_reset_unkept(&character_table, character);
    character->position = places[seat];
    character_quantise(character);
    if (seat > 0)
      rope_reset(&team->ropes[seat - 1], tuning, character[-1].position, character->position);
  }
}

void team_copy(Team *to, const Team *from) {
  to->count = from->count;
  memcpy(to->characters, from->characters, (size_t)from->count * sizeof(Character));
  for (int i = 0; i < from->count - 1; i++) {
    to->ropes[i].state = from->ropes[i].state;
    path_copy(&to->ropes[i].path, &from->ropes[i].path);
  }
}

uint64_t team_hash(const Team *team, uint64_t hash) {
  for (int i = 0; i < team->count; i++)
    hash = fields_hash(&character_table, &team->characters[i], hash);
  for (int i = 0; i < team->count - 1; i++)
    hash = path_hash(&team->ropes[i].path, fields_hash(&rope_table, &team->ropes[i].state, hash));
  return hash;
}

static int wraps_available(const Step *step, int rope) {
  int available = PATH_MAX_WRAPS;
  for (int i = 0; i < step->rope_count; i++)
    if (i != rope)
      available -= path_wraps(&step->team->ropes[i].path);
  return available;
}

// Where the ropes think that a character is.
static Vec3 tied_position(const Step *step, int seat) {
  const Path *path = &step->team->ropes[seat > 0 ? seat - 1 : 0].path;
  return path->knots[seat > 0 ? path->count - 1 : 0].at;
}

static bool move_rope_end(Step *step, int rope, int end) {
  Tension *tension = &step->tensions[rope];
  haul_clear_way(tension, end, tension->ends[end]->character->position);
  bool moved = path_move_end(&tension->rope->path, &tension->obstacles, end,
                             tension->ends[end]->character->position, wraps_available(step, rope));
  tension_measure(tension);
  return moved;
}

// Brings the ropes' ends to a character. If the wrap points have run out, the rope wins: the
// character stays where it was, and can still go back the way it came.
static void follow(Step *step, int seat) {
  if (step->rope_count == 0)
    return;
  bool has_before = seat > 0;
  bool has_after = seat < step->rope_count;
  Vec3 tied = tied_position(step, seat);
  Path before;
  if (has_before && has_after)
    path_copy(&before, &step->team->ropes[seat - 1].path);
  if ((!has_before || move_rope_end(step, seat - 1, 1)) &&
      (!has_after || move_rope_end(step, seat, 0)))
    return;

  if (has_before && has_after) {
    path_copy(&step->team->ropes[seat - 1].path, &before);
    tension_measure(&step->tensions[seat - 1]);
  }
  Motor *motor = &step->motors[seat];
  motor->character->position = motor->target = tied;
  motor->character->velocity = VEC_ZERO;
}

static void advance(Step *step, int seat) {
  Motor *motor = &step->motors[seat];
  if (character_is_held(motor->character))
    return;
  motor_advance(motor);
  if (step->rope_count > 0 &&
      !vec_within(tied_position(step, seat), motor->character->position, FOLLOW_DISTANCE)) {
    motor->character->position = motor->target = vec_quantise(motor->character->position);
    follow(step, seat);
  }
}

// Characters push each other aside, never up: nobody climbs on a partner.
static void separate(Motor *a, Motor *b) {
  Vec3 gap = vec_sub(b->target, a->target);
  double mobility = a->inverse_mass + b->inverse_mass;
  if (!vec_within(gap, VEC_ZERO, 2 * CHARACTER_RADIUS) || mobility == 0 ||
      a->character->flight_ticks > 0 || b->character->flight_ticks > 0 ||
      a->character->climb.phase != CLIMB_NONE || b->character->climb.phase != CLIMB_NONE)
    return;
  Vec3 apart = vec_equal(vec_flat(gap), VEC_ZERO) ? (Vec3){1, 0, 0} : vec_unit(vec_flat(gap));
  double push = real_min(2 * CHARACTER_RADIUS - vec_length(gap), SEPARATION_STEP) / mobility;
  double closing =
      real_max(vec_dot(vec_sub(a->character->velocity, b->character->velocity), apart), 0) /
      mobility;
  a->target = vec_step(a->target, apart, -push * a->inverse_mass);
  b->target = vec_step(b->target, apart, push * b->inverse_mass);
  a->character->velocity = vec_step(a->character->velocity, apart, -closing * a->inverse_mass);
  b->character->velocity = vec_step(b->character->velocity, apart, closing * b->inverse_mass);
}

static void fall_half_a_substep(Motor *motor) {
  Character *character = motor->character;
  if (!character_is_held(character))
    character->velocity = vec_step(character->velocity, motor->gravity, SUBSTEP_SECONDS / 2);
}

// A slide along the ground may end a hair above it. That must not count as leaving it.
static void slide(Step *step, int seat) {
  Motor *motor = &step->motors[seat];
  if (vec_equal(motor->target, motor->character->position))
    return;
  for (int i = 0; i < motor->contact_count; i++)
    if (vec_dot(vec_sub(motor->target, motor->character->position), motor->contacts[i].normal) <
        1e-4)
      motor->target = vec_step(motor->target, motor->contacts[i].normal, -2e-4);
  advance(step, seat);
}

static void take_up(Step *step) {
  bool stretched = true;
  for (int pass = 0; stretched && pass < TAKE_UP_PASSES * step->rope_count; pass++) {
    stretched = false;
    for (int rope = 0; rope < step->rope_count; rope++)
      if (tension_take_up(&step->tensions[rope])) {
        slide(step, rope);
        slide(step, rope + 1);
        stretched = true;
      }
  }
}

static void solve(Step *step, void (*constrain)(Tension *)) {
  int count = step->team->count;
  Vec3 before[SEATS_MAX];
  for (int seat = 0; seat < count; seat++)
    before[seat] = step->team->characters[seat].velocity;
  for (int pass = 0; pass < step->passes; pass++)
    for (int i = 0; i < step->rope_count; i++)
      constrain(&step->tensions[i]);
  for (int seat = 0; seat < count; seat++)
    rope_work_add(&step->work, &step->motors[seat], before[seat]);
}

static void substep(Step *step, int number) {
  bool is_steady = step->surroundings->tuning->steady_rope;
  int count = step->count;
  for (int i = 0; i < step->rope_count; i++)
    tension_begin_substep(&step->tensions[i], number);
  for (Motor *motor = step->motors; motor < step->motors + count; motor++) {
    fall_half_a_substep(motor);
    motor->target =
        vec_step(motor->character->position, motor->character->velocity, SUBSTEP_SECONDS);
    motor->seconds_left = real_max(motor->seconds_left - SUBSTEP_SECONDS, 0);
  }
  for (int a = 0; a < count; a++)
    for (int b = a + 1; b < count; b++)
      separate(&step->motors[a], &step->motors[b]);
  solve(step, tension_pull);
  for (int seat = 0; seat < count; seat++)
    advance(step, seat);
  take_up(step);

  for (Motor *motor = step->motors; motor < step->motors + count; motor++) {
    fall_half_a_substep(motor);
    motor_obey_contacts(motor);
    if (!is_steady)
      control_end_substep(motor);
  }
  solve(step, tension_hold);
  if (!is_steady)
    return;

  // Friction comes last, or it could turn the solver's error into spin, which cannot be taken back.
  rope_work_take_back(&step->work, step->motors, count);
  for (Motor *motor = step->motors; motor < step->motors + count; motor++)
    control_end_substep(motor);
}

static double least_slack(const Step *step, int seat) {
  double before = seat > 0 ? tension_slack(&step->tensions[seat - 1]) : INFINITY;
  return real_min(before,
                  seat < step->rope_count ? tension_slack(&step->tensions[seat]) : INFINITY);
}

// Returns whether new wraps have left a rope past its limit.
static bool tighten_paths(Step *step) {
  for (int seat = 0; seat < step->team->count; seat++)
    follow(step, seat);
  bool stretched = false;
  for (int i = 0; i < step->rope_count; i++) {
    Tension *tension = &step->tensions[i];
    path_relax(&tension->rope->path, &tension->obstacles, wraps_available(step, i));
    tension_measure(tension);
    stretched |= path_length(&tension->rope->path) > tension->rope->state.limit + LATE_STRETCH;
  }
  return stretched;
}

static bool is_overstretched(const Tension *tension) {
  return path_length(&tension->rope->path) > tension->firm_limit * (1 + MOST_STRETCH);
}

// Puts one rope and its two characters back where they began the tick. Returns a bit for each
// neighbouring rope that cannot follow them there.
static unsigned undo_rope(Step *step, int rope, unsigned undone) {
  unsigned stranded = 0;
  path_copy(&step->team->ropes[rope].path, &step->start_paths[rope]);
  if (step->undo_slips[rope])
    haul_undo(&step->tensions[rope], wraps_available(step, rope));
  tension_measure(&step->tensions[rope]);
  for (int end = 0; end < 2; end++) {
    Character *character = &step->team->characters[rope + end];
    Vec3 start = step->start_positions[rope + end];
    bool is_near = vec_within(character->position, start, FOLLOW_DISTANCE);
    character->position = start;
    character->velocity = VEC_ZERO;
    int next = end ? rope + 1 : rope - 1;
    if (next >= 0 && next < step->rope_count && !(undone >> next & 1) &&
        (!is_near || !move_rope_end(step, next, 1 - end) ||
         is_overstretched(&step->tensions[next])))
      stranded |= 1U << next;
  }
  return stranded;
}

// When both ends are jammed, no pull can take a stretch up. Then the rope wins, and the motion
// that stretched it is undone.
static void forbid_stretch(Step *step) {
  unsigned wanted = 0;
  for (int rope = 0; rope < step->rope_count; rope++)
    if (is_overstretched(&step->tensions[rope]) &&
        step->start_lengths[rope] < path_length(&step->team->ropes[rope].path))
      wanted |= 1U << rope;
  for (unsigned undone = 0; wanted & ~undone;) {
    int rope = __builtin_ctz(wanted & ~undone);
    undone |= 1U << rope;
    wanted |= undo_rope(step, rope, undone);
  }
  for (int rope = 0; rope < step->rope_count; rope++)
    tension_give_back(&step->tensions[rope]);
}

// A rope that moving solids have stretched slips off them. Stretch that characters made is undone,
// and if that is not enough, the rope slips after all.
static void end_stretch(Step *step) {
  bool has_movers = step->surroundings->terrain->moving_count > 0;
  for (int i = 0; i < step->rope_count && has_movers; i++)
    if (step->tensions[i].growth > 0 && is_overstretched(&step->tensions[i]))
      haul_let_go(&step->tensions[i], wraps_available(step, i));
  if (step->surroundings->tuning->steady_rope)
    forbid_stretch(step);
  for (int i = 0; i < step->rope_count && has_movers; i++)
    if (is_overstretched(&step->tensions[i]))
      haul_let_go(&step->tensions[i], wraps_available(step, i));
}

// A carrier goes where it likes, so the ropes of its passengers are laid straight after it.
static void carry_passengers(Team *team, const Surroundings *surroundings, int64_t tick) {
  for (int seat = 0; seat < team->count; seat++) {
    Character *character = &team->characters[seat];
    if (character->carrier == NOBODY)
      continue;
    character->position = surroundings->grip(surroundings->context, character->carrier, seat, tick);
    character_quantise(character);
    for (int rope = seat > 0 ? seat - 1 : 0; rope <= seat && rope < team->count - 1; rope++)
      rope_reset(&team->ropes[rope], surroundings->tuning, team->characters[rope].position,
                 team->characters[rope + 1].position);
  }
}

static bool wraps_worked_solid(const Path *path, const Terrain *terrain) {
  for (const Knot *knot = path->knots + 1; knot < path->knots + path->count - 1; knot++)
    if (knot->solid != NO_SOLID && knot->solid < terrain->count &&
        terrain->solids[knot->solid].shape.flags & SHAPE_WORKED)
      return true;
  return false;
}

void team_step(Team *team, const Input *inputs, const Surroundings *surroundings, int64_t tick) {
  Step step; // Large, and filled as needed.
  step.team = team;
  step.surroundings = surroundings;
  step.count = team->count;
  step.rope_count = team->count - 1;
  step.passes = step.rope_count > 1 ? PASSES_PER_EXTRA_ROPE * (step.rope_count - 1) : 1;

  assert(step.count >= 1 && step.count <= SEATS_MAX);

  // Apply the controls.
  carry_passengers(team, surroundings, tick);
  bool had_foothold[SEATS_MAX];
  for (int seat = 0; seat < step.count; seat++) {
    step.start_positions[seat] = team->characters[seat].position;
    had_foothold[seat] = climb_has_foothold(&team->characters[seat]);
    climb_start(team, seat, &inputs[seat], surroundings);
    motor_begin(&step.motors[seat], &team->characters[seat], surroundings, tick);
    control_apply(&step.motors[seat], &inputs[seat]);
  }
  for (int seat = 0; seat < team->count; seat++)
    climb_steer(&step.motors[seat], team, seat);

  // Set each rope's length limit, find the solids near it, and let the moving ones carry it.
  for (int i = 0; i < step.rope_count; i++) {
    Tension *tension = &step.tensions[i];
    Rope *rope = tension->rope = &team->ropes[i];
    tension->ends[0] = &step.motors[i];
    tension->ends[1] = &step.motors[i + 1];
    tension->firm_limit = rope->state.limit;
    rope_prepare(rope, &team->characters[i], surroundings->tuning, tick);
    tension->firm_limit = real_max(tension->firm_limit, rope->state.limit);
    obstacles_begin(&tension->obstacles, surroundings, &rope->path, rope->state.passing, tick);
    rope->state.passing = obstacles_passing(&tension->obstacles);
    step.start_lengths[i] = path_length(&rope->path);
    path_copy(&step.start_paths[i], &rope->path);
    step.undo_slips[i] = false;
    if (haul_begin_tick(tension, wraps_available(&step, i))) {
      step.undo_slips[i] =
          is_overstretched(tension) && path_length(&rope->path) > step.start_lengths[i];
      if (!step.undo_slips[i])
        path_copy(&step.start_paths[i], &rope->path);
    }
    tension_measure(tension);
  }

  // Integrate, with the ropes as constraints.
  double growth = 0;
  for (int i = 0; i < step.rope_count; i++)
    growth = real_max(growth, step.tensions[i].growth);
  step.work = rope_work_begin(step.motors, team->count, growth * TICKS_PER_SECOND);
  for (int i = 0; i < SUBSTEPS; i++)
    substep(&step, i);

  // Find each character's ground, pads and webs.
  for (int seat = 0; seat < team->count; seat++)
    control_finish(&step.motors[seat], team->characters, team->count, least_slack(&step, seat));

  // Pull the paths tight. A new wrap can lengthen one, so take up that stretch too.
  for (int late = 0; tighten_paths(&step) && late < LATE_TAKE_UPS; late++) {
    take_up(&step);
    for (int seat = 0; seat < team->count; seat++)
      character_quantise(&team->characters[seat]);
  }

  end_stretch(&step);

  // Advance the stretch stages, and pass any launch along the chain in both directions.
  for (int i = 0; i < step.rope_count; i++) {
    rope_finish(&team->ropes[i], &team->characters[i], surroundings->tuning, tick);
    if (wraps_worked_solid(&team->ropes[i].path, surroundings->terrain))
      team->ropes[i].state.pull_ticks = 0;
  }
  for (int i = 0; i < step.rope_count; i++)
    rope_pass_launch(&team->ropes[i], &team->characters[i], 0, surroundings->tuning, tick);
  for (int i = step.rope_count - 1; i >= 0; i--)
    rope_pass_launch(&team->ropes[i], &team->characters[i], 1, surroundings->tuning, tick);

  for (int seat = 0; seat < team->count; seat++)
    climb_track(&team->characters[seat], surroundings, step.start_positions[seat],
                had_foothold[seat]);
}
