// Where the tick's thread leaves its figures for the web's. They are counted only when someone
// wants them, and no reader can make a tick wait for more than a copy.
#pragma once

#include "server/service/figures.h"

enum { STALL_SECONDS = 2 };

typedef struct Board Board;

Board *board_create(const Figures *first, int64_t now_us);
void board_destroy(Board *board);

// On the tick's thread, after each tick.
void board_post(Board *board, Figures *figures, const Host *host, int64_t now_us);

// Waits a moment for fresh figures, and otherwise gives the last.
void board_read(Board *board, Figures *figures);
bool board_is_stalled(const Board *board);
