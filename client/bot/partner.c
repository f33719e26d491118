#include "client/bot/partner.h"

#include "client/bot/rescue.h"
#include "client/bot/steering.h"
#include "common/motion/species.h"

enum {
  STUCK_TICKS = 3 * TICKS_PER_SECOND,
  SWING_TICKS = 3 * TICKS_PER_SECOND, // To hang for longer than this is a failure, not a swing.
};

static const double PROGRESS = 0.2;
static const double WAITING_SLACK = 0.5; // With less rope than this to spare, it goes no farther.
static const double FOLLOWING_SLACK = 0.25; // With less than this, it follows a partner who pulls.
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

static bool awaits(const RouteStep *step, Condition condition) {
  return step->until >> condition & 1;
}

// Infinite for a step that makes sense only in the middle of a move.
static double resuming_cost(const RouteStep *step, const Character *self,
                            const Surroundings *surroundings) {
  if (!step->moves || step->on[0] || awaits(step, UNTIL_LAUNCHED) ||
      self->webbed != awaits(step, UNTIL_WEBBED))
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

// Of the ropes to neighbours who stand free on the ground, the one with least to spare; or NOBODY.
static int find_leash(const Team *team, int seat, double *slack) {
  int leash = NOBODY;
  *slack = INFINITY;
  for (int rope = seat > 0 ? seat - 1 : 0; rope <= seat && rope < team->count - 1; rope++) {
    const Character *neighbour = &team->characters[rope < seat ? rope : rope + 1];
    double spare = team->ropes[rope].state.limit - path_length(&team->ropes[rope].path);
    if (neighbour->grounded && !character_is_anchor(neighbour) && spare < *slack) {
      *slack = spare;
      leash = rope;
    }
  }
  return leash;
}

// Changes the input so that it does not drag a partner who has not come along. True if it did.
static bool hold_back(Input *input, const Bot *bot, const Session *session) {
  const Team *team = session_team(session);
  const Surroundings *surroundings = &session->replica.world.surroundings;
  const Character *self = &team->characters[bot->seat];
  const Species *species = species_of(self);
  bool is_committed = self->platform != NOBODY || self->flight_ticks > 0 ||
                      character_clings(self) || input->buttons & (BUTTON_BRACE | BUTTON_REEL) ||
                      (!species->flies && !self->grounded &&
                       (!self->jumping || rescue_is_over_a_drop(self, surroundings)));
  double slack;
  int leash = find_leash(team, bot->seat, &slack);
  if (leash == NOBODY || is_committed || !bot_step(bot))
    return false;

  // It acts only if its destination is beyond the rope's reach, or if its partner is pulling.
  const Path *path = &team->ropes[leash].path;
  Vec3 pivot = path->knots[leash < bot->seat ? path->count - 2 : 1].at;
  Vec3 back = vec_unit(vec_sub(pivot, self->position));
  double reach =
      slack + vec_distance(pivot, self->position) +
      (awaits(bot_step(bot), UNTIL_WEBBED) ? WEB_REACH : bot_step(bot)->within + WAITING_SLACK);
  bool goes_too_far =
      bot_step(bot)->moves && !vec_within(pivot, bot_destination(bot, session), reach);
  const Character *neighbour = &team->characters[leash < bot->seat ? leash : leash + 1];
  bool is_pulled =
      slack < FOLLOWING_SLACK && self->tugged && (neighbour->move_x || neighbour->move_z);
  double coming_slack = slack + STOPPING_SECONDS * real_min(vec_dot(self->velocity, back), 0);
  if (!is_pulled && (!goes_too_far || coming_slack > WAITING_SLACK))
    return false;

  // It stands still, or gives way to the pull where there is ground.
  Vec3 move = is_pulled ? vec_flat(back) : VEC_ZERO;
  if (!species->flies &&
      !rescue_has_ground_below(vec_step(self->position, move, AT_PLACE), surroundings))
    move = VEC_ZERO;
  if (species->rolls)
    move = steering_to_velocity(self, vec_scale(move, surroundings->tuning->run_speed));
  *input = input_make(move, VEC_ZERO, self->grounded ? 0 : input->buttons & BUTTON_JUMP);
  return true;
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
  bool is_waiting =
      distance < AT_PLACE + step->within || (is_held_back && !awaits(step, UNTIL_LAUNCHED));
  if (distance < partner->nearest - PROGRESS || (is_waiting && !is_left_behind)) {
    partner->nearest = distance;
    partner->stuck_ticks = 0;
  }
  return ++partner->stuck_ticks > STUCK_TICKS;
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

  Input input = bot_play(bot, session);
  if (!(input.buttons & BUTTON_REEL) && rescue_should_catch(team, bot->seat, surroundings))
    return (Input){.buttons = BUTTON_BRACE};
  partner->is_lost = is_stuck(partner, session, hold_back(&input, bot, session));
  return input;
}
