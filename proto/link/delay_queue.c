#include "proto/link/delay_queue.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct DelayedEvent {
  DelayedEvent *next;
  int64_t due_us;
  LinkEvent event;
  uint8_t bytes[];
};

void delay_queue_add(DelayQueue *queue, const LinkEvent *event, int64_t due_us) {
  DelayedEvent *delayed = memory_alloc(1, sizeof *delayed + event->size);
  delayed->due_us = due_us;
  delayed->event = *event;
  delayed->event.bytes =
      event->size ? memcpy(delayed->bytes, event->bytes, event->size) : delayed->bytes;

  DelayedEvent **place =
      queue->first && queue->last->due_us <= due_us ? &queue->last->next : &queue->first;
  while (*place && (*place)->due_us <= due_us)
    place = &(*place)->next;
  delayed->next = *place;
  *place = delayed;
  if (!delayed->next)
    queue->last = delayed;
}

bool delay_queue_take(DelayQueue *queue, int64_t now_us, LinkEvent *event) {
  free(queue->taken);
  queue->taken = NULL;
  if (!queue->first || queue->first->due_us > now_us)
    return false;
  queue->taken = queue->first;
  queue->first = queue->taken->next;
  *event = queue->taken->event;
  return true;
}

void delay_queue_clear(DelayQueue *queue) {
  LinkEvent event;
  while (delay_queue_take(queue, INT64_MAX, &event)) {
  }
}

void delay_queue_splice(DelayQueue *to, DelayQueue *from) {
  if (!from->first)
    return;
  if (to->first)
    to->last->next = from->first;
  else
    to->first = from->first;
  to->last = from->last;
  from->first = NULL;
}
