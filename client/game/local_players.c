#include "client/game/local_players.h"

#include <string.h>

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

Vec3 local_players_aim_from(const LocalPlayers *players, Vec3 position) {
  Vec3 target = camera_target(players->camera, &players->replica->world.surroundings);
  return vec_unit(vec_sub(target, position));
}

Input local_players_read(const LocalPlayers *players, const Team *team, int seat) {
  PlayerIntent intent = hub_intent(players->hub, local_players_place_of(players, seat));
  Vec3 aim = intent.buttons & BUTTON_ABILITY
                 ? local_players_aim_from(players, team->characters[seat].position)
                 : VEC_ZERO;
  Input input =
      input_make(camera_steer(players->camera, intent.right, intent.forward), aim, intent.buttons);

  // Aim matters only when the button goes down, and equal inputs cost no bytes.
  const Input *last = &players->last_inputs[seat];
  if (input.buttons & last->buttons & BUTTON_ABILITY)
    memcpy(input.aim, last->aim, sizeof input.aim);
  return input;
}

Input local_players_end_tick(LocalPlayers *players, const Team *team, int seat, Input asked) {
  hub_end_tick(players->hub, local_players_place_of(players, seat));

  Companion *companion = &players->companions[seat];
  if (input_equal(&asked, &(Input){0})) {
    int leader = local_players_seat_at(players, hub_lead_place(players->hub));
    asked = companion_play(companion, &team->characters[seat], &team->characters[leader],
                           &players->replica->world.surroundings);
  } else {
    companion_order(companion, ORDER_WAIT); // Someone has taken over.
  }
  players->last_inputs[seat] = asked;
  return asked;
}

void local_players_swap(LocalPlayers *players, int device) {
  InputHub *hub = players->hub;
  int left = local_players_seat_at(players, hub_place(hub, device));
  hub->swaps = (hub->swaps + 1) % hub->place_count;
  int taken = local_players_seat_at(players, hub_place(hub, device));
  if (left == taken)
    return;

  companion_take_over(&players->companions[left], &players->last_inputs[left]);
  companion_order(&players->companions[taken], ORDER_WAIT);
  hub->devices[device].latched = 0;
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
