#include "client/render/model_loader.h"

#include <stdlib.h>

#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/subprocess.h"

struct ModelLoader {
  char path[PATH_SIZE];
  bool coarse;
  Subprocess *child;
};

// What the child writes first. The vertices, the indices and the pictures follow.
typedef struct LoadResult {
  bool is_loaded;
  Error error;
  int vertex_count, index_count, picture_count;
} LoadResult;

bool model_read_file(Mesh *mesh, const char *path, Error *error) {
  if (model_is_gltf(path))
    return model_read_gltf(mesh, path, paint_with(0xffffff, PATTERN_PLAIN), error);
  Source source;
  bool is_read = source_read(&source, path, error) && model_parse(mesh, source, error);
  source_release(&source);
  return is_read;
}

static void load_in_child(const void *context, FILE *output) {
  const ModelLoader *loader = context;
  Mesh mesh = {.coarse = loader->coarse};
  LoadResult result = {0};
  result.is_loaded =
      model_read_file(&mesh, loader->path, &result.error) &&
      (mesh.index_count > 0 || error_set(&result.error, "%s: it has no triangles", loader->path));
  result.vertex_count = mesh.vertex_count;
  result.index_count = mesh.index_count;
  result.picture_count = mesh.pictures.count;
  fwrite(&result, sizeof result, 1, output);
  if (result.is_loaded) {
    fwrite(mesh.vertices, sizeof *mesh.vertices, (size_t)mesh.vertex_count, output);
    fwrite(mesh.indices, sizeof *mesh.indices, (size_t)mesh.index_count, output);
    if (mesh.pictures.count > 0)
      fwrite(mesh.pictures.texels, PICTURE_BYTES, (size_t)mesh.pictures.count, output);
  }
  mesh_release(&mesh);
}

ModelLoader *model_loader_start(const char *path, bool coarse, Error *error) {
  ModelLoader *loader = memory_alloc(1, sizeof *loader);
  text_copy(loader->path, PATH_SIZE, path);
  loader->coarse = coarse;
  loader->child = subprocess_start(load_in_child, loader, MODEL_MAX_LOAD_SECONDS, error);
  if (loader->child)
    return loader;
  free(loader);
  return NULL;
}

bool model_loader_is_done(ModelLoader *loader, bool waits) {
  return subprocess_poll(loader->child, waits) != SUBPROCESS_RUNNING;
}

bool model_loader_take(ModelLoader *loader, Mesh *mesh, Error *error) {
  LoadResult result;
  FILE *output = subprocess_output(loader->child);
  if (subprocess_poll(loader->child, true) != SUBPROCESS_DONE ||
      fread(&result, sizeof result, 1, output) != 1)
    return error_set(error, "%s: it is damaged; reading it crashed, or took over %d seconds",
                     loader->path, MODEL_MAX_LOAD_SECONDS);
  if (!result.is_loaded)
    return error_set(error, "%s", result.error.text);

  size_t vertex_count = (size_t)result.vertex_count;
  size_t index_count = (size_t)result.index_count;
  *mesh = (Mesh){.vertices = memory_alloc(vertex_count, sizeof *mesh->vertices),
                 .indices = memory_alloc(index_count, sizeof *mesh->indices),
                 .vertex_count = result.vertex_count,
                 .vertex_capacity = result.vertex_count,
                 .index_count = result.index_count,
                 .index_capacity = result.index_count};
  bool is_whole =
      fread(mesh->vertices, sizeof *mesh->vertices, vertex_count, output) == vertex_count &&
      fread(mesh->indices, sizeof *mesh->indices, index_count, output) == index_count;
  for (int i = 0; i < result.picture_count; i++)
    is_whole &= fread(pictures_add(&mesh->pictures), PICTURE_BYTES, 1, output) == 1;
  if (is_whole)
    return true;
  mesh_release(mesh);
  return error_set(error, "%s: the loaded model could not be read back", loader->path);
}

void model_loader_destroy(ModelLoader *loader) {
  if (loader)
    subprocess_destroy(loader->child);
  free(loader);
}
