#include "server/room/lobby.h"

#include "server/room/level_change.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/run.h"

void lobby_set_ready(Room *room, Member *member, const Request *request) {
  member->ready = request->value != 0;
  run_start_if_ready(room);
  replicate_seats(room);
}

void lobby_list_levels(Room *room, Member *member, const Request *request) {
  (void)request;
  RoomServices *services = room->services;
  catalogue_encode_list(services->catalogue, viewer_of(&member->credentials), &services->encoder);
  replicate_message(room, member, &services->encoder);
}

void lobby_choose_level(Room *room, Member *member, const Request *request) {
  Error error;
  const LevelEntry *chosen = catalogue_find(room->services->catalogue, request->text,
                                            viewer_of(&member->credentials), &error);
  if (chosen)
    level_change_begin(room, chosen, member);
  else
    replicate_answer(room, member, notice_answer(ANSWER_NO_SUCH_LEVEL, "%s", error.text));
}

void lobby_choose_character(Room *room, Member *member, const Request *request) {
  Error error;
  if (roster_choose_species(&room->roster, room->sim->level, room->sim->team.count, request->seat,
                            request->value, &error))
    run_start(room, room->level);
  else
    replicate_answer(room, member, notice_answer(ANSWER_CHARACTER_UNAVAILABLE, "%s", error.text));
}

void lobby_choose_seat_count(Room *room, Member *member, const Request *request) {
  // It may have every seat but those of other active players. Inactive ones can be benched.
  int count = request->value;
  int most = room->sim->level->seat_count;
  FOR_EACH_MEMBER (other, &room->roster)
    if (other != member && member_is_active(other))
      most -= member_seat_count(other);
  if (count < 1 || count > most) {
    replicate_answer(
        room, member,
        notice_answer(ANSWER_NO_SEATS, "there are seats for 1 to %d on this machine", most));
    return;
  }
  int added = count - member_seat_count(member);
  if (added > room->services->seats_left) {
    replicate_answer(room, member, notice_answer(ANSWER_NO_SEATS, "the server is full"));
    return;
  }

  room->services->seats_left -= added;
  FOR_EACH_MEMBER (other, &room->roster)
    if (other != member && other->seats && !member_is_active(other) &&
        roster_seats_taken(&room->roster) + added > room->sim->level->seat_count)
      presence_bench(room, other);
  roster_resize(&room->roster, member, count);
  run_start(room, room->level);
}

void lobby_set_assists(Room *room, Member *member, const Request *request) {
  (void)member;
  run_change(room, (SimChange){CHANGE_ASSISTS, request->value});
}

static bool resume(Room *room, Error *error) {
  const char *level = room->level->level->key;
  if (!room->settings.is_hosts_own)
    return error_set(error, "only a game that is hosted on your own machine can be resumed");
  if (!run_saved(room))
    return error_set(error, "%s has no saved checkpoint", level);

  room->will_resume = true;
  run_start(room, room->level);
  return room->was_resumed || error_set(error, "the saved checkpoint of %s is damaged", level);
}

void lobby_resume(Room *room, Member *member, const Request *request) {
  (void)request;
  Error error;
  if (!resume(room, &error))
    replicate_answer(room, member, notice_answer(ANSWER_CANNOT_RESUME, "%s", error.text));
}
