// Finds the collision shapes of models in their files. No mesh is read.
#pragma once

#include "common/content/content_files.h"
#include "common/level/model_solids.h"
#include "common/os/folders.h"

// It looks among the shipped models, then in `folder`, then among the player's own, and takes the
// first NAME.yaml. So replacing a shipped model's look never changes how a level plays.
// `folder` must outlive the result.
ModelSource model_source_in(const char *folder);

// For a level in X/levels, the folder is X/models. That path is written to `folder`.
ModelSource model_source_for_level(const char *level_path, char folder[PATH_SIZE]);

extern const char *const MODEL_ENDINGS[];

// Every model that the level at this path could use.
void model_list_for_level(const char *level_path, FileNames *names);
