#include "server/levels/loaded_level.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/content/level_files.h"
#include "common/level/fingerprint.h"
#include "common/os/files.h"
#include "proto/wire/level_message.h"
#include "proto/wire/model_pack.h"

#define MODELS_ENDING ".models"

enum { BYTES_PER_ENTITY = 1550 }; // A box, with its params, its hull and its place in the trees.

LoadedLevel *loaded_level_create(Level *level, Error *error) {
  if (!level)
    return NULL;
  LoadedLevel *loaded = memory_alloc(1, sizeof *loaded);
  *loaded = (LoadedLevel){.level = level, .fingerprint = level_fingerprint(level), .references = 1};
  level_encode(&loaded->message, level);
  if (loaded->message.size <= MESSAGE_MAX_FROM_SERVER)
    return loaded;
  error_write(error, "%s: too large to send; the limit is %d MiB", level->key,
              MESSAGE_MAX_FROM_SERVER >> 20);
  loaded_level_release(loaded);
  return NULL;
}

LoadedLevel *loaded_level_retain(LoadedLevel *loaded) {
  assert(loaded->references > 0);
  loaded->references++;
  return loaded;
}

void loaded_level_release(LoadedLevel *loaded) {
  if (!loaded || --loaded->references > 0)
    return;
  level_destroy(loaded->level);
  encoder_release(&loaded->message);
  if (loaded->models && --loaded->models->references == 0) {
    encoder_release(&loaded->models->message);
    free(loaded->models);
  }
  free(loaded);
}

bool loaded_level_is_in_use(const LoadedLevel *loaded) {
  return loaded->references > 1 || loaded->level->original->owners > 1;
}

size_t loaded_level_bytes(const LoadedLevel *loaded) {
  return (size_t)loaded->level->entity_count * BYTES_PER_ENTITY + loaded->message.size +
         (loaded->models ? loaded->models->message.size : 0);
}

void loaded_level_share_models(LoadedLevel *loaded, const LoadedLevel *from) {
  assert(!loaded->models);
  loaded->models = from->models;
  if (loaded->models)
    loaded->models->references++;
}

static bool read_models(LoadedLevel *loaded, const char *path, Error *error) {
  Source source;
  ModelPack pack;
  if (!source_read_up_to(&source, path, PACK_MAX_BYTES, error))
    return false;
  bool is_sound = model_pack_open((Bytes){source.text, source.size}, &pack, error) ||
                  error_prefix(error, "%s: ", path);
  if (is_sound) {
    loaded->models = memory_alloc(1, sizeof *loaded->models);
    loaded->models->references = 1;
    model_pack_encode(&loaded->models->message, &pack);
  }
  source_release(&source);
  return is_sound;
}

LoadedLevel *loaded_level_read(const char *path, Error *error) {
  LoadedLevel *loaded = loaded_level_create(level_load(path, error), error);
  if (!loaded)
    return NULL;
  char models[PATH_SIZE];
  const char *slash = strrchr(path, '/');
  text_format(models, sizeof models, "%.*s%s" MODELS_ENDING, slash ? (int)(slash - path) + 1 : 0,
              path, loaded->level->key);
  if (!file_exists(models) || read_models(loaded, models, error))
    return loaded;
  loaded_level_release(loaded);
  return NULL;
}

bool shared_models_save(const char *folder, const char *name, Bytes message, Error *error) {
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/levels/%s" MODELS_ENDING, folder, name);
  if (message.size > 0)
    return file_save(path, message.at, message.size, error);
  return file_remove(path) || error_set(error, "cannot remove %s", path);
}
