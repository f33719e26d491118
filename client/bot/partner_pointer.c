#include "client/bot/partner_pointer.h"

#include <string.h>

enum {
  PATIENCE_TICKS = 5 * TICKS_PER_SECOND,
  // A ping rings a bell, so the gap after it doubles for a person who does not come.
  FIRST_GAP_TICKS = 10 * TICKS_PER_SECOND,
  MOST_DOUBLINGS = 2,
};

static const double PROGRESS = 1;
static const double AT_PLACE = 1.2;
static const double MISMATCH_COST = 100; // In units of distance, so that nearness only breaks ties.

// In some steps `to` is only a direction to push in, or is on something that moves.
static bool names_a_place(const RouteStep *step) {
  return step->moves && !step->on[0] && !step_awaits(step, UNTIL_LAUNCHED) &&
         !step_awaits(step, UNTIL_AIRBORNE);
}

// How many of the things that the bot waits for would not come of the person's step at `place`.
static int count_mismatches(const RouteStep *waiting, const RouteStep *step, Vec3 place) {
  return (step_awaits(waiting, UNTIL_PARTNER_PAST) &&
          vec_dot(vec_sub(place, waiting->spot), waiting->toward) <= 0) +
         (step_awaits(waiting, UNTIL_PARTNER_BRACED) && !(step->hold & BUTTON_BRACE)) +
         (step_awaits(waiting, UNTIL_PARTNER_WEBBED) && !step_awaits(step, UNTIL_WEBBED)) +
         (waiting->watch[0] && strcmp(waiting->watch, step->watch) != 0);
}

// Of the person's steps in the bot's section, takes the one that best gives the bot what it waits
// for, and then the nearest to where the bot is going.
static bool find_persons_place(const Bot *bot, const Session *session, Vec3 *wanted) {
  const RouteStep *waiting = bot_step(bot);
  const Team *team = session_team(session);
  const Section *section = &bot->route->sections[bot->section];
  int seat = bot_partner_seat(bot);
  Vec3 goal = waiting->moves ? bot_destination(bot, session) : team->characters[bot->seat].position;

  const RouteStep *last_move = NULL; // A step that does not move is taken where this one ended.
  double best_cost = INFINITY;
  for (int i = 0; i < section->step_counts[seat]; i++) {
    const RouteStep *step = &section->steps[seat][i];
    if (step->detour)
      continue;
    if (step->moves)
      last_move = step;
    if (!last_move || !names_a_place(last_move))
      continue;
    Vec3 place = vec_step(last_move->to, last_move->spread, seat - (team->count - 1) / 2.0);
    double cost =
        vec_distance(place, goal) + MISMATCH_COST * count_mismatches(waiting, step, place);
    if (cost < best_cost) {
      best_cost = cost;
      *wanted = place;
    }
  }
  return best_cost < INFINITY;
}

static bool find_wanted_place(const Bot *bot, const Session *session, Vec3 *wanted) {
  const RouteStep *step = bot_step(bot);
  if (!step || session_team(session)->count < 2)
    return false;
  if (step_awaits(step, UNTIL_PARTNER_NEAR))
    *wanted = step->spot;
  else if (step_awaits(step, UNTIL_WEB) && !step->tap) // The shot is the person's to make.
    *wanted = step->aim;
  else
    return find_persons_place(bot, session, wanted);
  return true;
}

void partner_pointer_update(PartnerPointer *pointer, const Bot *bot, Session *session) {
  const Team *team = session_team(session);
  Vec3 place = VEC_ZERO;
  if (session->replica.welcome.waiting || session->replica.progress.finish_tick ||
      !find_wanted_place(bot, session, &place)) {
    pointer->stalled_ticks = 0;
    return;
  }

  const Character *person = &team->characters[bot_partner_seat(bot)];
  Vec3 bot_position = team->characters[bot->seat].position;
  double distance = vec_distance(person->position, place);
  bool is_new_place = !vec_equal(place, pointer->place);
  if (is_new_place)
    pointer->pings = 0;
  bool is_hauling = team->characters[bot->seat].braced && person->grounded && person->tugged &&
                    (person->move_x || person->move_z); // As when they wind a capstan.
  if (is_new_place || is_hauling || distance < AT_PLACE || distance < pointer->nearest - PROGRESS ||
      !vec_within(bot_position, pointer->bot_position, PROGRESS)) {
    pointer->place = place;
    pointer->bot_position = bot_position;
    pointer->nearest = distance;
    pointer->stalled_ticks = 0;
  }
  if (++pointer->stalled_ticks < PATIENCE_TICKS || session->tick < pointer->quiet_until)
    return;

  session_request(session, &(Request){.type = REQUEST_PING, .seat = bot->seat, .at = place});
  int doublings = pointer->pings < MOST_DOUBLINGS ? pointer->pings : MOST_DOUBLINGS;
  pointer->quiet_until = session->tick + (FIRST_GAP_TICKS << doublings);
  pointer->pings++;
}
