#include "proto/link/backlog.h"

// However short a packet is, ENet has its records of it, and looks at them in every tick.
enum { PACKET_COST_BYTES = 512 };

bool backlog_is_full(const Backlog *backlog) {
  return backlog->bytes > BACKLOG_MAX_BYTES + 2 * backlog->longest;
}

static void on_packet_freed(ENetPacket *packet) {
  Backlog *backlog = packet->userData;
  backlog->bytes -= packet->dataLength + PACKET_COST_BYTES;
  if (backlog->bytes == 0)
    backlog->longest = 0;
}

void backlog_add(Backlog *backlog, ENetPacket *packet) {
  backlog->bytes += packet->dataLength + PACKET_COST_BYTES;
  if (packet->dataLength > backlog->longest)
    backlog->longest = packet->dataLength;
  packet->userData = backlog;
  packet->freeCallback = on_packet_freed;
}
