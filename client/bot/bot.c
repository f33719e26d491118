#include "client/bot/bot.h"

#include <string.h>

#include "client/bot/reckoning.h"
#include "client/bot/senses.h"
#include "client/bot/steering.h"
#include "common/base/trig.h"
#include "common/motion/species.h"

enum {
  TAP_TICKS = 4,
  TAP_REPEAT_TICKS = 60,
  ASK_AGAIN_TICKS = 2 * TICKS_PER_SECOND,
  OUT_OF_STEPS_TICKS = 20 * TICKS_PER_SECOND, // The route has ended, and the level has not.
};

static const double BRAKING_SECONDS = 0.1; // It steers by where it will be in this long.
static const double AIR_BRAKING_SECONDS = 0.2;
static const double EASING_DISTANCE = 0.5;
static const double CLIMB_SECONDS = 0.08;
static const double PAST_OVERSHOOT = 3;

static const double CATCH_UP_RATE = 4; // 1/s, for a ball that has fallen behind a runner's pace.

Bot bot_make(const Route *route, int seat, Clumsiness clumsiness, uint64_t seed) {
  return (Bot){.route = route, .seat = seat, .clumsiness = clumsiness, .rng = {seed}, .run = -1};
}

static bool skips(const Bot *bot, const RouteStep *step, const Session *session) {
  return step->detour && (!bot->clumsiness.takes_detours ||
                          !route_step_fits(step, session->replica.level, &(Error){0}));
}

void bot_begin_step(Bot *bot, const Session *session, int section, int step) {
  while (section < bot->route->count) {
    const Section *listed = &bot->route->sections[section];
    if (step >= listed->step_counts[bot->seat]) {
      section++;
      step = 0;
    } else if (skips(bot, &listed->steps[bot->seat][step], session)) {
      step++;
    } else {
      break;
    }
  }
  bot->section = section;
  bot->step = step;
  bot->step_ticks = bot->met_ticks = 0;
  bot->step_origin = session_team(session)->characters[bot->seat].position;
  bot->lateness_ticks = (int)real_round(rng_between(&bot->rng, -1, 1) * bot->clumsiness.timing_ms *
                                        TICKS_PER_SECOND / 1000);
  Vec3 direction = rng_direction(&bot->rng);
  bot->aim_error = vec_scale(direction, bot->clumsiness.aim_degrees * RADIANS_PER_DEGREE);
  if (bot->log && section < bot->route->count)
    fprintf(bot->log, "%7.2f s  seat %d at [%.2f, %.2f, %.2f] begins line %d%s\n",
            (double)session->tick * TICK_SECONDS, bot->seat, bot->step_origin.x, bot->step_origin.y,
            bot->step_origin.z, bot->route->sections[section].steps[bot->seat][step].line,
            step ? "" : ", a section's first");
}

int bot_checkpoint_section(const Bot *bot, const Session *session) {
  int section = 0;
  for (int i = 0; i < bot->route->count && session->replica.progress.checkpoint != NOBODY; i++)
    if (strcmp(bot->route->sections[i].from,
               session->replica.level->entities[session->replica.progress.checkpoint].root.id) == 0)
      section = i;
  return section;
}

// After a restore, or on joining, it starts from the section of the team's checkpoint.
static void notice_restart(Bot *bot, const Session *session) {
  if (bot->run == session->replica.welcome.run &&
      bot->restores == session->replica.progress.restores)
    return;
  bot->run = session->replica.welcome.run;
  bot->restores = session->replica.progress.restores;
  bot_begin_step(bot, session, bot_checkpoint_section(bot, session), 0);
}

static void ask(Bot *bot, Session *session, RequestType type) {
  if (session->replica.seats[bot->seat].vote == (int32_t)type ||
      (bot->asked_tick && session->tick - bot->asked_tick < ASK_AGAIN_TICKS))
    return;
  bot->asked_tick = session->tick;
  session_request(session, &(Request){.type = (int32_t)type, .seat = bot->seat, .value = 1});
}

static void agree_with_partners(Bot *bot, Session *session) {
  for (int seat = 0; seat < session->replica.level->seat_count; seat++)
    if (!replica_plays(&session->replica, seat) &&
        session->replica.seats[seat].vote != REQUEST_NONE)
      ask(bot, session, (RequestType)session->replica.seats[seat].vote);
}

const RouteStep *bot_step(const Bot *bot) {
  return bot->section < bot->route->count
             ? &bot->route->sections[bot->section].steps[bot->seat][bot->step]
             : NULL;
}

static Senses sense(const Bot *bot, const Session *session, const Character *characters) {
  const Team *team = session_team(session);
  int rope = bot->seat > 0 ? bot->seat - 1 : 0;
  return (Senses){
      .session = session,
      .team = characters,
      .self = &characters[bot->seat],
      .partner = &characters[bot->seat > 0 ? bot->seat - 1 : team->count > 1],
      .rope = team->count > 1 ? &team->ropes[rope] : NULL,
      .step = bot_step(bot),
      .is_lenient = bot->with_people,
      .origin = bot->step_origin,
      .step_ticks = bot->step_ticks,
      .foresight_ticks = bot->lateness_ticks < 0 ? -bot->lateness_ticks : 0,
  };
}

Vec3 bot_destination(const Bot *bot, const Session *session) {
  Senses senses = sense(bot, session, session_team(session)->characters);
  return senses_destination(&senses);
}

static bool step_is_done(Bot *bot, const Senses *senses) {
  int least_ticks = ticks_from_seconds(senses->step->seconds) - senses->foresight_ticks;
  if (senses->step->tap && least_ticks <= TAP_TICKS)
    least_ticks = TAP_TICKS + 1;
  if (bot->met_ticks > 0 || (bot->step_ticks >= least_ticks && senses_conditions_hold(senses)))
    bot->met_ticks++;
  return bot->met_ticks > 0 && bot->met_ticks > bot->lateness_ticks;
}

