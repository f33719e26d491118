#include "server/room/room.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "server/room/building.h"
#include "server/room/journal.h"
#include "server/room/level_change.h"
#include "server/room/pause.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/requests.h"
#include "server/room/run.h"
#include "server/room/votes.h"

// A ping is sent again only when it has changed by more than this plus an eighth.
enum { PING_NOISE_MS = 3 };

enum {
  EDIT_REPORT_TICKS = TICKS_PER_SECOND / 2,
  CELEBRATION_TICKS = 5 * TICKS_PER_SECOND, // After the finish, before a drained room closes.
};

Room *room_create(RoomServices *services, LoadedLevel *level, const RoomSettings *settings) {
  Room *room = memory_alloc(1, sizeof *room);
  room->services = services;
  room->settings = *settings;
  room->level = loaded_level_retain(level);
  room->sim = sim_create(level->level, 0, NULL);
  room->waiting = true;
  roster_init(&room->roster);
  return room;
}

void room_destroy(Room *room) {
  room_close(room);
  journal_close(room);
  edit_queue_close(room->edits, room->level, room->services->worker);
  sim_destroy(room->sim);
  loaded_level_release(room->level);
  inbox_release(&room->inbox);
  history_release(&room->history);
  free(room->kicked);
  free(room);
}

static Member *member_at(Room *room, int index) {
  assert(index >= 0 && index < MEMBERS_MAX && room->roster.members[index].token);
  return &room->roster.members[index];
}

int room_add_member(Room *room, const Hello *hello, int seat_count, int64_t token) {
  assert(seat_count <= room_free_seats(room));
  Roster *roster = &room->roster;
  Member *member = roster_add(roster, (Member){.token = token,
                                               .status = SEAT_PRESENT,
                                               .arrival = roster->arrivals,
                                               .ready = !hello->lobby || !room->waiting,
                                               .fills_seats = seat_count > 0 && hello->seats == 0});
  text_copy(member->name, sizeof member->name, text_is_blank(hello->name) ? "Player" : hello->name);
  roster_resize(roster, member, seat_count);
  member->builder = hello->creative && member == roster_owner(roster);

  if (seat_count > 0) {
    // Those who were idle while they waited for this player get time to notice.
    FOR_EACH_MEMBER (other, roster)
      if (room->waiting && other->is_connected)
        presence_note_action(room, other);
    run_follow_seats(room);
    run_start_if_ready(room);
  }
  return (int)(member - roster->members);
}

void room_set_credentials(Room *room, int member_index, const Credentials *credentials) {
  member_at(room, member_index)->credentials = *credentials;
  replicate_seats(room);
}

void room_connect(Room *room, int member_index, int peer, const Hello *hello,
                  const Credentials *credentials) {
  pause_end(room); // The newcomer needs a snapshot.
  Member *member = member_at(room, member_index);
  member->is_connected = true;
  member->peer = peer;
  member->credentials = *credentials;
  member->status = SEAT_PRESENT;
  member->heard_tick = room->sim->tick;
  member->acted_tick = room->sim->tick;
  member->is_idle = member->is_muted = false;
  room->has_load_test |= hello->load_test && member_is_player(member);
  member->wants_journal = hello->journal;
  member->capabilities = (unsigned)hello->capabilities;

  // Forget what an earlier connection sent.
  inbox_discard(&room->inbox, member_index);
  roster_forget_future_inputs(&room->roster, member);

  replicate_start(room, member);
  journal_open_for(room, member);
  replicate_seats(room);
}

void room_disconnect(Room *room, int member_index) {
  Member *member = member_at(room, member_index);
  member->is_connected = false;
  member->status = SEAT_DROPPED;
  member->vote = REQUEST_NONE;
  member->kept_ticks = member_is_player(member) ? SEAT_KEPT_SECONDS * TICKS_PER_SECOND : 0;
  replicate_seats(room);
}

void room_remove_member(Room *room, int member_index) {
  Member *member = member_at(room, member_index);
  bool was_player = member_is_player(member);
  *member = (Member){0};
  inbox_discard(&room->inbox, member_index);

  if (was_player) {
    run_follow_seats(room);
    run_start_if_ready(room);
  }
  replicate_seats(room);
}

void room_receive(Room *room, int member, const uint8_t *bytes, size_t size) {
  inbox_add(&room->inbox, member, bytes, size);
}

void room_set_ping(Room *room, int member_index, int32_t ping_ms) {
  Member *member = member_at(room, member_index);
  bool is_news = member->ping_ms == 0
                     ? ping_ms > 0
                     : abs(ping_ms - member->ping_ms) > PING_NOISE_MS + member->ping_ms / 8;
  if (!member->seats || !is_news)
    return;
  member->ping_ms = ping_ms;
  replicate_seats(room);
}

