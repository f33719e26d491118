// /healthz, /metrics and /status. They have a thread of their own, so that they still answer when
// ticks stall, and so that no request costs a tick any time.
#pragma once

#include "server/service/board.h"
#include "server/service/config.h"

typedef struct Web Web;

// With port 0 the system picks a free one, which is written back. NULL on failure.
Web *web_open(Endpoint *endpoint, Board *board, Error *error);
void web_close(Web *web);
