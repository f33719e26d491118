// What the admin, and moderators in the game, can do to a server's players and levels, between
// ticks.
#pragma once

#include "server/community/bans.h"
#include "server/community/boards.h"
#include "server/community/players.h"

typedef struct Host Host;

// `who` and `reason` are for the player to read. The reason may be empty.
void host_kick(Host *host, int peer, const char *who, const char *reason);

// Both return how many connections they closed, or -1 if there are too many bans.
int host_ban(Host *host, const char *target, const Ban *ban, Error *error);
int host_ban_player(Host *host, int peer, Ban ban, Error *error); // Their address, and their id.
bool host_unban(Host *host, const char *target);                  // False if it was not banned.

typedef enum Role { ROLE_MODERATOR, ROLE_ALLOWED } Role;

// It takes effect at once. A player who is no longer allowed on a private server is removed.
void host_set_role(Host *host, const char *player_id, Role role, bool has_it);

typedef enum LevelReview { LEVEL_APPROVE, LEVEL_HIDE, LEVEL_SHOW } LevelReview;

void host_review_level(Host *host, LevelEntry *level, LevelReview review);
void host_set_rotation(Host *host, LevelEntry *const *levels, int count);
// `done` gets NULL if it worked. Rooms that are playing the level keep it.
void host_delete_level(Host *host, LevelEntry *level,
                       void (*done)(void *context, const Error *error), void *context);
bool host_remove_time(Host *host, int64_t id); // False if it is on no board.

const Bans *host_bans(const Host *host);
const Players *host_players(const Host *host);
const Boards *host_boards(const Host *host);
const Catalogue *host_catalogue(const Host *host);
