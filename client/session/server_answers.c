#include "client/session/server_answers.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "proto/wire/transfers.h"

bool server_answers_take(ServerAnswers *answers, int type, const Decoder *message, Error *error) {
  if (type == MESSAGE_BOARD) {
    if (!answers->board)
      answers->board = memory_alloc(1, sizeof *answers->board);
    return board_decode(message, answers->board, error);
  }
  if (type == MESSAGE_PLAYERS) {
    if (!answers->players)
      answers->players = memory_alloc(1, sizeof *answers->players);
    return player_list_decode(message, answers->players, error);
  }
  if (type != MESSAGE_REPLAY_FILE)
    return true;

  Bytes file;
  if (!replay_file_decode(message, &file, error))
    return false;
  answers->replay_file.size = 0;
  encoder_append(&answers->replay_file, file.at, file.size);
  answers->replays_seen++;
  return true;
}

void server_answers_release(ServerAnswers *answers) {
  free(answers->board);
  free(answers->players);
  encoder_release(&answers->replay_file);
}
