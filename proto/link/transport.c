#include "proto/link/transport.h"

#include <stdlib.h>

#include "common/os/clock.h"
#include "common/os/sockets.h"
#include "common/os/thread.h"
#include "proto/link/block_pool.h"
#include "proto/wire/codec.h"

enum {
  MTU = 1200 - DATAGRAM_OVERHEAD, // Fits through a VPN.
  CLOCK_TOLERANCE_MS = 5,
  SOCKET_BUFFER_BYTES = 4 << 20,
  DATAGRAMS_PER_SERVICE = 256, // The most that ENet reads in one call.
  CLIENT_PACKET_BYTES = MESSAGE_MAX_FROM_SERVER + TAG_BYTES,
  CLIENT_WAITING_BYTES = 2 * CLIENT_PACKET_BYTES,
  SERVER_PACKET_BYTES = 2 * MESSAGE_MAX_FROM_CLIENT, // So that the host can say what was wrong.
  SERVER_WAITING_BYTES = 256 * 1024,
  TIMEOUT_MIN_MS = 12000,
  TIMEOUT_MAX_MS = 20000,
  THROTTLE_INTERVAL_MS = 5000,
  // A ping and its answer are two datagrams of their own: at ENet's 500 ms, one in nine of all.
  PING_INTERVAL_MS = 3000,
  // ENet splits whatever would not fit behind a fragment's header, which is longer by this much.
  UNSPLIT_BONUS = sizeof(ENetProtocolSendFragment) - sizeof(ENetProtocolSendUnreliable),
};

_Static_assert(sizeof(ENetProtocolHeader) + sizeof(ENetProtocolSendUnreliable) + SEALED_MAX_BYTES <=
                   MTU,
               "an unreliable message must fit one datagram");

static void widen_buffers(Transport *transport) {
  ENetSocket socket = transport->host->socket;
  enet_socket_set_option(socket, ENET_SOCKOPT_RCVBUF, SOCKET_BUFFER_BYTES);
  enet_socket_set_option(socket, ENET_SOCKOPT_SNDBUF, SOCKET_BUFFER_BYTES);
  int granted = socket_receive_buffer_bytes(socket);
  if (granted < 0 || granted >= SOCKET_BUFFER_BYTES)
    return;
  error_write(&transport->warning,
              "the system caps the socket's buffer at %d KiB, which loses packets with hundreds of "
              "players; raise it with: sysctl -w net.core.rmem_max=%d",
              granted >> 10, SOCKET_BUFFER_BYTES);
  transport->link.warning = transport->warning.text;
}

// ENet times its resends and timeouts by the wall clock, so setting the machine's date would drop
// every player. Call this before ENet reads its clock: it sets that clock back to the steady one.
// ENet compares times by their difference, so 32 bits of milliseconds may wrap every 49 days.
static void correct_enet_clock(void) {
  enet_uint32 steady_ms = (enet_uint32)(clock_now_us() / 1000);
  int32_t error_ms = (int32_t)(enet_time_get() - steady_ms);
  if (error_ms < -CLOCK_TOLERANCE_MS || error_ms > CLOCK_TOLERANCE_MS)
    enet_time_set(steady_ms);
}

static void start_enet_once(void) {
  static bool is_started;
  mutex_lock(mutex_global());
  if (!is_started)
    enet_initialize_with_callbacks(
        ENET_VERSION, &(ENetCallbacks){.malloc = block_pool_alloc, .free = block_pool_free});
  is_started = true;
  mutex_unlock(mutex_global());
}

bool transport_open(Transport *transport, const LinkType *type, const ENetAddress *bind,
                    int slots) {
  start_enet_once();
  ENetHost *host = enet_host_create(bind, (size_t)slots, CHANNEL_COUNT, 0, 0);
  if (!host)
    return false;

  host->mtu = MTU;
  for (int peer = 0; peer < slots; peer++)
    host->peers[peer].mtu = MTU;
  host->maximumPacketSize = bind ? SERVER_PACKET_BYTES : CLIENT_PACKET_BYTES;
  host->maximumWaitingData = bind ? SERVER_WAITING_BYTES : CLIENT_WAITING_BYTES;
  *transport = (Transport){.link = {.type = type, .peer_capacity = slots}, .host = host};
  if (bind) {
    // ENet stops reading at an empty or oversized datagram, so a trickle of those would hold up
    // the rest.
    socket_drop_odd_sizes(host->socket, ENET_PROTOCOL_MAXIMUM_MTU);
    widen_buffers(transport);
    transport->batch = datagram_batch_create(host->socket);
  }
  return true;
}

static void drop_taken(Transport *transport) {
  if (transport->taken)
    enet_packet_destroy(transport->taken);
  transport->taken = NULL;
}

void transport_close(Transport *transport) {
  ENetHost *host = transport->host;
  drop_taken(transport);
  correct_enet_clock();
  enet_host_flush(host);

  // A peer that is closing has last words on their way, which a disconnect would overtake.
  for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++)
    if (peer->state == ENET_PEER_STATE_CONNECTED)
      enet_peer_disconnect_now(peer, REJECT_NONE);
  enet_host_destroy(host);
  free(transport->batch);
  block_pool_empty();
}

