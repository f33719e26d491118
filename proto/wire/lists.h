// The messages that are lists of records: a server's levels, and its open rooms.
#pragma once

#include "proto/wire/records.h"

enum { LEVEL_LIST_MAX = 256, LISTING_MAX_ROOMS = 8 };

typedef struct LevelSummary {
  char key[NAME_SIZE];
  char name[64];
  int32_t seats, min_players;
  bool can_resume;    // With REQUEST_RESUME.
  int64_t best_ticks; // The server's best time; 0 if it has none.
  char best_players[128];
  int64_t earlier_best_ticks; // On an earlier version of the level.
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
  int count;
  RoomSummary rooms[LISTING_MAX_ROOMS]; // Public ones; first those with a free seat.
} Listing;

void level_list_encode(Encoder *encoder, const LevelList *levels);
bool level_list_decode(const Decoder *decoder, LevelList *levels, Error *error);
void listing_encode(Encoder *encoder, const Listing *listing);
bool listing_decode(const Decoder *decoder, Listing *listing, Error *error);
