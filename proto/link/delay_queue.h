// A queue of link events, sorted by the time at which each is due. With every time 0 it is a plain
// first-in, first-out queue.
#pragma once

#include "proto/link/link.h"

typedef struct DelayedEvent DelayedEvent;

// A zeroed DelayQueue is an empty queue.
typedef struct DelayQueue {
  DelayedEvent *first, *last;
  DelayedEvent *taken; // Kept until the next is taken, since the event points into it.
} DelayQueue;

// Copies the event. Events come out by `due_us`, and in order where that is equal.
void delay_queue_add(DelayQueue *queue, const LinkEvent *event, int64_t due_us);
bool delay_queue_take(DelayQueue *queue, int64_t now_us, LinkEvent *event);
void delay_queue_clear(DelayQueue *queue);
// Moves all of `from` to the end of `to`, whatever their times.
void delay_queue_splice(DelayQueue *to, DelayQueue *from);
