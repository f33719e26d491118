// The questions that a host can ask of a room. They are declared in room.h.
#include "common/base/text.h"
#include "server/room/kicks.h"
#include "server/room/room.h"
#include "server/room/room_state.h"

const RoomSettings *room_settings(const Room *room) {
  return &room->settings;
}

LoadedLevel *room_level(const Room *room) {
  return room->level;
}

const Sim *room_sim(const Room *room) {
  return room->sim;
}

RoomPhase room_phase(const Room *room) {
  bool is_attended = false;
  FOR_EACH_MEMBER (member, &room->roster)
    is_attended |= member->is_connected && member_is_player(member);

  if (!is_attended)
    return ROOM_PAUSED;
  if (room->waiting)
    return ROOM_WAITING;
  return room->sim->progress.finish_tick ? ROOM_FINISHED : ROOM_PLAYING;
}

bool room_is_warming_up(const Room *room) {
  return room->waiting;
}

bool room_is_load_test(const Room *room) {
  return room->has_load_test;
}

bool room_keeps_out(const Room *room, const Credentials *credentials) {
  return kicks_keep_out(room, credentials);
}

RoomSummary room_summary(const Room *room) {
  const Member *owner = roster_owner(&room->roster);
  RoomSummary summary = {.taken = room_seats_taken(room), .seats = room->sim->level->seat_count};
  text_copy(summary.code, sizeof summary.code, room->settings.code);
  text_copy(summary.level, sizeof summary.level, room->sim->level->key);
  text_copy(summary.owner, sizeof summary.owner, owner ? owner->name : "");
  return summary;
}

MemberInfo room_member(const Room *room, int member_index) {
  const Member *member = &room->roster.members[member_index];
  return (MemberInfo){.name = member->token ? member->name : NULL,
                      .seat_count = member_seat_count(member) + member->benched_seats,
                      .peer = member->is_connected ? member->peer : NO_PEER,
                      .credentials = &member->credentials};
}

void room_team_names(const Room *room, char names[TEAM_NAMES_SIZE]) {
  names[0] = '\0';
  for (int i = 0; i < MEMBERS_MAX; i++) {
    MemberInfo member = room_member(room, i);
    if (member.seat_count == 0)
      continue;
    text_append(names, TEAM_NAMES_SIZE, names[0] ? ", " : "");
    text_append(names, TEAM_NAMES_SIZE, member.name);
  }
}

int room_find_member(const Room *room, int64_t token) {
  FOR_EACH_MEMBER (member, &room->roster)
    if (token && member->token == token)
      return (int)(member - room->roster.members);
  return NO_MEMBER;
}

int room_seats_taken(const Room *room) {
  return roster_seats_reserved(&room->roster);
}

int room_free_seats(const Room *room) {
  int free_seats = room->sim->level->seat_count - room_seats_taken(room);
  return free_seats > 0 ? free_seats : 0;
}

int room_spectators(const Room *room) {
  int count = 0;
  FOR_EACH_MEMBER (member, &room->roster)
    count += member->token && !member_is_player(member);
  return count;
}

bool room_is_empty(const Room *room) {
  return room_seats_taken(room) == 0 && room_spectators(room) == 0;
}

int room_deserted_ticks(const Room *room) {
  return room->deserted_ticks;
}

const char *room_file_name(const Room *room) {
  return room->file_name[0] ? room->file_name : room->level->level->key;
}
