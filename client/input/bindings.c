#include "client/input/bindings.h"

const char *const scheme_names[SCHEME_COUNT] = {"keys", "second_keys", "buttons"};

// In one action's keys. If that empties the first slot, the second key moves up.
static void replace_key(Key keys[KEYS_PER_ACTION], Key from, Key to) {
  for (int slot = 0; slot < KEYS_PER_ACTION; slot++)
    if (keys[slot] == from)
      keys[slot] = to;
  if (keys[0] == KEY_NONE) {
    keys[0] = keys[1];
    keys[1] = KEY_NONE;
  }
}

void bindings_assign(Bindings *bindings, Scheme scheme, Action action, Key key) {
  Key old = bindings->keys[scheme][action][0];
  for (int each = 0; each < SCHEME_COUNT; each++)
    for (int other = 0; other < ACTION_COUNT; other++)
      replace_key(bindings->keys[each][other], key, old);
  bindings->keys[scheme][action][0] = key;
}

// clang-format off
const Bindings default_bindings = {{
  [SCHEME_KEYBOARD] = {
    [ACTION_FORWARD] = {KEYBOARD(W)},
    [ACTION_LEFT] = {KEYBOARD(A)},
    [ACTION_BACK] = {KEYBOARD(S)},
    [ACTION_RIGHT] = {KEYBOARD(D)},
    [ACTION_JUMP] = {KEYBOARD(SPACE)},
    [ACTION_ABILITY] = {KEY_MOUSE_LEFT, KEYBOARD(E)},
    [ACTION_BRACE] = {KEYBOARD(LSHIFT)},
    [ACTION_REEL] = {KEY_MOUSE_RIGHT, KEYBOARD(R)},
    [ACTION_UNTANGLE] = {KEYBOARD(U)},
    [ACTION_SWAP] = {KEYBOARD(TAB)},
    [ACTION_ORDER] = {KEYBOARD(F)},
    [ACTION_PING] = {KEYBOARD(Q), KEY_MOUSE_MIDDLE},
    [ACTION_COUNTDOWN] = {KEYBOARD(C)},
    [ACTION_CHAT] = {KEYBOARD(T)},
    [ACTION_CHECKPOINT] = {KEYBOARD(BACKSPACE)},
    [ACTION_SKIP] = {KEYBOARD(X)},
    [ACTION_HELP] = {KEYBOARD(F1)},
    [ACTION_NETWORK] = {KEYBOARD(F3)},
    [ACTION_BUILD] = {KEYBOARD(B)},
    [ACTION_PAUSE] = {KEYBOARD(ESCAPE)},
  },
  [SCHEME_ARROWS] = {
    [ACTION_FORWARD] = {KEYBOARD(UP)},
    [ACTION_LEFT] = {KEYBOARD(LEFT)},
    [ACTION_BACK] = {KEYBOARD(DOWN)},
    [ACTION_RIGHT] = {KEYBOARD(RIGHT)},
    [ACTION_JUMP] = {KEYBOARD(RETURN), KEYBOARD(RCTRL)},
    [ACTION_ABILITY] = {KEYBOARD(SLASH)},
    [ACTION_BRACE] = {KEYBOARD(RSHIFT)},
    [ACTION_REEL] = {KEYBOARD(PERIOD)},
  },
  [SCHEME_PAD] = {
    [ACTION_JUMP] = {PAD(A)},
    [ACTION_ABILITY] = {KEY_PAD_RIGHT_TRIGGER, PAD(X)},
    [ACTION_BRACE] = {KEY_PAD_LEFT_TRIGGER},
    [ACTION_REEL] = {PAD(LEFTSHOULDER)},
    [ACTION_UNTANGLE] = {PAD(DPAD_DOWN)},
    [ACTION_SWAP] = {PAD(Y)},
    [ACTION_ORDER] = {PAD(DPAD_LEFT)},
    [ACTION_PING] = {PAD(RIGHTSHOULDER)},
    [ACTION_COUNTDOWN] = {PAD(DPAD_UP)},
    [ACTION_CHECKPOINT] = {PAD(BACK)},
    [ACTION_SKIP] = {PAD(B)},
    [ACTION_HELP] = {PAD(DPAD_RIGHT)},
    [ACTION_BUILD] = {PAD(RIGHTSTICK)},
    [ACTION_PAUSE] = {PAD(START)},
  },
}};
// clang-format on
