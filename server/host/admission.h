// Who may come in, and which room they belong in.
#pragma once

#include "server/host/host_state.h"

// Finds or adds the member for the sender of `hello`. If it may not come in, `refusal` says why.
bool admit(Host *host, const Hello *hello, uint32_t address, Membership *found, Refusal *refusal);
