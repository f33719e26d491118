#include "server/room/chore.h"

#include <stdlib.h>
#include <string.h>

#include "common/content/saving.h"
#include "common/level/level_yaml.h"
#include "server/generator/blade_run.h"

// The run's floor, beam and blades, without the finish and the lava that make it a level.
static bool generate(Chore *chore) {
  Writer yaml = {0};
  Level *run = blade_run_generate(&chore->order, &chore->base->level->tuning, &yaml, &chore->error)
                   ? level_from_yaml((Source){"blade run", yaml.text, (size_t)yaml.size}, NULL,
                                     &chore->error)
                   : NULL;
  free(yaml.text);
  if (!run)
    return false;
  for (const Entity *entity = run->entities; entity->kind != KIND_finish; entity++) {
    Blueprint blueprint = blueprint_of(entity);
    blueprint.is_new = true;
    edit_add(&chore->edit, &blueprint, &chore->error);
  }
  level_destroy(run);
  group_move(&chore->edit, chore->order.at, chore->order.yaw);
  return true;
}

void chore_run(Chore *chore) {
  if (chore->type == CHORE_GENERATE && !generate(chore))
    return;
  for (int i = 0; i < chore->edit.count && chore->type != CHORE_UNDO && chore->type != CHORE_REDO;
       i++)
    if (chore->edit.at[i].is_new)
      chore->edit.at[i].uid = chore->next_uid++;
  Level *level = level_edit(chore->base->level, &chore->edit, &chore->undo, &chore->error);
  if (level && chore->type == CHORE_SAVE) {
    memcpy(level->key, chore->name, NAME_SIZE);
    if (!level_save(level, chore->folder, chore->name, &chore->error)) {
      level_destroy(level);
      return;
    }
  }
  chore->result = offer_create(level, &chore->error);
}

void chore_release(Chore *chore) {
  edit_release(&chore->edit);
  edit_release(&chore->undo);
  offer_drop(chore->base);
  offer_drop(chore->result);
  *chore = (Chore){0};
}
