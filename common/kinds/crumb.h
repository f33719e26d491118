// Something to collect.
#pragma once

#include "common/kinds/kind.h"

#define CRUMB_REACH 0.5

typedef struct CrumbParams {
  char signal[NAME_SIZE];
} CrumbParams;

typedef struct CrumbState {
  int64_t collect_tick; // 0 while it is there.
} CrumbState;
