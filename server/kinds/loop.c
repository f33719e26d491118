// Its outline is its body, and it does nothing.
#include "server/sim/reaction.h"

const ServerKind loop_server = {0};
