// Who may save a level on a server, under which name, and which levels may be deleted. A level
// belongs to the player who first shared it. Saving from a room and publishing from a file both go
// by these rules.
#pragma once

#include "server/levels/catalogue.h"

enum {
  DEFAULT_LEVELS_PER_PLAYER = 10,
  // Guests cannot be told apart, so they share one quota, which leaves room for other players.
  GUEST_LEVELS_MAX = LEVEL_LIST_MAX / 2,
};

typedef struct Author {
  char id[PLAYER_ID_SIZE]; // Empty for a guest.
  char name[PLAYER_NAME_SIZE];
} Author;

// Returns ANSWER_DONE, or else why a save would be refused. `may_replace` lets a level that has no
// author be replaced.
AnswerCode sharing_check_save(const Catalogue *catalogue, const char *name, const Author *author,
                              bool may_replace, Error *error);
// The same, and it holds the name for the save, and records its author.
AnswerCode sharing_begin_save(Catalogue *catalogue, const char *name, const Author *author,
                              bool may_replace, Error *error);
// Call it once for each save that began. It takes over the reference to `saved`, which is NULL if
// the save failed.
void sharing_end_save(Catalogue *catalogue, const char *name, LoadedLevel *saved);

// Holds the level's name while its files are deleted. False if it may not be deleted now.
bool sharing_begin_delete(const Catalogue *catalogue, LevelEntry *entry, Error *error);
// Call it once for each deletion that began.
void sharing_end_delete(Catalogue *catalogue, const char *name, bool is_deleted);
