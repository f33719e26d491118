#include "server/editing/edit_job.h"

#include <stdlib.h>

#include "common/content/model_files.h"
#include "common/level/level_yaml.h"
#include "server/generator/blade_run.h"

// Fills the edit with the run's floor, beam and blades.
static bool generate(EditJob *job) {
  EditRequest *request = &job->request;
  Writer yaml = {0};
  Level *run = NULL;
  if (blade_run_generate(&request->blade_run, &job->base->level->tuning, &yaml, &job->error))
    run = level_from_yaml((Source){"blade run", yaml.text, (size_t)yaml.size}, NULL, &job->error);
  free(yaml.text);
  if (!run)
    return false;

  for (int i = 0; i < run->entity_count - BLADE_RUN_TRAILING_ENTITIES; i++) {
    Blueprint blueprint = blueprint_of(&run->entities[i]);
    blueprint.is_new = true;
    edit_add(&request->edit, &blueprint, &job->error);
  }
  level_destroy(run);
  group_move(&request->edit, request->blade_run.at, request->blade_run.yaw);
  return true;
}

static Level *read_saved(EditJob *job) {
  char folder[PATH_SIZE];
  char path[PATH_SIZE] = "";
  text_format(folder, sizeof folder, "%s/levels", job->save_folder);
  content_find(folder, YAML_ENDINGS, job->request.save_name, path);
  return level_load(path, &job->error);
}

void edit_job_run(EditJob *job) {
  EditRequest *request = &job->request;
  if (request->type == EDIT_GENERATE && !generate(job))
    return;

  // New entities get uids. Those that an undo or a redo brings back keep the ones they had.
  if (request->type != EDIT_UNDO && request->type != EDIT_REDO)
    for (int i = 0; i < request->edit.count; i++)
      if (request->edit.at[i].is_new)
        request->edit.at[i].uid = job->next_uid++;

  char models_folder[PATH_SIZE] = "";
  if (job->save_folder[0])
    text_format(models_folder, sizeof models_folder, "%s/models", job->save_folder);
  ModelSource models = model_source_in(models_folder);
  if (!edit_add_model_solids(&request->edit, job->base->level, &models, &job->error))
    return;

  // A save has an empty edit, which only copies the level.
  Level *level = level_edit(job->base->level, &request->edit, &job->undo, &job->error);
  if (level && request->type == EDIT_SAVE) {
    SaveOutcome outcome =
        level_save_as(level, job->origin, job->save_folder, request->save_name,
                      request->may_replace && request->has_consent, &job->claim, &job->error);
    job->needs_consent = outcome == SAVE_NEEDS_CONSENT;
    const SharedModels *shared = job->base->models;
    if (outcome != SAVE_DONE ||
        !shared_models_save(job->save_folder, request->save_name,
                            shared ? encoder_bytes(&shared->message) : (Bytes){0}, &job->error)) {
      level_destroy(level);
      return;
    }

    // Read the level back. Writing a prop rounds its parts' positions, and best times must use the
    // fingerprint of what is in the file.
    level_destroy(level);
    level = read_saved(job);
  }
  job->result = loaded_level_create(level, &job->error);
}

void edit_job_release(EditJob *job) {
  edit_release(&job->request.edit);
  edit_release(&job->undo);
  loaded_level_release(job->base);
  loaded_level_release(job->result);
  *job = (EditJob){0};
}
