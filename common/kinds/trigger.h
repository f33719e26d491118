// A space that sends a signal, or starts a conversation, when players are in it.
#pragma once

#include "common/kinds/zone.h"

typedef enum TriggerCause { TRIGGER_ANY, TRIGGER_ALL, TRIGGER_LAUNCH, TRIGGER_MARBLE } TriggerCause;

typedef struct TriggerParams {
  Zone zone;
  int32_t when;
  char signal[NAME_SIZE], say[NAME_SIZE];
  bool once, marked, forward;
} TriggerParams;

typedef struct TriggerState {
  bool fired;
  bool holding; // Its cause still holds, so it must not fire again yet.
} TriggerState;
