// What each key and button does.
#pragma once

#include "client/platform/devices.h"
#include "common/motion/actions.h"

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
