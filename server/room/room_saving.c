// A room to and from the store's plain records. These functions are declared in room.h.
#include <string.h>

#include "common/base/text.h"
#include "server/room/room.h"
#include "server/room/run.h"

StoreEntry *room_save(const Room *room) {
  StoreEntry *entry = entry_create(ENTRY_ROOM, room->settings.code);
  entry->saved_run = saved_run_capture(room->sim, room->level->fingerprint);
  entry->room = (SavedRoom){.is_private = room->settings.is_private,
                            .waiting = room->waiting,
                            .password = room->settings.password,
                            .opener = room->settings.opener,
                            .run = room->run,
                            .lineup = lineup_in(room->sim),
                            .claim = room->claim};
  if (!catalogue_entry_of(room->services->catalogue, room->level))
    entry->level = loaded_level_retain(room->level);

  SavedMember *saved = entry->room.members;
  FOR_EACH_MEMBER (member, &room->roster) {
    if (!member_is_player(member))
      continue;
    *saved = (SavedMember){.token = member->token,
                           .seats = (int32_t)member->seats,
                           .arrival = member->arrival,
                           .benched_seats = member->benched_seats,
                           .ready = member->ready,
                           .builder = member->builder,
                           .fills_seats = member->fills_seats};
    text_copy(saved->name, sizeof saved->name, member->name);
    saved++;
  }
  return entry;
}

static void restore_member(Room *room, const SavedMember *saved) {
  Member *member =
      roster_add(&room->roster, (Member){.token = saved->token,
                                         .seats = (unsigned)saved->seats,
                                         .arrival = saved->arrival,
                                         .benched_seats = saved->benched_seats,
                                         .benched_species = {NOBODY, NOBODY, NOBODY, NOBODY},
                                         .ready = saved->ready,
                                         .builder = saved->builder,
                                         .fills_seats = saved->fills_seats});
  text_copy(member->name, sizeof member->name, saved->name);
  room_disconnect(room, (int)(member - room->roster.members));
}

bool room_restore(Room *room, const StoreEntry *entry) {
  // Seat the members, and start the level as they had it set up.
  const SavedRoom *saved = &entry->room;
  room->run = saved->run;
  room->claim = saved->claim;
  for (int i = 0; i < SEATS_MAX && saved->members[i].token; i++)
    restore_member(room, &saved->members[i]);
  for (int seat = 0; seat < saved->lineup.count; seat++)
    room->roster.choices[seat] = saved->lineup.species[seat];
  run_change(room, (SimChange){CHANGE_ASSISTS, entry->saved_run->progress.assists});
  run_start(room, room->level);

  // Go on from the checkpoint.
  Lineup lineup = lineup_in(room->sim);
  if (lineup.count == saved->lineup.count)
    memcpy(lineup.species, saved->lineup.species, sizeof lineup.species);
  if (!run_restore(room, entry->saved_run, lineup))
    return false;
  room->waiting = saved->waiting;
  return true;
}

void room_keep_best_replay(Room *room, char name[FILE_NAME_SIZE]) {
  if (room->recording)
    recording_keep_as_best(room->recording, room->level->level->key, name);
}

Recording *room_rankable_recording(const Room *room) {
  return room->team_changed || room->was_resumed ? NULL : room->recording;
}
