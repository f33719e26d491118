// Congestion control for long downloads, such as a large level.
//
// ENet sends up to 64 KiB at once however slow the line is. A router with a short queue drops most
// of that, again and again, until ENet gives the peer up. So while a download lasts, its window
// follows TCP's rule: it starts small and doubles each round trip, halves after heavy loss, and
// from then on grows by one datagram a round trip. Light loss is ignored, since on Wi-Fi it does
// not mean that the line is full.
#pragma once

#include <enet/enet.h>
#include <stdbool.h>
#include <stdint.h>

enum { DOWNLOAD_MIN_BYTES = 32 * 1024 }; // A shorter message is simply sent.

typedef struct CongestionWindow {
  int64_t round_ends_us;
  enet_uint32 sent, lost; // ENet's counts, at the start of the round.
  bool has_shrunk;
} CongestionWindow;

void congestion_begin(CongestionWindow *window, ENetPeer *peer);
void congestion_update(CongestionWindow *window, ENetPeer *peer, int64_t now_us);
