// Light is the client's business.
#include "server/sim/reaction.h"

const ServerKind lamp_server = {0};
