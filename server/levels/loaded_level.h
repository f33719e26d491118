// A level, with its encoded message and what the server remembers about it. It is reference
// counted: the catalogue and many rooms share one. Each edit makes a new one.
#pragma once

#include "common/os/quota_folder.h"
#include "proto/wire/records.h"
#include "server/levels/saved_run.h"

// The fastest run of a level.
typedef struct BestTime {
  int64_t fingerprint; // Of the level as it was at the time.
  int64_t ticks;       // 0 if nobody has finished the level.
  char players[SEATS_MAX * (PLAYER_NAME_SIZE + 2)];
  char replay[FILE_NAME_SIZE]; // The name of its replay file, or empty.
} BestTime;

typedef struct LoadedLevel {
  Level *level;
  Encoder message;
  int64_t fingerprint; // A hash of everything in the level that affects the simulation.
  BestTime best;
  BestTime earlier_best; // On any other version of the level.
  SavedRun *saved_run;   // Where local play left off. May be NULL.
  int references;        // Only the tick's thread changes this.
} LoadedLevel;

// Takes ownership of `level`, and starts with one reference. Returns NULL if `level` is NULL, or is
// too large to send.
LoadedLevel *loaded_level_create(Level *level, Error *error);
LoadedLevel *loaded_level_retain(LoadedLevel *loaded);
void loaded_level_release(LoadedLevel *loaded); // `loaded` may be NULL.

// Each keeps what it is given if that is of use, whichever version of the level it is from.
void loaded_level_take_time(LoadedLevel *loaded, const BestTime *time);
void loaded_level_take_run(LoadedLevel *loaded, const SavedRun *run); // It may be NULL.