// Straight on through the destination.
static Vec3 way_past(const Senses *senses) {
  Vec3 destination = senses_destination(senses);
  Vec3 beyond = vec_step(destination, vec_unit(vec_flat(vec_sub(destination, senses->origin))),
                         PAST_OVERSHOOT);
  return vec_unit(vec_flat(vec_sub(beyond, senses->self->position)));
}

// Unless the step gives a speed, a ball makes up for its slow start, so one timing suits everyone.
static Vec3 roll(const Senses *senses) {
  const Tuning *tuning = &senses->session->replica.level->tuning;
  const Character *self = senses->self;
  const RouteStep *step = senses->step;
  double speed = step->speed > 0 ? step->speed : tuning->run_speed;
  if (!(step->until >> UNTIL_PAST & 1)) {
    Vec3 way = vec_sub(senses_destination(senses), self->position);
    return steering_to_velocity(self, vec_add(steering_approach(tuning, way, speed),
                                              vec_flat(senses_destination_velocity(senses))));
  }
  double behind = speed * (senses->step_ticks * TICK_SECONDS - tuning->run_up_time / 2) -
                  vec_length(vec_flat(vec_sub(self->position, senses->origin)));
  if (step->speed == 0)
    speed += real_clamp(CATCH_UP_RATE * behind, 0, speed / 2);
  return steering_to_velocity(self, vec_scale(way_past(senses), speed));
}

static Vec3 crawl(const Senses *senses) {
  const Character *self = senses->self;
  Vec3 way = vec_in_plane(vec_sub(senses_destination(senses), self->position), self->ground_normal);
  double push = real_min(vec_length(way) / EASING_DISTANCE, 1);
  return push < 0.1 ? VEC_ZERO : vec_scale(steering_on_surface(self, way), push);
}

static Vec3 steer(const Senses *senses) {
  const Character *self = senses->self;
  if (!senses->step->moves)
    return VEC_ZERO;
  if (species_of(self)->rolls)
    return roll(senses);
  if (character_clings(self))
    return crawl(senses);
  if (senses->step->until >> UNTIL_PAST & 1)
    return way_past(senses);
  Vec3 destination = senses_destination(senses);
  Vec3 own_velocity =
      senses->step->on[0] && !self->grounded ? VEC_ZERO : vec_sub(self->velocity, self->carry);
  Vec3 coming = vec_step(self->position, own_velocity,
                         self->grounded ? BRAKING_SECONDS : AIR_BRAKING_SECONDS);
  Vec3 move = vec_scale(vec_flat(vec_sub(destination, coming)), 1 / EASING_DISTANCE);
  return vec_length(move) < 0.1 ? VEC_ZERO : move;
}

// Without prediction, it learns that a web has caught it only a round trip later.
static bool may_be_webbed(const Bot *bot, const Senses *senses) {
  return senses->self->webbed ||
         (!senses->session->predicts && senses->step->until >> UNTIL_WEBBED & 1 &&
          reckon_near_web(senses->session, bot->seat, senses->self->position));
}

static unsigned press(const Bot *bot, const Senses *senses) {
  const RouteStep *step = senses->step;
  const Character *self = senses->self;
  unsigned buttons = (unsigned)step->hold;
  if (step->fly &&
      self->position.y + self->velocity.y * CLIMB_SECONDS < senses_destination(senses).y)
    buttons |= BUTTON_JUMP;
  if (may_be_webbed(bot, senses))
    buttons &= bot->buttons | ~(unsigned)BUTTON_JUMP; // Only a tap may leave a web.
  // Up for a tick first, so that the press is fresh.
  int phase = bot->step_ticks % TAP_REPEAT_TICKS;
  if (phase == 0)
    buttons &= ~(unsigned)step->tap;
  else if (phase <= TAP_TICKS)
    buttons |= (unsigned)step->tap;
  return buttons;
}

Input bot_play(Bot *bot, Session *session) {
  notice_restart(bot, session);
  agree_with_partners(bot, session);
  if (session->replica.welcome.waiting && !session->replica.seats[bot->seat].ready)
    ask(bot, session, REQUEST_READY);
  if (session->replica.welcome.waiting || session->replica.progress.finish_tick)
    return (Input){0};

  // Pass over the steps that are done.
  Character reckoned[SEATS_MAX];
  if (!session->predicts)
    reckon_team(session, bot->seat, reckoned);
  const Character *characters = session->predicts ? session_team(session)->characters : reckoned;
  Senses senses = {0};
  while (bot->section < bot->route->count) {
    senses = sense(bot, session, characters);
    if (!step_is_done(bot, &senses))
      break;
    bot_begin_step(bot, session, bot->section, bot->step + 1);
  }

  // If it is stuck, it asks for the checkpoint.
  if (bot->section == bot->route->count || !senses.step) {
    if (++bot->step_ticks > OUT_OF_STEPS_TICKS && !bot->with_people)
      ask(bot, session, REQUEST_RESTORE);
    return (Input){0};
  }
  if (bot->step_ticks > ticks_from_seconds(senses.step->timeout) && !bot->with_people)
    ask(bot, session, REQUEST_RESTORE);

  // Play the step.
  bot->buttons = press(bot, &senses);
  bot->step_ticks++;
  Vec3 aim = vec_add(vec_unit(vec_sub(senses.step->aim, senses.self->position)), bot->aim_error);
  return input_make(steer(&senses), aim, bot->buttons);
}
