#include "client/ui/navigation.h"

static const double STICK_PUSH = 0.6;

Key navigation_key(const DeviceEvent *event, int sticks[2]) {
  static const Key arrows[2][2] = {{PAD(DPAD_LEFT), PAD(DPAD_RIGHT)},
                                   {PAD(DPAD_UP), PAD(DPAD_DOWN)}};
  if (event->type == DEVICE_WHEEL && event->value != 0)
    return arrows[1][event->value < 0];
  if (event->type != DEVICE_STICK || event->stick > STICK_MOVE_Y)
    return event->type == DEVICE_PRESS ? event->key : KEY_NONE;
  int way = (event->value > STICK_PUSH) - (event->value < -STICK_PUSH);
  bool pushed = way && way != sticks[event->stick];
  sticks[event->stick] = way;
  return pushed ? arrows[event->stick][way > 0] : KEY_NONE;
}

bool navigation_confirms(const DeviceEvent *event, Key key) {
  return !event->repeat && (key == KEYBOARD(RETURN) || key == KEYBOARD(KP_ENTER) || key == PAD(A));
}

bool navigation_cancels(const DeviceEvent *event, Key key) {
  return !event->repeat && (key == KEYBOARD(ESCAPE) || key == PAD(B) || key == PAD(START));
}
