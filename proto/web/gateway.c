#include "proto/web/gateway.h"

#include <event2/event.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>

#include "common/base/hash.h"
#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/map.h"
#include "common/os/random.h"
#include "proto/web/stun.h"
#include "proto/web/web_peer.h"

enum {
  DATAGRAM_MAX_BYTES = 1500,
  DATAGRAMS_PER_TURN = 64, // Then the tick's messages get theirs.
  TIMER_US = 10000,
  SWEEP_US = 50000,
  HANDSHAKES_PER_SECOND = 100, // From all addresses together.
  HALF_OPEN_EACH = 2,          // From one address, for each connection that it is allowed.
  ADDRESS_BUCKETS = 1024,
  // RFC 7983 tells the protocols apart by their first byte.
  LAST_STUN_BYTE = 3,
  FIRST_DTLS_BYTE = 20,
  LAST_DTLS_BYTE = 63,
};

typedef struct Slot {
  WebPeer *peer;
  uint32_t times_opened;
} Slot;

struct Gateway {
  WebOwner owner;
  Exchange *exchange;
  LinkLimits limits;
  GatewayFacts facts;
  Thread *thread;
  struct event_base *events;
  struct event *readable, *woken, *timer;
  int64_t next_sweep_us;

  DtlsContext *context;
  Dtls listener; // For strangers. It becomes the connection of the first to prove its address.
  UdpPath stranger;
  size_t stranger_bytes; // What it has sent, and so the most that it may be sent.

  Slot *slots;
  Map by_remote; // Of WebPeer.
  uint64_t salt;
  RateLimiter handshakes, address_handshakes[ADDRESS_BUCKETS];
};

static uint64_t remote_of(const UdpPath *path) {
  return (uint64_t)path->remote_ip << 16 | path->remote_port;
}

static bool report(void *context, const LinkEvent *event) {
  Gateway *gateway = context;
  gateway->slots[event->peer].times_opened += event->type == LINK_OPENED;
  return exchange_pass_to_host(gateway->exchange, event);
}

// Counts the peers at an address that are open, or that are not. Address 0 matches any.
static int count_peers(const Gateway *gateway, uint32_t address, bool open) {
  int count = 0;
  for (int slot = 0; slot < gateway->exchange->peer_capacity; slot++) {
    const WebPeer *peer = gateway->slots[slot].peer;
    count +=
        peer && (peer->stage == WEB_OPEN) == open && (!address || peer->path.remote_ip == address);
  }
  return count;
}

static RejectReason check_capacity(void *context, const WebPeer *peer) {
  const Gateway *gateway = context;
  if (count_peers(gateway, 0, true) >= gateway->limits.peers)
    return REJECT_FULL;
  return count_peers(gateway, peer->path.remote_ip, true) >= gateway->limits.per_address
             ? REJECT_CROWDED_ADDRESS
             : REJECT_NONE;
}

static void answer_stranger(void *context, const uint8_t *bytes, size_t size) {
  Gateway *gateway = context;
  if (size > gateway->stranger_bytes)
    return;
  gateway->stranger_bytes -= size;
  gateway->owner.bytes_out += size + DATAGRAM_OVERHEAD;
  socket_send(gateway->owner.socket, bytes, size, &gateway->stranger);
}

static bool may_shake_hands(Gateway *gateway, uint32_t address) {
  int64_t each = (int64_t)gateway->limits.per_address * HALF_OPEN_EACH;
  uint64_t bucket = (hash_int(gateway->salt, address) >> 32) % ADDRESS_BUCKETS;
  int64_t now_us = gateway->owner.now_us;
  return rate_limiter_try(&gateway->address_handshakes[bucket], (Rate){each, MICROSECONDS, each},
                          now_us, 1) &&
         count_peers(gateway, address, false) < each &&
         rate_limiter_try(&gateway->handshakes,
                          (Rate){HANDSHAKES_PER_SECOND, MICROSECONDS, HANDSHAKES_PER_SECOND},
                          now_us, 1);
}

