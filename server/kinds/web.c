// Its outline is all there is: sticking is part of movement.
#include "server/sim/reaction.h"

const ServerKind web_server = {0};
