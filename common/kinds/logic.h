// Makes one signal out of others.
#pragma once

#include "common/kinds/kind.h"

enum { LOGIC_INPUTS = 4 };

typedef enum LogicRule {
  LOGIC_ALL,
  LOGIC_ANY,
  LOGIC_NOT,
  LOGIC_TOGGLE,
  LOGIC_COUNT,
  LOGIC_DELAY,
  LOGIC_TIMER
} LogicRule;

typedef struct LogicParams {
  int32_t rule;
  char inputs[LOGIC_INPUTS][NAME_SIZE];
  char reset[NAME_SIZE], signal[NAME_SIZE];
  int32_t count;
  double seconds;
  bool visible;
} LogicParams;

typedef struct LogicState {
  bool is_on;
  int32_t counted;
  bool input_was_on;         // For a delay.
  int64_t on_tick, off_tick; // When it will go on, and off; 0 for never.
} LogicState;
