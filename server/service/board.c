#include "server/service/board.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/clock.h"

enum { FRESH_US = 50000, PATIENCE_US = 250000, GLANCE_US = 2000 };

struct Board {
  _Atomic int64_t ticked_us, posted_us;
  atomic_bool wanted;
  pthread_mutex_t lock; // For the figures.
  Figures figures;
};

Board *board_create(const Figures *first, int64_t now_us) {
  Board *board = memory_alloc(1, sizeof *board);
  pthread_mutex_init(&board->lock, NULL);
  board->figures = *first;
  board->ticked_us = now_us;
  return board;
}

void board_destroy(Board *board) {
  if (board)
    pthread_mutex_destroy(&board->lock);
  free(board);
}

void board_post(Board *board, Figures *figures, const Host *host, int64_t now_us) {
  board->ticked_us = now_us;
  if (!board->wanted)
    return;
  figures_count(figures, host);
  pthread_mutex_lock(&board->lock);
  board->figures = *figures;
  pthread_mutex_unlock(&board->lock);
  board->posted_us = now_us;
  board->wanted = false;
}

bool board_is_stalled(const Board *board) {
  return clock_now_us() - board->ticked_us > STALL_SECONDS * MICROSECONDS;
}

void board_read(Board *board, Figures *figures) {
  int64_t asked_us = clock_now_us();
  if (asked_us - board->posted_us > FRESH_US)
    board->wanted = true;
  while (board->wanted && !board_is_stalled(board) && clock_now_us() - asked_us < PATIENCE_US)
    clock_sleep_until(clock_now_us() + GLANCE_US);
  pthread_mutex_lock(&board->lock);
  *figures = board->figures;
  pthread_mutex_unlock(&board->lock);
}
