#include "server/levels/level_entry.h"

#include <stdlib.h>
#include <string.h>

LevelEntry *level_entry_create(const char *key) {
  LevelEntry *entry = memory_alloc(1, sizeof *entry);
  text_copy(entry->key, sizeof entry->key, key);
  return entry;
}

void level_entry_destroy(LevelEntry *entry) {
  loaded_level_release(entry->loaded);
  free(entry->saved_run);
  free(entry);
}

void level_entry_set_file(LevelEntry *entry, const char *path) {
  text_copy(entry->path, sizeof entry->path, path);
  entry->stamp = file_stamp(path);
}

void level_entry_set_loaded(LevelEntry *entry, LoadedLevel *loaded) {
  loaded_level_release(entry->loaded);
  entry->loaded = loaded;
  entry->fault.text[0] = '\0';
  if (!loaded)
    return;
  entry->facts = (LevelFacts){.seats = loaded->level->seat_count,
                              .min_players = level_min_players(loaded->level),
                              .fingerprint = loaded->fingerprint};
  text_copy(entry->facts.name, sizeof entry->facts.name, loaded->level->info.name);
}

bool level_entry_is_by(const LevelEntry *entry, const char *player_id) {
  return player_id[0] && strcmp(entry->status.author_id, player_id) == 0;
}

bool level_entry_is_open_to(const LevelEntry *entry, Viewer viewer) {
  return level_entry_exists(entry) &&
         (viewer.is_moderator || level_entry_is_by(entry, viewer.player_id) ||
          (!entry->status.is_hidden && !entry->status.awaits_approval));
}

// A time for a new version takes an empty place, or else that of the slowest earlier version.
void level_entry_take_time(LevelEntry *entry, const BestTime *time) {
  BestTime *place = NULL;
  for (BestTime *kept = entry->bests; kept < entry->bests + BEST_VERSIONS_KEPT; kept++) {
    if (!kept->ticks || kept->fingerprint == time->fingerprint) {
      if (!kept->ticks || time->ticks < kept->ticks)
        *kept = *time;
      return;
    }
    if (kept->fingerprint != entry->facts.fingerprint && (!place || kept->ticks > place->ticks))
      place = kept;
  }
  if (place)
    *place = *time;
}

static BestTime fastest(const LevelEntry *entry, bool on_this_version) {
  BestTime best = {0};
  for (const BestTime *kept = entry->bests; kept < entry->bests + BEST_VERSIONS_KEPT; kept++)
    if (kept->ticks && (kept->fingerprint == entry->facts.fingerprint) == on_this_version &&
        (!best.ticks || kept->ticks < best.ticks))
      best = *kept;
  return best;
}

BestTime level_entry_best(const LevelEntry *entry) {
  return fastest(entry, true);
}

const SavedRun *level_entry_saved_run(const LevelEntry *entry) {
  const SavedRun *run = entry->saved_run;
  return run && entry->loaded && saved_run_fits(run, entry->loaded->level, entry->facts.fingerprint)
             ? run
             : NULL;
}

LevelSummary level_entry_summary(const LevelEntry *entry, Viewer viewer) {
  BestTime best = level_entry_best(entry);
  LevelSummary summary = {.seats = entry->facts.seats,
                          .min_players = entry->facts.min_players,
                          .can_resume = level_entry_saved_run(entry) != NULL,
                          .best_ticks = best.ticks,
                          .earlier_best_ticks =
                              entry->facts.seats ? fastest(entry, false).ticks : 0,
                          .is_own = level_entry_is_by(entry, viewer.player_id),
                          .is_hidden = entry->status.is_hidden,
                          .awaits_approval = entry->status.awaits_approval};
  text_copy(summary.key, sizeof summary.key, entry->key);
  text_copy(summary.name, sizeof summary.name, entry->facts.name);
  text_copy(summary.best_players, sizeof summary.best_players, best.players);
  text_copy(summary.author, sizeof summary.author, entry->status.author);
  return summary;
}
