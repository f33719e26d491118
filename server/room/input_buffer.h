// A jitter buffer for one seat's inputs, which holds each until its tick comes. A client tries to
// stay a few ticks ahead, so that late and lost packets go unnoticed.
#pragma once

#include "common/motion/input.h"

enum {
  INPUT_BUFFER_TICKS = 64, // Inputs further ahead than this are dropped.
  INPUT_REPEAT_TICKS = 15, // A missing input is guessed to be the last one, for this long.
};

// A zeroed InputBuffer is an empty one.
typedef struct InputBuffer {
  Input inputs[INPUT_BUFFER_TICKS];
  int64_t ticks[INPUT_BUFFER_TICKS];
  Input last;
  int64_t last_tick; // That `last` was meant for.
  int guessed_ticks;
  uint8_t missed_presses; // From inputs that came too late. The next tick presses them instead.
} InputBuffer;

// `now` is the last tick that was simulated. False if the input is too far ahead.
bool input_buffer_put(InputBuffer *buffer, int64_t now, int64_t tick, const Input *input);

// The input to simulate `tick` with. There is exactly one for each tick, so no client can go
// faster.
Input input_buffer_take(InputBuffer *buffer, int64_t tick);

// Forgets the inputs whose ticks have not yet come.
void input_buffer_clear_future(InputBuffer *buffer);
