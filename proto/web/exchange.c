#include "proto/web/exchange.h"

enum { EVENT_COST_BYTES = 64 };

bool exchange_pass_to_host(Exchange *exchange, const LinkEvent *event) {
  mutex_lock(exchange->lock);
  bool fits = event->type != LINK_MESSAGE || exchange->to_host_bytes < EXCHANGE_MAX_BYTES;
  if (fits) {
    delay_queue_add(&exchange->to_host, event, 0);
    exchange->to_host_bytes += event->size + EVENT_COST_BYTES;
  }
  mutex_unlock(exchange->lock);
  return fits;
}