static void start_timer(Gateway *gateway) {
  event_add(gateway->timer, &(struct timeval){.tv_usec = TIMER_US});
}

// One that is turned away here is told nothing, and soon asks again.
static void admit(Gateway *gateway) {
  int slot = 0;
  while (slot < gateway->exchange->peer_capacity && gateway->slots[slot].peer)
    slot++;
  if (slot < gateway->exchange->peer_capacity &&
      may_shake_hands(gateway, gateway->stranger.remote_ip)) {
    if (gateway->by_remote.count == 0)
      start_timer(gateway);
    WebPeer *peer = web_peer_create(&gateway->owner, slot, gateway->stranger, &gateway->listener);
    gateway->slots[slot].peer = peer;
    map_put(&gateway->by_remote, remote_of(&peer->path), peer);
  } else {
    gateway->exchange->refusals++;
  }
  dtls_end(&gateway->listener);
  dtls_begin(&gateway->listener, gateway->context);
}

static void take_datagram(Gateway *gateway, const uint8_t *bytes, size_t size, UdpPath path) {
  gateway->stranger = path;
  gateway->stranger_bytes = size;
  uint8_t answer[STUN_ANSWER_BYTES];
  if (bytes[0] <= LAST_STUN_BYTE && stun_answer(bytes, size, gateway->facts.ice_password,
                                                path.remote_ip, path.remote_port, answer))
    answer_stranger(gateway, answer, sizeof answer);
  if (bytes[0] < FIRST_DTLS_BYTE || bytes[0] > LAST_DTLS_BYTE)
    return;

  WebPeer *peer = map_find(&gateway->by_remote, remote_of(&path));
  gateway->listener.remote = remote_of(&path);
  gateway->listener.now_us = gateway->owner.now_us;
  if (peer)
    web_peer_receive(peer, bytes, size);
  else if (dtls_listen(&gateway->listener, bytes, size))
    admit(gateway);
}

static void receive(Gateway *gateway) {
  uint8_t bytes[DATAGRAM_MAX_BYTES];
  UdpPath path;
  for (int i = 0; i < DATAGRAMS_PER_TURN; i++) {
    int size = socket_receive(gateway->owner.socket, bytes, sizeof bytes, &path);
    if (size < 0)
      return;
    gateway->exchange->bytes_in += (uint64_t)size + DATAGRAM_OVERHEAD;
    if (size > 0)
      take_datagram(gateway, bytes, (size_t)size, path);
  }
}

static void send_waiting(Gateway *gateway) {
  Exchange *exchange = gateway->exchange;
  DelayQueue orders = {0};
  socket_forget_wakes(exchange->wake_sockets[0]);
  mutex_lock(exchange->lock);
  delay_queue_splice(&orders, &exchange->to_peers);
  mutex_unlock(exchange->lock);

  WebPeer *last = NULL; // Messages to one peer come together, and can share a packet.
  for (LinkEvent order; delay_queue_take(&orders, 0, &order);) {
    const Slot *slot = &gateway->slots[order.peer];
    if (!slot->peer || slot->times_opened != order.address || slot->peer->stage != WEB_OPEN)
      continue;
    if (last && last != slot->peer)
      web_peer_flush(last);
    last = slot->peer;
    if (order.type == LINK_CLOSED)
      web_peer_close(last);
    else
      web_peer_send(last, order.delivery, order.bytes, order.size);
  }
  if (last)
    web_peer_flush(last);
}

static void free_slot(Gateway *gateway, Slot *slot) {
  map_remove(&gateway->by_remote, remote_of(&slot->peer->path));
  web_peer_destroy(slot->peer);
  slot->peer = NULL;
}

