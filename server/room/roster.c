#include "server/room/roster.h"

#include <assert.h>

#include "common/motion/species.h"

void roster_init(Roster *roster) {
  for (int seat = 0; seat < SEATS_MAX; seat++)
    roster->choices[seat] = NOBODY;
}

Member *roster_add(Roster *roster, Member member) {
  assert(member.token != 0);
  int index = 0;
  while (index < roster->member_limit && roster->members[index].token)
    index++;
  assert(index < MEMBERS_MAX);

  roster->members[index] = member;
  if (index == roster->member_limit)
    roster->member_limit++;
  if (roster->arrivals <= member.arrival)
    roster->arrivals = member.arrival + 1;
  return &roster->members[index];
}

int roster_seats_taken(const Roster *roster) {
  unsigned seats = 0;
  FOR_EACH_MEMBER (member, roster)
    seats |= member->seats;
  return __builtin_popcount(seats);
}

const Member *roster_at_seat(const Roster *roster, int seat) {
  FOR_EACH_MEMBER (member, roster)
    if (member_has_seat(member, seat))
      return member;
  return NULL;
}

Member *roster_find(Roster *roster, int64_t token) {
  FOR_EACH_MEMBER (member, roster)
    if (member->token == token)
      return member;
  return NULL;
}

int roster_seats_reserved(const Roster *roster) {
  int count = 0;
  FOR_EACH_MEMBER (member, roster)
    count += member_seat_count(member) + member->benched_seats;
  return count;
}

// 2 if it is active, 1 if it is idle, and 0 if it is silent or disconnected.
static int presence_rank(const Member *member) {
  return member_is_active(member) + (member->status == SEAT_PRESENT);
}

const Member *roster_owner(const Roster *roster) {
  const Member *owner = NULL;
  FOR_EACH_MEMBER (member, roster) {
    if (!member->seats)
      continue;
    int lead = owner ? presence_rank(member) - presence_rank(owner) : 1;
    if (lead > 0 || (lead == 0 && member->arrival < owner->arrival))
      owner = member;
  }
  return owner;
}

int roster_seats_needed(const Roster *roster, bool only_active) {
  int needed = 0;
  FOR_EACH_MEMBER (member, roster)
    if (member->seats && (!only_active || member_is_active(member)))
      needed += member->fills_seats ? 1 : member_seat_count(member);
  return needed;
}

void roster_bench(Roster *roster, Member *member) {
  assert(member->seats && !member->benched_seats);
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (member_has_seat(member, seat)) {
      member->benched_species[member->benched_seats++] = roster->choices[seat];
      roster->inputs[seat] = (InputBuffer){0};
    }
  member->seats = 0;
  member->vote = REQUEST_NONE;
}

void roster_unbench(Roster *roster, Member *member, int seat_count) {
  assert(seat_count >= 1 && seat_count <= member->benched_seats);
  roster_resize(roster, member, seat_count);
  for (int seat = 0, place = 0; seat < SEATS_MAX; seat++)
    if (member_has_seat(member, seat))
      roster->choices[seat] = member->benched_species[place++];
  member->benched_seats = 0;
}

void roster_resize(Roster *roster, Member *member, int count) {
  for (int seat = 0; seat < SEATS_MAX && member_seat_count(member) < count; seat++)
    if (!roster_at_seat(roster, seat)) {
      member->seats |= 1U << seat;
      roster->inputs[seat] = (InputBuffer){0};
      roster->choices[seat] = NOBODY;
    }
  for (int seat = SEATS_MAX - 1; member_seat_count(member) > count; seat--)
    member->seats &= ~(1U << seat);
}

static void exchange_seats(Roster *roster, int a, int b) {
  FOR_EACH_MEMBER (member, roster)
    if (member_has_seat(member, a) != member_has_seat(member, b))
      member->seats ^= 1U << a | 1U << b;

  int32_t choice = roster->choices[a];
  roster->choices[a] = roster->choices[b];
  roster->choices[b] = choice;
  roster->inputs[a] = roster->inputs[b] = (InputBuffer){0};
}

// Long enough for the level, and to reach the last player.
int roster_chain_length(const Roster *roster, const Level *level) {
  int length = SEATS_MAX;
  while (length > level_min_players(level) && !roster_at_seat(roster, length - 1))
    length--;
  return length;
}

int32_t roster_species(const Roster *roster, const Level *level, int seat) {
  bool is_chosen = seat_takes_any(&level->seats[seat]) && roster->choices[seat] != NOBODY;
  return is_chosen ? roster->choices[seat] : level_species(level, seat);
}

int roster_close_gap(Roster *roster, const Level *level, int length) {
  if (length <= level_min_players(level))
    return -1;
  int gap = 0;
  while (gap < length && roster_at_seat(roster, gap))
    gap++;
  if (gap == length)
    return -1;

  for (int seat = gap; seat + 1 < SEATS_MAX; seat++)
    exchange_seats(roster, seat, seat + 1);
  return gap;
}

Lineup roster_arrange(Roster *roster, const Level *level) {
  // A member who fills seats takes as many as the level needs, and no more than it has.
  FOR_EACH_MEMBER (member, roster) {
    if (!member->fills_seats || !member->seats)
      continue;
    int others = roster_seats_taken(roster) - member_seat_count(member);
    double count = real_clamp(member_seat_count(member), level_min_players(level) - others,
                              level->seat_count - others);
    roster_resize(roster, member, (int)real_max(1, count));
  }

  while (roster_close_gap(roster, level, roster_chain_length(roster, level)) >= 0)
    continue;

  Lineup lineup = {.count = roster_chain_length(roster, level)};
  for (int seat = 0; seat < lineup.count; seat++)
    lineup.species[seat] = roster_species(roster, level, seat);
  return lineup;
}

bool roster_choose_species(Roster *roster, const Level *level, int chain_length, int seat,
                           int32_t species, Error *error) {
  if (species >= SPECIES_COUNT)
    return error_set(error, "there is no such character");
  if (seat_takes_any(&level->seats[seat])) {
    roster->choices[seat] = species;
    return true;
  }

  // The level fixes this seat's species, so the player moves to a seat that has the one wanted.
  for (int other = 0; other < chain_length; other++) {
    if (roster_species(roster, level, other) != species)
      continue;
    const Member *holder = roster_at_seat(roster, other);
    if (holder && holder->ready && member_is_active(holder) &&
        holder != roster_at_seat(roster, seat))
      return error_set(error, "%s is ready to play the %s", holder->name, species_names[species]);
    exchange_seats(roster, seat, other);
    return true;
  }
  return error_set(error, "this level has no %s", species_names[species]);
}

void roster_forget_future_inputs(Roster *roster, Member *member) {
  member->newest_input = 0;
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (member_has_seat(member, seat))
      input_buffer_clear_future(&roster->inputs[seat]);
}
