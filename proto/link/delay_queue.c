#include "proto/link/delay_queue.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

struct Parcel {
  Parcel *next;
  int64_t due_us;
  LinkEvent event;
  uint8_t bytes[];
};

void delay_queue_add(DelayQueue *parcels, const LinkEvent *event, int64_t due_us) {
  Parcel *parcel = memory_alloc(1, sizeof *parcel + event->size);
  parcel->due_us = due_us;
  parcel->event = *event;
  parcel->event.bytes =
      event->size ? memcpy(parcel->bytes, event->bytes, event->size) : parcel->bytes;

  Parcel **place =
      parcels->first && parcels->last->due_us <= due_us ? &parcels->last->next : &parcels->first;
  while (*place && (*place)->due_us <= due_us)
    place = &(*place)->next;
  parcel->next = *place;
  *place = parcel;
  if (!parcel->next)
    parcels->last = parcel;
}

bool delay_queue_take(DelayQueue *parcels, int64_t now_us, LinkEvent *event) {
  free(parcels->taken);
  parcels->taken = NULL;
  if (!parcels->first || parcels->first->due_us > now_us)
    return false;
  parcels->taken = parcels->first;
  parcels->first = parcels->taken->next;
  *event = parcels->taken->event;
  return true;
}

void delay_queue_clear(DelayQueue *parcels) {
  LinkEvent event;
  while (delay_queue_take(parcels, INT64_MAX, &event)) {
  }
}
