// Finding a level by its name, and loading it with its dialogue.
#pragma once

#include "common/content/content_files.h"
#include "common/level/level_yaml.h"

#define FIRST_LEVEL "workbench"
#define EMPTY_LEVEL "sandbox"
#define AUTOSAVE_LEVEL "autosave"
#define NEW_LEVEL_FILE "new_level.yaml" // Among the assets. A builder starts from it.

// The file for a LEVEL argument, which is a path or a name. Every program has the same rule for a
// name: a level in its data folder wins over a shipped one. Here, the data folder is DRAGLINE_DATA
// and then the user's own.
bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error);
bool level_locate_shipped(const char *name, char path[PATH_SIZE]);

Level *level_load(const char *name_or_path, Error *error);

// What the level at `path` may draw on. Both arguments must outlive the result.
LevelSources level_sources_for(const char *path, char models_folder[PATH_SIZE]);

void level_list_shipped(FileNames *names); // In alphabetical order.
// The shipped levels, the user's own, and those beside `path`, which may be empty.
void level_list_near(const char *path, FileNames *names);

// The level that a level's or a route's `like` names.
bool level_locate_beside(const char *level_path, const char *name, char path[PATH_SIZE],
                         Error *error);
