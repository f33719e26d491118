// A relay on loopback that passes a server's datagrams to one client at a low bit rate, as a
// router on a slow line does: it queues some, and drops the rest. It is told the time.
#pragma once

#include "proto/link/address.h"

typedef struct SlowLine SlowLine;

// `address` is the server's. Its port is replaced with the relay's.
SlowLine *slow_line_create(Address *address, int bits_per_second, int queue_ms);
void slow_line_update(SlowLine *line, int64_t now_us);
void slow_line_destroy(SlowLine *line);
