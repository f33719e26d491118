#include "common/content/level_files.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/content/model_files.h"
#include "common/level/level_yaml.h"
#include "common/os/files.h"
#include "common/os/folders.h"

void level_list_shipped(FileNames *names) {
  char folder[PATH_SIZE];
  asset_path(folder, "levels");
  names->count = 0;
  content_list(folder, YAML_ENDINGS, names, (Warnings){0});
}

bool level_locate_shipped(const char *name, char path[PATH_SIZE]) {
  char folder[PATH_SIZE];
  asset_path(folder, "levels");
  return content_find(folder, YAML_ENDINGS, name, path);
}

bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error) {
  text_copy(path, PATH_SIZE, name_or_path);
  path_expand_home(path, PATH_SIZE);
  if (strpbrk(name_or_path, "/."))
    return true;

  char folders[3][PATH_SIZE];
  int count = 0;
  const char *data = getenv("DRAGLINE_DATA");
  if (data && data[0]) {
    text_format(folders[count], PATH_SIZE, "%s/levels", data);
    path_expand_home(folders[count++], PATH_SIZE);
  }
  user_path(folders[count++], USER_DATA, "levels");
  asset_path(folders[count++], "levels");
  for (int i = 0; i < count; i++)
    if (content_find(folders[i], YAML_ENDINGS, name_or_path, path))
      return true;

  // It may be a file with no ending. If it is not, the error lists the names that there are.
  FileNames known = {0};
  const char *names[FILE_NAMES_MAX + 1] = {0};
  for (int i = count - 1; i >= 0; i--)
    content_list(folders[i], YAML_ENDINGS, &known, (Warnings){0});
  file_names_point(&known, names);
  char file[PATH_SIZE];
  if (content_find(".", YAML_ENDINGS, name_or_path, file))
    error_write(error, "unknown level '%.40s'; for the file in this folder, give %s", name_or_path,
                file);
  else if (known.count == 0)
    error_write(error, "unknown level '%.40s': %s has no levels; check DRAGLINE_ASSETS",
                name_or_path, folders[count - 1]);
  else
    text_choose(name_or_path, names, "level", error);
  return file_exists(path);
}

typedef Level *LoadBase(const void *context, const char *name, Error *error);

static Level *load_file(const char *path, LoadBase *load_base, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return NULL;
  char dialogue_path[PATH_SIZE];
  Source dialogue = {0};
  bool readable = !content_find_companion(path, "dialogue", dialogue_path) ||
                  source_read(&dialogue, dialogue_path, error);
  char models_folder[PATH_SIZE];
  LevelSources sources = {model_source_for_level(path, models_folder), load_base, path};
  Level *level =
      readable ? level_from_yaml_with(source, dialogue.text ? &dialogue : NULL, &sources, error)
               : NULL;
  source_release(&dialogue);
  source_release(&source);
  if (level)
    content_name_of(path, level->key);
  return level;
}

static void folder_of(const char *path, char folder[PATH_SIZE]) {
  const char *slash = strrchr(path, '/');
  text_format(folder, PATH_SIZE, "%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
}

void level_list_near(const char *path, FileNames *names) {
  char folder[PATH_SIZE];
  level_list_shipped(names);
  folder_of(path, folder);
  if (path[0])
    content_list(folder, YAML_ENDINGS, names, (Warnings){0});
  user_path(folder, USER_DATA, "levels");
  content_list(folder, YAML_ENDINGS, names, (Warnings){0});
}

bool level_locate_beside(const char *level_path, const char *name, char path[PATH_SIZE],
                         Error *error) {
  char folder[PATH_SIZE];
  folder_of(level_path, folder);
  return content_find(folder, YAML_ENDINGS, name, path) || level_locate_shipped(name, path) ||
         error_set(error, "there is no level '%.40s' beside this file, or among the shipped ones",
                   name);
}

// A file that has the name of the level it is like means the shipped one, and not itself.
static Level *load_base(const void *level_path, const char *name, Error *error) {
  char own_name[NAME_SIZE];
  char path[PATH_SIZE];
  content_name_of(level_path, own_name);
  bool is_found = (text_same_name(name, own_name) && level_locate_shipped(name, path)) ||
                  level_locate_beside(level_path, name, path, error);
  return is_found ? load_file(path, NULL, error) : NULL;
}

LevelSources level_sources_for(const char *path, char models_folder[PATH_SIZE]) {
  return (LevelSources){model_source_for_level(path, models_folder), load_base, path};
}

Level *level_load(const char *name_or_path, Error *error) {
  char path[PATH_SIZE];
  return level_locate(name_or_path, path, error) ? load_file(path, load_base, error) : NULL;
}
