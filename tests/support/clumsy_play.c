#include "tests/support/clumsy_play.h"

#include <assert.h>
#include <stdio.h>

#include "common/content/level_files.h"
#include "common/motion/species.h"
#include "server/sim/lineup.h"
#include "tests/support/clutter.h"

enum { SETTLING_TICKS = 240, WATCHING_TICKS = 60 };

static const double VISIBLE_MOVE = 0.005;
// What gravity and the controls can add in one tick, in units a second.
static const double ORDINARY_GAIN = 2;

static int32_t random_checkpoint(const Level *level, Rng *rng) {
  int32_t chosen = NOBODY;
  int seen = 1;
  for (int i = 0; i < level->entity_count; i++)
    if (kind_of(&level->entities[i])->is_start && rng_below(rng, ++seen) == 0)
      chosen = i;
  return chosen;
}

void clumsy_begin(ClumsyPlay *play, const Level *level, uint64_t seed, bool any_species) {
  *play = (ClumsyPlay){.rng = {seed}};
  Lineup lineup = lineup_of(level);
  for (int seat = 0; any_species && seat < lineup.count; seat++)
    lineup.species[seat] = rng_below(&play->rng, SPECIES_COUNT);
  play->sim = sim_create(level, 0, &lineup);
  play->sim->progress.checkpoint = random_checkpoint(level, &play->rng);
  sim_apply(play->sim, (SimChange){CHANGE_RESTORE, 0});
}

void clumsy_end(ClumsyPlay *play) {
  sim_destroy(play->sim);
}

void clumsy_step(ClumsyPlay *play) {
  static const unsigned holds[] = {0,
                                   0,
                                   0,
                                   BUTTON_JUMP,
                                   BUTTON_JUMP,
                                   BUTTON_ABILITY,
                                   BUTTON_BRACE,
                                   BUTTON_REEL,
                                   BUTTON_REEL,
                                   BUTTON_BRACE | BUTTON_JUMP};
  Rng *rng = &play->rng;
  for (int seat = 0; seat < play->sim->team.count; seat++) {
    if (play->ticks_left[seat]-- > 0)
      continue;
    play->ticks_left[seat] = (15 + rng_below(rng, 75)) * (rng_chance(rng, 0.1) ? 4 : 1);
    Vec3 move = rng_chance(rng, 0.15) ? VEC_ZERO : vec_unit(vec_flat(rng_direction(rng)));
    Vec3 aim = rng_direction(rng);
    play->inputs[seat] = input_make(move, aim, holds[rng_below(rng, COUNT_OF(holds))]);
  }
  sim_step(play->sim, play->inputs);
}

static bool is_near_moving_part(const Sim *sim, const Character *character) {
  const Surroundings *surroundings = &sim->world.surroundings;
  Part part;
  return surroundings->parts(surroundings->context, bounds_around(character->position, 1.5),
                             sim->tick, &part, 1) > 0;
}

// A launch, a trap, a pad, a ride or a return to the checkpoint can give any speed.
static bool has_outside_cause(const Team *before, const Sim *sim) {
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *now = &sim->team.characters[seat];
    if (now->flight_ticks == 1 || now->bounce_tick == sim->tick ||
        before->characters[seat].carrier != NOBODY || is_near_moving_part(sim, now))
      return true;
  }
  return sim->event_count > 0;
}

// The fastest that a character's own controls could leave it after this tick.
static double explained_speed(const Character *was, const Character *now, const Sim *sim) {
  const Tuning *tuning = &sim->level->tuning;
  double speed = vec_length(was->velocity) + ORDINARY_GAIN;
  bool can_jump = was->grounded || was->coyote_ticks > 0;
  if (can_jump && (now->buttons & BUTTON_JUMP || was->jump_buffer_ticks > 0))
    speed += sqrt(2 * tuning->gravity * tuning->jump_height);
  if (now->slime.dash_tick == sim->tick)
    speed += tuning->dash_speed;
  if (now->slime.slamming || was->slime.slamming ||
      (now->species == SPECIES_slime && now->buttons & ~was->buttons & BUTTON_BRACE))
    speed += tuning->slam_speed;
  if (character_climbs(now))
    speed += tuning->climb_speed;
  // Friction turns spin into travel.
  return speed + 0.3 * CHARACTER_RADIUS * vec_length(was->pillbug.spin);
}

