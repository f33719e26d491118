#include "server/room/seating.h"

#include "common/motion/species.h"
#include "server/room/replication.h"

void seating_resize(Room *room, Member *member, int count) {
  for (int seat = 0; seat < SEATS_MAX && member_seat_count(member) < count; seat++)
    if (!room_member_at(room, seat)) {
      member->seats |= 1U << seat;
      room->inputs[seat] = (InputBuffer){0};
      room->choices[seat] = NOBODY;
    }
  for (int seat = SEATS_MAX - 1; member_seat_count(member) > count; seat--)
    member->seats &= ~(1U << seat);
}

static void exchange(Room *room, int a, int b) {
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if ((member->seats >> a & 1) != (member->seats >> b & 1))
      member->seats ^= 1U << a | 1U << b;
  int32_t choice = room->choices[a];
  room->choices[a] = room->choices[b];
  room->choices[b] = choice;
  room->inputs[a] = room->inputs[b] = (InputBuffer){0};
}

static void close_up(Room *room, int empty_seat) {
  for (int seat = empty_seat; seat + 1 < SEATS_MAX; seat++)
    exchange(room, seat, seat + 1);
}

// Enough for the level, and to reach the last player.
static int chain_length(Room *room, const Level *level) {
  int length = SEATS_MAX;
  while (length > level_min_players(level) && !room_member_at(room, length - 1))
    length--;
  return length;
}

static int32_t species_for(const Room *room, const Level *level, int seat) {
  bool chosen = seat_takes_any(&level->seats[seat]) && room->choices[seat] != NOBODY;
  return chosen ? room->choices[seat] : level_species(level, seat);
}

// The first empty seat, if the chain would be long enough without it; or -1.
static int spare_seat(Room *room, const Level *level, int length) {
  for (int seat = 0; seat < length && length > level_min_players(level); seat++)
    if (!room_member_at(room, seat))
      return seat;
  return -1;
}

Lineup seating_arrange(Room *room, const Level *level) {
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (!member->fills_seats)
      continue;
    int others = room_seats_taken(room) - member_seat_count(member);
    int least = level_min_players(level) - others;
    seating_resize(
        room, member,
        (int)real_max(1, real_clamp(member_seat_count(member), least, level->seat_count - others)));
  }
  for (int seat; (seat = spare_seat(room, level, chain_length(room, level))) >= 0;)
    close_up(room, seat);
  Lineup lineup = {.count = chain_length(room, level), .assists = room->sim->progress.assists};
  for (int seat = 0; seat < lineup.count; seat++)
    lineup.species[seat] = species_for(room, level, seat);
  return lineup;
}

bool seating_choose(Room *room, int seat, int32_t species, Error *error) {
  const Level *level = room->sim->level;
  if (species >= SPECIES_COUNT)
    return error_set(error, "there is no such character");
  if (seat_takes_any(&level->seats[seat])) {
    room->choices[seat] = species;
    return true;
  }
  for (int other = 0; other < room->sim->team.count; other++) {
    const Member *holder = room_member_at(room, other);
    if (species_for(room, level, other) != species)
      continue;
    if (holder && holder->ready && holder != room_member_at(room, seat))
      return error_set(error, "%s is ready to play the %s", holder->name, species_names[species]);
    exchange(room, seat, other);
    return true;
  }
  return error_set(error, "this level has no %s", species_names[species]);
}

void seating_follow(Room *room) {
  const Level *level = room->sim->level;
  const Team *team = &room->sim->team;
  bool moved = false;
  for (int seat; (seat = spare_seat(room, level, team->count)) >= 0; moved = true) {
    close_up(room, seat);
    room_change(room, (SimChange){CHANGE_LEAVE, seat});
  }
  while (team->count < chain_length(room, level))
    room_change(room, (SimChange){CHANGE_JOIN, species_for(room, level, team->count)});
  if (moved)
    replicate_new_era(room, false);
}
