// The levels that a server offers. They are read when they are first wanted, on a worker, so that
// opening a room never makes the other rooms wait. Those that no room is playing stay in memory
// while they fit a budget.
//
// level_scan.h fills a catalogue from the disk, and level_sharing.h says who may change it.
#pragma once

#include "common/os/worker.h"
#include "server/levels/level_entry.h"

enum { DEFAULT_LEVEL_MEGABYTES = 64 };

// All are called on the tick's thread, and any may be NULL.
typedef struct CatalogueHooks {
  void *context;
  void (*saved)(void *context, const LevelEntry *entry);          // A player has saved it.
  void (*status_changed)(void *context, const LevelEntry *entry); // Also just before its removal.
  void (*warn)(void *context, const char *text);                  // A file could not be read.
} CatalogueHooks;

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  LevelEntry *entries[LEVEL_LIST_MAX]; // The first is the default.
  int count;
  char folder[PATH_SIZE]; // The data folder, where levels are saved. Empty if there is none.
  Worker *worker;
  CatalogueHooks hooks;

  size_t budget_bytes;    // For the levels that no room is playing.
  int64_t uses;           // A counter, which orders the entries' last_use for LRU eviction.
  int loads;              // Under way.
  int64_t loads_finished; // Whoever waits for a level can look again when this changes.
  int32_t rotation_place; // Of the level that the last new room was given.

  // The host's rules for sharing.
  bool refuses_saves, needs_approval;
  int levels_per_player;
} Catalogue;

void catalogue_release(Catalogue *catalogue);
// Call it once a second. It keeps to the budget, and reads the facts of one more small level.
void catalogue_update(Catalogue *catalogue);

LevelEntry *catalogue_insert(Catalogue *catalogue, const char *key); // NULL if it is full.
void catalogue_remove(Catalogue *catalogue, LevelEntry *entry);
void catalogue_set_status(Catalogue *catalogue, LevelEntry *entry, LevelStatus status);

LevelEntry *catalogue_entry(const Catalogue *catalogue, const char *key); // Or NULL.
// An empty name finds the default. If the viewer has no such level, the error lists the names.
LevelEntry *catalogue_find(const Catalogue *catalogue, const char *name, Viewer viewer,
                           Error *error);
// The entry whose level this is; or NULL if it has been edited or replaced.
LevelEntry *catalogue_entry_of(const Catalogue *catalogue, const LoadedLevel *loaded);
void catalogue_encode_list(const Catalogue *catalogue, Viewer viewer, Encoder *encoder);

// The entry's level. If that is NULL, then either it has a `fault`, or it is being read.
LoadedLevel *catalogue_use(Catalogue *catalogue, LevelEntry *entry);

// The level that follows this place in the rotation; or NULL if there is no rotation.
LevelEntry *catalogue_rotate(const Catalogue *catalogue, int32_t place);
// What is played after a level: by the rotation, or else by the level's own `next`. May be NULL.
LevelEntry *catalogue_next(const Catalogue *catalogue, const Level *level);
