// The inputs that a client has made for its recent ticks. They are kept to be sent again until the
// server has them, to be replayed after a rollback, and to time the network by.
#pragma once

#include "proto/wire/inputs.h"

enum { INPUT_LOG_TICKS = 128 };

typedef struct LoggedInput {
  int64_t tick;
  Input seats[SEATS_MAX];
  double due;  // When the tick began, on the local clock, in ticks.
  double made; // When the input was really made. That is later if the client stalled.
} LoggedInput;

// A zeroed InputLog is an empty one.
typedef struct InputLog {
  LoggedInput at[INPUT_LOG_TICKS];
} InputLog;

const LoggedInput *input_log_find(const InputLog *log, int64_t tick); // Or NULL.
LoggedInput *input_log_add(InputLog *log, int64_t tick);

// Fills in a message's lists with these seats' inputs after `acked_tick`, up to its `last_tick`.
void input_log_collect(const InputLog *log, unsigned seats, int64_t acked_tick, Inputs *inputs);