static void count_traffic(Transport *transport) {
  ENetHost *host = transport->host;
  transport->link.bytes_in +=
      host->totalReceivedData + (uint64_t)host->totalReceivedPackets * DATAGRAM_OVERHEAD;
  transport->link.bytes_out +=
      host->totalSentData + (uint64_t)host->totalSentPackets * DATAGRAM_OVERHEAD;
  host->totalReceivedData = host->totalReceivedPackets = host->totalSentData =
      host->totalSentPackets = 0;
}

// Servicing until the socket is empty would let a flood starve the tick, so the calls are bounded.
// A result of -1 is about one datagram, and never fatal.
void transport_pump(Transport *transport) {
  int max_calls = 8 + 4 * transport->link.peer_capacity / DATAGRAMS_PER_SERVICE;
  correct_enet_clock();
  batching_begin(transport->batch, transport->host->socket, max_calls * DATAGRAMS_PER_SERVICE);
  for (int call = 0; call < max_calls; call++) {
    bool more = enet_host_service(transport->host, NULL, 0) < 0 ||
                transport->host->totalReceivedPackets >= DATAGRAMS_PER_SERVICE;
    count_traffic(transport);
    if (!more)
      break;
  }
  batching_end();
}

bool transport_next(Transport *transport, ENetEvent *event) {
  drop_taken(transport);
  if (enet_host_check_events(transport->host, event) <= 0)
    return false;
  transport->taken = event->packet;
  if (event->type == ENET_EVENT_TYPE_CONNECT) {
    if (event->peer->mtu > MTU)
      event->peer->mtu = MTU;
    // Left alone, the throttle drops unreliable packets whenever the round trip grows.
    enet_peer_throttle_configure(event->peer, THROTTLE_INTERVAL_MS, 2, 0);
    enet_peer_ping_interval(event->peer, PING_INTERVAL_MS);
    enet_peer_timeout(event->peer, 0, TIMEOUT_MIN_MS, TIMEOUT_MAX_MS);
  }
  return true;
}

bool transport_unseal(Cipher *cipher, const ENetEvent *received, LinkEvent *event) {
  Delivery delivery = received->channelID ? DELIVER_UNRELIABLY : DELIVER_RELIABLY;
  ENetPacket *packet = received->packet;
  const uint8_t *bytes = cipher_open(cipher, delivery, packet->data, packet->dataLength);
  if (!bytes)
    return false;
  *event = (LinkEvent){.type = LINK_MESSAGE,
                       .peer = received->peer->incomingPeerID,
                       .delivery = delivery,
                       .bytes = bytes,
                       .size = packet->dataLength - cipher_overhead(delivery)};
  return true;
}

static void send_packet(ENetPeer *peer, Delivery delivery, ENetPacket *packet) {
  // ENet has one size limit for both directions, and a server sends more than it would accept.
  size_t incoming_limit = peer->host->maximumPacketSize;
  enet_uint32 mtu = peer->mtu;
  peer->host->maximumPacketSize = packet->dataLength;
  if (delivery == DELIVER_UNRELIABLY &&
      packet->dataLength <= mtu - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendUnreliable))
    peer->mtu += UNSPLIT_BONUS;
  if (enet_peer_send(peer, (enet_uint8)delivery, packet) != 0)
    enet_packet_destroy(packet);
  peer->mtu = mtu;
  peer->host->maximumPacketSize = incoming_limit;
}

void transport_send_handshake(ENetPeer *peer, const uint8_t *bytes, size_t size) {
  ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
  if (packet)
    send_packet(peer, DELIVER_RELIABLY, packet);
}

void transport_send(ENetPeer *peer, Cipher *cipher, Backlog *backlog, Delivery delivery,
                    const uint8_t *bytes, size_t size) {
  ENetPacket *packet =
      enet_packet_create(NULL, size + cipher_overhead(delivery),
                         delivery == DELIVER_RELIABLY ? ENET_PACKET_FLAG_RELIABLE : 0);
  if (packet && backlog && delivery == DELIVER_RELIABLY)
    backlog_add(backlog, packet);
  if (packet && cipher_seal(cipher, delivery, bytes, size, packet->data))
    send_packet(peer, delivery, packet);
  else if (packet)
    enet_packet_destroy(packet);
}

void transport_flush(Link *link) {
  ENetHost *host = ((Transport *)link)->host;
  correct_enet_clock();
  batching_begin(((Transport *)link)->batch, host->socket, 0);
  enet_host_flush(host);
  batching_end();
  count_traffic((Transport *)link);
}

int transport_round_trip_ms(const Link *link, int peer) {
  const ENetPeer *remote = &((const Transport *)link)->host->peers[peer];
  return remote->state == ENET_PEER_STATE_CONNECTED ? (int)remote->roundTripTime : 0;
}
