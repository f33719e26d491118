// Decides whether a client may come in, and finds it a room, seats and a name of its own.
#pragma once

#include "server/host/host_state.h"

typedef enum Admission {
  ADMITTED,
  REFUSED,
  MUST_WAIT, // For its level to be read, or for its turn to download it. Try the same hello again.
} Admission;

// It adds the client's role to `credentials`, and may change the hello's name.
Admission admit(Host *host, Hello *hello, Credentials *credentials, Membership *found,
                Refusal *refusal);
