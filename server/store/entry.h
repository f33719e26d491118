// What outlives a server's process, as plain records that can cross to another thread.
#pragma once

#include "common/content/saving.h"
#include "server/levels/level_entry.h"
#include "server/store/password_hash.h"

typedef struct SavedMember {
  int64_t token; // 0 if this place is empty.
  char name[PLAYER_NAME_SIZE];
  int32_t seats, arrival;
  int32_t benched_seats; // How many seats it had before the others went on without it.
  bool ready, builder, fills_seats;
} SavedMember;

typedef struct SavedRoom {
  bool is_private, waiting;
  PasswordHash password;
  int64_t opener; // The IPv4 address that opened it.
  int32_t run;
  Lineup lineup;
  SavedMember members[SEATS_MAX];
  SaveClaim claim;
} SavedRoom;

typedef struct Ban {
  char reason[CHAT_SIZE];
  int64_t until;                  // In Unix seconds; 0 for ever.
  char by[PLAYER_NAME_SIZE];      // A moderator's name; empty for the admin.
  char name[PLAYER_NAME_SIZE];    // Of the player, if one was banned.
  char player_id[PLAYER_ID_SIZE]; // Theirs. The ban of their address has it too.
} Ban;

typedef struct KnownPlayer {
  char name[PLAYER_NAME_SIZE]; // The name that is theirs on this server; or empty.
  bool is_moderator, is_allowed;
  int64_t seen; // In Unix seconds, to within a day.
} KnownPlayer;

// One line of a board.
typedef struct RankedTime {
  char level[NAME_SIZE];
  int64_t fingerprint;
  int32_t team_size;
  int64_t id; // It names the replay's file.
  int64_t ticks;
  char players[TEAM_NAMES_SIZE];
  int64_t team; // A hash of who they are. A board has one line for each team.
  int64_t unix_seconds;
  int64_t replay_bytes;
} RankedTime;

typedef enum EntryType {
  ENTRY_ROOM,      // Its key is the room's code. It has a saved run too.
  ENTRY_SAVED_RUN, // Of local play. Its key is the level's.
  ENTRY_BEST,      // Its key is the level's.
  ENTRY_BAN,       // Its key is an address, a range of them, or a player's id.
  ENTRY_PLAYER,    // Its key is the player's id.
  ENTRY_LEVEL,     // Its key is the level's.
  ENTRY_TIME,      // Its key is its id, in hex.
  ENTRY_TYPE_COUNT
} EntryType;

typedef struct StoreEntry {
  EntryType type;
  char key[NAME_SIZE];
  bool is_deleted;      // Whatever is stored under the key is to be removed.
  bool logs_when_saved; // The log is to say when it has reached the disk.
  SavedRun *saved_run;  // The entry owns it. May be NULL.

  // A room's own level, if it has one that the catalogue lacks. When it is written it is a
  // reference, and when it is read it is the level's message. The entry owns both.
  LoadedLevel *level;
  Encoder level_message;

  union {
    SavedRoom room;
    BestTime best;
    Ban ban;
    KnownPlayer player;
    LevelStatus status;
    RankedTime time;
  };
} StoreEntry;

typedef void EntryReader(void *context, StoreEntry *entry); // It takes ownership of the entry.

StoreEntry *entry_create(EntryType type, const char *key);
void entry_destroy(StoreEntry *entry); // `entry` may be NULL.

unsigned saved_room_seats(const SavedRoom *room); // A bit for each seat that is taken.
bool saved_room_has_token(const SavedRoom *room, int64_t token);
