// What moves about, confirms and cancels, in every screen that has things to choose from.
#pragma once

#include "client/platform/devices.h"

// The key that was pressed, or KEY_NONE. A stick and the wheel count as the direction pad. `sticks`
// remembers which way each axis was last pushed.
Key navigation_key(const DeviceEvent *event, int sticks[2]);
bool navigation_confirms(const DeviceEvent *event, Key key);
bool navigation_cancels(const DeviceEvent *event, Key key);
