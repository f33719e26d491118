// Who is in a room, who sits where, and each seat's inputs. It sends nothing.
//
// In a level that can start with empty seats, the chain is as long as the number of players: it
// grows when one joins, and closes up when one leaves.
#pragma once

#include "common/base/rate_limiter.h"
#include "server/room/input_buffer.h"
#include "server/room/room_types.h"

// Requests are limited by class, so that building does not use up a player's chat.
typedef enum RateClass { RATE_GENERAL, RATE_BUILDING, RATE_CLASS_COUNT } RateClass;

// One client's place in a room. It outlives a dropped connection.
typedef struct Member {
  int64_t token;  // 0 if this place is empty.
  unsigned seats; // A bit for each. A spectator has none.
  int peer;       // Means nothing unless `is_connected`.
  bool is_connected;
  SeatStatus status;
  RequestType vote;

  // Presence. presence.h explains it.
  int64_t acted_tick;             // When its inputs last changed, or it last asked for something.
  Input newest_inputs[SEATS_MAX]; // For each of its seats in order, to notice a change.
  bool is_idle;
  bool is_muted;     // Its inputs are ignored until it acts again.
  int benched_seats; // How many seats it had before it was benched. 0 if it is not benched.
  int32_t benched_species[SEATS_MAX];

  // Replication.
  int64_t heard_tick;   // When its inputs last arrived.
  int64_t newest_input; // The latest tick for which it has sent an input.
  int64_t acked_tick;   // The newest snapshot that it is known to have.
  int64_t states_tick;  // It has been sent every entity's state up to this tick, reliably.
  int32_t ping_ms;
  bool newest_came_early; // See ARRIVAL_EARLY.
  bool wants_journal;
  unsigned capabilities; // As of its last hello.
  bool has_journal;      // It has been sent this run's full state, so it can use input blocks.

  bool ready, builder;
  bool fills_seats; // It plays as many seats as each level needs.
  int arrival;      // Its place in the order of joining.
  int kept_ticks;   // Left until a disconnected member's seats are given up.
  int64_t vote_tick;
  RateLimiter limiters[RATE_CLASS_COUNT];
  char name[PLAYER_NAME_SIZE];
  Credentials credentials; // Empty until it first connects.

  int64_t kick_vote; // The token of the member whom it has voted to remove; or 0.
  int64_t kick_vote_tick;
  char kicked_by[PLAYER_NAME_SIZE]; // Once this is set, the room removes it.
} Member;

typedef struct Roster {
  Member members[MEMBERS_MAX];
  int member_limit; // No place from this index on has ever been used.
  int arrivals;
  int32_t choices[SEATS_MAX]; // The species chosen for each seat that takes any, or NOBODY.
  InputBuffer inputs[SEATS_MAX];
} Roster;

// Loops over a roster's places. Some of them may be empty.
#define FOR_EACH_MEMBER(member, roster)                                                            \
  for (__typeof__(&(roster)->members[0]) member = (roster)->members;                               \
       (member) < (roster)->members + (roster)->member_limit; (member)++)

static inline int member_seat_count(const Member *member) {
  return __builtin_popcount(member->seats);
}

static inline bool member_has_seat(const Member *member, int seat) {
  return member->seats >> seat & 1;
}

// A player, whether seated or benched.
static inline bool member_is_player(const Member *member) {
  return member->seats || member->benched_seats;
}

// A player who is connected, is being heard, and has done something lately.
static inline bool member_is_active(const Member *member) {
  return member_is_player(member) && member->status == SEAT_PRESENT && !member->is_idle;
}

static inline bool member_is_hosting(const Member *member, const RoomSettings *settings) {
  return settings->is_hosts_own && member->arrival == 0;
}

void roster_init(Roster *roster);
Member *roster_add(Roster *roster, Member member); // Into the first empty place.

int roster_seats_taken(const Roster *roster);
const Member *roster_at_seat(const Roster *roster, int seat); // Or NULL.
Member *roster_find(Roster *roster, int64_t token);           // Or NULL.
int roster_seats_reserved(const Roster *roster); // Those taken, and those kept for the benched.
// The seated player who joined first, of those who are most present. NULL if nobody is seated.
const Member *roster_owner(const Roster *roster);
// How many seats the seated players need: all of them, or only the active ones.
int roster_seats_needed(const Roster *roster, bool only_active);

void roster_forget_future_inputs(Roster *roster, Member *member);

// Takes a member's seats away, but remembers them; and gives it seats again.
void roster_bench(Roster *roster, Member *member);
void roster_unbench(Roster *roster, Member *member, int seat_count);

// Gives a member the lowest free seats, or takes away its highest, until it has `count`.
void roster_resize(Roster *roster, Member *member, int count);

// Before a run: moves everyone to seats that the level has, and returns who plays what.
Lineup roster_arrange(Roster *roster, const Level *level);

// Gives the player of `seat` this species. That may exchange two of the first `chain_length` seats.
bool roster_choose_species(Roster *roster, const Level *level, int chain_length, int seat,
                           int32_t species, Error *error);

int32_t roster_species(const Roster *roster, const Level *level, int seat);
int roster_chain_length(const Roster *roster, const Level *level);
// If a chain of `length` has an empty seat that the level can do without, moves the later players
// up and returns that seat. Otherwise returns -1.
int roster_close_gap(Roster *roster, const Level *level, int length);
