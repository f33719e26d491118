#include "client/game/publisher.h"

#include <stdlib.h>

#include "client/game/model_packing.h"
#include "client/render/model_loader.h"
#include "common/content/level_files.h"

struct Publisher {
  Level *level;
  FileNames models; // All that the level names.
  int next_model;
  ModelLoader *loader; // It is loading the model before `next_model`; or NULL.
  PackBuilder builder;
};

static void note_model(FileNames *models, const char *name) {
  for (int i = 0; i < models->count; i++)
    if (text_same_name(models->at[i], name))
      return;
  if (name[0] && models->count < FILE_NAMES_MAX)
    text_copy(models->at[models->count++], NAME_SIZE, name);
}

static void list_models(const Level *level, FileNames *models) {
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    const FieldTable *params = &kind_of(entity)->params;
    for (const Field *field = params->fields; field < fields_end(params); field++)
      if (field->flags & FIELD_MODEL)
        note_model(models, field_of(field, entity->params));
  }
  for (int i = 0; i < level->dialogue.count; i++)
    note_model(models, level->dialogue.lines[i].portrait);
}

Publisher *publisher_start(const char *path, Error *error) {
  Level *level = level_load(path, error);
  if (!level)
    return NULL;
  Publisher *publisher = memory_alloc(1, sizeof *publisher);
  publisher->level = level;
  list_models(level, &publisher->models);
  return publisher;
}

static bool take_model(Publisher *publisher, Error *error) {
  Mesh mesh = {0};
  bool is_packed = model_loader_take(publisher->loader, &mesh, error) &&
                   pack_builder_add(&publisher->builder,
                                    publisher->models.at[publisher->next_model - 1], &mesh, error);
  mesh_release(&mesh);
  model_loader_destroy(publisher->loader);
  publisher->loader = NULL;
  return is_packed;
}

static bool upload(const Publisher *publisher, Session *session, Error *error) {
  Encoder models = {0};
  if (publisher->builder.pack.count > 0)
    model_pack_encode(&models, &publisher->builder.pack);
  bool has_begun = session_publish(session, publisher->level, encoder_bytes(&models), error);
  encoder_release(&models);
  return has_begun;
}

PublisherStatus publisher_update(Publisher *publisher, Session *session, Error *error) {
  if (publisher->loader && !model_loader_is_done(publisher->loader, false))
    return PUBLISHER_WORKING;
  if (publisher->loader && !take_model(publisher, error))
    return PUBLISHER_FAILED;

  while (publisher->next_model < publisher->models.count) {
    char path[PATH_SIZE];
    if (!models_find_own(publisher->models.at[publisher->next_model++], path))
      continue; // Every game has the shipped ones.
    publisher->loader = model_loader_start(path, false, error);
    return publisher->loader ? PUBLISHER_WORKING : PUBLISHER_FAILED;
  }
  return upload(publisher, session, error) ? PUBLISHER_UPLOADING : PUBLISHER_FAILED;
}

void publisher_destroy(Publisher *publisher) {
  if (!publisher)
    return;
  model_loader_destroy(publisher->loader);
  arena_release(&publisher->builder.arena);
  level_destroy(publisher->level);
  free(publisher);
}
