// The figures as text: for Prometheus, and as JSON. No label is text that a player chose.
#pragma once

#include "server/service/figures.h"

struct evbuffer;

void metrics_write(struct evbuffer *page, const Figures *figures);
void status_write(struct evbuffer *page, const Figures *figures);
