// Link events that wait their turn, for the links that have no network to hold them.
#pragma once

#include "proto/link/link.h"

typedef struct Parcel Parcel;

// A zeroed Parcels is an empty queue.
typedef struct Parcels {
  Parcel *first, *last;
  Parcel *taken; // Kept until the next is taken, since the event points into it.
} Parcels;

// Copies the event. Parcels come out by `due_us`, and in order where that is equal.
void parcels_add(Parcels *parcels, const LinkEvent *event, int64_t due_us);
bool parcels_take(Parcels *parcels, int64_t now_us, LinkEvent *event);
void parcels_clear(Parcels *parcels);
