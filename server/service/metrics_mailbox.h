// Passes the metrics from the tick's thread to the HTTP server's. They are refreshed only when a
// reader asks, and no reader can make a tick wait for longer than one copy takes.
#pragma once

#include "server/service/metrics.h"

enum { STALL_SECONDS = 2 };

typedef struct MetricsMailbox MetricsMailbox;

MetricsMailbox *mailbox_create(const Metrics *first, int64_t now_us);
void mailbox_destroy(MetricsMailbox *mailbox);

// On the tick's thread, after each tick.
void mailbox_post(MetricsMailbox *mailbox, Metrics *metrics, const Host *host, int64_t now_us);

// Waits a moment for fresh metrics, and otherwise gives the last.
void mailbox_read(MetricsMailbox *mailbox, Metrics *metrics);
// A level's boards as JSON, for the caller to free. NULL if the public may not see such a level, or
// the tick's thread does not answer in time.
char *mailbox_read_records(MetricsMailbox *mailbox, const char *level);
bool mailbox_is_stalled(const MetricsMailbox *mailbox);
