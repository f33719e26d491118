// The messages that are lists of records: a server's levels, open rooms, best times and players.
#pragma once

#include "proto/wire/records.h"

enum { LEVEL_LIST_MAX = 256, LISTING_MAX_ROOMS = 8, BOARD_MAX_TIMES = 100, PLAYER_LIST_MAX = 200 };

enum { TEAM_NAMES_SIZE = SEATS_MAX * (PLAYER_NAME_SIZE + 2) }; // "Ada, Bo"

typedef struct LevelSummary {
  char key[NAME_SIZE];
  char name[64];
  int32_t seats, min_players; // Both are 0 for a large level that the server has not yet read.
  bool can_resume;            // With REQUEST_RESUME.
  int64_t best_ticks;         // The server's best time; 0 if it has none.
  char best_players[128];
  int64_t earlier_best_ticks;      // On an earlier version of the level.
  char author[PLAYER_NAME_SIZE];   // Empty unless a player shared it.
  bool is_own;                     // That player is the one who asked for the list.
  bool is_hidden, awaits_approval; // Only its author and moderators are told of such a level.
} LevelSummary;

typedef struct LevelList {
  int count;
  LevelSummary at[LEVEL_LIST_MAX];
} LevelList;

typedef struct RoomSummary {
  char code[NAME_SIZE];
  char level[NAME_SIZE];
  char owner[PLAYER_NAME_SIZE];
  int32_t taken, seats;
} RoomSummary;

// What a server tells anyone who asks, with no connection. It fits one datagram.
typedef struct Listing {
  int32_t version, players;
  char name[SERVER_NAME_SIZE];
  int count;
  RoomSummary rooms[LISTING_MAX_ROOMS]; // Public ones; first those with a free seat.
} Listing;

typedef struct BoardLine {
  int64_t id; // To ask for its replay by.
  int64_t ticks;
  char players[TEAM_NAMES_SIZE];
  int64_t unix_seconds;
} BoardLine;

// The best times on today's version of a level, for one size of team.
typedef struct Board {
  char level[NAME_SIZE];
  int32_t team_size;
  int count;
  BoardLine at[BOARD_MAX_TIMES]; // The fastest is first.
} Board;

// It has no address, since moderators are not told those.
typedef struct PlayerLine {
  int64_t number; // Of its connection.
  char name[PLAYER_NAME_SIZE];
  char player_id[PLAYER_ID_SIZE];
  char level[NAME_SIZE];
  bool is_moderator;
} PlayerLine;

typedef struct PlayerList {
  int count;
  PlayerLine at[PLAYER_LIST_MAX];
} PlayerList;

void board_encode(Encoder *encoder, const Board *board);
bool board_decode(const Decoder *decoder, Board *board, Error *error);
void player_list_encode(Encoder *encoder, const PlayerList *players);
bool player_list_decode(const Decoder *decoder, PlayerList *players, Error *error);
void level_list_encode(Encoder *encoder, const LevelList *levels);
bool level_list_decode(const Decoder *decoder, LevelList *levels, Error *error);
void listing_encode(Encoder *encoder, const Listing *listing);
bool listing_decode(const Decoder *decoder, Listing *listing, Error *error);