static void run_timers(Gateway *gateway) {
  channels_run_timers(gateway->owner.now_us);
  if (gateway->owner.now_us >= gateway->next_sweep_us) {
    gateway->next_sweep_us = gateway->owner.now_us + SWEEP_US;
    for (int slot = 0; slot < gateway->exchange->peer_capacity; slot++) {
      WebPeer *peer = gateway->slots[slot].peer;
      if (!peer)
        continue;
      web_peer_check_timers(peer);
      gateway->exchange->round_trips_ms[slot] =
          peer->stage == WEB_OPEN ? channels_status(peer->channels).round_trip_ms : 0;
      if (peer->stage == WEB_DEAD)
        free_slot(gateway, &gateway->slots[slot]);
    }
  }
  if (gateway->by_remote.count > 0)
    start_timer(gateway);
}

static void handle_event(evutil_socket_t socket, short what, void *context) {
  Gateway *gateway = context;
  gateway->owner.now_us = clock_now_us();
  if (what & EV_TIMEOUT)
    run_timers(gateway);
  else if (socket == gateway->owner.socket)
    receive(gateway);
  else
    send_waiting(gateway);
  gateway->exchange->bytes_out = gateway->owner.bytes_out;
}

static void run(void *context) {
  Gateway *gateway = context;
  channels_start_library();
  while (!gateway->exchange->is_stopping)
    event_base_loop(gateway->events, EVLOOP_ONCE);

  send_waiting(gateway);
  for (int slot = 0; slot < gateway->exchange->peer_capacity; slot++)
    if (gateway->slots[slot].peer)
      free_slot(gateway, &gateway->slots[slot]);
  channels_stop_library();
}

static struct event *watch(Gateway *gateway, int socket) {
  struct event *event =
      event_new(gateway->events, socket, EV_READ | EV_PERSIST, handle_event, gateway);
  event_add(event, NULL);
  return event;
}

Gateway *gateway_start(int socket, const ServerKey *key, LinkLimits limits, Exchange *exchange,
                       GatewayFacts *facts, Error *error) {
  DtlsContext *context = dtls_context_create(error);
  struct event_base *events = context ? event_base_new() : NULL;
  if (!events) {
    if (context)
      error_write(error, "cannot wait for events; too many files may be open");
    dtls_context_destroy(context);
    socket_close(socket);
    return NULL;
  }
  dtls_context_fingerprint(context, facts->fingerprint);
  text_format(facts->ice_password, sizeof facts->ice_password, "%016" PRIx64 "%016" PRIx64,
              os_random(), os_random());

  Gateway *gateway = memory_alloc(1, sizeof *gateway);
  *gateway = (Gateway){
      .owner = {gateway, socket, *key, .check_capacity = check_capacity, .report = report},
      .exchange = exchange,
      .limits = limits,
      .facts = *facts,
      .events = events,
      .timer = evtimer_new(events, handle_event, gateway),
      .context = context,
      .listener = {.send = answer_stranger, .send_context = gateway},
      .slots = memory_alloc((size_t)exchange->peer_capacity, sizeof(Slot)),
      .salt = os_random()};
  dtls_begin(&gateway->listener, context);
  gateway->readable = watch(gateway, socket);
  gateway->woken = watch(gateway, exchange->wake_sockets[0]);
  gateway->thread = thread_start(run, gateway);
  return gateway;
}

void gateway_stop(Gateway *gateway) {
  if (!gateway)
    return;
  gateway->exchange->is_stopping = true;
  socket_wake(gateway->exchange->wake_sockets[1]);
  thread_join(gateway->thread);

  event_free(gateway->readable);
  event_free(gateway->woken);
  event_free(gateway->timer);
  event_base_free(gateway->events);
  dtls_end(&gateway->listener);
  dtls_context_destroy(gateway->context);
  socket_close(gateway->owner.socket);
  map_release(&gateway->by_remote);
  free(gateway->slots);
  sodium_memzero(gateway, sizeof *gateway);
  free(gateway);
}
