#include "common/motion/input.h"

#include <string.h>

const char *const button_names[] = {"jump", "ability", "brace", "reel", "untangle", NULL};

Input input_make(Vec3 move, Vec3 aim, unsigned buttons) {
  move = vec_scale(vec_limit(vec_flat(move), 1), INPUT_MOVE_SCALE);
  aim = vec_scale(vec_unit(aim), buttons & BUTTON_ABILITY ? INPUT_AIM_SCALE : 0);
  return (Input){
      .move_x = (int8_t)real_round(move.x),
      .move_z = (int8_t)real_round(move.z),
      .buttons = (uint8_t)(buttons & BUTTONS_ALL),
      .aim = {(int16_t)real_round(aim.x), (int16_t)real_round(aim.y), (int16_t)real_round(aim.z)},
  };
}

Vec3 input_move(const Input *input) {
  return vec_limit(
      (Vec3){input->move_x / (double)INPUT_MOVE_SCALE, 0, input->move_z / (double)INPUT_MOVE_SCALE},
      1);
}

Vec3 input_aim(const Input *input) {
  return vec_unit((Vec3){input->aim[0], input->aim[1], input->aim[2]});
}

bool input_equal(const Input *a, const Input *b) {
  return a->move_x == b->move_x && a->move_z == b->move_z && a->buttons == b->buttons &&
         memcmp(a->aim, b->aim, sizeof a->aim) == 0;
}
