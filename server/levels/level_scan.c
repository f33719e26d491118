#include "server/levels/level_scan.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/level_files.h"
#include "common/level/level_equal.h"

enum { READ_AT_ONCE_BYTES = 1 << 20 };

static bool read_now(LevelEntry *entry, Error *error) {
  level_entry_set_loaded(entry, loaded_level_read(entry->path, error));
  if (!entry->loaded)
    entry->fault = *error;
  return entry->loaded != NULL;
}

static bool add_default(Catalogue *catalogue, const char *saved_folder, const char *name_or_path,
                        Error *error) {
  char path[PATH_SIZE];
  bool is_saved = saved_folder[0] && content_find(saved_folder, YAML_ENDINGS, name_or_path, path);
  bool is_shipped = !is_saved && level_locate_shipped(name_or_path, path);
  if (!is_saved && !is_shipped && !level_locate(name_or_path, path, error))
    return false;

  char key[NAME_SIZE];
  content_name_of(path, key);
  LevelEntry *entry = catalogue_insert(catalogue, key);
  level_entry_set_file(entry, path);
  entry->is_shipped = is_shipped;
  return read_now(entry, error);
}

bool level_scan(Catalogue *catalogue, const char *default_level, Warnings warnings, Error *error) {
  char folder[PATH_SIZE] = "";
  FileNames saved = {0};
  FileNames shipped;
  level_list_shipped(&shipped);
  if (catalogue->folder[0]) {
    text_format(folder, sizeof folder, "%s/levels", catalogue->folder);
    content_list(folder, YAML_ENDINGS, &saved, warnings);
  }
  if (!add_default(catalogue, folder, default_level, error))
    return false;

  FolderListing files = {0};
  Error ignored; // content_list has reported it.
  if (folder[0])
    folder_read(folder, &files, &ignored);
  bool ok = true;
  int64_t bytes_left = READ_AT_ONCE_BYTES;
  for (int i = 0; ok && i < shipped.count + saved.count; i++) {
    bool has_shipped = i < shipped.count;
    const char *name = has_shipped ? shipped.at[i] : saved.at[i - shipped.count];
    if (catalogue_entry(catalogue, name))
      continue;
    Error why;
    LevelEntry *entry = catalogue_insert(catalogue, name);
    if (!entry) {
      error_write(&why, "%s: the server has its %d levels", name, LEVEL_LIST_MAX);
      warnings.warn(warnings.context, why.text);
      continue;
    }

    // The saved version.
    char path[PATH_SIZE];
    if (content_find_listed(folder, &files, YAML_ENDINGS, name, path)) {
      level_entry_set_file(entry, path);
      if (!has_shipped && entry->stamp.bytes > bytes_left)
        continue;
      bytes_left -= entry->stamp.bytes;
      if (read_now(entry, &why))
        continue;
      warnings.warn(warnings.context, why.text);
    }

    // The shipped version, if there is no other that works.
    if (has_shipped && level_locate_shipped(name, path)) {
      entry->stands_in = entry->fault.text[0];
      entry->is_shipped = true;
      level_entry_set_file(entry, path);
      ok = read_now(entry, error);
    }
  }
  free(files.at);
  return ok;
}

static bool has_same_models(const LoadedLevel *a, const LoadedLevel *b) {
  if (!a->models || !b->models)
    return a->models == b->models;
  const Encoder *first = &a->models->message;
  const Encoder *second = &b->models->message;
  return first->size == second->size && memcmp(first->bytes, second->bytes, first->size) == 0;
}

static bool is_unchanged(const LevelEntry *old, const LevelEntry *fresh) {
  if (old->loaded && (fresh->fault.text[0] || fresh->stands_in))
    return true;
  if (old->loaded && fresh->loaded)
    return level_equal(old->loaded->level, fresh->loaded->level) &&
           has_same_models(old->loaded, fresh->loaded);
  return strcmp(old->path, fresh->path) == 0 && file_stamps_equal(old->stamp, fresh->stamp) &&
         !old->fault.text[0] == !fresh->fault.text[0];
}

int level_scan_apply(Catalogue *catalogue, Catalogue *fresh) {
  int changes = 0;

  // Drop the levels whose files are gone.
  for (int i = catalogue->count - 1; i > 0; i--) {
    LevelEntry *entry = catalogue->entries[i];
    if (entry->writers == 0 && !catalogue_entry(fresh, entry->key) && !file_exists(entry->path)) {
      catalogue_remove(catalogue, entry);
      changes++;
    }
  }

  // Take the new and the changed ones.
  for (int i = 0; i < fresh->count; i++) {
    const LevelEntry *found = fresh->entries[i];
    LevelEntry *entry = catalogue_entry(catalogue, found->key);
    bool is_stale =
        !file_stamps_equal(found->stamp, file_stamp(found->path)); // It was saved since.
    if (is_stale || (entry && is_unchanged(entry, found)))
      continue;
    if (!entry && !(entry = catalogue_insert(catalogue, found->key)))
      continue;
    text_copy(entry->path, sizeof entry->path, found->path);
    entry->stamp = found->stamp;
    entry->is_shipped = found->is_shipped;
    entry->facts = (LevelFacts){0};
    level_entry_set_loaded(entry, found->loaded ? loaded_level_retain(found->loaded) : NULL);
    entry->fault = found->fault;
    changes += !found->fault.text[0];
  }
  catalogue_release(fresh);
  return changes;
}
