// Hands each of the link's events to whatever deals with it: a hello to admission, a request of the
// whole server to its handler, and all else to the sender's room. Whatever a client sends can harm
// only itself.
#pragma once

#include "server/host/host_state.h"

void dispatch_event(Host *host, const LinkEvent *event);
// Call it each tick. It retries the hellos that waited for a level to load, or for a turn to
// download one.
void dispatch_waiting_hellos(Host *host);
