// Reading files, and finding the ones that ship with the game.
#pragma once

#include "common/level/level.h"
#include "common/schema/document.h"

#define FIRST_LEVEL "workbench"

enum { PATH_SIZE = 4096 };

// Reads a whole file of at most DOCUMENT_MAX_BYTES. The source keeps `path` as its name.
bool source_read(Source *source, const char *path, Error *error);
void source_release(Source *source);

bool file_exists(const char *path);

// The path of a file under assets/, which is looked for beside and above the running program,
// or in DRAGLINE_ASSETS.
void asset_path(char path[PATH_SIZE], const char *relative);

// The file for a LEVEL argument: a shipped level's name, or a path.
bool level_locate(const char *name_or_path, char path[PATH_SIZE], Error *error);

// The file beside a level's that has the same stem: "x.yaml" and "route" give "x.route.yaml".
void level_companion(char path[PATH_SIZE], const char *level_path, const char *what);

Level *level_load(const char *name_or_path, Error *error);

enum { SHIPPED_LEVELS_MAX = 64 };

typedef struct LevelNames {
  int count;
  char at[SHIPPED_LEVELS_MAX][NAME_SIZE];
} LevelNames;

void level_list_shipped(LevelNames *names); // In alphabetical order.
