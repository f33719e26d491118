// A perfect link within one process. Local play is the real server behind one of these, exchanging
// real encoded messages. Its ends may be destroyed in any order.
#pragma once

#include "proto/link/link.h"

Link *memory_link_listen(int peer_capacity);

// A client's end that dials `server`, which must be from memory_link_listen and outlive any dial.
Link *memory_link_client(Link *server);
