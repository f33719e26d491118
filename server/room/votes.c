#include "server/room/votes.h"

#include "server/room/level_change.h"
#include "server/room/pause.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/run.h"

enum { VOTE_LIFETIME_TICKS = 15 * TICKS_PER_SECOND };

// The level that follows a finished one; or NULL.
static const LevelEntry *next_level(const Room *room) {
  return room->sim->progress.finish_tick
             ? catalogue_next(room->services->catalogue, room->sim->level)
             : NULL;
}

// Whether there is a next level that this team can play. If it cannot, everyone is told why. A
// level that is not in memory is checked once it has loaded.
static bool can_go_on(Room *room) {
  const LevelEntry *next = next_level(room);
  Notice refusal;
  if (!next || !next->loaded || level_change_is_possible(room, next->loaded->level, &refusal))
    return next != NULL;
  replicate_answer_to_all(room, refusal);
  return false;
}

void votes_cast(Room *room, Member *member, const Request *request) {
  if (request->type == REQUEST_NEXT_LEVEL && !can_go_on(room))
    return;
  if (request->type != REQUEST_PAUSE && request->type != REQUEST_NONE)
    pause_end(room); // Votes are counted only while the game runs.
  else if (room->pause_ticks_left > 0)
    return;
  member->vote = (RequestType)request->type;
  member->vote_tick = room->sim->tick;
  replicate_seats(room);
}

// What every player who is active has voted for, or REQUEST_NONE.
static RequestType unanimous_vote(const Roster *roster) {
  const Member *previous = NULL;
  FOR_EACH_MEMBER (member, roster) {
    if (!member->seats || !member_is_active(member))
      continue;
    if (previous && member->vote != previous->vote)
      return REQUEST_NONE;
    previous = member;
  }
  return previous ? previous->vote : REQUEST_NONE;
}

static void carry_out(Room *room, RequestType vote) {
  if (vote == REQUEST_PAUSE) {
    pause_begin(room);
    return;
  }
  presence_mute_idle(room);
  if (vote == REQUEST_LOBBY)
    FOR_EACH_MEMBER (member, &room->roster)
      member->ready = false;

  if (vote == REQUEST_RESTORE)
    run_change(room, (SimChange){.type = CHANGE_RESTORE});
  else if (vote == REQUEST_AGAIN || vote == REQUEST_LOBBY)
    run_start(room, room->level);
  else if (vote == REQUEST_NEXT_LEVEL && next_level(room))
    level_change_begin(room, next_level(room), NULL);
}

void votes_update(Room *room) {
  RequestType agreed = unanimous_vote(&room->roster);

  bool has_cleared = false;
  FOR_EACH_MEMBER (member, &room->roster)
    if (member->vote != REQUEST_NONE &&
        (agreed != REQUEST_NONE || room->sim->tick - member->vote_tick > VOTE_LIFETIME_TICKS)) {
      member->vote = REQUEST_NONE;
      has_cleared = true;
    }
  if (has_cleared)
    replicate_seats(room);

  if (agreed != REQUEST_NONE)
    carry_out(room, agreed);
}
