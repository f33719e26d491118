#include "client/game/local_players.h"

#include <string.h>

#include "client/bot/rescue.h"

int local_players_seat_at(const LocalPlayers *players, int place) {
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (replica_plays(players->replica, seat) && place-- == 0)
      return seat;
  return 0;
}

int local_players_place_of(const LocalPlayers *players, int seat) {
  if (!replica_plays(players->replica, seat))
    return -1;
  return __builtin_popcount((unsigned)players->replica->welcome.seats & ((1U << seat) - 1));
}

bool local_players_drive(const LocalPlayers *players, int seat) {
  int place = local_players_place_of(players, seat);
  return place >= 0 && hub_has_player(players->hub, place);
}

static const Camera *camera_of(const LocalPlayers *players, int seat) {
  return view_camera(players->view, view_picture_of(players->view, seat));
}

Vec3 local_players_aim_from(const LocalPlayers *players, int seat, Vec3 position) {
  return vec_unit(vec_sub(camera_of(players, seat)->target, position));
}

Input local_players_read(const LocalPlayers *players, const Team *team, int seat) {
  PlayerIntent intent = hub_intent(players->hub, local_players_place_of(players, seat));
  Vec3 aim = intent.buttons & BUTTON_ABILITY
                 ? local_players_aim_from(players, seat, team->characters[seat].position)
                 : VEC_ZERO;
  Input input = input_make(camera_steer(camera_of(players, seat), intent.right, intent.forward),
                           aim, intent.buttons);

  // Aim matters only when the button goes down, and equal inputs cost no bytes.
  const Input *last = &players->last_inputs[seat];
  if (input.buttons & last->buttons & BUTTON_ABILITY)
    memcpy(input.aim, last->aim, sizeof input.aim);
  return input;
}

bool local_players_bot_plays(const LocalPlayers *players, int seat) {
  const Replica *replica = players->replica;
  return players->wants_bot && players->route && players->levels_seen == replica->levels_seen &&
         !replica->welcome.waiting && replica_plays(replica, seat) &&
         !local_players_drive(players, seat);
}

bool local_players_is_alone(const LocalPlayers *players) {
  const InputHub *hub = players->hub;
  return hub->place_count > 1 && hub_player_count(hub) == 1 &&
         !(players->wants_bot && players->route);
}

void local_players_note_use(LocalPlayers *players, int seat, Action action) {
  players->used_actions[players->replica->team.characters[seat].species] |= 1U << action;
}

bool local_players_have_yet_to_use(const LocalPlayers *players, int species, Action action) {
  const Team *team = &players->replica->team;
  bool can = false;
  for (int seat = 0; seat < team->count; seat++)
    can |= replica_plays(players->replica, seat) && !local_players_bot_plays(players, seat) &&
           (species < 0 || team->characters[seat].species == species);
  unsigned used = 0;
  for (int each = 0; each < SPECIES_COUNT; each++)
    used |= species < 0 || each == species ? players->used_actions[each] : 0;
  return can && !(used >> (action <= ACTION_RIGHT ? ACTION_FORWARD : action) & 1);
}

void local_players_note_input(LocalPlayers *players, int seat, const Input *input) {
  if (!vec_equal(input_move(input), VEC_ZERO))
    local_players_note_use(players, seat, ACTION_FORWARD);
  for (Action action = ACTION_JUMP; action <= ACTION_UNTANGLE; action++)
    if (input->buttons >> (action - ACTION_JUMP) & 1)
      local_players_note_use(players, seat, action);
}

static void find_route(LocalPlayers *players) {
  if (!players->wants_bot || players->levels_seen == players->replica->levels_seen)
    return;
  Error no_route;
  players->levels_seen = players->replica->levels_seen;
  players->route = route_book_find(&players->routes, players->replica->level, &no_route);
  for (int seat = 0; seat < SEATS_MAX; seat++)
    players->partners[seat] = partner_make(players->route, seat);
}

// The input for a seat whose devices ask nothing: a bot's, a rescue, or a companion's.
static Input stand_in(LocalPlayers *players, Session *session, int seat) {
  const Team *team = session_team(session);
  const Surroundings *surroundings = &players->replica->world.surroundings;
  Companion *companion = &players->companions[seat];
  if (companion->order == ORDER_WAIT && local_players_bot_plays(players, seat))
    return partner_play(&players->partners[seat], session);

  if (!local_players_drive(players, seat) && rescue_should_catch(team, seat, surroundings))
    return (Input){.buttons = BUTTON_BRACE};
  if (companion->order == ORDER_FOLLOW && rescue_should_climb(team, seat, surroundings))
    return (Input){.buttons = BUTTON_REEL};
  int leader = local_players_seat_at(players, hub_lead_place(players->hub));
  return companion_play(companion, &team->characters[seat], &team->characters[leader],
                        surroundings);
}

Input local_players_end_tick(LocalPlayers *players, Session *session, int seat, Input asked) {
  hub_end_tick(players->hub, local_players_place_of(players, seat));
  find_route(players);
  if (input_equal(&asked, &(Input){0})) {
    asked = stand_in(players, session, seat);
  } else {
    local_players_note_input(players, seat, &asked);
    companion_order(&players->companions[seat], ORDER_WAIT); // Someone has taken over.
  }
  players->last_inputs[seat] = asked;
  return asked;
}

void local_players_swap(LocalPlayers *players, int device) {
  InputHub *hub = players->hub;
  int left = local_players_seat_at(players, hub_place(hub, device));
  hub_swap(hub, 1);
  int taken = local_players_seat_at(players, hub_place(hub, device));
  if (left == taken)
    return;

  companion_take_over(&players->companions[left], &players->last_inputs[left]);
  if (local_players_bot_plays(players, left))
    companion_order(&players->companions[left], ORDER_WAIT);
  companion_order(&players->companions[taken], ORDER_WAIT);
  hub_release_toggles(hub, device);
}

void local_players_order_others(LocalPlayers *players, int own_seat) {
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    Companion *companion = &players->companions[seat];
    if (seat != own_seat && replica_plays(players->replica, seat))
      companion_order(companion, (CompanionOrder)((companion->order + 1) % ORDER_COUNT));
  }
}

void local_players_order_all(LocalPlayers *players, CompanionOrder order) {
  for (int seat = 0; seat < SEATS_MAX; seat++)
    companion_order(&players->companions[seat], order);
}

void local_players_release(LocalPlayers *players) {
  route_book_release(&players->routes);
}
