#include "client/editor/autosave.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/file_history.h"
#include "common/content/saving.h"
#include "common/os/files.h"
#include "proto/wire/level_message.h"

#define AUTOSAVE_FOLDER "autosaves"
#define LATEST_FILE AUTOSAVE_LEVEL ".yaml"

// The level crosses to the worker's thread as a message, which is much quicker to make than YAML.
struct AutosaveJob {
  Job job;
  Autosave *autosave;
  Encoder level;
  char name[FILE_NAME_SIZE];
  Error failure;
};

// What the level "autosave" held before this sitting may be the only copy, so it is backed up.
static bool write_latest(const Level *level, bool is_first, Error *error) {
  char path[PATH_SIZE];
  char replaced[PATH_SIZE];
  user_path(path, USER_DATA, "levels/" LATEST_FILE);
  user_path(replaced, USER_DATA, "levels/" REPLACED_FOLDER);
  return (!is_first || !file_exists(path) ||
          history_add_copy(replaced, path, REPLACED_COPIES_KEPT, error)) &&
         level_write_file(level, path, error);
}

static void write_level(Job *job) {
  AutosaveJob *save = (AutosaveJob *)job;
  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  user_path(folder, USER_DATA, AUTOSAVE_FOLDER);
  text_format(path, sizeof path, "%s/%s", folder, save->name);
  bool is_first = !file_exists(path);

  Error error;
  Level *level = level_from_message(encoder_bytes(&save->level), &error);
  if (!level || !level_write_file(level, path, &error) || !write_latest(level, is_first, &error))
    error_write(&save->failure, "Your building is not being saved: %s", error.text);
  else if (is_first)
    history_prune(folder, NULL, AUTOSAVES_KEPT);
  level_destroy(level);
  encoder_release(&save->level);
}

static void start_held(Autosave *autosave) {
  if (!autosave->held)
    return;
  autosave->jobs_running++;
  worker_add(autosave->worker, &autosave->held->job);
  autosave->held = NULL;
}

static void finish(Job *job) {
  Autosave *autosave = ((AutosaveJob *)job)->autosave;
  autosave->failure = ((AutosaveJob *)job)->failure;
  if (--autosave->jobs_running == 0)
    start_held(autosave);
}

void autosave_end_sitting(Autosave *autosave) {
  start_held(autosave);
  autosave->name[0] = '\0';
  autosave->levels_seen = autosave->edits_seen = 0;
}

static void hold(Autosave *autosave, const Level *level) {
  if (!autosave->name[0]) {
    char title[NAME_SIZE];
    text_to_name(title, sizeof title, level->info.name[0] ? level->info.name : "level");
    dated_name(autosave->name, title, ".yaml");
  }
  if (!autosave->held) {
    autosave->held = memory_alloc(1, sizeof *autosave->held);
    *autosave->held =
        (AutosaveJob){.job = {.run = write_level, .finish = finish}, .autosave = autosave};
    text_copy(autosave->held->name, FILE_NAME_SIZE, autosave->name);
  }
  level_encode(&autosave->held->level, level);
}

void autosave_update(Autosave *autosave, const Replica *replica) {
  bool is_edited = replica->edits_seen != autosave->edits_seen;
  // A whole new level may lack the edits that were made so far, so it gets a file of its own.
  if (replica->levels_seen != autosave->levels_seen && !is_edited)
    autosave_end_sitting(autosave);
  autosave->levels_seen = replica->levels_seen;
  autosave->edits_seen = replica->edits_seen;

  if (is_edited && replica_may_build(replica))
    hold(autosave, replica->level);
  if (autosave->jobs_running == 0)
    start_held(autosave);
}

// Lists the folder's autosaves; or with `only`, just the file of that name.
static void list_folder(AutosaveList *list, const char *subfolder, const char *only) {
  char folder[PATH_SIZE];
  int count;
  user_path(folder, USER_DATA, subfolder);
  FileInfo *files = folder_list_by_age(folder, ".yaml", &count);
  for (int i = count - 1; i >= 0 && list->count < AUTOSAVES_KEPT; i--) {
    if (only ? strcmp(files[i].name, only) != 0 : !history_holds(files[i].name))
      continue;
    text_format(list->at[list->count].path, PATH_SIZE, "%s/%s", folder, files[i].name);
    content_name_of(undated_name(files[i].name), list->at[list->count].title);
    list->at[list->count++].saved_unix_seconds = files[i].modified_unix_seconds;
  }
  free(files);
}

void autosave_list(AutosaveList *list) {
  list->count = 0;
  list_folder(list, AUTOSAVE_FOLDER, NULL);
  if (list->count == 0) // Version 0.1.0 kept only this one.
    list_folder(list, "levels", LATEST_FILE);
}
