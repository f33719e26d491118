// Finding a level by its name, and loading it with its dialogue.
#pragma once

#include "common/level/level.h"
#include "common/os/folders.h"
#include "common/schema/document.h"

#define FIRST_LEVEL "workbench"
#define EMPTY_LEVEL "sandbox"

// The file for a LEVEL argument: a path, or the name of a level that is shipped, or saved in the
// user's data folder or in DRAGLINE_DATA.
bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error);

// The file beside a level's that has the same stem: "x.yaml" and "route" give "x.route.yaml".
void level_companion(char path[PATH_SIZE], const char *level_path, const char *what);

Level *level_load(const char *name_or_path, Error *error);

void level_list_shipped(FileNames *names); // In alphabetical order.
