#include "server/levels/catalogue.h"

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/folders.h"

void catalogue_update_list(Catalogue *catalogue) {
  LevelList list = {.count = catalogue->count};
  for (int i = 0; i < catalogue->count; i++) {
    const LoadedLevel *loaded = catalogue->levels[i];
    const Level *level = loaded->level;
    list.at[i] = (LevelSummary){.seats = level->seat_count,
                                .min_players = level_min_players(level),
                                .can_resume = loaded->saved_run != NULL,
                                .best_ticks = loaded->best.ticks};
    text_copy(list.at[i].key, NAME_SIZE, level->key);
    text_copy(list.at[i].best_players, sizeof list.at[i].best_players, loaded->best.players);
    text_copy(list.at[i].name, sizeof list.at[i].name, level->info.name);
  }
  level_list_encode(&catalogue->list_message, &list);
}

void catalogue_add(Catalogue *catalogue, LoadedLevel *loaded) {
  int at = 0;
  while (at < catalogue->count &&
         !text_same_name(catalogue->levels[at]->level->key, loaded->level->key))
    at++;
  if (at == LEVEL_LIST_MAX) {
    loaded_level_release(loaded);
    return;
  }

  // A level that plays the same as the one it replaces keeps its best time and its saved run.
  if (at < catalogue->count && catalogue->levels[at]->fingerprint == loaded->fingerprint) {
    const LoadedLevel *same = catalogue->levels[at];
    loaded->best = same->best;
    loaded->saved_run = saved_run_copy(same->saved_run);
  }

  if (at < catalogue->count)
    loaded_level_release(catalogue->levels[at]);
  else
    catalogue->count++;
  catalogue->levels[at] = loaded;
  catalogue_update_list(catalogue);
  if (catalogue->on_added)
    catalogue->on_added(catalogue->context, loaded);
}

bool catalogue_holds(const Catalogue *catalogue, const LoadedLevel *loaded) {
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->levels[i] == loaded)
      return true;
  return false;
}

static bool load_one(Catalogue *catalogue, const char *name_or_path, Error *error) {
  LoadedLevel *loaded = loaded_level_create(level_load(name_or_path, error), error);
  if (loaded)
    catalogue_add(catalogue, loaded);
  return loaded != NULL;
}

static void saved_path(const Catalogue *catalogue, const char *name, char path[PATH_SIZE]) {
  text_format(path, PATH_SIZE, "%s/levels/%s%s", catalogue->folder, name, name[0] ? ".yaml" : "");
}

bool catalogue_load(Catalogue *catalogue, const char *default_level, CatalogueWarning *warn,
                    void *context, Error *error) {
  char path[PATH_SIZE];
  FileNames shipped;
  FileNames saved = {0};
  level_list_shipped(&shipped);
  saved_path(catalogue, "", path);
  if (catalogue->folder[0])
    folder_list(path, ".yaml", &saved);
  for (int i = 0; i < saved.count; i++)
    if (text_same_name(saved.at[i], default_level)) {
      saved_path(catalogue, saved.at[i], path);
      default_level = path;
      break;
    }
  if (!load_one(catalogue, default_level, error))
    return false;
  for (int i = 0; i < shipped.count; i++)
    if (!catalogue_find(catalogue, shipped.at[i], error) &&
        !load_one(catalogue, shipped.at[i], error))
      return false;
  for (int i = 0; i < saved.count && catalogue->count < LEVEL_LIST_MAX; i++) {
    saved_path(catalogue, saved.at[i], path);
    if (!catalogue_find(catalogue, saved.at[i], error) && !load_one(catalogue, path, error))
      warn(context, error->text);
  }
  return true;
}

void catalogue_release(Catalogue *catalogue) {
  while (catalogue->count > 0)
    loaded_level_release(catalogue->levels[--catalogue->count]);
  encoder_release(&catalogue->list_message);
}

LoadedLevel *catalogue_find(const Catalogue *catalogue, const char *name, Error *error) {
  const char *names[LEVEL_LIST_MAX + 1] = {0};
  for (int i = 0; i < catalogue->count; i++)
    names[i] = catalogue->levels[i]->level->key;
  int found = name[0] ? text_choose(name, names, "level", error) : 0;
  return found < 0 ? NULL : catalogue->levels[found];
}
