#include "server/room/input_buffer.h"

#include <string.h>

bool input_buffer_put(InputBuffer *buffer, int64_t now, int64_t tick, const Input *input) {
  if (tick > now + INPUT_BUFFER_TICKS)
    return false;
  if (tick > now) {
    buffer->inputs[tick % INPUT_BUFFER_TICKS] = *input;
    buffer->ticks[tick % INPUT_BUFFER_TICKS] = tick;
  } else if (tick > buffer->last_tick) { // Late, but still a better guess.
    buffer->missed_presses |= input->buttons & ~buffer->last.buttons & BUTTON_JUMP;
    buffer->last = *input;
    buffer->last_tick = tick;
    buffer->guessed_ticks = 0;
  }
  return true;
}

Input input_buffer_take(InputBuffer *buffer, int64_t tick) {
  if (buffer->ticks[tick % INPUT_BUFFER_TICKS] == tick) {
    buffer->last = buffer->inputs[tick % INPUT_BUFFER_TICKS];
    buffer->last_tick = tick;
    buffer->guessed_ticks = 0;
  } else if (buffer->guessed_ticks < INPUT_REPEAT_TICKS) {
    buffer->guessed_ticks++;
  } else { // The player has gone quiet. Stop, but do not drop a partner who hangs from this seat.
    buffer->last =
        (Input){.buttons = buffer->last.buttons & (BUTTON_BRACE | BUTTON_REEL) ? BUTTON_BRACE : 0};
  }
  Input input = buffer->last;
  input.buttons |= buffer->missed_presses;
  buffer->missed_presses = 0;
  return input;
}

void input_buffer_clear_future(InputBuffer *buffer) {
  memset(buffer->ticks, 0, sizeof buffer->ticks);
}
