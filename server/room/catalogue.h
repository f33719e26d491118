// The levels that a server offers. Each is loaded and encoded once, at the start, so that opening
// a room never makes the others wait.
#pragma once

#include "common/system/files.h"
#include "proto/wire/codec.h"
#include "proto/wire/lists.h"

typedef struct Offer {
  Level *level;
  Encoder message;
} Offer;

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  Offer offers[LEVEL_CARDS_MAX]; // The first is the default.
  int count;
  Encoder cards; // The list, as lobbies show it.
} Catalogue;

// Owns `level` from now on.
void catalogue_add(Catalogue *catalogue, Level *level);

// Adds a default level, by name or path, and then every shipped one.
bool catalogue_load(Catalogue *catalogue, const char *default_level, Error *error);
void catalogue_release(Catalogue *catalogue);

// An empty name is the default. NULL, with the names on offer, if there is no such level.
const Offer *catalogue_find(const Catalogue *catalogue, const char *name, Error *error);
