// The levels that a server offers. Each is loaded and encoded once, so that opening a room never
// makes the other rooms wait.
#pragma once

#include "common/content/content_files.h"
#include "proto/wire/lists.h"
#include "server/levels/loaded_level.h"

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  LoadedLevel *levels[LEVEL_LIST_MAX]; // The first is the default.
  int count;
  Encoder list_message;   // The list that lobbies show.
  char folder[PATH_SIZE]; // The data folder, where levels are saved. Empty if there is none.
  bool refuses_saves;
  FileNames broken;                                           // Saved levels that did not load.
  void (*on_added)(void *context, const LoadedLevel *loaded); // May be NULL.
  void *context;
} Catalogue;

// Loads the default level, by name or path, then every shipped level, then the saved ones. A broken
// saved level causes only a warning. A saved level wins over a shipped one of the same name.
bool catalogue_load(Catalogue *catalogue, const char *default_level, Warnings warnings,
                    Error *error);
void catalogue_release(Catalogue *catalogue);

// Makes the catalogue match `fresh`, which was loaded later from the same folders, and releases
// `fresh`. A level that has not changed stays the same object. One whose file no longer loads stays
// too. Returns how many levels were added, changed or removed.
int catalogue_update_from(Catalogue *catalogue, Catalogue *fresh);

// Takes over the caller's reference to `loaded`. It replaces any level of the same name.
void catalogue_add(Catalogue *catalogue, LoadedLevel *loaded);
// Call this after changing a level's best time or saved run.
void catalogue_update_list(Catalogue *catalogue);

bool catalogue_holds(const Catalogue *catalogue, const LoadedLevel *loaded);
// An empty name finds the default. If there is no such level, the error lists the names.
LoadedLevel *catalogue_find(const Catalogue *catalogue, const char *name, Error *error);
