// What each key and button does.
#pragma once

#include "client/platform/devices.h"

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

// A set of controls for one person. Two people can share a keyboard.
typedef enum Scheme { SCHEME_KEYBOARD, SCHEME_ARROWS, SCHEME_PAD, SCHEME_COUNT } Scheme;

enum { KEYS_PER_ACTION = 2 };

typedef struct Bindings {
  Key keys[SCHEME_COUNT][ACTION_COUNT][KEYS_PER_ACTION];
} Bindings;

extern const char *const scheme_names[SCHEME_COUNT];
extern const Bindings default_bindings;

// Makes `key` the action's first. Whatever had that key gets the action's old one.
void bindings_assign(Bindings *bindings, Scheme scheme, Action action, Key key);
