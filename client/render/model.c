#include "client/render/model.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "client/render/model_loader.h"
#include "common/content/content_files.h"
#include "common/content/model_files.h"

enum { WARNINGS_MAX = 16 }; // Waiting to be shown. Later ones are dropped.

typedef enum ModelState {
  MODEL_UNUSED,
  MODEL_WANTED, // Any shipped file has been read. The user's own folder has yet to be searched.
  MODEL_LOADED, // That has been done too, or is under way.
} ModelState;

typedef struct Model {
  Mesh mesh;
  Bounds bounds;
} Model;

// What using a model changes. It is apart from Models so that drawing can take a const pointer.
typedef struct ModelCache {
  ModelState states[FILE_NAMES_MAX];
  Model loaded[FILE_NAMES_MAX];
  Pictures pictures; // Of them all.
  Error warnings[WARNINGS_MAX];
  int warning_count;
} ModelCache;

struct Models {
  bool coarse;
  char own_folder[PATH_SIZE], shipped_folder[PATH_SIZE];
  FileNames names;
  ModelCache *cache;
  ModelLoader *loader; // NULL unless a model is being loaded...
  int loading;         // ...and this is which.
  int changes;
  char shared_names[SHARED_MODELS_MAX][NAME_SIZE];
  Model shared[SHARED_MODELS_MAX];
  int shared_count;
};

static void warn(void *context, const char *text) {
  ModelCache *cache = context;
  if (cache->warning_count < WARNINGS_MAX)
    error_write(&cache->warnings[cache->warning_count++], "A model is left out: %s", text);
}

Models *models_create(bool coarse) {
  Models *models = memory_alloc(1, sizeof *models);
  models->coarse = coarse;
  models->cache = memory_alloc(1, sizeof *models->cache);
  user_path(models->own_folder, USER_DATA, "models");
  asset_path(models->shipped_folder, "models");
  content_list(models->shipped_folder, MODEL_ENDINGS, &models->names,
               (Warnings){warn, models->cache});
  content_list(models->own_folder, MODEL_ENDINGS, &models->names, (Warnings){warn, models->cache});
  return models;
}

static void unload(Models *models) {
  model_loader_destroy(models->loader);
  models->loader = NULL;
  free(models->cache->pictures.texels);
  models->cache->pictures = (Pictures){.version = models->cache->pictures.version + 1};
  while (models->shared_count > 0)
    mesh_release(&models->shared[--models->shared_count].mesh);
  for (int i = 0; i < models->names.count; i++) {
    mesh_release(&models->cache->loaded[i].mesh);
    models->cache->states[i] = MODEL_UNUSED;
  }
}

void models_destroy(Models *models) {
  if (!models)
    return;
  unload(models);
  free(models->cache);
  free(models);
}

void models_set_coarse(Models *models, bool coarse) {
  unload(models);
  models->coarse = coarse;
}

bool models_are_coarse(const Models *models) {
  return models->coarse;
}

static bool start_loading(Models *models) {
  ModelCache *cache = models->cache;
  for (int i = 0; i < models->names.count && !models->loader; i++) {
    char path[PATH_SIZE];
    Error error;
    if (cache->states[i] != MODEL_WANTED)
      continue;
    cache->states[i] = MODEL_LOADED;
    models->loading = i;
    if (content_find(models->own_folder, MODEL_ENDINGS, models->names.at[i], path) &&
        !(models->loader = model_loader_start(path, models->coarse, &error)))
      warn(cache, error.text);
  }
  return models->loader != NULL;
}

static bool take_pictures(ModelCache *cache, Mesh *mesh, const char *name, Error *error) {
  if (cache->pictures.count + mesh->pictures.count > MODELS_MAX_PICTURES)
    return error_set(error, "%s: the models in use have too many textures; the limit is %d", name,
                     MODELS_MAX_PICTURES);
  mesh_move_pictures(mesh, &cache->pictures);
  return true;
}

void models_add_shared(Models *models, const char *name, Mesh mesh) {
  Error error;
  assert(models->shared_count < SHARED_MODELS_MAX);
  if (!take_pictures(models->cache, &mesh, name, &error)) {
    warn(models->cache, error.text);
    mesh_release(&mesh);
    return;
  }
  text_copy(models->shared_names[models->shared_count], NAME_SIZE, name);
  models->shared[models->shared_count++] = (Model){mesh, mesh_bounds(&mesh)};
  models->changes++;
}

