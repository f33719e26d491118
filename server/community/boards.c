#include "server/community/boards.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "proto/replay/replay.h"

typedef struct RemoveJob {
  Job job;
  char path[PATH_SIZE];
} RemoveJob;

static int compare_numbers(int64_t a, int64_t b) {
  return (a > b) - (a < b);
}

static int compare_boards(const RankedTime *a, const RankedTime *b) {
  int order = strcmp(a->level, b->level);
  if (order == 0)
    order = compare_numbers(a->fingerprint, b->fingerprint);
  return order ? order : compare_numbers(a->team_size, b->team_size);
}

// A binary search for the index of the first time that sorts after this one. Of two equal times,
// the older is better.
static int index_after(const Boards *boards, const RankedTime *time) {
  int low = 0;
  for (int high = boards->count; low < high;) {
    int middle = (low + high) / 2;
    int order = compare_boards(boards->at[middle], time);
    if (order < 0 || (order == 0 && boards->at[middle]->ticks <= time->ticks))
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

static BoardView view_between(const Boards *boards, const char *level, RankedTime first,
                              RankedTime last) {
  text_copy(first.level, sizeof first.level, level);
  text_copy(last.level, sizeof last.level, level);
  first.ticks = -1;
  last.ticks = INT64_MAX;
  if (boards->count == 0)
    return (BoardView){NULL, 0};
  int start = index_after(boards, &first);
  return (BoardView){boards->at + start, index_after(boards, &last) - start};
}

BoardView boards_find(const Boards *boards, const char *level, int64_t fingerprint, int team_size) {
  RankedTime board = {.fingerprint = fingerprint, .team_size = team_size};
  return view_between(boards, level, board, board);
}

BoardView boards_of_level(const Boards *boards, const char *level) {
  return view_between(boards, level, (RankedTime){0},
                      (RankedTime){.fingerprint = INT64_MAX, .team_size = SEATS_MAX});
}

static BoardView board_of(const Boards *boards, const RankedTime *time) {
  return boards_find(boards, time->level, time->fingerprint, time->team_size);
}

static int index_of(const Boards *boards, int64_t id) {
  int index = boards->count - 1;
  while (index >= 0 && boards->at[index]->id != id)
    index--;
  return index;
}

const RankedTime *boards_find_time(const Boards *boards, int64_t id) {
  int index = index_of(boards, id);
  return index < 0 ? NULL : boards->at[index];
}

static void format_id(int64_t id, char text[NAME_SIZE]) {
  text_format(text, NAME_SIZE, "%016" PRIx64, id);
}

void boards_replay_path(const Boards *boards, int64_t id, char path[PATH_SIZE]) {
  char name[NAME_SIZE];
  format_id(id, name);
  text_format(path, PATH_SIZE, "%s/" RECORD_FOLDER "/%s" REPLAY_ENDING, boards->catalogue->folder,
              name);
}

int boards_place_of(const Boards *boards, const RankedTime *time) {
  BoardView board = board_of(boards, time);
  int ahead = 0;
  for (; ahead < board.count && board.at[ahead]->ticks <= time->ticks; ahead++)
    if (board.at[ahead]->team == time->team)
      return 0;
  return ahead < BOARD_MAX_TIMES ? ahead + 1 : 0;
}

static void remove_file(Job *job) {
  file_remove(((RemoveJob *)job)->path);
}

static void discard_replay(const Boards *boards, int64_t id) {
  RemoveJob *job = memory_alloc(1, sizeof *job);
  job->job.run = remove_file;
  boards_replay_path(boards, id, job->path);
  worker_add(boards->catalogue->worker, &job->job);
}

bool boards_remove(Boards *boards, int64_t id) {
  int index = index_of(boards, id);
  if (index < 0)
    return false;
  char key[NAME_SIZE];
  format_id(id, key);
  store_delete(boards->store, ENTRY_TIME, key);
  discard_replay(boards, id);

  boards->bytes -= boards->at[index]->replay_bytes;
  free(boards->at[index]);
  memmove(boards->at + index, boards->at + index + 1,
          (size_t)(--boards->count - index) * sizeof(RankedTime *));
  return true;
}

void boards_load(Boards *boards, const RankedTime *time) {
  int index = index_after(boards, time);
  boards->at =
      memory_reserve(boards->at, &boards->capacity, boards->count + 1, sizeof(RankedTime *));
  memmove(boards->at + index + 1, boards->at + index,
          (size_t)(boards->count++ - index) * sizeof(RankedTime *));
  boards->at[index] = memcpy(memory_alloc(1, sizeof *time), time, sizeof *time);
  boards->bytes += time->replay_bytes;
}

static bool is_outdated(const Boards *boards, const RankedTime *time) {
  const LevelEntry *entry = catalogue_entry(boards->catalogue, time->level);
  return !entry || (entry->facts.seats && entry->facts.fingerprint != time->fingerprint);
}

// The id of the time to evict: one of an outdated version, or else the slowest of the longest
// board.
static int64_t least_wanted(const Boards *boards) {
  int64_t id = 0;
  for (int start = 0, longest = 0; start < boards->count;) {
    BoardView board = board_of(boards, boards->at[start]);
    const RankedTime *slowest = board.at[board.count - 1];
    if (is_outdated(boards, slowest))
      return slowest->id;
    if (board.count > longest) {
      longest = board.count;
      id = slowest->id;
    }
    start += board.count;
  }
  return id;
}

int boards_add(Boards *boards, const RankedTime *time) {
  int place = boards_place_of(boards, time);
  if (!place) {
    discard_replay(boards, time->id);
    return 0;
  }

  // It replaces its team's older time, or else the last of a full board.
  BoardView board = board_of(boards, time);
  int replaced = 0;
  while (replaced < board.count && replaced < BOARD_MAX_TIMES - 1 &&
         board.at[replaced]->team != time->team)
    replaced++;
  if (replaced < board.count)
    boards_remove(boards, board.at[replaced]->id);

  char key[NAME_SIZE];
  format_id(time->id, key);
  StoreEntry *entry = entry_create(ENTRY_TIME, key);
  entry->time = *time;
  store_put(boards->store, entry);
  boards_load(boards, time);

  while (boards->bytes > boards->budget_bytes || boards->count > RANKED_TIMES_MAX)
    boards_remove(boards, least_wanted(boards));
  return index_of(boards, time->id) < 0 ? 0 : place;
}

void boards_release(Boards *boards) {
  for (int i = 0; i < boards->count; i++)
    free(boards->at[i]);
  free(boards->at);
}
