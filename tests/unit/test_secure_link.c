// Both ends of a secure link, on loopback. The server's clock is made up.
#include <enet/enet.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/random.h"
#include "proto/link/connection_limiter.h"
#include "proto/link/discovery.h"
#include "proto/link/secure_link.h"
#include "proto/wire/codec.h"
#include "tests/support/test.h"

enum { MOST_ENDS = 8, MOST_ROUNDS = 10000, LOOPBACK = 0x7f000001 };

typedef struct End {
  Link *link;
  int counts[LINK_CLOSED + 1];
  LinkEvent last;
} End;

typedef struct Network {
  Address address;
  int64_t now_us;
  int count;
  End ends[MOST_ENDS]; // The server's is first.
} Network;

static End *serve(Network *network, LinkLimits limits) {
  ServerKey key;
  Error error;
  server_key_make(&key);
  network->ends[0].link =
      secure_link_listen("127.0.0.1", &network->address.port, &key, limits, &error);
  assert_non_null(network->ends[0].link);
  return &network->ends[0];
}

static Network network_make(LinkLimits limits) {
  Network network = {.address = {.host = "127.0.0.1"}, .count = 1};
  serve(&network, limits);
  return network;
}

static void network_release(Network *network) {
  for (int i = 0; i < network->count; i++)
    link_destroy(network->ends[i].link);
}

static void exchange(Network *network) {
  for (End *end = network->ends; end < network->ends + network->count; end++) {
    link_pump(end->link, network->now_us);
    for (LinkEvent event; link_next(end->link, &event); end->last = event)
      end->counts[event.type]++;
    link_flush(end->link);
  }
  clock_sleep_until(clock_now_us() + 1000);
}

static void await(Network *network, End *end, LinkEventType type) {
  int before = end->counts[type];
  for (int round = 0; round < MOST_ROUNDS && end->counts[type] == before; round++)
    exchange(network);
  assert_int_equal(end->counts[type], before + 1);
}

static End *dial(Network *network, LinkEventType outcome) {
  Error error;
  End *client = &network->ends[network->count++];
  client->link = secure_link_client(&network->address, &error);
  link_dial(client->link);
  await(network, client, outcome);
  return client;
}

// Asks to connect from 127.0.1.`source`, and never answers. Returns how many were refused.
static int half_open(Network *network, int source, int count) {
  ENetAddress from = {.host = ENET_HOST_TO_NET_32(0x7f000100 + source)};
  ENetAddress to = {.host = ENET_HOST_TO_NET_32(LOOPBACK), .port = network->address.port};
  uint64_t before = network->ends[0].link->refusals;
  for (int i = 0; i < count; i++) {
    ENetHost *host = enet_host_create(&from, 1, 2, 0, 0);
    host->randomSeed = (enet_uint32)os_random(); // Or one on a reused port looks like a repeat.
    enet_host_connect(host, &to, 2, 0);
    enet_host_flush(host);
    enet_host_destroy(host);
  }
  exchange(network);
  return (int)(network->ends[0].link->refusals - before);
}

TEST(the_largest_messages_arrive_and_an_unreliable_one_is_one_datagram) {
  Network network = network_make((LinkLimits){4, 4});
  End *server = network.ends;
  End *client = dial(&network, LINK_OPENED);
  assert_int_equal(server->last.address, LOOPBACK);
  int peer = server->last.peer;
  for (int round = 0; round < 10; round++)
    exchange(&network);
  uint8_t *bytes = memory_alloc(MESSAGE_MAX_FROM_CLIENT, 4);
  for (End *from = server; from <= client; from++) {
    End *to = from == server ? client : server;
    uint64_t before = from->link->bytes_out;
    link_send(from->link, from == server ? peer : 0, DELIVER_UNRELIABLY, bytes,
              MESSAGE_MAX_UNRELIABLE);
    link_flush(from->link);
    assert_between(from->link->bytes_out - before, MESSAGE_MAX_UNRELIABLE, 1200);
    await(&network, to, LINK_MESSAGE);
    assert_int_equal(to->last.size, MESSAGE_MAX_UNRELIABLE);
  }
  link_send(client->link, 0, DELIVER_RELIABLY, bytes, MESSAGE_MAX_FROM_CLIENT);
  await(&network, server, LINK_MESSAGE);
  link_send(server->link, peer, DELIVER_RELIABLY, bytes, (size_t)4 * MESSAGE_MAX_FROM_CLIENT);
  await(&network, client, LINK_MESSAGE);
  assert_at_least(link_round_trip_ms(server->link, peer), 1);
  free(bytes);
  network_release(&network);
}

TEST(a_full_server_says_so_and_has_room_again_when_one_leaves) {
  Network network = network_make((LinkLimits){1, 8});
  End *first = dial(&network, LINK_OPENED);
  assert_holds(dial(&network, LINK_CLOSED)->link->failure, "is full");
  assert_int_equal(network.ends[0].link->refusals, 1);
  link_close(first->link, 0);
  await(&network, network.ends, LINK_CLOSED);
  assert_null(dial(&network, LINK_OPENED)->link->failure);
  assert_int_equal(network.ends[0].counts[LINK_OPENED], 2);
  network_release(&network);
}

