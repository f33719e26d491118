#include "server/room/lobby.h"

#include "server/room/replication.h"
#include "server/room/resume.h"
#include "server/room/seating.h"

bool lobby_fits(const Room *room, const Level *level) {
  int needed = 0;
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    needed += member->fills_seats ? 1 : member_seat_count(member);
  return needed <= level->seat_count;
}

static bool check_owner(const Room *room, const Member *member, Error *error) {
  return member == room_owner(room) ||
         error_set(error, "only %s, who owns the room, can do that", room_owner(room)->name);
}

static bool check_waiting(const Room *room, Error *error) {
  return room->waiting || error_set(error, "that can only be changed in the lobby");
}

static bool choose_level(Room *room, const char *name, Error *error) {
  Offer *offer = catalogue_find(room->catalogue, name, error);
  if (!offer)
    return false;
  if (!lobby_fits(room, offer->level))
    return error_set(error, "%s has only %d seats", offer->level->key, offer->level->seat_count);
  room->will_resume = false;
  room_start(room, offer);
  return true;
}

static bool choose_seat_count(Room *room, Member *member, int count, Error *error) {
  int most = member_seat_count(member) + room_free_seats(room);
  if (count < 1 || count > most)
    return error_set(error, "there are seats for 1 to %d on this machine", most);
  if (count - member_seat_count(member) > *room->seats_left)
    return error_set(error, "the server is full");
  *room->seats_left -= count - member_seat_count(member);
  seating_resize(room, member, count);
  room_start(room, room->offer);
  return true;
}

bool lobby_take_request(Room *room, Member *member, const Request *request, Error *error) {
  switch (request->type) {
  case REQUEST_READY:
    member->ready = request->value != 0;
    room_start_if_ready(room);
    replicate_seats(room);
    return true;
  case REQUEST_LEVEL:
    return check_waiting(room, error) && check_owner(room, member, error) &&
           choose_level(room, request->text, error);
  case REQUEST_CHARACTER:
    if (!check_waiting(room, error) || !seating_choose(room, request->seat, request->value, error))
      return false;
    room_start(room, room->offer);
    return true;
  case REQUEST_SEATS:
    return check_waiting(room, error) && choose_seat_count(room, member, request->value, error);
  case REQUEST_RESUME:
    return check_owner(room, member, error) && resume_ask(room, error);
  case REQUEST_ASSISTS:
    if (!check_owner(room, member, error))
      return false;
    room_change(room, (SimChange){CHANGE_ASSISTS, request->value});
    return true;
  case REQUEST_GRANT:
  case REQUEST_REVOKE:
    if (!check_owner(room, member, error))
      return false;
    for (Member *other = room->members; other < room->members + MEMBERS_MAX; other++)
      if (request->value < SEATS_MAX && other->seats >> request->value & 1)
        other->builder = request->type == REQUEST_GRANT;
    replicate_seats(room);
    return true;
  default:
    return true;
  }
}
