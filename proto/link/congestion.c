#include "proto/link/congestion.h"

#include <enet/utility.h>

enum {
  SHORTEST_ROUND_MS = 100,
  FEWEST_DATAGRAMS = 2,
  FIRST_DATAGRAMS = 4,
  HEAVY_LOSS_ONE_IN = 6,
  LONGEST_WAIT_ROUND_TRIPS = 4,
};

void congestion_begin(CongestionWindow *window, ENetPeer *peer) {
  *window = (CongestionWindow){.sent = peer->packetsSent, .lost = peer->packetsLost};
  peer->windowSize = FIRST_DATAGRAMS * peer->mtu;
}

// ENet doubles a datagram's wait each time that it is lost, and drops the peer once a wait is long.
static void limit_resend_waits(ENetPeer *peer) {
  enet_uint32 longest_ms =
      SHORTEST_ROUND_MS +
      LONGEST_WAIT_ROUND_TRIPS * (peer->roundTripTime + peer->roundTripTimeVariance);
  ENetList *sent = &peer->sentReliableCommands;
  for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent);
       at = enet_list_next(at)) {
    ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
    command->roundTripTimeout = ENET_MIN(command->roundTripTimeout, longest_ms);
  }
}

void congestion_update(CongestionWindow *window, ENetPeer *peer, int64_t now_us) {
  if (now_us < window->round_ends_us)
    return;
  if (peer->packetsSent < window->sent || peer->packetsLost < window->lost)
    window->sent = window->lost = 0; // ENet starts its counts again every ten seconds.

  enet_uint32 sent = peer->packetsSent - window->sent;
  enet_uint32 lost = peer->packetsLost - window->lost;
  enet_uint32 size = peer->windowSize;
  if (lost > 1 && lost * HEAVY_LOSS_ONE_IN > sent) {
    size /= 2;
    window->has_shrunk = true;
  } else if (sent * peer->mtu * 2 >= size) { // It grows only while it is being used.
    size += window->has_shrunk ? peer->mtu : size;
  }
  peer->windowSize =
      ENET_MIN(ENET_MAX(size, FEWEST_DATAGRAMS * peer->mtu), ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE);
  limit_resend_waits(peer);

  window->round_ends_us = now_us + INT64_C(1000) * ENET_MAX(peer->roundTripTime, SHORTEST_ROUND_MS);
  window->sent = peer->packetsSent;
  window->lost = peer->packetsLost;
}
