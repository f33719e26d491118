#include "tests/support/bare_enet.h"

#include <enet/enet.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "tests/support/stopwatch.h"

enum {
  SNAPSHOT_BYTES = 120,
  INPUT_BYTES = 30,
  SOCKET_BUFFER_BYTES = 4 << 20,
  DATAGRAMS_PER_SERVICE = 256,
  MOST_SERVICES = 32,
  BEATS = 16, // In which the clients take turns.
};

struct BareServer {
  ENetHost *host;
  int64_t start_us, tick;
};

static const uint8_t PAYLOAD[SNAPSHOT_BYTES];

static ENetAddress loopback(int port) {
  return (ENetAddress){.host = ENET_HOST_TO_NET_32(INADDR_LOOPBACK), .port = (enet_uint16)port};
}

static void take_in(ENetHost *host) {
  for (int call = 0; call < MOST_SERVICES; call++) {
    host->totalReceivedPackets = 0;
    if (enet_host_service(host, NULL, 0) >= 0 && host->totalReceivedPackets < DATAGRAMS_PER_SERVICE)
      break;
  }
  for (ENetEvent event; enet_host_check_events(host, &event) > 0;) {
    if (event.type == ENET_EVENT_TYPE_CONNECT)
      enet_peer_throttle_configure(event.peer, 5000, 2, 0); // Or it would drop some of the work.
    if (event.type == ENET_EVENT_TYPE_RECEIVE)
      enet_packet_destroy(event.packet);
  }
}

static void send_bytes(ENetPeer *peer, size_t size) {
  if (peer->state == ENET_PEER_STATE_CONNECTED)
    enet_peer_send(peer, 0, enet_packet_create(PAYLOAD, size, 0));
}

BareServer *bare_server_open(int clients, int *port) {
  ENetAddress address = loopback(0);
  ENetHost *host = enet_initialize() == 0 ? enet_host_create(&address, clients, 1, 0, 0) : NULL;
  if (!host)
    return NULL;
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
  enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
  *port = host->address.port;
  BareServer *server = memory_alloc(1, sizeof *server);
  server->host = host;
  return server;
}

void bare_server_close(BareServer *server) {
  enet_host_destroy(server->host);
  free(server);
}

static void serve_a_second(BareServer *server) {
  ENetHost *host = server->host;
  for (int i = 0; i < TICKS_PER_SECOND; i++) {
    clock_sleep_until(server->start_us + ++server->tick * MICROSECONDS / TICKS_PER_SECOND);
    take_in(host);
    for (size_t peer = server->tick % 2; peer < host->peerCount; peer += 2)
      send_bytes(&host->peers[peer], SNAPSHOT_BYTES);
    enet_host_flush(host);
  }
}

double bare_server_measure(BareServer *server, int seconds) {
  const ENetHost *host = server->host;
  server->start_us = clock_now_us();
  for (int i = 0; i < BARE_JOIN_SECONDS - 2 && host->connectedPeers < host->peerCount; i++)
    serve_a_second(server);
  serve_a_second(server);
  if (host->connectedPeers < host->peerCount)
    return 0;
  double before_us = cpu_time_us();
  for (int i = 0; i < seconds; i++)
    serve_a_second(server);
  return (cpu_time_us() - before_us) / seconds / (double)host->peerCount;
}

bool bare_clients_run(int port, int count, int per_second, int seconds) {
  ENetAddress address = loopback(port);
  ENetHost **hosts = memory_alloc(count, sizeof(ENetHost *));
  bool opened = true;
  for (int i = 0; opened && i < count; i++) {
    hosts[i] = enet_host_create(NULL, 1, 1, 0, 0);
    opened = hosts[i] && enet_host_connect(hosts[i], &address, 1, 0);
  }
  int64_t start_us = clock_now_us();
  int64_t beats_per_second = (int64_t)per_second * BEATS;
  for (int64_t beat = 0; opened && beat < seconds * beats_per_second; beat++) {
    clock_sleep_until(start_us + beat * MICROSECONDS / beats_per_second);
    for (int i = beat % BEATS; i < count; i += BEATS) {
      send_bytes(hosts[i]->peers, INPUT_BYTES);
      take_in(hosts[i]);
    }
  }
  for (int i = 0; i < count && hosts[i]; i++)
    enet_host_destroy(hosts[i]);
  free(hosts);
  return opened;
}
