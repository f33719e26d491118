#include "client/game/run_tracker.h"

#include <string.h>

#include "common/level/fingerprint.h"

// How many entities before this one are of its kind.
static int place_among_its_kind(const Level *level, int32_t index) {
  int place = 0;
  for (int i = 0; i < index; i++)
    place += level->entities[i].kind == level->entities[index].kind;
  return place;
}

static Record *open_record(RunTracker *tracker) {
  tracker->records_changed = true;
  return records_open(tracker->records, tracker->best.level, tracker->best.fingerprint);
}

// Whether this run goes into the player's records.
static bool counts(const RunTracker *tracker, const Replica *replica) {
  return tracker->records && tracker->run == replica->welcome.run && !replica->welcome.waiting &&
         !tracker->is_edited && replica->level->key[0];
}

static void begin_run(RunTracker *tracker, const Replica *replica) {
  bool is_same_level = tracker->levels_seen == replica->levels_seen;
  *tracker = (RunTracker){.records = tracker->records,
                          .run = replica->welcome.run,
                          .levels_seen = replica->levels_seen,
                          .edits_seen = replica->edits_seen,
                          .is_edited = is_same_level && tracker->is_edited,
                          .has_new_run = true,
                          .records_changed = tracker->records_changed};
  int64_t earlier_ticks;
  if (tracker->records)
    tracker->best = records_sum_up(tracker->records, replica->level->key,
                                   level_fingerprint(replica->level), &earlier_ticks);
}

static void finish(RunTracker *tracker, const Replica *replica) {
  int64_t ticks = replica->progress.finish_tick - replica->progress.start_tick;
  Record *record = open_record(tracker);
  record->finished = tracker->has_finished = true;
  tracker->is_new_best = tracker->ghost_changed =
      tracker->is_ranked && ticks > 0 && (!record->best_ticks || ticks < record->best_ticks);
  if (!tracker->is_new_best)
    return;
  record->best_ticks = ticks;
  memcpy(record->splits, tracker->splits, sizeof record->splits);
}

// Continue goes back to the level that is being played here, or on to the next once it is won.
static void update_next_level(RunTracker *tracker, const Level *level) {
  const char *next = tracker->has_finished ? level->info.next : level->key;
  bool is_under_way = tracker->has_finished || tracker->split_ticks > 0;
  if (!is_under_way || strcmp(tracker->records->next_level, next) == 0)
    return;
  text_copy(tracker->records->next_level, NAME_SIZE, next);
  tracker->records_changed = true;
}

void run_tracker_update(RunTracker *tracker, const Replica *replica, bool is_local) {
  if (tracker->run != replica->welcome.run || tracker->levels_seen != replica->levels_seen)
    begin_run(tracker, replica);
  tracker->is_edited |= tracker->edits_seen != replica->edits_seen;
  tracker->is_ranked = !tracker->is_edited && !replica->progress.assisted;
  if (!counts(tracker, replica))
    return;

  if (replica->progress.finish_tick && !tracker->has_finished)
    finish(tracker, replica);
  if (is_local)
    update_next_level(tracker, replica->level);
}

void run_tracker_take_event(RunTracker *tracker, const Replica *replica, const Event *event) {
  if (event->entity == NOBODY || (event->type != EVENT_CHECKPOINT && event->type != EVENT_COLLECT))
    return;
  int place = place_among_its_kind(replica->level, event->entity);
  if (event->type == EVENT_COLLECT) {
    if (counts(tracker, replica) && place < CRUMBS_RECORDED)
      open_record(tracker)->crumbs |= 1 << place;
    return;
  }

  if (event->tick < replica->progress.start_tick) // A negative time would damage records.yaml.
    return;
  tracker->split_ticks = event->tick - replica->progress.start_tick;
  tracker->split_to_beat = place < SPLITS_MAX ? tracker->best.splits[place] : 0;
  if (place < SPLITS_MAX)
    tracker->splits[place] = tracker->split_ticks;
}
