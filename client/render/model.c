#include "client/render/model.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"

struct Models {
  bool coarse;
  FileNames names;
  Mesh meshes[FILE_NAMES_MAX];
};

// In the order in which they win.
static const char *const ENDINGS[] = {".glb", ".gltf", ".yaml"};

static bool read_file(Mesh *mesh, const char *path, Error *error) {
  if (!text_ends_with(path, ".yaml"))
    return model_read_gltf(mesh, path, paint_with(0xffffff, PATTERN_PLAIN), error);
  Source source;
  bool read = source_read(&source, path, error) && model_parse(mesh, source, error);
  source_release(&source);
  return read;
}

static bool read_folder(Models *models, const char *folder, const char *ending, Error *error) {
  FileNames here = {0};
  folder_list(folder, ending, &here);
  for (int i = 0; i < here.count && models->names.count < FILE_NAMES_MAX; i++) {
    int at = 0;
    while (at < models->names.count && !text_same_name(models->names.at[at], here.at[i]))
      at++;
    if (at < models->names.count)
      continue;
    char path[PATH_SIZE];
    text_format(path, sizeof path, "%s/%s%s", folder, here.at[i], ending);
    text_copy(models->names.at[models->names.count++], NAME_SIZE, here.at[i]);
    models->meshes[at].coarse = models->coarse;
    if (!read_file(&models->meshes[at], path, error))
      return false;
  }
  return true;
}

Models *models_load(bool coarse, Error *error) {
  Models *models = memory_alloc(1, sizeof *models);
  models->coarse = coarse;
  char folders[2][PATH_SIZE];
  user_path(folders[0], USER_DATA, "models");
  asset_path(folders[1], "models");
  for (int i = 0; i < 2 * COUNT_OF(ENDINGS); i++)
    if (!read_folder(models, folders[i / COUNT_OF(ENDINGS)], ENDINGS[i % COUNT_OF(ENDINGS)],
                     error)) {
      models_destroy(models);
      return NULL;
    }
  return models;
}

void models_destroy(Models *models) {
  for (int i = 0; models && i < models->names.count; i++)
    mesh_release(&models->meshes[i]);
  free(models);
}

bool models_reload(Models *models, bool coarse, Error *error) {
  Models *fresh = models_load(coarse, error);
  if (!fresh)
    return false;
  Models old = *models;
  *models = *fresh;
  *fresh = old;
  models_destroy(fresh);
  return true;
}

bool models_are_coarse(const Models *models) {
  return models->coarse;
}

int models_count(const Models *models) {
  return models->names.count;
}

const char *models_name(const Models *models, int index) {
  return models->names.at[index];
}

void mesh_model(Mesh *mesh, const char *name, Transform transform, uint32_t tint) {
  const Models *models = mesh->library;
  for (int i = 0; models && i < models->names.count; i++)
    if (text_same_name(models->names.at[i], name)) {
      mesh_append(mesh, &models->meshes[i], transform, tint);
      return;
    }
  mesh_box(mesh, paint_of(MATERIAL_CARDBOARD, COLOR_NATURAL),
           transform_shifted(&transform, (Vec3){0, 0.5, 0}), (Vec3){1, 1, 1});
}
