// Writes the HTTP server's pages: /metrics, /status and /records. No label of a metric is text that
// a player chose.
#pragma once

#include <jansson.h>

#include "server/host/moderation.h"
#include "server/service/metrics.h"

struct evbuffer;

void metrics_page_write(struct evbuffer *page, const Metrics *metrics);
void status_page_write(struct evbuffer *page, const Metrics *metrics);
json_t *records_json(const Boards *boards, const LevelEntry *level);
