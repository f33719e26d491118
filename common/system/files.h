// Reading files, and finding levels by name.
#pragma once

#include "common/level/level.h"
#include "common/schema/document.h"
#include "common/system/folders.h"

#define FIRST_LEVEL "workbench"
#define EMPTY_LEVEL "sandbox"

// Reads a whole file of at most DOCUMENT_MAX_BYTES. The source keeps `path` as its name.
bool source_read(Source *source, const char *path, Error *error);
bool source_read_up_to(Source *source, const char *path, size_t most_bytes, Error *error);
void source_release(Source *source);

bool file_exists(const char *path);

// The file for a LEVEL argument: a path, or the name of a level that is shipped, or saved in the
// user's data folder or in DRAGLINE_DATA.
bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error);

// The file beside a level's that has the same stem: "x.yaml" and "route" give "x.route.yaml".
void level_companion(char path[PATH_SIZE], const char *level_path, const char *what);

Level *level_load(const char *name_or_path, Error *error);

void level_list_shipped(FileNames *names); // In alphabetical order.