// The rope may pass speed from one character to another, so this compares the kinetic energy of
// the whole team. It gives the excess as a speed of the fastest character.
double motion_unexplained_gain(const Team *before, const Sim *sim, double given_speed) {
  double excess = 0;
  const Character *fastest = sim->team.characters;
  for (int seat = 0; seat < sim->team.count; seat++) {
    const Character *now = &sim->team.characters[seat];
    double explained = explained_speed(&before->characters[seat], now, sim) + given_speed;
    // A climber is as strong as it needs to be, and so gives its speed to those below it.
    for (int other = 0; other < sim->team.count; other++)
      if (other != seat && character_climbs(&sim->team.characters[other]))
        explained += sim->level->tuning.climb_speed;
    excess +=
        species_of(now)->mass * (vec_dot(now->velocity, now->velocity) - explained * explained);
    if (vec_length(now->velocity) > vec_length(fastest->velocity))
      fastest = now;
  }
  double speed = vec_length(fastest->velocity);
  return speed - sqrt(real_max(speed * speed - excess / species_of(fastest)->mass, 0));
}

void motion_judge(MotionReport *report, const Team *before, const Sim *sim) {
  const Team *team = &sim->team;
  double gain = has_outside_cause(before, sim) ? 0 : motion_unexplained_gain(before, sim, 0);
  double stretch = 0;
  bool wrapped = false;
  bool climbing = false;
  for (int i = 0; i < team->count - 1; i++) {
    const Rope *rope = &team->ropes[i];
    // A ride takes its passengers where it likes.
    if (team->characters[i].carrier == NOBODY && team->characters[i + 1].carrier == NOBODY)
      stretch = real_max(stretch, path_length(&rope->path) / rope->state.limit - 1);
    wrapped |= path_wraps(&rope->path) > 0;
    climbing |=
        character_climbs(&team->characters[i]) || character_climbs(&team->characters[i + 1]);
  }
  report->ticks++;
  report->wrapped_ticks += wrapped;
  report->climbing_ticks += climbing;
  report->throws += gain > 0;
  report->stretches += stretch > 0.01;
  report->worst_gain = real_max(report->worst_gain, gain);
  report->worst_stretch = real_max(report->worst_stretch, stretch);
}

// Everyone lets go of the stick, and those who brace go on bracing. Then nobody may shake: move
// back and forth while having no speed.
static bool shakes_at_rest(ClumsyPlay *play) {
  const Team *team = &play->sim->team;
  for (int seat = 0; seat < team->count; seat++)
    play->inputs[seat] = (Input){.buttons = team->characters[seat].braced ? BUTTON_BRACE : 0};
  Vec3 last_moves[SEATS_MAX] = {0};
  int reversals = 0;
  for (int tick = 0; tick < SETTLING_TICKS + WATCHING_TICKS; tick++) {
    Team before;
    team_copy(&before, team);
    sim_step(play->sim, play->inputs);
    for (int seat = 0; seat < team->count; seat++) {
      const Character *character = &team->characters[seat];
      Vec3 move = vec_sub(character->position, before.characters[seat].position);
      if (vec_length(move) < VISIBLE_MOVE || vec_length(character->velocity) > 0.25)
        continue;
      reversals += tick >= SETTLING_TICKS && vec_dot(move, last_moves[seat]) < 0;
      last_moves[seat] = move;
    }
  }
  return reversals > WATCHING_TICKS / 6;
}

static void judge_level(MotionReport *report, Level *level, uint64_t seed, int ticks, bool steady) {
  level->tuning.steady_rope = steady;
  ClumsyPlay play;
  clumsy_begin(&play, level, seed, true);
  for (int tick = 0; tick < ticks; tick++) {
    Team before;
    team_copy(&before, &play.sim->team);
    clumsy_step(&play);
    motion_judge(report, &before, play.sim);
  }
  report->episodes++;
  report->shaking += shakes_at_rest(&play);
  clumsy_end(&play);
}

void motion_judge_episode(MotionReport *report, uint64_t seed, int ticks, bool steady) {
  static const char *const levels[] = {"workbench", "basement", "drain", "gauntlet", "gauntlet"};
  if (seed % 2) {
    Error error;
    Level *level = level_load(levels[seed / 2 % COUNT_OF(levels)], &error);
    assert(level);
    judge_level(report, level, seed, ticks, steady);
    level_destroy(level);
    return;
  }
  Clutter clutter;
  clutter_begin(&clutter, (Scene)(seed / 2 % SCENE_COUNT), 2 + (int)(seed / 2 % 3), seed);
  judge_level(report, clutter.level, seed, ticks, steady);
  clutter_end(&clutter);
}

void motion_report_print(const MotionReport *report) {
  printf("%ld ticks (%ld wrapped, %ld climbing): %ld throws, the worst by %.2f units/s; "
         "%ld stretched ropes, the worst by %.2f%%\n",
         report->ticks, report->wrapped_ticks, report->climbing_ticks, report->throws,
         report->worst_gain, report->stretches, 100 * report->worst_stretch);
  printf("Someone shook at rest after %ld of %ld episodes\n", report->shaking, report->episodes);
}
