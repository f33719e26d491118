// Who may come in, and which room they belong in.
#pragma once

#include "server/host/host_state.h"

// Finds or makes a place for the sender of `hello`. If there is none, `refusal` says why.
bool admit(Host *host, const Hello *hello, uint32_t address, Place *place, Refusal *refusal);
