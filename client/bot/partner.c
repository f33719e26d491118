#include "client/bot/partner.h"

#include "client/bot/partner_anchor.h"
#include "client/bot/rescue.h"
#include "client/bot/steering.h"
#include "common/motion/climb.h"
#include "common/motion/species.h"

enum {
  STUCK_TICKS = 3 * TICKS_PER_SECOND,
  LEASHED_TICKS = 3 * TICKS_PER_SECOND, // After this long at the end of the rope, it gives slack.
  SNAGGED_TICKS = 3 * TICKS_PER_SECOND / 2,
  SWING_TICKS = 3 * TICKS_PER_SECOND, // To hang for longer than this is a failure, not a swing.
};

static const double PROGRESS = 0.2;
static const double WAITING_SLACK = 0.5; // With less rope than this to spare, it goes no farther...
static const double FOLLOWING_SLACK = 0.25; // ...and with less than this, it comes back.
static const double RESTING_SLACK = 1;      // What it gives to a person who stays where they are.
static const double RESTING_PACE = 0.3;     // Of a run, while it gives that.
static const double SAME_WAY = 0.8;         // The least cosine between two headings.
static const double STOPPING_SECONDS = 0.15;
static const double WEB_REACH = 1.4; // A web catches it this far from its middle.
static const double AT_PLACE = 1.2;

// What a step's place costs to go back to, in units of distance.
static const double HEIGHT_COST = 3;
static const double WALL_COST = 12;
static const double EARLIER_BONUS = 4.5; // An earlier step sets up what the later ones rely on.

Partner partner_make(const Route *route, int seat) {
  Partner partner = {.bot = bot_make(route, seat, (Clumsiness){0}, 1)};
  partner.bot.with_people = true;
  return partner;
}

// Infinite for a step that makes sense only in the middle of a move.
static double resuming_cost(const RouteStep *step, const Character *self,
                            const Surroundings *surroundings) {
  if (!step->moves || step->on[0] || step_awaits(step, UNTIL_LAUNCHED) ||
      self->webbed != step_awaits(step, UNTIL_WEBBED))
    return INFINITY;
  Vec3 way = vec_sub(step->to, self->position);
  Sweep sight = {self->position, vec_unit(way), real_max(vec_length(way) - CHARACTER_RADIUS, 0), 0};
  Hit hit;
  return vec_length(vec_flat(way)) + HEIGHT_COST * fabs(way.y) +
         WALL_COST * surroundings_sweep(surroundings, sight, &hit);
}

// Goes on from the earliest of the steps near it, between the last checkpoint and the one after
// the next.
static void find_place(Partner *partner, const Session *session) {
  Bot *bot = &partner->bot;
  const Character *self = &session_team(session)->characters[bot->seat];
  int first = bot_checkpoint_section(bot, session);
  int best_section = first;
  int best_step = 0;
  double best_cost = INFINITY;
  for (int section = first; section < bot->route->count && section <= first + 1; section++)
    for (int step = 0; step < bot->route->sections[section].step_counts[bot->seat]; step++) {
      double cost = resuming_cost(&bot->route->sections[section].steps[bot->seat][step], self,
                                  &session->replica.world.surroundings);
      if (cost < best_cost - EARLIER_BONUS) {
        best_cost = cost;
        best_section = section;
        best_step = step;
      }
    }
  bot_begin_step(bot, session, best_section, best_step);
  partner->is_lost = false;
}

// Of the ropes to neighbours who stand on the ground, the one with least to spare; or NOBODY.
// A step that does more than walk somewhere may mean to pull against a neighbour who is braced.
static int find_leash(const Team *team, const Bot *bot, const Tuning *tuning, double *slack) {
  int seat = bot->seat;
  bool only_walks = bot_step(bot) && bot_step(bot)->until == 1 << UNTIL_ARRIVED;
  int leash = NOBODY;
  *slack = INFINITY;
  for (int rope = seat > 0 ? seat - 1 : 0; rope <= seat && rope < team->count - 1; rope++) {
    const Character *neighbour = &team->characters[rope < seat ? rope : rope + 1];
    double limit = team->ropes[rope].state.limit;
    if (neighbour->braced) // They hold a shortened rope, but it runs out for one who walks.
      limit = real_max(limit, tuning->rope_length);
    double spare = limit - path_length(&team->ropes[rope].path);
    if (neighbour->grounded && (only_walks || !character_is_anchor(neighbour)) && spare < *slack) {
      *slack = spare;
      leash = rope;
    }
  }
  return leash;
}

