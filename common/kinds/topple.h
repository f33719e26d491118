// Something tall, such as a pair of skis, that a signal or the rope tips over into a bridge.
#pragma once

#include "common/kinds/kind.h"

typedef struct ToppleParams {
  Vec3 size;
  double lean, fallen, seconds;
  char on[NAME_SIZE], signal[NAME_SIZE];
  int32_t color;
  bool pull;
} ToppleParams;

// The ways that it can fall, on its own axes.
typedef enum ToppleWay {
  TOPPLE_FORWARD,
  TOPPLE_BACK,
  TOPPLE_PLUS_X,
  TOPPLE_MINUS_X,
  TOPPLE_WAYS
} ToppleWay;

enum { TOPPLE_PULL_TICKS = 45 }; // It takes this long to pull over.

typedef struct ToppleState {
  int64_t fall_tick; // When it began to fall; 0 while it stands.
  bool down;
  int32_t way;
  int32_t strain_ticks; // For which it has been pulled...
  int64_t pulled_tick;  // ...up to this tick.
} ToppleState;

Shape topple_shape(const Entity *entity, const ToppleState *state, Moment moment);
