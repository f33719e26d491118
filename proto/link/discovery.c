#include "proto/link/discovery.h"

#include <enet/enet.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

enum { STRAY_DATAGRAMS_MAX = 64 }; // In one call.

struct DiscoverySocket {
  ENetSocket socket;
  uint8_t bytes[DISCOVERY_BYTES];
};

DiscoverySocket *discovery_create(void) {
  ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  if (socket == ENET_SOCKET_NULL)
    return NULL;
  enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
  enet_socket_set_option(socket, ENET_SOCKOPT_BROADCAST, 1);
  DiscoverySocket *discovery = memory_alloc(1, sizeof *discovery);
  discovery->socket = socket;
  return discovery;
}

void discovery_destroy(DiscoverySocket *discovery) {
  if (discovery)
    enet_socket_destroy(discovery->socket);
  free(discovery);
}

void discovery_ask(DiscoverySocket *discovery, const Address *address) {
  char query[DISCOVERY_BYTES] = DISCOVERY_QUERY;
  ENetAddress to = {.port = (enet_uint16)address->port};
  if (enet_address_set_host_ip(&to, address->host) == 0)
    enet_socket_send(discovery->socket, &to,
                     &(ENetBuffer){.data = query, .dataLength = sizeof query}, 1);
}

const uint8_t *discovery_next(DiscoverySocket *discovery, Address *from, size_t *size) {
  for (int stray = 0; stray < STRAY_DATAGRAMS_MAX; stray++) {
    ENetAddress sender;
    int got = enet_socket_receive(
        discovery->socket, &sender,
        &(ENetBuffer){.data = discovery->bytes, .dataLength = sizeof discovery->bytes}, 1);
    if (got == 0)
      break;
    if (got < DISCOVERY_MARK_BYTES ||
        memcmp(discovery->bytes, DISCOVERY_ANSWER, DISCOVERY_MARK_BYTES) != 0)
      continue;
    *from = (Address){.port = sender.port};
    enet_address_get_host_ip(&sender, from->host, sizeof from->host);
    *size = (size_t)got - DISCOVERY_MARK_BYTES;
    return discovery->bytes + DISCOVERY_MARK_BYTES;
  }
  return NULL;
}