// Whether a short step that way would keep it on the ground.
static bool is_level_toward(const Character *self, Vec3 way, const Surroundings *surroundings) {
  Vec3 ahead = vec_step(self->position, vec_unit(vec_flat(way)), CHARACTER_RADIUS);
  Hit hit;
  return surroundings_sweep(surroundings, (Sweep){ahead, {0, -1, 0}, 1.5 * CHARACTER_RADIUS, 0},
                            &hit);
}

// Changes the input so that it does not drag a partner who has not come along. True if it did.
static bool hold_back(Input *input, Partner *partner, const Session *session) {
  const Bot *bot = &partner->bot;
  int leashed_ticks = partner->leashed_ticks;
  partner->leashed_ticks = 0;
  const Team *team = session_team(session);
  const Surroundings *surroundings = &session->replica.world.surroundings;
  const Character *self = &team->characters[bot->seat];
  const Species *species = species_of(self);
  bool is_committed = self->platform != NOBODY || self->flight_ticks > 0 ||
                      character_clings(self) || input->buttons & (BUTTON_BRACE | BUTTON_REEL) ||
                      (!species->flies && !self->grounded &&
                       (!self->jumping || rescue_is_over_a_drop(self, surroundings)));
  double slack;
  int leash = find_leash(team, bot, surroundings->tuning, &slack);
  if (leash == NOBODY || is_committed || !bot_step(bot))
    return false;

  // It acts only if its destination is beyond the rope's reach, or if its partner is pulling.
  const Path *path = &team->ropes[leash].path;
  Vec3 pivot = path->knots[leash < bot->seat ? path->count - 2 : 1].at;
  Vec3 back = vec_unit(vec_sub(pivot, self->position));
  double reach = slack + vec_distance(pivot, self->position) +
                 (step_awaits(bot_step(bot), UNTIL_WEBBED) ? WEB_REACH
                                                           : bot_step(bot)->within + WAITING_SLACK);
  const Character *neighbour = &team->characters[leash < bot->seat ? leash : leash + 1];
  Vec3 destination = bot_destination(bot, session);
  bool goes_too_far = bot_step(bot)->moves && !vec_within(pivot, destination, reach);
  // Two who sweep with a tight rope must stay abreast, so it does not wait for one who comes along.
  Input theirs = character_last_input(neighbour);
  Vec3 heading = vec_unit(vec_flat(vec_sub(destination, self->position)));
  if (bot_step(bot)->moves && vec_dot(vec_unit(input_move(&theirs)), heading) > SAME_WAY)
    return false;
  bool neighbour_moves = neighbour->move_x || neighbour->move_z;
  bool is_pulled = slack < FOLLOWING_SLACK && self->tugged && neighbour_moves;
  bool rests = leashed_ticks > LEASHED_TICKS && !neighbour_moves;
  double coming_slack = slack + STOPPING_SECONDS * real_min(vec_dot(self->velocity, back), 0);
  if (!is_pulled && (!goes_too_far || (coming_slack > WAITING_SLACK && !rests)))
    return false;

  partner->leashed_ticks = neighbour_moves ? 0 : leashed_ticks + 1;
  Vec3 move = VEC_ZERO;
  if (is_pulled)
    move = vec_flat(back);
  else if (rests && slack < RESTING_SLACK &&
           (species->flies || is_level_toward(self, back, surroundings)))
    move = vec_scale(vec_flat(back), RESTING_PACE);
  if (!species->flies &&
      !rescue_has_ground_below(vec_step(self->position, move, AT_PLACE), surroundings))
    move = VEC_ZERO;
  if (species->rolls)
    move = steering_to_velocity(self, vec_scale(move, surroundings->tuning->run_speed));
  *input = input_make(move, VEC_ZERO, self->grounded ? 0 : input->buttons & BUTTON_JUMP);
  return true;
}

