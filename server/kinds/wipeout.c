// Its bodies are its outline, the board and the arm.

#include "server/kinds/cycle.h"

const ServerKind wipeout_server = {.signal = cycle_obey_signal, .slow = cycle_obey_assist};
