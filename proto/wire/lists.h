// The messages that are lists of records: a server's levels, and its open rooms.
#pragma once

#include "proto/wire/records.h"

enum { LEVEL_CARDS_MAX = 256, ROOM_CARDS_MAX = 8 };

typedef struct LevelCard {
  char key[NAME_SIZE];
  char name[64];
  int32_t seats, min_players;
  bool can_resume;    // With REQUEST_RESUME.
  int64_t best_ticks; // The server's best time; 0 if it has none.
  char best_players[128];
} LevelCard;

typedef struct LevelCards {
  int count;
  LevelCard at[LEVEL_CARDS_MAX];
} LevelCards;

typedef struct RoomCard {
  char code[NAME_SIZE];
  char level[NAME_SIZE];
  char owner[PLAYER_NAME_SIZE];
  int32_t taken, seats;
} RoomCard;

// What a server tells anyone who asks, with no connection. It fits one datagram.
typedef struct Listing {
  int32_t version, players;
  int count;
  RoomCard rooms[ROOM_CARDS_MAX]; // Public ones; first those with a free seat.
} Listing;

void level_cards_encode(Encoder *encoder, const LevelCards *cards);
bool level_cards_decode(const Decoder *decoder, LevelCards *cards, Error *error);
void listing_encode(Encoder *encoder, const Listing *listing);
bool listing_decode(const Decoder *decoder, Listing *listing, Error *error);
