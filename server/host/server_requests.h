// What a host does with each ServerRequest. One table gives every request's handler, who may make
// it, and how often.
#pragma once

#include "server/host/host_state.h"

enum { SERVER_REQUESTS_PER_SECOND = 2, SERVER_REQUEST_BURST = 10 };

// Returns false if the message is malformed.
bool server_requests_handle(Host *host, Connection *connection, const Decoder *message,
                            Error *error);
