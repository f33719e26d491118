// A cracked floor that is solid until someone slams down on it.
#pragma once

#include "common/kinds/zone.h"

typedef struct CrustParams {
  Zone zone;
  char signal[NAME_SIZE];
} CrustParams;

typedef struct CrustState {
  int64_t break_tick; // 0 while it is whole.
} CrustState;