void room_announce(Room *room, const Notice *notice) {
  replicate_answer_to_all(room, *notice);
}

static void depart(Room *room, Member *member, DepartureCause cause, const Error *why,
                   Departures *departures) {
  Departure *departure = &departures->at[departures->count++];
  *departure = (Departure){.peer = member->is_connected ? member->peer : NO_PEER,
                           .credentials = member->credentials,
                           .cause = cause,
                           .why = *why};
  text_copy(departure->name, sizeof departure->name, member->name);
  room_remove_member(room, (int)(member - room->roster.members));
}

static void remove_kicked(Room *room, Departures *departures) {
  FOR_EACH_MEMBER (member, &room->roster) {
    if (!member->kicked_by[0])
      continue;
    Error why;
    error_write(&why, "you were removed from the room by %s", member->kicked_by);
    depart(room, member, DEPARTURE_KICKED, &why, departures);
  }
}

void room_read_inbox(Room *room, Departures *departures) {
  departures->count = 0;
  IncomingMessage message;
  while (inbox_next(&room->inbox, &message)) {
    Error error;
    error.text[0] = '\0';
    int kicks_before = room->kicked_count;
    DepartureCause cause = requests_handle(room, &message, &error);
    if (cause != DEPARTURE_NONE)
      depart(room, &room->roster.members[message.member], cause, &error, departures);
    if (room->kicked_count != kicks_before)
      remove_kicked(room, departures);
  }
}

// Gives up the seats that have been kept for long enough. Returns whether any player is connected.
static bool expire_members(Room *room) {
  bool is_attended = false;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (member->is_connected)
      is_attended |= member_is_player(member);
    else if (member->token && --member->kept_ticks <= 0)
      room_remove_member(room, (int)(member - room->roster.members));
  }
  return is_attended;
}

// Each report makes the host save the whole level, so a burst of edits shares one.
static bool report_edits(Room *room) {
  if (room->edit_report_ticks > 0)
    room->edit_report_ticks--;
  if (!room->level_edited || room->edit_report_ticks > 0)
    return false;
  room->level_edited = false;
  room->edit_report_ticks = EDIT_REPORT_TICKS;
  return true;
}

int room_ticks_due(Room *room) {
  if (room->owes_tick) {
    room->owes_tick = false;
    return 2;
  }
  if (!room->is_next_tick_unseen)
    return 1;
  room->owes_tick = true;
  inbox_mark_early(&room->inbox);
  return 0;
}

void room_tick(Room *room, RoomNotices *notices) {
  int32_t checkpoint_before = room->sim->progress.checkpoint;
  notices->job = NULL;
  notices->finished = false;

  // Hear from the members.
  room_read_inbox(room, &notices->departures);
  bool is_attended = expire_members(room);
  bool is_deserted = !is_attended && room_seats_taken(room) == 0;
  room->deserted_ticks = is_deserted ? room->deserted_ticks + 1 : 0;

  // Step, unless all of the players have dropped. Once they have left for good, time runs again,
  // so that spectators see the end.
  if (!is_attended)
    pause_end(room);
  if (pause_update(room)) {
    building_update(room, true, notices);
  } else if (is_attended || is_deserted) {
    presence_update(room);
    votes_update(room);
    level_change_update(room);
    building_update(room, false, notices);
    run_step(room);
    notices->finished = room->sim->progress.finish_tick == room->sim->tick;
  } else {
    building_update(room, true, notices);
    if (++room->paused_ticks % TICKS_PER_SECOND == 0)
      replicate_seats(room); // With no snapshots, a spectator would think the connection dead.
  }

  // Report to the host.
  notices->checkpoint_changed = room->sim->progress.checkpoint != checkpoint_before;
  notices->level_edited = report_edits(room);
  notices->run_started = room->run_started;
  notices->seats_changed = room->seats_changed;
  room->run_started = room->seats_changed = false;
  room->is_next_tick_unseen = (room->sim->tick + 1) % SNAPSHOT_INTERVAL != 0;
}

void room_skip_time(Room *room) {
  if (room->pause_ticks_left == 0) // The end of a pause sets every clock anyway.
    replicate_new_clock(room);
}

void room_drain(Room *room) {
  room->last_run = room->run;
}

bool room_is_drained(const Room *room) {
  int64_t finish_tick = room->sim->progress.finish_tick;
  return room->waiting || room->run != room->last_run ||
         (finish_tick && room->sim->tick > finish_tick + CELEBRATION_TICKS);
}

void room_close(Room *room) {
  FOR_EACH_MEMBER (member, &room->roster) {
    *member = (Member){0};
    inbox_discard(&room->inbox, (int)(member - room->roster.members));
  }
}

void room_reload_level(Room *room, LoadedLevel *level) {
  building_reload(room, level);
}
