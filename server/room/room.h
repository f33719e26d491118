// One game and the clients who play it: their seats, their inputs, and what they are told.
// Its time is its own tick, which stands still while it waits for players who have all dropped.
#pragma once

#include "common/level/edit.h"
#include "proto/link/link.h"
#include "proto/wire/inputs.h"
#include "proto/wire/journal.h"
#include "proto/wire/records.h"
#include "proto/wire/snapshot.h"
#include "server/room/catalogue.h"
#include "server/room/input_buffer.h"
#include "server/room/lock.h"
#include "server/sim/lineup.h"
#include "server/sim/sim.h"

enum { SEAT_KEPT_SECONDS = 300, SPECTATORS_MAX = 4, MEMBERS_MAX = SEATS_MAX + SPECTATORS_MAX };

// One client's place in a room. It outlives a dropped connection.
typedef struct Member {
  // Every tick looks at these in all of a room's places, so they are close together.
  unsigned seats; // A bit for each. A spectator has none.
  RequestType vote;
  int64_t token; // 0 if there is no member here.
  Link *link;    // NULL while dropped.

  int peer;
  SeatStatus status;
  int64_t heard_tick;
  int64_t newest_input;
  int64_t acked_tick;              // The newest snapshot that it is known to have.
  int64_t states_tick;             // It has been sent all entities' states up to here, reliably.
  bool wants_journal, has_journal; // The second: it has been sent this run's opening.
  bool ready, builder;
  bool fills_seats; // It plays every seat that a level needs.
  int arrival;      // The player who has been here longest owns the room.
  int kept_ticks;   // Left until a dropped member's seats are given up.
  int64_t asked_tick;
  int64_t request_debt_tick; // Runs ahead of the tick while it makes requests too fast.
  int64_t chore_debt_tick;   // Likewise for building.
  char name[PLAYER_NAME_SIZE];
} Member;

typedef struct Workshop Workshop;

// What the host last noticed of a room, so that it saves only what is new.
typedef struct Noticed {
  uint64_t seating;
  int32_t run, checkpoint;
  bool finished;
} Noticed;

typedef struct Room {
  char code[PRIVATE_CODE_LENGTH + 1];
  bool is_private; // A room with a password is too.
  Lock lock;
  uint32_t opener; // The address that it counts against.
  Noticed noticed;
  int32_t last_run;  // On a server that is draining.
  bool will_resume;  // Its next run starts from its level's bookmark.
  bool was_resumed;  // This run did not start at the beginning.
  bool is_hosts_own; // Its builders may save over any saved level.
  bool waiting;      // Until enough players are here and ready, those who are here may warm up.
  Catalogue *catalogue;
  int *seats_left; // On the whole server.
  Offer *offer;
  Workshop *workshop; // NULL until someone builds.
  Sim *sim;
  int arrivals;
  int32_t choices[SEATS_MAX]; // Of species, for seats that take any; or NOBODY.
  int32_t run, epoch;

  bool has_stepped;     // In this run.
  Recording *recording; // The server's own, or NULL.
  Encoder encoder;
  int64_t countdown_tick;
  int64_t idle_ticks; // For which it has stood still.
  int deserted_ticks; // Since its last seat was given up.
  Member members[MEMBERS_MAX];
  InputBlock block; // Of its journal.
  InputBuffer inputs[SEATS_MAX];
  SnapshotHistory history; // Last, since most of it is seldom touched.
} Room;

static inline int member_seat_count(const Member *member) {
  return __builtin_popcount(member->seats);
}

Room *room_create(Catalogue *catalogue, int *seats_left, Offer *offer, const char *code);
void room_destroy(Room *room);

int room_free_seats(const Room *room);
int room_seats_taken(const Room *room);
int room_spectators(const Room *room);
const Member *room_member_at(const Room *room, int seat);        // Or NULL.
const Member *room_member_with(const Room *room, int64_t token); // Or NULL.
const Member *room_owner(const Room *room);                      // NULL if nobody plays.

// Gives a newcomer the lowest `seat_count` free seats. Connect it next.
Member *room_admit(Room *room, const Hello *hello, int seat_count, int64_t token);

// Sends a new or returning member all that it needs.
void room_connect(Room *room, Member *member, Link *link, int peer);
void room_disconnect(Room *room, Member *member); // Its seats are kept for a while.
void room_remove(Room *room, Member *member);

// Any message but a hello, already opened. False if it is one that no honest client sends.
// `leaves` is set if the member asks to go.
bool room_take_message(Room *room, Member *member, int type, const Decoder *decoder, bool *leaves,
                       Error *error);

// Starts `offer`'s level afresh, with the same members. The tick goes on.
void room_start(Room *room, Offer *offer);
// Goes on with the run in `edited`, which is the room's level after `edit`.
void room_take_edit(Room *room, Offer *edited, const Edit *edit);

void room_start_if_ready(Room *room);
void room_change(Room *room, SimChange change);
void room_tick(Room *room);
