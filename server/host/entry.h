// The things that outlive a server's process, as plain data that can cross to another thread.
#pragma once

#include "server/room/room.h"

typedef struct SavedMember {
  int64_t token; // 0 if there is none here.
  char name[PLAYER_NAME_SIZE];
  int32_t seats, arrival;
  bool ready, builder, fills_seats;
} SavedMember;

typedef struct SavedRoom {
  bool is_private, waiting;
  Lock lock;
  int64_t opener;
  int32_t run;
  Lineup lineup;
  SavedMember members[SEATS_MAX];
} SavedRoom;

typedef enum EntryType {
  ENTRY_ROOM,     // By its code, with a bookmark.
  ENTRY_BOOKMARK, // Of local play, by its level.
  ENTRY_BEST,     // By its level.
  ENTRY_BAN,      // By its address.
  ENTRY_TYPE_COUNT
} EntryType;

typedef struct Entry {
  EntryType type;
  char key[NAME_SIZE];
  bool is_gone;       // Whatever is stored under the key is to be removed.
  bool is_news;       // The log is to say when it has been saved.
  Bookmark *bookmark; // The entry's own; may be NULL.

  union {
    SavedRoom room;
    Best best;
  };
} Entry;

Entry *entry_create(EntryType type, const char *key);
void entry_destroy(Entry *entry);

Entry *entry_of_room(const Room *room);

// Seats the saved members in a new room, as dropped players. False if the run could not go on
// from its checkpoint, and starts afresh.
bool entry_fill_room(const Entry *entry, Room *room);
bool entry_fits_level(const Entry *entry, const Level *level); // It has their seats.
int entry_seats_taken(const Entry *entry);
bool entry_has_token(const Entry *entry, int64_t token);
