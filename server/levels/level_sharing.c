#include "server/levels/level_sharing.h"

#include <assert.h>

#include "common/content/content_files.h"

static int count_levels_by(const Catalogue *catalogue, const char *player_id) {
  int count = 0;
  for (int i = 0; i < catalogue->count; i++)
    count += level_entry_is_by(catalogue->entries[i], player_id);
  return count;
}

static int count_levels_by_guests(const Catalogue *catalogue) {
  int count = 0;
  for (int i = 0; i < catalogue->count; i++) {
    const LevelStatus *status = &catalogue->entries[i]->status;
    count += status->author[0] && !status->author_id[0];
  }
  return count;
}

static bool check_space(const Catalogue *catalogue, const Author *author, Error *error) {
  if (catalogue->count == LEVEL_LIST_MAX)
    return error_set(error, "this server has its %d levels; save it on your own machine",
                     LEVEL_LIST_MAX);
  if (!catalogue->levels_per_player)
    return true;
  if (!author->id[0])
    return count_levels_by_guests(catalogue) < GUEST_LEVELS_MAX ||
           error_set(error, "guests have saved their %d levels on this server; update your game",
                     GUEST_LEVELS_MAX);
  return count_levels_by(catalogue, author->id) < catalogue->levels_per_player ||
         error_set(error, "you have your %d levels on this server; delete one first",
                   catalogue->levels_per_player);
}

AnswerCode sharing_check_save(const Catalogue *catalogue, const char *name, const Author *author,
                              bool may_replace, Error *error) {
  if (!catalogue->folder[0] || catalogue->refuses_saves) {
    error_write(error, "this server keeps no levels; save it on your own machine");
    return ANSWER_SAVE_FAILED;
  }
  const LevelEntry *entry = catalogue_entry(catalogue, name);
  if (!entry && !check_space(catalogue, author, error))
    return ANSWER_SAVE_FAILED;
  if (entry && !level_entry_is_by(entry, author->id) &&
      (entry->status.author_id[0] || !may_replace)) {
    error_write(error, "this server already has a level '%s'; choose another name", name);
    return ANSWER_NAME_TAKEN;
  }
  return ANSWER_DONE;
}

AnswerCode sharing_begin_save(Catalogue *catalogue, const char *name, const Author *author,
                              bool may_replace, Error *error) {
  AnswerCode code = sharing_check_save(catalogue, name, author, may_replace, error);
  if (code != ANSWER_DONE)
    return code;

  // The status is stored first, so that a crash leaves no file that nobody has approved.
  LevelEntry *entry = catalogue_entry(catalogue, name);
  bool is_new = !entry;
  if (is_new)
    entry = catalogue_insert(catalogue, name);
  LevelStatus status = entry->status;
  if (is_new || level_entry_is_by(entry, author->id)) {
    text_copy(status.author_id, sizeof status.author_id, author->id);
    text_copy(status.author, sizeof status.author, author->name);
  }
  status.awaits_approval |= catalogue->needs_approval;
  catalogue_set_status(catalogue, entry, status);
  entry->writers++;
  return ANSWER_DONE;
}

void sharing_end_save(Catalogue *catalogue, const char *name, LoadedLevel *saved) {
  LevelEntry *entry = catalogue_entry(catalogue, name);
  assert(entry && entry->writers > 0);
  entry->writers--;
  if (!saved) {
    if (!level_entry_exists(entry) && entry->writers == 0)
      catalogue_remove(catalogue, entry);
    return;
  }

  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  text_format(folder, sizeof folder, "%s/levels", catalogue->folder);
  text_format(path, sizeof path, "%s/levels/%s.yaml", catalogue->folder, name);
  if (!file_exists(path))
    content_find(folder, YAML_ENDINGS, name, path);
  level_entry_set_file(entry, path);
  level_entry_set_loaded(entry, saved);
  entry->last_use = ++catalogue->uses;
  if (catalogue->hooks.saved)
    catalogue->hooks.saved(catalogue->hooks.context, entry);
}

bool sharing_begin_delete(const Catalogue *catalogue, LevelEntry *entry, Error *error) {
  if (entry->writers > 0)
    return error_set(error, "%s is being saved; try again", entry->key);
  if (entry == catalogue->entries[0] || entry->is_shipped)
    return error_set(error, "%s is the server's default level, or comes with the game", entry->key);
  entry->writers++;
  return true;
}

void sharing_end_delete(Catalogue *catalogue, const char *name, bool is_deleted) {
  LevelEntry *entry = catalogue_entry(catalogue, name);
  assert(entry && entry->writers > 0);
  if (--entry->writers == 0 && is_deleted)
    catalogue_remove(catalogue, entry);
}
