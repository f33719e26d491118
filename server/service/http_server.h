// Serves /healthz, /metrics, /status and /records. They have a thread of their own, so that they
// still answer when ticks stall, and so that no request costs a tick any time.
#pragma once

#include "proto/web/http_listener.h"
#include "server/service/config.h"
#include "server/service/metrics_mailbox.h"

// With port 0 the system picks a free one, which is written back. NULL on failure.
HttpListener *http_server_open(Endpoint *endpoint, MetricsMailbox *mailbox, Error *error);
