#include "server/room/votes.h"

#include "server/room/pause.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/run.h"

enum { VOTE_LIFETIME_TICKS = 15 * TICKS_PER_SECOND };

// The level that follows a finished one, if it has a seat for everyone. Otherwise NULL.
static LoadedLevel *next_level(const Room *room) {
  const char *name = room->sim->level->info.next;
  if (!room->sim->progress.finish_tick || !name[0])
    return NULL;
  Error unknown;
  LoadedLevel *next = catalogue_find(room->services->catalogue, name, &unknown);
  return next && presence_fits(room, next->level->seat_count) ? next : NULL;
}

// If it is not, everyone is told why.
static bool is_readable(Room *room, const LoadedLevel *next) {
  Notice refusal;
  if (presence_can_read(room, next->level, &refusal))
    return true;
  FOR_EACH_MEMBER (member, &room->roster)
    replicate_answer(room, member, refusal);
  return false;
}

void votes_cast(Room *room, Member *member, const Request *request) {
  if (request->type == REQUEST_NEXT_LEVEL &&
      (!next_level(room) || !is_readable(room, next_level(room))))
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

  LoadedLevel *next = vote == REQUEST_NEXT_LEVEL ? next_level(room) : NULL;
  if (next && is_readable(room, next)) {
    presence_make_room(room, next->level->seat_count);
    run_start(room, next);
  }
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
