#include "server/kinds/power.h"

const ServerKind conveyor_server = {.signal = power_obey_signal, .follow = power_follow};
