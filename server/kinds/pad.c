// A bounce is movement, which clients predict, so the server adds nothing.
#include "server/sim/reaction.h"

const ServerKind pad_server = {0};
