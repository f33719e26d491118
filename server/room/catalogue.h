// The levels that a server offers. Each is loaded and encoded once, so that opening a room never
// makes the others wait.
#pragma once

#include "common/system/files.h"
#include "common/system/worker.h"
#include "proto/wire/lists.h"

// A level and its message, for as long as anything uses them. A room that is edited has its own.
typedef struct Offer {
  Level *level;
  Encoder message;
  int users; // Only the tick's thread counts them.
} Offer;

// Owns `level` from now on, and has one user. NULL if it is too large to send, or if `level` is.
Offer *offer_create(Level *level, Error *error);
Offer *offer_keep(Offer *offer);
void offer_drop(Offer *offer);

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  Offer *offers[LEVEL_CARDS_MAX]; // The first is the default.
  int count;
  Encoder cards;          // The list, as lobbies show it.
  char folder[PATH_SIZE]; // The data folder, where levels are saved; empty if none can be.
  Worker *worker;         // Edits and saves are made on it.
} Catalogue;

typedef void CatalogueWarning(void *context, const char *text);

// Loads a default level, by name or path, then every shipped one, then the saved ones. A saved
// level that is broken is only warned of.
bool catalogue_load(Catalogue *catalogue, const char *default_level, CatalogueWarning *warn,
                    void *context, Error *error);
// Takes over the caller's use of `offer`. It replaces any level of the same name.
void catalogue_add(Catalogue *catalogue, Offer *offer);
void catalogue_release(Catalogue *catalogue);
// An empty name is the default. NULL, with the names on offer, if there is no such level.
Offer *catalogue_find(const Catalogue *catalogue, const char *name, Error *error);
