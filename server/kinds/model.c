// Scenery is the client's business.
#include "server/sim/reaction.h"

const ServerKind model_server = {0};
