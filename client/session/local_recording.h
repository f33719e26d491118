// A client's own recording of the run that it is in, for a session whose Hello asks for the
// journal. It stays in memory until the player wants it, or the next run starts.
#pragma once

#include "client/session/session.h"

// After the session has taken each message.
void local_recording_take(Session *session, int type, const uint8_t *bytes, size_t size);

// Appends the whole replay so far to `file`. False if there is nothing to watch yet.
bool local_recording_copy(const Session *session, Encoder *file);
