#include "server/host/entry.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "server/room/resume.h"

Entry *entry_create(EntryType type, const char *key) {
  Entry *entry = memory_alloc(1, sizeof *entry);
  entry->type = type;
  text_copy(entry->key, sizeof entry->key, key);
  return entry;
}

void entry_destroy(Entry *entry) {
  if (entry)
    free(entry->bookmark);
  free(entry);
}

Entry *entry_of_room(const Room *room) {
  Entry *entry = entry_create(ENTRY_ROOM, room->code);
  entry->bookmark = bookmark_take(room->sim, room->offer->fingerprint);
  entry->room = (SavedRoom){.is_private = room->is_private,
                            .waiting = room->waiting,
                            .lock = room->lock,
                            .opener = room->opener,
                            .run = room->run,
                            .lineup = lineup_in(room->sim)};
  SavedMember *saved = entry->room.members;
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (!member->seats)
      continue;
    *saved = (SavedMember){.token = member->token,
                           .seats = (int32_t)member->seats,
                           .arrival = member->arrival,
                           .ready = member->ready,
                           .builder = member->builder,
                           .fills_seats = member->fills_seats};
    text_copy(saved++->name, PLAYER_NAME_SIZE, member->name);
  }
  return entry;
}

static void seat_member(Room *room, Member *member, const SavedMember *saved) {
  *member = (Member){.token = saved->token,
                     .seats = (unsigned)saved->seats,
                     .arrival = saved->arrival,
                     .ready = saved->ready,
                     .builder = saved->builder,
                     .fills_seats = saved->fills_seats};
  text_copy(member->name, sizeof member->name, saved->name);
  if (room->arrivals <= member->arrival)
    room->arrivals = member->arrival + 1;
  room_disconnect(room, member);
}

bool entry_fill_room(const Entry *entry, Room *room) {
  const SavedRoom *saved = &entry->room;
  room->is_private = saved->is_private;
  room->lock = saved->lock;
  room->run = saved->run;
  for (int i = 0; i < SEATS_MAX && saved->members[i].token; i++)
    seat_member(room, &room->members[i], &saved->members[i]);
  for (int seat = 0; seat < saved->lineup.count; seat++)
    room->choices[seat] = saved->lineup.species[seat];
  room_change(room, (SimChange){CHANGE_ASSISTS, entry->bookmark->progress.assists});
  room_start(room, room->offer);
  Lineup lineup = lineup_in(room->sim);
  if (lineup.count == saved->lineup.count)
    memcpy(lineup.species, saved->lineup.species, sizeof lineup.species);
  if (!resume_from(room, entry->bookmark, lineup))
    return false;
  room->waiting = saved->waiting;
  return true;
}

static unsigned saved_seats(const Entry *entry) {
  unsigned seats = 0;
  for (int i = 0; i < SEATS_MAX; i++)
    seats |= (unsigned)entry->room.members[i].seats;
  return seats;
}

bool entry_fits_level(const Entry *entry, const Level *level) {
  return saved_seats(entry) >> level->seat_count == 0;
}

int entry_seats_taken(const Entry *entry) {
  return __builtin_popcount(saved_seats(entry));
}

bool entry_has_token(const Entry *entry, int64_t token) {
  for (int i = 0; i < SEATS_MAX; i++)
    if (entry->room.members[i].token == token)
      return true;
  return false;
}
