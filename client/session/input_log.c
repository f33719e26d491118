#include "client/session/input_log.h"

const LoggedInput *input_log_find(const InputLog *log, int64_t tick) {
  if (tick <= 0 || log->at[tick % INPUT_LOG_TICKS].tick != tick)
    return NULL;
  return &log->at[tick % INPUT_LOG_TICKS];
}

LoggedInput *input_log_add(InputLog *log, int64_t tick) {
  LoggedInput *entry = &log->at[tick % INPUT_LOG_TICKS];
  *entry = (LoggedInput){.tick = tick};
  return entry;
}

void input_log_collect(const InputLog *log, unsigned seats, int64_t acked_tick, Inputs *inputs) {
  int count = 0;
  while (count < INPUTS_MAX_TICKS && inputs->last_tick - count > acked_tick &&
         input_log_find(log, inputs->last_tick - count))
    count++;
  inputs->tick_count = count;

  inputs->seat_count = 0;
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    if (!(seats >> seat & 1))
      continue;
    for (int i = 0; i < count; i++)
      inputs->at[inputs->seat_count][i] =
          input_log_find(log, inputs->last_tick - (count - 1 - i))->seats[seat];
    inputs->seat_count++;
  }
}
