#include "server/room/requests.h"

#include "server/room/lobby.h"
#include "server/room/replication.h"

enum {
  REQUEST_COST_TICKS = TICKS_PER_SECOND / REQUESTS_PER_SECOND,
  AGREEMENT_TICKS = 15 * TICKS_PER_SECOND,
  COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND + 15, // The extra lets every client show a whole "3".
};

static bool within_rate(Member *member, int64_t tick) {
  int64_t debt =
      (member->request_debt_tick > tick ? member->request_debt_tick : tick) + REQUEST_COST_TICKS;
  if (debt - tick > (int64_t)REQUEST_BURST * REQUEST_COST_TICKS)
    return false;
  member->request_debt_tick = debt;
  return true;
}

// The level that the finish offers, if it has a seat for everyone here.
static Offer *next_offer(const Room *room) {
  const Level *level = room->offer->level;
  Error unknown;
  Offer *offer = room->sim->progress.finish_tick && level->info.next[0]
                     ? catalogue_find(room->catalogue, level->info.next, &unknown)
                     : NULL;
  return offer && lobby_fits(room, offer->level) ? offer : NULL;
}

void requests_take(Room *room, Member *member, Request request) {
  int64_t tick = room->sim->tick;
  if (!member->seats || !within_rate(member, tick))
    return;
  if (!(member->seats >> request.seat & 1))
    request.seat = __builtin_ctz(member->seats);
  Notice notice = {.type = request.type,
                   .seat = request.seat,
                   .at = request.at,
                   .tick = tick,
                   .value = request.value};
  text_copy(notice.text, sizeof notice.text, request.text);
  Error error;
  switch (request.type) {
  case REQUEST_NONE:
  case REQUEST_RESTORE:
  case REQUEST_AGAIN:
  case REQUEST_LOBBY:
  case REQUEST_NEXT_LEVEL:
    if (request.type == REQUEST_NEXT_LEVEL && !next_offer(room))
      return;
    member->vote = (RequestType)request.type;
    member->asked_tick = tick;
    replicate_seats(room);
    return;
  case REQUEST_COUNTDOWN:
    if (tick < room->countdown_tick)
      return;
    notice.tick = room->countdown_tick = tick + COUNTDOWN_TICKS;
    replicate_notice(room, &notice);
    return;
  case REQUEST_PING:
  case REQUEST_CHAT:
    replicate_notice(room, &notice);
    return;
  case REQUEST_LEVELS:
    replicate_levels(room, member);
    return;
  default:
    if (!lobby_take_request(room, member, &request, &error))
      replicate_answer(room, member, error.text);
  }
}

// What all who are present ask for, or REQUEST_NONE. Nobody has to wait for one who is away.
static RequestType agreed(const Room *room) {
  const Member *first = NULL;
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (!member->seats || member->status != SEAT_PRESENT)
      continue;
    if (first && member->vote != first->vote)
      return REQUEST_NONE;
    first = member;
  }
  return first ? first->vote : REQUEST_NONE;
}

void requests_settle(Room *room) {
  RequestType request = agreed(room);
  bool changed = false;
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->vote != REQUEST_NONE &&
        (request != REQUEST_NONE || room->sim->tick - member->asked_tick > AGREEMENT_TICKS)) {
      member->vote = REQUEST_NONE;
      changed = true;
    }
  if (changed)
    replicate_seats(room);

  for (int i = 0; i < MEMBERS_MAX && request == REQUEST_LOBBY; i++)
    room->members[i].ready = false;
  if (request == REQUEST_RESTORE)
    room_change(room, (SimChange){.type = CHANGE_RESTORE});
  else if (request == REQUEST_AGAIN || request == REQUEST_LOBBY)
    room_start(room, room->offer);
  else if (request == REQUEST_NEXT_LEVEL && next_offer(room))
    room_start(room, next_offer(room));
}
