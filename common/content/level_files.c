#include "common/content/level_files.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/level/level_yaml.h"
#include "common/os/files.h"
#include "common/os/folders.h"

void level_list_shipped(FileNames *names) {
  char path[PATH_SIZE];
  asset_path(path, "levels");
  names->count = 0;
  folder_list(path, ".yaml", names);
}

bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error) {
  text_copy(path, PATH_SIZE, name_or_path);
  if (strpbrk(name_or_path, "/."))
    return true;

  char folders[3][PATH_SIZE];
  const char *data = getenv("DRAGLINE_DATA");
  asset_path(folders[0], "levels");
  user_path(folders[1], USER_DATA, "levels");
  text_format(folders[2], PATH_SIZE, "%s/levels", data ? data : "");
  FileNames known = {0};
  const char *names[FILE_NAMES_MAX + 1] = {0};
  for (int folder = 0; folder < (data ? 3 : 2); folder++) {
    folder_list(folders[folder], ".yaml", &known);
    for (int i = 0; i < known.count; i++)
      names[i] = known.at[i];
    int found = text_choose(name_or_path, names, "level", error);
    if (found < 0)
      continue;
    text_format(path, PATH_SIZE, "%s/%s.yaml", folders[folder], names[found]);
    return true;
  }
  return file_exists(path);
}

static const char *file_name(const char *path) {
  return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

static int stem_end(const char *path) {
  const char *dot = strrchr(file_name(path), '.');
  return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

void level_companion(char path[PATH_SIZE], const char *level_path, const char *what) {
  text_format(path, PATH_SIZE, "%.*s.%s.yaml", stem_end(level_path), level_path, what);
}

// The file's stem, made into a name.
static void make_key(char key[NAME_SIZE], const char *path) {
  text_format(key, NAME_SIZE, "%.*s", stem_end(file_name(path)), file_name(path));
  text_lower(key);
  for (char *letter = key; *letter; letter++)
    if (!strchr(NAME_LETTERS, *letter))
      *letter = '_';
}

Level *level_load(const char *name_or_path, Error *error) {
  char path[PATH_SIZE];
  Source source;
  if (!level_locate(name_or_path, path, error) || !source_read(&source, path, error))
    return NULL;
  char dialogue_path[PATH_SIZE];
  Source dialogue = {0};
  level_companion(dialogue_path, path, "dialogue");
  bool readable = !file_exists(dialogue_path) || source_read(&dialogue, dialogue_path, error);
  Level *level = readable ? level_from_yaml(source, dialogue.text ? &dialogue : NULL, error) : NULL;
  source_release(&dialogue);
  source_release(&source);
  if (level)
    make_key(level->key, path);
  return level;
}
