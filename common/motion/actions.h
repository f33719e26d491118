// All that a player can press. In dialogue and prompts, {action} or {species:action} stands for the
// key that does it, and {move} for the four directions.
#pragma once

#include <stddef.h>

#include "common/base/error.h"

// The five from ACTION_JUMP on are in the order of the Button bits.
typedef enum Action {
  ACTION_FORWARD,
  ACTION_LEFT,
  ACTION_BACK,
  ACTION_RIGHT,
  ACTION_JUMP,
  ACTION_ABILITY,
  ACTION_BRACE,
  ACTION_REEL,
  ACTION_UNTANGLE,
  ACTION_SWAP,
  ACTION_ORDER,
  ACTION_PING,
  ACTION_COUNTDOWN,
  ACTION_CHAT,
  ACTION_CHECKPOINT,
  ACTION_SKIP,
  ACTION_HELP,
  ACTION_NETWORK,
  ACTION_BUILD,
  ACTION_PAUSE,
  ACTION_COUNT
} Action;

extern const char *const action_names[]; // As dialogue writes them; ends with NULL.

enum { ANY_SPECIES = -1 };

typedef struct KeyHint {
  int species;
  Action action; // ACTION_FORWARD for {move}.
} KeyHint;

// The length of the hint that `text` starts with; or 0 if it starts with none. If it has the form
// of a hint but an unknown name, `misspelt` says so. Otherwise that is left alone.
size_t key_hint_parse(KeyHint *hint, const char *text, Error *misspelt);
