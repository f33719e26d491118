// /healthz, /metrics and /status. They have a thread of their own, so that they still answer when
// ticks stall, and so that no request costs a tick any time.
#pragma once

#include "server/service/config.h"
#include "server/service/metrics_mailbox.h"

typedef struct HttpServer HttpServer;

// With port 0 the system picks a free one, which is written back. NULL on failure.
HttpServer *http_server_open(Endpoint *endpoint, MetricsMailbox *mailbox, Error *error);
void http_server_close(HttpServer *server);
