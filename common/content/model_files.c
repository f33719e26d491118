#include "common/content/model_files.h"

#include <string.h>

#include "common/content/content_files.h"
#include "common/os/files.h"

static bool find(const void *folder, const char *name, ModelSolids *solids, Error *error) {
  char shipped[PATH_SIZE];
  char own[PATH_SIZE];
  char path[PATH_SIZE];
  asset_path(shipped, "models");
  user_path(own, USER_DATA, "models");
  solids->count = 0;
  if (!content_find(shipped, YAML_ENDINGS, name, path) &&
      !content_find(folder, YAML_ENDINGS, name, path) &&
      !content_find(own, YAML_ENDINGS, name, path))
    return true;

  Source source;
  if (!source_read(&source, path, error))
    return false;
  Document document;
  bool is_read =
      document_parse(&document, source, error) && model_solids_read(&document, solids, error);
  document_release(&document);
  source_release(&source);
  return is_read;
}

ModelSource model_source_in(const char *folder) {
  return (ModelSource){find, folder};
}

ModelSource model_source_for_level(const char *level_path, char folder[PATH_SIZE]) {
  const char *slash = strrchr(level_path, '/');
  text_format(folder, PATH_SIZE, "%.*s../models", slash ? (int)(slash - level_path) + 1 : 0,
              level_path);
  return model_source_in(folder);
}

const char *const MODEL_ENDINGS[] = {".glb", ".gltf", ".yaml", ".yml", NULL};

void model_list_for_level(const char *level_path, FileNames *names) {
  char folders[3][PATH_SIZE];
  asset_path(folders[0], "models");
  model_source_for_level(level_path, folders[1]);
  user_path(folders[2], USER_DATA, "models");
  names->count = 0;
  for (int i = 0; i < COUNT_OF(folders); i++)
    content_list(folders[i], MODEL_ENDINGS, names, (Warnings){0});
}
