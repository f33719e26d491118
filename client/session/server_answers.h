// The latest answer to each kind of request that a client can make of the server as a whole.
#pragma once

#include "proto/wire/lists.h"

// A zeroed ServerAnswers has none.
typedef struct ServerAnswers {
  Board *board;
  PlayerList *players;
  Encoder replay_file;
  int replays_seen;
} ServerAnswers;

// It ignores other types of message. Returns false if the message is malformed.
bool server_answers_take(ServerAnswers *answers, int type, const Decoder *message, Error *error);
void server_answers_release(ServerAnswers *answers);
