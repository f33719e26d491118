#include "server/room/room.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "server/room/journal.h"
#include "server/room/replication.h"
#include "server/room/requests.h"
#include "server/room/resume.h"
#include "server/room/seating.h"
#include "server/room/workshop.h"
#include "server/sim/migrate.h"

enum { SILENT_AFTER_TICKS = 2 * TICKS_PER_SECOND };

Room *room_create(Catalogue *catalogue, int *seats_left, Offer *offer, const char *code) {
  Room *room = memory_alloc(1, sizeof *room);
  text_copy(room->code, sizeof room->code, code);
  room->catalogue = catalogue;
  room->offer = offer_keep(offer);
  room->seats_left = seats_left;
  room->sim = sim_create(offer->level, 0, NULL);
  for (int seat = 0; seat < SEATS_MAX; seat++)
    room->choices[seat] = NOBODY;
  room->waiting = true;
  return room;
}

void room_destroy(Room *room) {
  journal_close(room);
  workshop_close(room);
  sim_destroy(room->sim);
  offer_drop(room->offer);
  encoder_release(&room->encoder);
  free(room);
}

static unsigned taken_seats(const Room *room) {
  unsigned seats = 0;
  for (int i = 0; i < MEMBERS_MAX; i++)
    seats |= room->members[i].seats;
  return seats;
}

int room_seats_taken(const Room *room) {
  return __builtin_popcount(taken_seats(room));
}

int room_free_seats(const Room *room) {
  return room->offer->level->seat_count - room_seats_taken(room);
}

int room_spectators(const Room *room) {
  int count = 0;
  for (int i = 0; i < MEMBERS_MAX; i++)
    count += room->members[i].token && !room->members[i].seats;
  return count;
}

const Member *room_member_at(const Room *room, int seat) {
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->seats >> seat & 1)
      return member;
  return NULL;
}

const Member *room_member_with(const Room *room, int64_t token) {
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->token == token)
      return member;
  return NULL;
}

const Member *room_owner(const Room *room) {
  const Member *owner = NULL;
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->seats && (!owner || member->arrival < owner->arrival))
      owner = member;
  return owner;
}

static bool can_play(const Room *room) {
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->seats && !member->ready)
      return false;
  return room_seats_taken(room) >= level_min_players(room->offer->level);
}

void room_start_if_ready(Room *room) {
  if (room->waiting && can_play(room))
    room_start(room, room->offer);
}

void room_change(Room *room, SimChange change) {
  journal_turn_page(room, &change);
  sim_apply(room->sim, change);
}

static void use_offer(Room *room, Offer *offer) {
  offer_keep(offer);
  offer_drop(room->offer);
  room->offer = offer;
}

void room_take_edit(Room *room, Offer *edited, const Edit *edit) {
  journal_turn_page(room, NULL);
  sim_migrate(room->sim, edited->level);
  use_offer(room, edited);
  replicate_edit(room, edit);
  replicate_new_era(room, false);
}

void room_start(Room *room, Offer *offer) {
  journal_close(room);
  bool new_level = offer != room->offer;
  int64_t tick = room->sim->tick;
  Lineup lineup = seating_arrange(room, offer->level);
  sim_destroy(room->sim);
  room->sim = sim_create(offer->level, tick, &lineup);
  if (new_level)
    workshop_close(room);
  use_offer(room, offer);
  room->run++;
  room->waiting = !can_play(room);
  resume_if_asked(room, new_level);
  for (int i = 0; i < MEMBERS_MAX; i++)
    room->members[i].vote = REQUEST_NONE;
  replicate_new_era(room, new_level);
  for (int i = 0; i < MEMBERS_MAX; i++)
    journal_open_for(room, &room->members[i]);
  replicate_seats(room);
}

Member *room_admit(Room *room, const Hello *hello, int seat_count, int64_t token) {
  Member *member = room->members;
  while (member->token)
    member++;
  *member = (Member){.token = token,
                     .arrival = room->arrivals++,
                     .ready = !hello->lobby || !room->waiting,
                     .fills_seats = seat_count > 0 && hello->seats == 0};
  text_copy(member->name, sizeof member->name, hello->name[0] ? hello->name : "Player");
  seating_resize(room, member, seat_count);
  member->builder = hello->creative && member == room_owner(room);
  seating_follow(room);
  room_start_if_ready(room);
  return member;
}

void room_connect(Room *room, Member *member, Link *link, int peer) {
  member->link = link;
  member->peer = peer;
  member->status = SEAT_PRESENT;
  member->heard_tick = room->sim->tick;
  member->newest_input = 0;
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (member->seats >> seat & 1)
      memset(room->inputs[seat].ticks, 0, sizeof room->inputs[seat].ticks);
  replicate_start(room, member, true);
  journal_open_for(room, member);
  replicate_seats(room);
}

void room_disconnect(Room *room, Member *member) {
  member->link = NULL;
  member->status = SEAT_DROPPED;
  member->vote = REQUEST_NONE;
  member->kept_ticks = member->seats ? SEAT_KEPT_SECONDS * TICKS_PER_SECOND : 0;
  replicate_seats(room);
}

void room_remove(Room *room, Member *member) {
  *member = (Member){0};
  seating_follow(room);
  room_start_if_ready(room);
  replicate_seats(room);
}

// Returns whether its time runs. After the players have left it does, so spectators see the end.
static bool watch_members(Room *room) {
  bool anyone = false;
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (member->link) {
      anyone |= member->seats != 0;
      SeatStatus status =
          room->sim->tick - member->heard_tick > SILENT_AFTER_TICKS ? SEAT_SILENT : SEAT_PRESENT;
      if (status == member->status || !member->seats)
        continue;
      member->status = status;
      replicate_seats(room);
    } else if (member->token && --member->kept_ticks <= 0) {
      room_remove(room, member);
    }
  }
  room->deserted_ticks = anyone || room_seats_taken(room) > 0 ? 0 : room->deserted_ticks + 1;
  return anyone || room->deserted_ticks > 0;
}

void room_tick(Room *room) {
  if (!watch_members(room)) {
    // With no snapshots, a spectator would take the connection for dead.
    if (++room->idle_ticks % TICKS_PER_SECOND == 0)
      replicate_seats(room);
    return;
  }
  requests_settle(room);
  workshop_tick(room);
  Input inputs[SEATS_MAX];
  for (int seat = 0; seat < room->sim->team.count; seat++)
    inputs[seat] = input_buffer_take(&room->inputs[seat], room->sim->tick + 1);
  journal_before_step(room);
  sim_step(room->sim, inputs);
  journal_after_step(room, inputs);
  replicate_tick(room);
}
