#include "server/levels/catalogue.h"

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/level/level_equal.h"
#include "common/os/folders.h"

void catalogue_update_list(Catalogue *catalogue) {
  LevelList list = {.count = catalogue->count};
  for (int i = 0; i < catalogue->count; i++) {
    const LoadedLevel *loaded = catalogue->levels[i];
    const Level *level = loaded->level;
    list.at[i] = (LevelSummary){.seats = level->seat_count,
                                .min_players = level_min_players(level),
                                .can_resume = loaded->saved_run != NULL,
                                .best_ticks = loaded->best.ticks,
                                .earlier_best_ticks = loaded->earlier_best.ticks};
    text_copy(list.at[i].key, NAME_SIZE, level->key);
    text_copy(list.at[i].best_players, sizeof list.at[i].best_players, loaded->best.players);
    text_copy(list.at[i].name, sizeof list.at[i].name, level->info.name);
  }
  level_list_encode(&catalogue->list_message, &list);
}

// Returns false if the catalogue is full.
static bool insert(Catalogue *catalogue, LoadedLevel *loaded) {
  int at = 0;
  while (at < catalogue->count &&
         !text_same_name(catalogue->levels[at]->level->key, loaded->level->key))
    at++;
  if (at == LEVEL_LIST_MAX) {
    loaded_level_release(loaded);
    return false;
  }

  if (at < catalogue->count) {
    const LoadedLevel *replaced = catalogue->levels[at];
    loaded_level_take_time(loaded, &replaced->best);
    loaded_level_take_time(loaded, &replaced->earlier_best);
    loaded_level_take_run(loaded, replaced->saved_run);
  }
  if (at < catalogue->count)
    loaded_level_release(catalogue->levels[at]);
  else
    catalogue->count++;
  catalogue->levels[at] = loaded;
  return true;
}

void catalogue_add(Catalogue *catalogue, LoadedLevel *loaded) {
  if (!insert(catalogue, loaded))
    return;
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

static bool has_level(const Catalogue *catalogue, const char *name) {
  Error unknown;
  return catalogue_find(catalogue, name, &unknown) != NULL;
}

bool catalogue_load(Catalogue *catalogue, const char *default_level, Warnings warnings,
                    Error *error) {
  char folder[PATH_SIZE] = "";
  char path[PATH_SIZE];
  FileNames saved = {0};
  if (catalogue->folder[0]) {
    text_format(folder, sizeof folder, "%s/levels", catalogue->folder);
    content_list(folder, YAML_ENDINGS, &saved, warnings);
  }

  // The default level.
  bool is_found = (folder[0] && content_find(folder, YAML_ENDINGS, default_level, path)) ||
                  level_locate_shipped(default_level, path);
  if (!load_one(catalogue, is_found ? path : default_level, error))
    return false;

  // The shipped levels come next in the list, each in its saved version if it has one.
  FileNames shipped;
  level_list_shipped(&shipped);
  for (int i = 0; i < shipped.count + saved.count; i++) {
    const char *name = i < shipped.count ? shipped.at[i] : saved.at[i - shipped.count];
    if (has_level(catalogue, name))
      continue;
    Error why;
    if (catalogue->count == LEVEL_LIST_MAX) {
      error_write(&why, "%s: the server has its %d levels", name, LEVEL_LIST_MAX);
      warnings.warn(warnings.context, why.text);
      continue;
    }

    if (folder[0] && content_find(folder, YAML_ENDINGS, name, path) &&
        !load_one(catalogue, path, &why)) {
      warnings.warn(warnings.context, why.text);
      if (catalogue->broken.count < FILE_NAMES_MAX)
        text_copy(catalogue->broken.at[catalogue->broken.count++], NAME_SIZE, name);
    }
    if (!has_level(catalogue, name) && level_locate_shipped(name, path) &&
        !load_one(catalogue, path, error))
      return false;
  }
  return true;
}

static bool is_broken(const Catalogue *catalogue, const char *name) {
  for (int i = 0; i < catalogue->broken.count; i++)
    if (text_same_name(catalogue->broken.at[i], name))
      return true;
  return false;
}

int catalogue_update_from(Catalogue *catalogue, Catalogue *fresh) {
  int changes = 0;

  // Drop the levels whose files are gone.
  int kept = 0;
  for (int i = 0; i < catalogue->count; i++) {
    LoadedLevel *loaded = catalogue->levels[i];
    if (has_level(fresh, loaded->level->key) || is_broken(fresh, loaded->level->key)) {
      catalogue->levels[kept++] = loaded;
    } else {
      loaded_level_release(loaded);
      changes++;
    }
  }
  catalogue->count = kept;

  // Take the new and the changed ones.
  for (int i = 0; i < fresh->count; i++) {
    const Level *level = fresh->levels[i]->level;
    Error unknown;
    const LoadedLevel *old = catalogue_find(catalogue, level->key, &unknown);
    if (old && (is_broken(fresh, level->key) || level_equal(old->level, level)))
      continue;
    insert(catalogue, loaded_level_retain(fresh->levels[i]));
    changes++;
  }
  catalogue_update_list(catalogue);
  catalogue_release(fresh);
  return changes;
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
