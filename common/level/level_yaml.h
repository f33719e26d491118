// A level from the text of its file. docs/levels.md describes the format.
#pragma once

#include "common/level/level.h"
#include "common/level/model_solids.h"
#include "common/schema/document.h"

enum { PROP_MAX_DEPTH = 4 };

// Only the `entities` and `props` of a file whose `format` is at most `newest`, in a level that is
// not finished.
Level *level_parts_from_yaml(Source source, int newest, Error *error);
// NULL, with "file:line: field: why", if it is not a playable level. `dialogue` may be NULL.
Level *level_from_yaml(Source source, const Source *dialogue, Error *error);

// The other files that a level may draw on.
typedef struct LevelSources {
  ModelSource models;
  // Loads the level that `like` names. May be NULL.
  Level *(*load_base)(const void *context, const char *name, Error *error);
  const void *context;
} LevelSources;

// level_from_yaml, for a level that may draw on other files. `sources` may be NULL.
Level *level_from_yaml_with(Source source, const Source *dialogue, const LevelSources *sources,
                            Error *error);
