#include "common/content/saving.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/level/level_write.h"
#include "common/os/files.h"
#include "common/os/folders.h"

bool saved_name(const char *typed, char name[NAME_SIZE], Error *error) {
  text_copy(name, NAME_SIZE, typed);
  text_lower(name);
  for (char *letter = name; (letter = strchr(letter, ' '));)
    *letter = '_';
  return (name[0] && strspn(name, NAME_LETTERS) == strlen(typed)) ||
         error_set(error, "'%.40s' cannot be a name; it takes 1 to %d letters, digits, _ and -",
                   typed, NAME_SIZE - 1);
}

static bool save_text(Writer *writer, const char *path, Error *error) {
  bool saved =
      writer->size <= DOCUMENT_MAX_BYTES
          ? file_save(path, writer->text, (size_t)writer->size, error)
          : error_set(error, "too large to save; the limit is %d MiB", DOCUMENT_MAX_BYTES >> 20);
  free(writer->text);
  *writer = (Writer){0};
  return saved;
}

// The level's own file goes first: if that fails, nothing has changed.
bool level_save(const Level *level, const char *folder, const char *name, Error *error) {
  char stem[NAME_SIZE];
  char path[PATH_SIZE];
  char dialogue_path[PATH_SIZE];
  if (!saved_name(name, stem, error))
    return false;
  FileNames shipped;
  level_list_shipped(&shipped);
  for (int i = 0; i < shipped.count; i++)
    if (text_same_name(shipped.at[i], stem))
      return error_set(error, "'%s' comes with the game; choose another name", stem);
  text_format(path, sizeof path, "%s/levels/%s.yaml", folder, stem);
  level_companion(dialogue_path, path, "dialogue");

  Writer writer = {0};
  // The level will need it at once.
  bool dialogue_is_new = level->dialogue.count > 0 && !file_exists(dialogue_path);
  for (int part = 0; part < 2; part++) {
    bool is_dialogue = part != dialogue_is_new;
    if (is_dialogue && level->dialogue.count == 0) {
      remove(dialogue_path);
      continue;
    }
    if (is_dialogue)
      dialogue_write(&writer, &level->dialogue);
    else
      level_write(&writer, level);
    if (!save_text(&writer, is_dialogue ? dialogue_path : path, error))
      return false;
  }
  return true;
}

void template_list(FileNames *names) {
  char folder[PATH_SIZE];
  names->count = 0;
  user_path(folder, USER_DATA, "templates");
  folder_list(folder, ".yaml", names);
  asset_path(folder, "templates");
  folder_list(folder, ".yaml", names);
}

static void template_path(char path[PATH_SIZE], const char *name, bool shipped) {
  char relative[2 * NAME_SIZE];
  text_format(relative, sizeof relative, "templates/%s.yaml", name);
  if (shipped)
    asset_path(path, relative);
  else
    user_path(path, USER_DATA, relative);
}

bool template_load(Edit *group, const char *name, Error *error) {
  char path[PATH_SIZE];
  template_path(path, name, false);
  if (!file_exists(path))
    template_path(path, name, true);
  Source source;
  bool loaded = source_read(&source, path, error) && group_from_yaml(group, source, error);
  source_release(&source);
  return loaded;
}

bool template_save(const Edit *group, const char *name, Error *error) {
  char stem[NAME_SIZE];
  char path[PATH_SIZE];
  if (!saved_name(name, stem, error))
    return false;
  template_path(path, stem, false);
  Writer writer = {0};
  group_write(&writer, group);
  return save_text(&writer, path, error);
}
