// Something tall, such as a pair of skis, that a signal tips over into a bridge.
#pragma once

#include "common/kinds/kind.h"

typedef struct ToppleParams {
  Vec3 size;
  double lean, fallen, seconds;
  char on[NAME_SIZE], signal[NAME_SIZE];
  int32_t color;
} ToppleParams;

typedef struct ToppleState {
  int64_t fall_tick; // When it began to fall; 0 while it stands.
  bool down;
} ToppleState;

Shape topple_shape(const Entity *entity, const ToppleState *state, Moment moment);
