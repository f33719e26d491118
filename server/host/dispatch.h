// Hands each of the link's events to whatever deals with it: a hello to admission, a request of the
// whole server to its handler, and all else to the sender's room. Whatever a client sends can harm
// only itself.
#pragma once

#include "server/host/host_state.h"

void dispatch_event(Host *host, const LinkEvent *event);
void dispatch_waiting_hellos(Host *host); // Each tick, for those who may now get their level.
