// The best times: one board for each level, version and size of team. Each time has its replay, in
// the data folder. When those outgrow their budget, the times of outdated versions go first, and
// then the slowest of the longest board.
#pragma once

#include "server/levels/catalogue.h"
#include "server/store/store.h"

#define RECORD_FOLDER "records"

enum { DEFAULT_RECORD_MEGABYTES = 500, RANKED_TIMES_MAX = 20000 };

// Set `catalogue` and `budget_bytes`, and zero the rest.
typedef struct Boards {
  const Catalogue *catalogue; // For its folder, its worker, and each level's present version.
  int64_t budget_bytes;
  Store *store; // May be NULL.

  RankedTime **at; // Board by board, and the fastest first on each.
  int count, capacity;
  int64_t bytes;
} Boards;

// A slice of the boards' `at`. It is valid until the boards change.
typedef struct BoardView {
  RankedTime *const *at;
  int count;
} BoardView;

BoardView boards_find(const Boards *boards, const char *level, int64_t fingerprint, int team_size);
BoardView boards_of_level(const Boards *boards, const char *level);   // Every version and size.
const RankedTime *boards_find_time(const Boards *boards, int64_t id); // Or NULL.
void boards_replay_path(const Boards *boards, int64_t id, char path[PATH_SIZE]);

// The place, from 1, that a time would get. It is 0 if the time is too slow, or its team has a
// better one.
int boards_place_of(const Boards *boards, const RankedTime *time);
// Returns its place. The boards take ownership of its replay's file, and delete it if the place is
// 0.
int boards_add(Boards *boards, const RankedTime *time);
void boards_load(Boards *boards, const RankedTime *time); // From the store.
bool boards_remove(Boards *boards, int64_t id);           // False if there is no such time.
void boards_release(Boards *boards);