TEST(one_address_gets_only_its_share) {
  Network network = network_make((LinkLimits){8, 2});
  dial(&network, LINK_OPENED);
  dial(&network, LINK_OPENED);
  assert_holds(dial(&network, LINK_CLOSED)->link->failure, "too many connections");
  network_release(&network);
}

TEST(half_open_connections_are_limited_and_soon_forgotten) {
  Network network = network_make((LinkLimits){8, 2});
  assert_int_equal(half_open(&network, 1, 6), 2);
  network.now_us += 3 * MICROSECONDS;
  assert_int_equal(half_open(&network, 1, 1), 1);
  network.now_us += 2 * MICROSECONDS;
  assert_int_equal(half_open(&network, 1, 0), 4);
  assert_int_equal(half_open(&network, 1, 4), 0);
  assert_int_equal(network.ends[0].counts[LINK_OPENED], 0);
  network_release(&network);
}

TEST(a_newcomer_displaces_a_half_open_connection_and_no_player) {
  Network network = network_make((LinkLimits){2, 1000});
  End *player = dial(&network, LINK_OPENED);
  assert_int_equal(half_open(&network, 1, 1 + LINK_SPARE_SLOTS + 5), 5);
  network.now_us += MICROSECONDS;
  dial(&network, LINK_OPENED);
  link_send(player->link, 0, DELIVER_RELIABLY, (const uint8_t *)"x", 1);
  await(&network, network.ends, LINK_MESSAGE);
  network_release(&network);
}

TEST(handshakes_from_one_address_have_a_rate) {
  Network network = network_make((LinkLimits){8, 1});
  End *client = dial(&network, LINK_OPENED);
  for (int more = 0; more < 3; more++) {
    link_dial(client->link);
    await(&network, client, LINK_OPENED);
  }
  uint64_t before = network.ends[0].link->refusals;
  link_dial(client->link);
  for (int round = 0; round < 20; round++)
    exchange(&network);
  assert_int_equal(client->counts[LINK_OPENED], 4);
  assert_at_least(network.ends[0].link->refusals, before + 1);
  network.now_us += MICROSECONDS;
  await(&network, client, LINK_OPENED);
  network_release(&network);
}

TEST(a_server_that_comes_back_with_another_key_is_refused) {
  Network network = network_make((LinkLimits){4, 4});
  End *client = dial(&network, LINK_OPENED);
  link_destroy(network.ends[0].link);
  serve(&network, (LinkLimits){4, 4});
  await(&network, client, LINK_CLOSED); // The old server's goodbye.
  link_dial(client->link);
  await(&network, client, LINK_CLOSED);
  assert_non_null(client->link->failure);
  assert_holds(client->link->failure, "another key");
  assert_int_equal(client->counts[LINK_OPENED], 1);
  network_release(&network);
}

TEST(requests_to_connect_from_all_addresses_have_a_rate) {
  Network network = network_make((LinkLimits){8, 1000000});
  ConnectionLimiter *gate = memory_alloc(1, sizeof *gate);
  limiter_begin(gate, ((Transport *)network.ends[0].link)->host, (LinkLimits){8, 1000000});
  for (int second = 0; second < 2; second++) {
    int admitted = 0;
    limiter_advance(gate, second * MICROSECONDS);
    for (enet_uint32 address = 1; address <= 5000; address++)
      admitted += limiter_admits(gate, address);
    assert_int_equal(admitted, second ? 2000 : 4000);
  }
  limiter_end(gate);
  free(gate);
  network_release(&network);
}

TEST(handshakes_wait_their_turn) {
  enum { CLIENTS = 20 };

  Network network = network_make((LinkLimits){CLIENTS, CLIENTS});
  Link *server = network.ends[0].link;
  Link *clients[CLIENTS];
  Error error;
  LinkEvent event;
  for (int i = 0; i < CLIENTS; i++) {
    clients[i] = secure_link_client(&network.address, &error);
    link_dial(clients[i]);
  }
  int opened = 0;
  for (int round = 0; round < MOST_ROUNDS && opened < CLIENTS; round++) {
    int before = opened;
    for (int i = 0; i < CLIENTS; i++)
      for (link_pump(clients[i], 0); link_next(clients[i], &event);)
        continue;
    for (link_pump(server, 0); link_next(server, &event);)
      opened += event.type == LINK_OPENED;
    assert_at_most(opened - before, 12);
    clock_sleep_until(clock_now_us() + 10000);
  }
  assert_int_equal(opened, CLIENTS);
  for (int i = 0; i < CLIENTS; i++)
    link_destroy(clients[i]);
  network_release(&network);
}

TEST(answers_to_discovery_have_a_rate) {
  Network network = network_make((LinkLimits){1, 1});
  Link *server = network.ends[0].link;
  server->discovery_reply = (const uint8_t *)"x";
  server->discovery_reply_size = 1;
  DiscoverySocket *discovery = discovery_create();
  for (int i = 0; i < 30; i++)
    discovery_ask(discovery, &network.address);
  int answers = 0;
  int rounds = 0;
  for (; rounds < MOST_ROUNDS && answers == 0; rounds++)
    for (exchange(&network); discovery_next(discovery, &(Address){0}, &(size_t){0});)
      answers++;
  assert_between(answers, 1, 8 * rounds);
  discovery_destroy(discovery);
  network_release(&network);
}