// It pulls against a braced partner to work something, as at a capstan, and so gets no nearer.
static bool is_hauling(const Bot *bot, const Team *team) {
  return bot_step(bot)->watch[0] && team->characters[bot->seat].tugged &&
         team->characters[bot_partner_seat(bot)].braced;
}

static bool is_stuck(Partner *partner, const Session *session, bool is_held_back) {
  const Bot *bot = &partner->bot;
  const RouteStep *step = bot_step(bot);
  const Character *self = &session_team(session)->characters[bot->seat];
  if (!step || bot->step_ticks <= 1) {
    partner->nearest = INFINITY;
    partner->stuck_ticks = 0;
    return false;
  }

  double distance = step->moves ? vec_distance(bot_destination(bot, session), self->position) : 0;
  bool is_left_behind = bot_checkpoint_section(bot, session) > bot->section;
  bool is_waiting = distance < AT_PLACE + step->within || is_hauling(bot, session_team(session)) ||
                    (is_held_back && !step_awaits(step, UNTIL_LAUNCHED));
  if (distance < partner->nearest - PROGRESS || (is_waiting && !is_left_behind)) {
    partner->nearest = distance;
    partner->stuck_ticks = 0;
  }
  return ++partner->stuck_ticks > STUCK_TICKS;
}

// Whether the route has had its use of whatever the rope is wound round: an earlier step waited
// for something to be worked, and this one does not.
static bool is_past_the_winding(const Bot *bot) {
  const RouteStep *step = bot_step(bot);
  if (!step || !step->moves || step->watch[0])
    return false;
  for (int back = 1; back <= bot->step; back++)
    if ((step - back)->watch[0] && !(step - back)->detour)
      return true;
  return false;
}

// A route unwinds the rope by walking round the post, which works only if the person stands where
// it expects. Returns whether to hold `untangle` instead.
static bool should_untangle(Partner *partner, const Team *team, bool is_held_back) {
  const Bot *bot = &partner->bot;
  int other = bot_partner_seat(bot);
  if (team->count < 2)
    return false;
  const Rope *rope = &team->ropes[other < bot->seat ? other : bot->seat];
  bool is_snagged = is_past_the_winding(bot) && path_wraps(&rope->path) > 0 &&
                    (is_held_back || rope_is_tight(rope) || rope->state.untangle_ticks > 0) &&
                    team->characters[bot->seat].grounded && team->characters[other].grounded;
  partner->snagged_ticks = is_snagged ? partner->snagged_ticks + 1 : 0;
  return partner->snagged_ticks > SNAGGED_TICKS;
}

// A flyer that has sunk beneath the ledge it was making for backs out, until it can rise again.
static void back_out_from_under(Input *input, const Partner *partner, const Session *session) {
  const Character *self = &session_team(session)->characters[partner->bot.seat];
  Sweep up = {self->position, VEC_UP, CHARACTER_RADIUS, CHARACTER_RADIUS - 0.05};
  Hit hit;
  if (species_of(self)->flies && !self->grounded && input->buttons & BUTTON_JUMP &&
      partner->stuck_ticks > TICKS_PER_SECOND &&
      surroundings_sweep(&session->replica.world.surroundings, up, &hit))
    *input = input_make(vec_scale(input_move(input), -1), VEC_ZERO, BUTTON_JUMP);
}

