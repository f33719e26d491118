// What a session does with each message from the server.
#pragma once

#include "client/session/session.h"

// False if the session must end; `why_ended` then says why.
bool inbox_take(Session *session, const uint8_t *bytes, size_t size);

// As if the server had sent it. The session owns it; false if it is NULL.
bool inbox_use_level(Session *session, Level *level);
