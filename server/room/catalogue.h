// The levels that a server offers. Each is loaded and encoded once, so that opening a room never
// makes the others wait.
#pragma once

#include "common/content/level_files.h"
#include "common/os/worker.h"
#include "proto/wire/lists.h"
#include "server/replay/archive.h"
#include "server/room/bookmark.h"

// The fastest run of a level.
typedef struct Best {
  int64_t fingerprint; // Of the level as it was then.
  int64_t ticks;       // 0 if there has been none.
  char players[SEATS_MAX * (PLAYER_NAME_SIZE + 2)];
  char replay[FILE_NAME_SIZE]; // A file's name, or empty.
} Best;

// A level and its message, for as long as anything uses them. A room that is edited has its own.
typedef struct Offer {
  Level *level;
  Encoder message;
  int64_t fingerprint; // Of all in the level that decides a game.
  Best best;
  Bookmark *bookmark; // Where local play left off; may be NULL.
  int users;          // Only the tick's thread counts them.
} Offer;

// Owns `level` from now on, and has one user. NULL if it is too large to send, or if `level` is.
Offer *offer_create(Level *level, Error *error);
Offer *offer_keep(Offer *offer);
void offer_drop(Offer *offer);

typedef void CatalogueWarning(void *context, const char *text);

// A zeroed Catalogue is an empty one.
typedef struct Catalogue {
  Offer *offers[LEVEL_LIST_MAX]; // The first is the default.
  int count;
  Encoder cards;          // The list, as lobbies show it.
  char folder[PATH_SIZE]; // The data folder, where levels are saved; empty if none can be.
  Archive *archive;       // Where runs are recorded; NULL if they are not.
  Worker *worker;         // Edits and saves are made on it.
  void (*added)(void *context, const Offer *offer); // May be NULL.
  void *context;
} Catalogue;

// Loads a default level, by name or path, then every shipped one, then the saved ones. A saved
// level that is broken is only warned of.
bool catalogue_load(Catalogue *catalogue, const char *default_level, CatalogueWarning *warn,
                    void *context, Error *error);
// Takes over the caller's use of `offer`. It replaces any level of the same name.
void catalogue_add(Catalogue *catalogue, Offer *offer);
void catalogue_update_cards(Catalogue *catalogue); // After a change of a best time or a bookmark.
bool catalogue_holds(const Catalogue *catalogue, const Offer *offer);
void catalogue_release(Catalogue *catalogue);
// An empty name is the default. NULL, with the names on offer, if there is no such level.
Offer *catalogue_find(const Catalogue *catalogue, const char *name, Error *error);