// A step that only waits does not steer, so after being dragged off it takes the step before again.
static void return_to_post(Bot *bot, const Session *session) {
  const RouteStep *step = bot_step(bot);
  const Character *self = &session_team(session)->characters[bot->seat];
  if (!step || step->moves || bot->step == 0 || bot->step_ticks < STUCK_TICKS ||
      !climb_has_foothold(self))
    return;
  const RouteStep *approach = step - 1;
  if (!approach->moves || approach->on[0] || approach->detour ||
      approach->until != 1 << UNTIL_ARRIVED)
    return;
  Vec3 strayed = vec_sub(self->position, bot->step_origin);
  if (fabs(strayed.y) < AT_PLACE && vec_length(strayed) > AT_PLACE)
    bot_begin_step(bot, session, bot->section, bot->step - 1);
}

// Whether the route has it walk along with the person hanging below, as a heavy character can. That
// lasts from a step that waits for them to drop until one that waits for them to land.
static bool carries_person(const Bot *bot) {
  const RouteStep *step = bot_step(bot);
  for (int back = 1; step && back <= bot->step; back++) {
    const RouteStep *earlier = step - back;
    if (earlier->detour)
      continue;
    if (step_awaits(earlier, UNTIL_PARTNER_GROUNDED))
      return false;
    if (step_awaits(earlier, UNTIL_PARTNER_PAST) && earlier->toward.y < 0)
      return true;
  }
  return false;
}

// If the route's input would drop someone, changes it to hold on, and goes back to the step that
// waited, whose conditions may come round again on the next swing. True if it did.
static bool keep_hold(Input *input, Bot *bot, const Bot *before, const Session *session) {
  const Character *self = &session_team(session)->characters[bot->seat];
  const RouteStep *step = bot_step(bot);
  bool leaves_web = self->webbed && step && step->tap & BUTTON_JUMP;
  bool ends_brace = self->braced && !(input->buttons & BUTTON_BRACE);
  if (!(leaves_web || ends_brace) || !partner_would_drop_someone(session, bot->seat, *input))
    return false;

  if (leaves_web && bot->step > 0)
    bot_begin_step(bot, session, bot->section, bot->step - 1);
  else if (bot->run == before->run && bot->restores == before->restores &&
           bot_step(bot) != bot_step(before))
    bot_begin_step(bot, session, before->section, before->step);
  *input = (Input){.buttons = ends_brace ? BUTTON_BRACE : 0};
  return true;
}

Input partner_play(Partner *partner, Session *session) {
  Bot *bot = &partner->bot;
  const Team *team = session_team(session);
  const Character *self = &team->characters[bot->seat];
  const Surroundings *surroundings = &session->replica.world.surroundings;
  if (session->tick != partner->tick + 1) {
    partner->is_lost = true;
    bot->run = session->replica.welcome.run;
    bot->restores = session->replica.progress.restores;
  }
  partner->tick = session->tick;

  // Rescues come before the route.
  partner->hanging_ticks =
      self->grounded || self->webbed ? 0 : partner->hanging_ticks + self->tugged;
  if ((partner->hanging_ticks > SWING_TICKS || partner->is_lost) &&
      rescue_should_climb(team, bot->seat, surroundings)) {
    partner->is_lost = true;
    return (Input){.buttons = BUTTON_REEL};
  }
  if (partner->is_lost && !self->grounded && !self->webbed && !species_of(self)->flies)
    return (Input){0};
  if (partner->is_lost)
    find_place(partner, session);

  return_to_post(bot, session);

  Bot before = *bot;
  Input input = bot_play(bot, session);
  bool carries = carries_person(bot);
  if (!carries && !(input.buttons & BUTTON_REEL) &&
      rescue_should_catch(team, bot->seat, surroundings))
    return (Input){.buttons = BUTTON_BRACE};
  if (!carries && keep_hold(&input, bot, &before, session))
    return input;
  bool is_held_back = hold_back(&input, partner, session);
  if (should_untangle(partner, team, is_held_back)) {
    partner->stuck_ticks = 0;
    return (Input){.buttons = BUTTON_UNTANGLE};
  }
  partner->is_lost = is_stuck(partner, session, is_held_back);
  back_out_from_under(&input, partner, session);
  partner_pointer_update(&partner->pointer, bot, session);
  return input;
}
