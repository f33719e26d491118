#include "server/levels/catalogue.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"

enum { SMALL_FILE_BYTES = 512 << 10 }; // A larger one is read only for a player.

static const Viewer ANYONE = {.player_id = ""};

typedef struct LoadJob {
  Job job;
  Catalogue *catalogue;
  char key[NAME_SIZE], path[PATH_SIZE];
  FileStamp stamp;
  LoadedLevel *loaded;
  Error error;
} LoadJob;

void catalogue_release(Catalogue *catalogue) {
  while (catalogue->count > 0)
    level_entry_destroy(catalogue->entries[--catalogue->count]);
}

LevelEntry *catalogue_insert(Catalogue *catalogue, const char *key) {
  if (catalogue->count == LEVEL_LIST_MAX)
    return NULL;
  return catalogue->entries[catalogue->count++] = level_entry_create(key);
}

void catalogue_remove(Catalogue *catalogue, LevelEntry *entry) {
  catalogue_set_status(catalogue, entry, (LevelStatus){0});
  int kept = 0;
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->entries[i] != entry)
      catalogue->entries[kept++] = catalogue->entries[i];
  catalogue->count = kept;
  level_entry_destroy(entry);
}

void catalogue_set_status(Catalogue *catalogue, LevelEntry *entry, LevelStatus status) {
  entry->status = status;
  if (catalogue->hooks.status_changed)
    catalogue->hooks.status_changed(catalogue->hooks.context, entry);
}

LevelEntry *catalogue_entry(const Catalogue *catalogue, const char *key) {
  for (int i = 0; i < catalogue->count; i++)
    if (text_same_name(catalogue->entries[i]->key, key))
      return catalogue->entries[i];
  return NULL;
}

LevelEntry *catalogue_find(const Catalogue *catalogue, const char *name, Viewer viewer,
                           Error *error) {
  LevelEntry *entry = name[0] ? catalogue_entry(catalogue, name) : catalogue->entries[0];
  if (entry && (!name[0] || level_entry_is_open_to(entry, viewer)))
    return entry;

  const char *names[LEVEL_LIST_MAX + 1] = {0};
  for (int i = 0, count = 0; i < catalogue->count; i++)
    if (level_entry_is_open_to(catalogue->entries[i], viewer))
      names[count++] = catalogue->entries[i]->key;
  text_choose(name, names, "level", error);
  return NULL;
}

LevelEntry *catalogue_entry_of(const Catalogue *catalogue, const LoadedLevel *loaded) {
  for (int i = 0; i < catalogue->count; i++)
    if (catalogue->entries[i]->loaded == loaded)
      return catalogue->entries[i];
  return NULL;
}

void catalogue_encode_list(const Catalogue *catalogue, Viewer viewer, Encoder *encoder) {
  LevelList *list = memory_alloc(1, sizeof *list);
  for (int i = 0; i < catalogue->count; i++) {
    const LevelEntry *entry = catalogue->entries[i];
    if (level_entry_is_open_to(entry, viewer) && !entry->fault.text[0])
      list->at[list->count++] = level_entry_summary(entry, viewer);
  }
  level_list_encode(encoder, list);
  free(list);
}

static void read_level(Job *job) {
  LoadJob *load = (LoadJob *)job;
  load->stamp = file_stamp(load->path);
  load->loaded = loaded_level_read(load->path, &load->error);
}

static void take_level(Job *job) {
  LoadJob *load = (LoadJob *)job;
  Catalogue *catalogue = load->catalogue;
  catalogue->loads--;
  catalogue->loads_finished++;

  // In the meantime it may have been deleted, or saved afresh.
  LevelEntry *entry = catalogue_entry(catalogue, load->key);
  if (entry)
    entry->is_loading = false;
  if (!entry || entry->loaded || strcmp(entry->path, load->path) != 0) {
    loaded_level_release(load->loaded);
    return;
  }

  entry->stamp = load->stamp;
  entry->last_use = ++catalogue->uses;
  level_entry_set_loaded(entry, load->loaded);
  if (!load->loaded)
    entry->fault = load->error;
  if (!load->loaded && catalogue->hooks.warn)
    catalogue->hooks.warn(catalogue->hooks.context, load->error.text);
}

LoadedLevel *catalogue_use(Catalogue *catalogue, LevelEntry *entry) {
  entry->last_use = ++catalogue->uses;
  if (entry->loaded || entry->is_loading || entry->fault.text[0])
    return entry->loaded;

  LoadJob *load = memory_alloc(1, sizeof *load);
  load->job = (Job){.run = read_level, .finish = take_level};
  load->catalogue = catalogue;
  text_copy(load->key, sizeof load->key, entry->key);
  text_copy(load->path, sizeof load->path, entry->path);
  entry->is_loading = true;
  catalogue->loads++;
  worker_add(catalogue->worker, &load->job);
  return NULL;
}

// Unloads the least recently used of the idle levels, if they are over the budget.
static bool unload_one(Catalogue *catalogue) {
  size_t idle_bytes = 0;
  LevelEntry *oldest = NULL;
  for (int i = 1; i < catalogue->count; i++) {
    LevelEntry *entry = catalogue->entries[i];
    if (!entry->loaded || loaded_level_is_in_use(entry->loaded) || !entry->path[0])
      continue;
    idle_bytes += loaded_level_bytes(entry->loaded);
    if (!oldest || entry->last_use < oldest->last_use)
      oldest = entry;
  }
  if (!oldest || idle_bytes <= catalogue->budget_bytes)
    return false;
  level_entry_set_loaded(oldest, NULL);
  return true;
}

void catalogue_update(Catalogue *catalogue) {
  while (unload_one(catalogue))
    continue;
  for (int i = 0; i < catalogue->count && catalogue->loads == 0; i++) {
    LevelEntry *entry = catalogue->entries[i];
    if (entry->path[0] && !entry->facts.seats && entry->stamp.bytes <= SMALL_FILE_BYTES)
      catalogue_use(catalogue, entry);
  }
}

LevelEntry *catalogue_rotate(const Catalogue *catalogue, int32_t place) {
  LevelEntry *first = NULL;
  LevelEntry *next = NULL;
  for (int i = 0; i < catalogue->count; i++) {
    LevelEntry *entry = catalogue->entries[i];
    assert(entry);
    int32_t own = entry->status.rotation;
    if (!own || !level_entry_is_open_to(entry, ANYONE) || entry->fault.text[0])
      continue;
    if (!first || own < first->status.rotation)
      first = entry;
    if (own > place && (!next || own < next->status.rotation))
      next = entry;
  }
  return next ? next : first;
}

LevelEntry *catalogue_next(const Catalogue *catalogue, const Level *level) {
  const LevelEntry *entry = catalogue_entry(catalogue, level->key);
  int32_t place = entry ? entry->status.rotation : 0;
  LevelEntry *own = catalogue_entry(catalogue, level->info.next);
  if (!place && own && level_entry_is_open_to(own, ANYONE))
    return own;
  return catalogue_rotate(catalogue, place);
}
