// The two data channels of one browser, as an SCTP association whose packets the caller carries.
// Both ends agree on them beforehand: stream 0 is reliable, and stream 1 is unordered and never
// sent again. The SCTP library is global, so only one thread of a process may use all this.
#pragma once

#include "proto/link/link.h"

typedef struct Channels Channels;
typedef void PacketSender(void *context, const uint8_t *bytes, size_t size);

// Call these around all other use, and channels_run_timers every 10 ms or so between them.
void channels_start_library(void);
void channels_stop_library(void);
void channels_run_timers(int64_t now_us);

Channels *channels_open(PacketSender *send, void *context); // NULL on failure.
void channels_close(Channels *channels);                    // At once. It may be NULL.

// Give it each packet, and then read until the result is not positive: 0 if there is no more, and
// -1 if the association is over. A message that is longer than `size` comes in parts.
void channels_feed(Channels *channels, const uint8_t *bytes, size_t size);
int channels_read(Channels *channels, Delivery *delivery, uint8_t *bytes, size_t size);
// False if there is no room for it now.
bool channels_write(Channels *channels, Delivery delivery, const uint8_t *bytes, size_t size);

typedef struct ChannelsStatus {
  bool is_open;
  bool is_drained; // All that was sent has been acknowledged.
  int round_trip_ms;
} ChannelsStatus;

ChannelsStatus channels_status(Channels *channels);
