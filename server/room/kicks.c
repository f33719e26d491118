#include "server/room/kicks.h"

#include <string.h>

#include "server/room/replication.h"

enum { VOTE_LIFETIME_TICKS = 30 * TICKS_PER_SECOND, VOTES_AT_LEAST = 2 };

// NULL, after an answer, if that seat's player cannot be removed.
static Member *find_target(Room *room, const Member *member, const Request *request) {
  const Member *seated =
      request->value < SEATS_MAX ? roster_at_seat(&room->roster, request->value) : NULL;
  if (!seated || seated == member || (request->text[0] && strcmp(request->text, seated->name) != 0))
    replicate_answer(room, member,
                     notice_answer(ANSWER_NOT_FOUND, "that player has left the seat"));
  else if (seated->credentials.is_moderator || member_is_hosting(seated, &room->settings))
    replicate_answer(room, member,
                     notice_answer(ANSWER_NO_RIGHT, "%s cannot be removed", seated->name));
  else
    return roster_find(&room->roster, seated->token);
  return NULL;
}

// A new key is easy to make, so the address is kept out too, unless someone who stays shares it.
static void kick(Room *room, Member *target, const char *who) {
  Credentials kicked = target->credentials;
  FOR_EACH_MEMBER (other, &room->roster)
    if (other != target && other->token && other->credentials.address == kicked.address)
      kicked.address = 0;
  if (!room->kicked)
    room->kicked = memory_alloc(KICKED_KEPT, sizeof *room->kicked);
  room->kicked[room->kicked_count++ % KICKED_KEPT] = kicked;

  text_copy(target->kicked_by, sizeof target->kicked_by, who);
  replicate_answer_to_all(
      room, notice_answer(ANSWER_ANNOUNCEMENT, "%s was removed by %s.", target->name, who));
}

void kicks_by_owner(Room *room, Member *member, const Request *request) {
  Member *target = find_target(room, member, request);
  if (target)
    kick(room, target, member->name);
}

void kicks_vote(Room *room, Member *member, const Request *request) {
  if (room->settings.is_private) {
    replicate_answer(
        room, member,
        notice_answer(ANSWER_NO_RIGHT, "in a private room, only its owner can do that"));
    return;
  }
  Member *target = find_target(room, member, request);
  if (!target)
    return;
  member->kick_vote = target->token;
  member->kick_vote_tick = room->sim->tick;

  // It takes more than half of the other players who are active.
  int voters = 0;
  int votes = 0;
  FOR_EACH_MEMBER (other, &room->roster) {
    if (other == target || !member_is_active(other))
      continue;
    voters++;
    votes += other->kick_vote == target->token &&
             room->sim->tick - other->kick_vote_tick <= VOTE_LIFETIME_TICKS;
  }
  int needed = voters / 2 + 1 > VOTES_AT_LEAST ? voters / 2 + 1 : VOTES_AT_LEAST;
  if (votes >= needed)
    kick(room, target, "a vote");
  else
    replicate_answer_to_all(
        room,
        notice_answer(ANSWER_ANNOUNCEMENT,
                      "%s votes to remove %s: %d of %d votes. To agree, see Players in the menu.",
                      member->name, target->name, votes, needed));
}

bool kicks_keep_out(const Room *room, const Credentials *credentials) {
  for (int i = 0; i < room->kicked_count && i < KICKED_KEPT && !credentials->is_moderator; i++) {
    const Credentials *kicked = &room->kicked[i];
    if ((kicked->player_id[0] && strcmp(kicked->player_id, credentials->player_id) == 0) ||
        (kicked->address && kicked->address == credentials->address))
      return true;
  }
  return false;
}
