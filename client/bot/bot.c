#include "client/bot/bot.h"

#include <string.h>

#include "client/bot/senses.h"
#include "common/base/trig.h"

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

Bot bot_make(const Route *route, int seat, Clumsiness clumsiness, uint64_t seed) {
  return (Bot){.route = route, .seat = seat, .clumsiness = clumsiness, .rng = {seed}, .run = -1};
}

static void begin_step(Bot *bot, const Session *session, int section, int step) {
  while (section < bot->route->count &&
         step >= bot->route->sections[section].step_counts[bot->seat]) {
    section++;
    step = 0;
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

// After a restore, or on joining, it starts from the section of the team's checkpoint.
static void notice_restart(Bot *bot, const Session *session) {
  if (bot->run == session->welcome.run && bot->restores == session->progress.restores)
    return;
  bot->run = session->welcome.run;
  bot->restores = session->progress.restores;
  int section = 0;
  for (int i = 0; i < bot->route->count && session->progress.checkpoint != NOBODY; i++)
    if (strcmp(bot->route->sections[i].from,
               session->level->entities[session->progress.checkpoint].root.id) == 0)
      section = i;
  begin_step(bot, session, section, 0);
}

static void ask(Bot *bot, Session *session, RequestType type) {
  if (session->seats[bot->seat].asks == (int32_t)type ||
      (bot->asked_tick && session->tick - bot->asked_tick < ASK_AGAIN_TICKS))
    return;
  bot->asked_tick = session->tick;
  session_request(session, &(Request){.type = (int32_t)type, .seat = bot->seat, .value = 1});
}

static void agree_with_partners(Bot *bot, Session *session) {
  for (int seat = 0; seat < session->level->seat_count; seat++)
    if (!session_plays(session, seat) && session->seats[seat].asks != REQUEST_NONE)
      ask(bot, session, (RequestType)session->seats[seat].asks);
}

static Senses sense(const Bot *bot, const Session *session) {
  const Team *team = session_team(session);
  int rope = bot->seat > 0 ? bot->seat - 1 : 0;
  return (Senses){
      .session = session,
      .self = &team->characters[bot->seat],
      .partner = &team->characters[bot->seat > 0 ? bot->seat - 1 : team->count > 1],
      .rope = team->count > 1 ? &team->ropes[rope] : NULL,
      .step = &bot->route->sections[bot->section].steps[bot->seat][bot->step],
      .origin = bot->step_origin,
      .foresight_ticks = bot->lateness_ticks < 0 ? -bot->lateness_ticks : 0,
  };
}

static bool step_is_done(Bot *bot, const Senses *senses) {
  int least_ticks = ticks_from_seconds(senses->step->seconds) - senses->foresight_ticks;
  if (senses->step->tap && least_ticks <= TAP_TICKS)
    least_ticks = TAP_TICKS + 1;
  if (bot->met_ticks > 0 || (bot->step_ticks >= least_ticks && senses_conditions_hold(senses)))
    bot->met_ticks++;
  return bot->met_ticks > 0 && bot->met_ticks > bot->lateness_ticks;
}

static Vec3 steer(const Senses *senses) {
  const Character *self = senses->self;
  if (!senses->step->moves)
    return VEC_ZERO;
  Vec3 destination = senses_destination(senses);
  if (senses->step->until >> UNTIL_PAST & 1) { // Straight on through it, at full speed.
    Vec3 beyond =
        vec_step(destination, vec_unit(vec_flat(vec_sub(destination, senses->origin))), 3);
    return vec_unit(vec_flat(vec_sub(beyond, self->position)));
  }
  Vec3 own_velocity =
      senses->step->on[0] && !self->grounded ? VEC_ZERO : vec_sub(self->velocity, self->carry);
  Vec3 coming = vec_step(self->position, own_velocity,
                         self->grounded ? BRAKING_SECONDS : AIR_BRAKING_SECONDS);
  Vec3 move = vec_scale(vec_flat(vec_sub(destination, coming)), 1 / EASING_DISTANCE);
  return vec_length(move) < 0.1 ? VEC_ZERO : move;
}

static unsigned press(const Bot *bot, const Senses *senses) {
  const RouteStep *step = senses->step;
  const Character *self = senses->self;
  unsigned buttons = (unsigned)step->hold;
  if (step->fly &&
      self->position.y + self->velocity.y * CLIMB_SECONDS < senses_destination(senses).y)
    buttons |= BUTTON_JUMP;
  if (self->webbed)
    buttons &= bot->buttons | ~(unsigned)BUTTON_JUMP; // Only a tap may leave a web.
  int phase =
      bot->step_ticks % TAP_REPEAT_TICKS; // Up for a tick first, so that the press is fresh.
  if (phase == 0)
    buttons &= ~(unsigned)step->tap;
  else if (phase <= TAP_TICKS)
    buttons |= (unsigned)step->tap;
  return buttons;
}

Input bot_play(Bot *bot, Session *session) {
  notice_restart(bot, session);
  agree_with_partners(bot, session);
  if (session->welcome.waiting && !session->seats[bot->seat].ready)
    ask(bot, session, REQUEST_READY);
  if (session->welcome.waiting || session->progress.finish_tick)
    return (Input){0};

  Senses senses = {0};
  while (bot->section < bot->route->count) {
    senses = sense(bot, session);
    if (!step_is_done(bot, &senses))
      break;
    begin_step(bot, session, bot->section, bot->step + 1);
  }
  if (bot->section == bot->route->count || !senses.step) {
    if (++bot->step_ticks > OUT_OF_STEPS_TICKS)
      ask(bot, session, REQUEST_RESTORE);
    return (Input){0};
  }
  if (bot->step_ticks > ticks_from_seconds(senses.step->timeout))
    ask(bot, session, REQUEST_RESTORE);

  bot->buttons = press(bot, &senses);
  bot->step_ticks++;
  Vec3 aim = vec_add(vec_unit(vec_sub(senses.step->aim, senses.self->position)), bot->aim_error);
  return input_make(steer(&senses), aim, bot->buttons);
}
