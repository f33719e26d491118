// Plain solids are terrain, and do nothing.
#include "server/sim/reaction.h"

const ServerKind box_server = {0};
const ServerKind ramp_server = {0};
const ServerKind cylinder_server = {0};
const ServerKind sphere_server = {0};
