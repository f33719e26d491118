// The levels that a server offers. Each is loaded and encoded once, so that opening a room never
// makes the other rooms wait.
#pragma once

#include "proto/wire/lists.h"
#include "server/levels/loaded_level.h"

typedef void CatalogueWarning(void *context, const char *text);

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  LoadedLevel *levels[LEVEL_LIST_MAX]; // The first is the default.
  int count;
  Encoder list_message;   // The list that lobbies show.
  char folder[PATH_SIZE]; // The data folder, where levels are saved. Empty if none can be.
  void (*on_added)(void *context, const LoadedLevel *loaded); // May be NULL.
  void *context;
} Catalogue;

// Loads the default level, by name or path, then every shipped level, then the saved ones. A broken
// saved level causes only a warning.
bool catalogue_load(Catalogue *catalogue, const char *default_level, CatalogueWarning *warn,
                    void *context, Error *error);
void catalogue_release(Catalogue *catalogue);

// Takes over the caller's reference to `loaded`. It replaces any level of the same name.
void catalogue_add(Catalogue *catalogue, LoadedLevel *loaded);
// Call this after changing a level's best time or saved run.
void catalogue_update_list(Catalogue *catalogue);

bool catalogue_holds(const Catalogue *catalogue, const LoadedLevel *loaded);
// An empty name finds the default. If there is no such level, the error lists the names.
LoadedLevel *catalogue_find(const Catalogue *catalogue, const char *name, Error *error);