// Their pictures lie among those of the other models, so all are loaded afresh.
void models_clear_shared(Models *models) {
  if (models->shared_count == 0)
    return;
  unload(models);
  models->changes++;
}

bool models_find_own(const char *name, char path[PATH_SIZE]) {
  char folder[PATH_SIZE];
  user_path(folder, USER_DATA, "models");
  return content_find(folder, MODEL_ENDINGS, name, path);
}

const Pictures *models_pictures(const Models *models) {
  return &models->cache->pictures;
}

void models_update(Models *models, bool waits) {
  while (start_loading(models) && model_loader_is_done(models->loader, waits)) {
    Mesh mesh = {0};
    Error error;
    if (model_loader_take(models->loader, &mesh, &error) &&
        take_pictures(models->cache, &mesh, models_loading(models), &error)) {
      mesh_release(&models->cache->loaded[models->loading].mesh);
      models->cache->loaded[models->loading] = (Model){mesh, mesh_bounds(&mesh)};
      models->changes++;
    } else {
      mesh_release(&mesh);
      warn(models->cache, error.text);
    }
    model_loader_destroy(models->loader);
    models->loader = NULL;
  }
}

int models_changes(const Models *models) {
  return models->changes;
}

const char *models_loading(const Models *models) {
  return models->loader ? models->names.at[models->loading] : NULL;
}

bool models_take_warning(Models *models, Error *warning) {
  ModelCache *cache = models->cache;
  if (cache->warning_count == 0)
    return false;
  *warning = cache->warnings[0];
  memmove(cache->warnings, cache->warnings + 1, (size_t)--cache->warning_count * sizeof(Error));
  return true;
}

int models_count(const Models *models) {
  return models->names.count;
}

const char *models_name(const Models *models, int index) {
  return models->names.at[index];
}

// A shipped model takes about a millisecond, so it is loaded on the spot.
static const Model *use_model(const Models *models, int index) {
  ModelCache *cache = models->cache;
  Model *model = &cache->loaded[index];
  Mesh *mesh = &model->mesh;
  if (cache->states[index] != MODEL_UNUSED)
    return model;

  char path[PATH_SIZE];
  Error error;
  cache->states[index] = MODEL_WANTED;
  mesh->coarse = models->coarse;
  if (content_find(models->shipped_folder, MODEL_ENDINGS, models->names.at[index], path) &&
      (!model_read_file(mesh, path, &error) || !take_pictures(cache, mesh, path, &error))) {
    mesh_clear(mesh);
    warn(cache, error.text);
  }
  model->bounds = mesh_bounds(mesh);
  return model;
}

static void add_corners(Mesh *mesh, const Bounds *bounds, Transform transform) {
  for (int i = 0; i < 8; i++) {
    Vec3 corner = {(i & 1 ? bounds->high : bounds->low).x, (i & 2 ? bounds->high : bounds->low).y,
                   (i & 4 ? bounds->high : bounds->low).z};
    mesh_vertex(mesh, &(Paint){0}, transform_point(&transform, corner), VEC_UP, (Point2){0, 0});
  }
}

void mesh_model(Mesh *mesh, const char *name, Transform transform, uint32_t tint) {
  const Models *models = mesh->library;
  const Model *model = NULL;
  for (int i = 0; models && i < models->shared_count && !model; i++)
    if (text_same_name(models->shared_names[i], name))
      model = &models->shared[i];
  for (int i = 0; models && i < models->names.count && !model; i++)
    if (text_same_name(models->names.at[i], name))
      model = use_model(models, i);
  if (!model || model->mesh.index_count == 0)
    mesh_box(mesh, paint_of(MATERIAL_CARDBOARD, COLOR_NATURAL),
             transform_shifted(&transform, (Vec3){0, 0.5, 0}), (Vec3){1, 1, 1});
  else if (mesh->only_measures)
    add_corners(mesh, &model->bounds, transform);
  else
    mesh_append(mesh, &model->mesh, transform, tint);
}
