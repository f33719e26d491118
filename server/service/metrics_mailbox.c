#include "server/service/metrics_mailbox.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/os/clock.h"
#include "common/os/thread.h"
#include "server/service/pages.h"

enum { FRESH_US = 50000, WAIT_LIMIT_US = 250000, POLL_US = 2000 };

struct MetricsMailbox {
  _Atomic int64_t ticked_us; // When the last tick ended.
  _Atomic int64_t posted_us; // When `metrics` was last refreshed.
  // A reader sets one of these, and the tick's thread clears it once it has answered.
  atomic_bool wants_metrics, wants_records;

  Mutex *lock; // Guards the members below.
  Metrics metrics;
  char records_level[NAME_SIZE];
  char *records;
};

MetricsMailbox *mailbox_create(const Metrics *first, int64_t now_us) {
  MetricsMailbox *mailbox = memory_alloc(1, sizeof *mailbox);
  mailbox->lock = mutex_create();
  mailbox->metrics = *first;
  mailbox->ticked_us = now_us;
  return mailbox;
}

void mailbox_destroy(MetricsMailbox *mailbox) {
  if (!mailbox)
    return;
  mutex_destroy(mailbox->lock);
  free(mailbox->records);
  free(mailbox);
}

static void post_records(MetricsMailbox *mailbox, const Host *host) {
  HostStatus status = host_status(host);
  mutex_lock(mailbox->lock);
  const LevelEntry *level = catalogue_entry(host_catalogue(host), mailbox->records_level);
  if (level && level_entry_is_open_to(level, (Viewer){.player_id = ""}) && !status.has_password &&
      !status.is_private) {
    json_t *page = records_json(host_boards(host), level);
    mailbox->records = json_dumps(page, JSON_REAL_PRECISION(10));
    json_decref(page);
  }
  mailbox->wants_records = false;
  mutex_unlock(mailbox->lock);
}

void mailbox_post(MetricsMailbox *mailbox, Metrics *metrics, const Host *host, int64_t now_us) {
  mailbox->ticked_us = now_us;
  if (mailbox->wants_records)
    post_records(mailbox, host);
  if (!mailbox->wants_metrics)
    return;
  metrics_refresh(metrics, host);
  mutex_lock(mailbox->lock);
  mailbox->metrics = *metrics;
  mutex_unlock(mailbox->lock);
  mailbox->posted_us = now_us;
  mailbox->wants_metrics = false;
}

bool mailbox_is_stalled(const MetricsMailbox *mailbox) {
  return clock_now_us() - mailbox->ticked_us > STALL_SECONDS * MICROSECONDS;
}

static void wait_while(const MetricsMailbox *mailbox, const atomic_bool *is_unanswered) {
  int64_t asked_us = clock_now_us();
  while (*is_unanswered && !mailbox_is_stalled(mailbox) &&
         clock_now_us() - asked_us < WAIT_LIMIT_US)
    clock_sleep_until(clock_now_us() + POLL_US);
}

void mailbox_read(MetricsMailbox *mailbox, Metrics *metrics) {
  if (clock_now_us() - mailbox->posted_us > FRESH_US)
    mailbox->wants_metrics = true;
  wait_while(mailbox, &mailbox->wants_metrics);
  mutex_lock(mailbox->lock);
  *metrics = mailbox->metrics;
  mutex_unlock(mailbox->lock);
}

char *mailbox_read_records(MetricsMailbox *mailbox, const char *level) {
  mutex_lock(mailbox->lock);
  text_copy(mailbox->records_level, sizeof mailbox->records_level, level);
  free(mailbox->records); // An answer that came too late for its reader.
  mailbox->records = NULL;
  mailbox->wants_records = true;
  mutex_unlock(mailbox->lock);

  wait_while(mailbox, &mailbox->wants_records);
  mutex_lock(mailbox->lock);
  char *records = mailbox->records;
  mailbox->records = NULL;
  mutex_unlock(mailbox->lock);
  return records;
}
