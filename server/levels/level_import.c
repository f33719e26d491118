#include "server/levels/level_import.h"

#include <stdlib.h>

#include "common/content/model_files.h"
#include "common/content/saving.h"
#include "common/level/level_write.h"
#include "common/level/level_yaml.h"
#include "proto/wire/level_message.h"
#include "proto/wire/model_pack.h"

// The server has no files that give the collision shapes of the maker's own models. So the shapes
// that the maker's game worked out become ordinary invisible blocks. After this, the level is only
// fit to be written.
static void keep_solids_as_blocks(Level *level) {
  level->authored_count = level->entity_count;
  for (int i = 0; i < level->entity_count; i++) {
    Entity *entity = &level->entities[i];
    entity->uid = i + 1;
    if (kind_of(entity)->placement)
      *(bool *)field_in(kind_field_named(entity->kind, "solid"), (void *)entity->params) = false;
  }
}

// What the level would be if it were written to a file and read again.
static Level *rewrite(const Level *level, const char *folder, const char *name, Error *error) {
  Writer text = {0};
  Writer dialogue = {0};
  level_write(&text, level);
  if (level->dialogue.count > 0)
    dialogue_write(&dialogue, &level->dialogue);

  char models[PATH_SIZE];
  text_format(models, sizeof models, "%s/models", folder);
  Source lines = {"its dialogue", dialogue.text, (size_t)dialogue.size};
  Level *read = level_from_yaml_with((Source){name, text.text, (size_t)text.size},
                                     dialogue.text ? &lines : NULL,
                                     &(LevelSources){.models = model_source_in(models)}, error);
  free(text.text);
  free(dialogue.text);
  return read;
}

static bool save(const Level *level, Bytes models, const char *folder, const char *name,
                 Error *error) {
  return level_save(level, folder, name, true, &(SaveClaim){0}, error) == SAVE_DONE &&
         shared_models_save(folder, name, models, error);
}

LoadedLevel *level_import(Bytes level_message, Bytes models_message, const char *folder,
                          const char *name, Error *error) {
  ModelPack pack = {0};
  if (models_message.size > 0 && !model_pack_open(models_message, &pack, error))
    return NULL;
  Level *sent = level_from_message(level_message, error);
  if (!sent)
    return NULL;

  if (pack.count > 0)
    keep_solids_as_blocks(sent);
  Level *level = rewrite(sent, folder, name, error);
  level_destroy(sent);
  Encoder models = {0};
  if (pack.count > 0)
    model_pack_encode(&models, &pack);
  bool is_saved = level && save(level, encoder_bytes(&models), folder, name, error);
  encoder_release(&models);
  level_destroy(level);

  char levels[PATH_SIZE];
  char path[PATH_SIZE];
  text_format(levels, sizeof levels, "%s/levels", folder);
  return is_saved && content_find(levels, YAML_ENDINGS, name, path) ? loaded_level_read(path, error)
                                                                    : NULL;
}
