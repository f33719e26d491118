#include "server/room/presence.h"

#include <assert.h>

#include "server/room/replication.h"
#include "server/room/run.h"

static bool is_older_than(const Room *room, int64_t tick, int seconds) {
  return room->sim->tick - tick > (int64_t)seconds * TICKS_PER_SECOND;
}

// Returns whether the member's status or idleness changed.
static bool update_status(const Room *room, Member *member) {
  SeatStatus status =
      is_older_than(room, member->heard_tick, SILENT_AFTER_SECONDS) ? SEAT_SILENT : SEAT_PRESENT;
  bool is_idle = is_older_than(room, member->acted_tick, IDLE_AFTER_SECONDS);
  bool has_changed = status != member->status || is_idle != member->is_idle;

  // Unmute a player who is heard again, since they may be holding the same keys as before.
  member->is_muted &= member->status == SEAT_PRESENT || status != SEAT_PRESENT;
  member->status = status;
  member->is_idle = is_idle;
  return has_changed;
}

void presence_note_action(Room *room, Member *member) {
  member->acted_tick = room->sim->tick;
  member->is_muted = false;
  if (member->is_idle) {
    member->is_idle = false;
    replicate_seats(room);
  }
}

void presence_mute_idle(Room *room) {
  FOR_EACH_MEMBER (member, &room->roster)
    member->is_muted |= member->is_idle;
}

void presence_bench(Room *room, Member *member) {
  roster_bench(&room->roster, member);
  room->seats_changed = true;
  if (member->is_idle)
    replicate_answer(room, member,
                     notice_answer(ANSWER_BENCHED, "You were idle, so the others went on without "
                                                   "you. Say something in the chat to rejoin."));
}

// The chain has changed, and with it someone's seats. Each client learns its own from a welcome.
static void follow_seats(Room *room) {
  int32_t epoch_before = room->epoch;
  run_follow_seats(room);
  if (room->epoch == epoch_before)
    replicate_new_epoch(room, false);
  replicate_seats(room);
}

static void go_on_without(Room *room, Member *member) {
  bool is_absent = is_older_than(room, member->heard_tick, ABSENT_BENCHED_AFTER_SECONDS);
  bool is_long_idle =
      !room->waiting && is_older_than(room, member->acted_tick, IDLE_BENCHED_AFTER_SECONDS);
  if (!is_absent && !is_long_idle)
    return;

  int others = roster_seats_taken(&room->roster) - member_seat_count(member);
  if (others >= level_min_players(room->sim->level)) {
    presence_bench(room, member);
    follow_seats(room);
  } else if (is_absent) {
    member->is_muted = true;
  }
}

// A benched player sits down again when it is active, or when the level needs its seat filled.
static void seat_if_back(Room *room, Member *member) {
  const Level *level = room->sim->level;
  int taken = roster_seats_taken(&room->roster);
  int free_seats = level->seat_count - taken;
  bool is_needed = member->is_connected && taken < level_min_players(level);
  if (free_seats == 0 || (!member_is_active(member) && !is_needed))
    return;

  roster_unbench(&room->roster, member,
                 member->benched_seats < free_seats ? member->benched_seats : free_seats);
  member->ready |= !room->waiting;
  follow_seats(room);
}

void presence_update(Room *room) {
  bool has_changed = false;
  bool anyone_active = false;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (member->is_connected && member_is_player(member))
      has_changed |= update_status(room, member);
    anyone_active |= member->seats && member_is_active(member);
  }
  if (has_changed)
    replicate_seats(room);

  FOR_EACH_MEMBER (member, &room->roster) {
    if (member->benched_seats)
      seat_if_back(room, member);
    else if (member->seats && anyone_active && !member_is_active(member))
      go_on_without(room, member);
  }
  if (anyone_active)
    run_start_if_ready(room);
}

bool presence_can_read(const Room *room, const Level *level, Notice *answer) {
  FOR_EACH_MEMBER (member, &room->roster)
    if (member->is_connected && level->needs & ~member->capabilities) {
      *answer = notice_answer(ANSWER_CLIENT_TOO_OLD,
                              "that needs a newer version of the game than %s has", member->name);
      return false;
    }
  return true;
}

bool presence_fits(const Room *room, int seat_count) {
  return roster_seats_needed(&room->roster, true) <= seat_count;
}

void presence_make_room(Room *room, int seat_count) {
  assert(presence_fits(room, seat_count));
  while (roster_seats_needed(&room->roster, false) > seat_count) {
    // Bench whoever has been gone for longest.
    Member *gone = NULL;
    FOR_EACH_MEMBER (member, &room->roster)
      if (member->seats && !member_is_active(member) &&
          (!gone || member->acted_tick < gone->acted_tick))
        gone = member;
    assert(gone);
    presence_bench(room, gone);
  }
}
