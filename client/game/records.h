// What this player has done in each level: best times with their splits, and crumbs. It is kept in
// records.yaml, in the player's data folder.
#pragma once

#include "common/level/level.h"
#include "common/os/folders.h"
#include "common/schema/writer.h"

enum { RECORDS_FORMAT = 1, RECORDS_MAX = 512, SPLITS_MAX = 32, CRUMBS_RECORDED = 30 };

typedef enum Medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD } Medal;

// For one version of one level.
typedef struct Record {
  char level[NAME_SIZE];
  int64_t fingerprint;
  int64_t best_ticks;         // 0 if no run has counted.
  int64_t splits[SPLITS_MAX]; // In that run, the time at each checkpoint; 0 if it was missed.
  int32_t crumbs;             // A bit for each that has ever been collected.
  bool finished;
} Record;

// A zeroed Records has none.
typedef struct Records {
  char next_level[NAME_SIZE]; // What Continue plays; or empty.
  Record at[RECORDS_MAX];     // Oldest first.
  int count;
} Records;

// A missing file is no error. After an error, what could be read is kept, and so is a copy of the
// file.
bool records_load(Records *records, Error *error);
void records_write(const Records *records, Writer *text);
void records_path(char path[PATH_SIZE]);
void record_ghost_path(const Record *record, char path[PATH_SIZE]); // The replay of its best run.

// Adds it if it is missing. When there are too many, the oldest makes way.
Record *records_open(Records *records, const char *level, int64_t fingerprint);

// This version's record, with the crumbs and the finish of every version. `earlier_ticks` gets the
// best time on any other.
Record records_sum_up(const Records *records, const char *level, int64_t fingerprint,
                      int64_t *earlier_ticks);

Medal medal_for(const LevelInfo *info, int64_t ticks);
const char *medal_name(Medal medal); // In lower case; empty for none.
