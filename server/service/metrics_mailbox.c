#include "server/service/metrics_mailbox.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/clock.h"
#include "common/os/thread.h"

enum { FRESH_US = 50000, WAIT_LIMIT_US = 250000, POLL_US = 2000 };

struct MetricsMailbox {
  _Atomic int64_t ticked_us, posted_us;
  atomic_bool wanted;
  Mutex *lock; // For the metrics.
  Metrics metrics;
};

MetricsMailbox *mailbox_create(const Metrics *first, int64_t now_us) {
  MetricsMailbox *mailbox = memory_alloc(1, sizeof *mailbox);
  mailbox->lock = mutex_create();
  mailbox->metrics = *first;
  mailbox->ticked_us = now_us;
  return mailbox;
}

void mailbox_destroy(MetricsMailbox *mailbox) {
  if (mailbox)
    mutex_destroy(mailbox->lock);
  free(mailbox);
}

void mailbox_post(MetricsMailbox *mailbox, Metrics *metrics, const Host *host, int64_t now_us) {
  mailbox->ticked_us = now_us;
  if (!mailbox->wanted)
    return;
  metrics_refresh(metrics, host);
  mutex_lock(mailbox->lock);
  mailbox->metrics = *metrics;
  mutex_unlock(mailbox->lock);
  mailbox->posted_us = now_us;
  mailbox->wanted = false;
}

bool mailbox_is_stalled(const MetricsMailbox *mailbox) {
  return clock_now_us() - mailbox->ticked_us > STALL_SECONDS * MICROSECONDS;
}

void mailbox_read(MetricsMailbox *mailbox, Metrics *metrics) {
  int64_t asked_us = clock_now_us();
  if (asked_us - mailbox->posted_us > FRESH_US)
    mailbox->wanted = true;
  while (mailbox->wanted && !mailbox_is_stalled(mailbox) &&
         clock_now_us() - asked_us < WAIT_LIMIT_US)
    clock_sleep_until(clock_now_us() + POLL_US);
  mutex_lock(mailbox->lock);
  *metrics = mailbox->metrics;
  mutex_unlock(mailbox->lock);
}
