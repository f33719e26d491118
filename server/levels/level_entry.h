// All that a server knows of one of its levels, whether or not the level is in memory.
#pragma once

#include "common/os/files.h"
#include "proto/wire/lists.h"
#include "server/levels/loaded_level.h"

enum { BEST_VERSIONS_KEPT = 4 };

// The fastest run of one version of a level.
typedef struct BestTime {
  int64_t fingerprint;
  int64_t ticks; // 0 if nobody has finished it.
  char players[TEAM_NAMES_SIZE];
  char replay[FILE_NAME_SIZE]; // The name of its replay file, or empty.
} BestTime;

// What the database says of a level. A zeroed one is an ordinary level of the host's.
typedef struct LevelStatus {
  char author_id[PLAYER_ID_SIZE]; // Empty unless a player with a key shared it.
  char author[PLAYER_NAME_SIZE];
  bool is_hidden, awaits_approval;
  int32_t rotation; // Its place in the rotation, from 1; or 0.
} LevelStatus;

// What stays known of a level once it has been read. It is all zero until then.
typedef struct LevelFacts {
  char name[sizeof((LevelInfo *)0)->name];
  int32_t seats, min_players;
  int64_t fingerprint;
} LevelFacts;

// Whoever asks for a level, or for the list of them.
typedef struct Viewer {
  const char *player_id; // Empty for a guest.
  bool is_moderator;
} Viewer;

typedef struct LevelEntry {
  char key[NAME_SIZE];
  LevelStatus status;
  LevelFacts facts;
  BestTime bests[BEST_VERSIONS_KEPT];
  SavedRun *saved_run; // Where local play left off. May be NULL.

  // Its file. A level that has none stays in memory.
  char path[PATH_SIZE];
  FileStamp stamp;
  bool is_shipped;
  bool stands_in; // It is the shipped version, because the saved one is broken.

  LoadedLevel *loaded; // NULL while it is not in memory.
  bool is_loading;
  Error fault;      // Why the file could not be read; or empty.
  int64_t last_use; // The catalogue's `uses` at that time.
  int writers;      // Jobs that are saving or deleting its file.
} LevelEntry;

LevelEntry *level_entry_create(const char *key);
void level_entry_destroy(LevelEntry *entry);
void level_entry_set_file(LevelEntry *entry, const char *path);
void level_entry_set_loaded(LevelEntry *entry, LoadedLevel *loaded); // Takes over the reference.

// An entry with neither a file nor a level only holds a name, for a save that is under way.
static inline bool level_entry_exists(const LevelEntry *entry) {
  return entry->path[0] || entry->loaded;
}

bool level_entry_is_by(const LevelEntry *entry, const char *player_id);
bool level_entry_is_open_to(const LevelEntry *entry, Viewer viewer);

void level_entry_take_time(LevelEntry *entry, const BestTime *time); // Kept only if it is a best.
BestTime level_entry_best(const LevelEntry *entry);                  // On today's version.
const SavedRun *level_entry_saved_run(const LevelEntry *entry); // NULL unless it can be resumed.
LevelSummary level_entry_summary(const LevelEntry *entry, Viewer viewer);
