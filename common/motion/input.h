// What one player asks for in one tick. It is whole numbers from the start, so the client predicts
// with exactly what the server will receive.
#pragma once

#include <stdint.h>

#include "common/base/vec.h"

enum { INPUT_MOVE_SCALE = 127, INPUT_AIM_SCALE = 32767 };

typedef enum Button {
  BUTTON_JUMP = 1 << 0,
  BUTTON_ABILITY = 1 << 1,
  BUTTON_BRACE = 1 << 2,
  BUTTON_REEL = 1 << 3,
  BUTTON_UNTANGLE = 1 << 4,
  BUTTONS_ALL = (1 << 5) - 1,
} Button;

extern const char *const button_names[]; // In the order of their bits; ends with NULL.

typedef struct Input {
  int8_t move_x, move_z;
  uint8_t buttons;
  int16_t aim[3]; // Zero unless BUTTON_ABILITY is held.
} Input;

// `move` and `aim` are directions in the world; the move's y is ignored.
Input input_make(Vec3 move, Vec3 aim, unsigned buttons);
Vec3 input_move(const Input *input); // No longer than 1, whatever the numbers say.
Vec3 input_aim(const Input *input);  // Length 1, or zero.
bool input_equal(const Input *a, const Input *b);
