#include "server/kinds/power.h"

const ServerKind fan_server = {.signal = power_obey_signal, .follow = power_follow};
