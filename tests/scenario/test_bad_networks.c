// A game over ENet on loopback, while clocks misbehave and other clients do. This program has
// clocks of its own, which ENet reads too, so no test waits and the machine's are left alone.
#include <sched.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

#include "common/schema/writer.h"
#include "proto/link/backlog.h"
#include "proto/link/packet_filter.h"
#include "proto/link/secure_link.h"
#include "proto/link/transport.h"
#include "tests/support/caps.h"
#include "tests/support/scratch.h"
#include "tests/support/slow_line.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static const int64_t HOUR_US = 3600 * MICROSECONDS;

static _Atomic int64_t steady_us, wall_ahead_us;

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
int clock_gettime(clockid_t clock, struct timespec *now) {
  if (clock != CLOCK_MONOTONIC && clock != CLOCK_REALTIME)
    return (int)syscall(SYS_clock_gettime, clock, now);
  int64_t now_us = steady_us + (clock == CLOCK_REALTIME ? wall_ahead_us : 0);
  *now = (struct timespec){now_us / MICROSECONDS, now_us % MICROSECONDS * 1000};
  return 0;
}

int gettimeofday(struct timeval *now, void *zone) {
  (void)zone;
  int64_t now_us = steady_us + wall_ahead_us;
  *now = (struct timeval){now_us / MICROSECONDS, now_us % MICROSECONDS};
  return 0;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)

static void run(TestServer *server, double seconds) {
  for (int64_t end_us = server->now_us + (int64_t)(seconds * MICROSECONDS);
       server->now_us < end_us;) {
    test_server_step(server);
    steady_us = server->now_us;
    sched_yield(); // The kernel may have left datagrams for a thread of its own.
  }
}

static TestClient *arrive(TestServer *server, Hello hello) {
  TestClient *client = test_server_join(server, hello, CLEAN_LINK);
  run(server, 1);
  assert_int_equal(client->session->connection.status, SESSION_PLAYING);
  return client;
}

static TestServer *begin(int64_t start_us) {
  steady_us = start_us;
  wall_ahead_us = 0;
  TestServer *server = test_server_begin_on_loopback((HostConfig){.level = "workbench"});
  server->now_us = start_us;
  arrive(server, (Hello){.seats = 1});
  arrive(server, (Hello){.seats = 1});
  return server;
}

// Both channels work, in both directions.
static void assert_game_goes_on(TestServer *server) {
  int heard = server->clients[1].notice_count;
  session_request(server->clients[0].session, &(Request){.type = REQUEST_CHAT, .text = "hello"});
  run(server, 0.5);
  assert_int_equal(server->clients[1].notice_count, heard + 1);
  for (int i = 0; i < 2; i++) {
    assert_at_most(test_server_sim(server)->tick - server->clients[i].session->replica.tick, 5);
    assert_at_least(test_server_room(server)->roster.members[i].newest_input,
                    test_server_sim(server)->tick);
  }
}

static void assert_undisturbed(TestServer *server) {
  assert_game_goes_on(server);
  for (int i = 0; i < 2; i++) {
    assert_int_equal(server->clients[i].session->connection.reconnects, 0);
    assert_at_most(
        link_round_trip_ms(server->link, test_server_room(server)->roster.members[i].peer), 300);
  }
}

// What is sent meanwhile waits to be acknowledged, which is when ENet looks at its clock.
static void hold_up_a_guest(TestServer *server) {
  server->clients[1].stalled = true;
  session_request(server->clients[0].session, &(Request){.type = REQUEST_PING});
  run(server, 0.1);
}

TEST(milliseconds_wrap_at_31_and_32_bits_unnoticed) {
  for (int bits = 31; bits <= 32; bits++)
    for (int64_t before_ms = 100; before_ms < 3000; before_ms += 650) {
      TestServer *server = begin(((INT64_C(1) << bits) - before_ms) * 1000);
      hold_up_a_guest(server);
      server->clients[1].stalled = false;
      run(server, 0.2);
      for (int i = 0; i < 3; i++)
        assert_game_goes_on(server);
      run(server, before_ms == 100 ? 25 : 0);
      assert_undisturbed(server);
      test_server_end(server);
    }
}

TEST(the_wall_clock_jumps_by_hours_unnoticed) {
  static const int hours[] = {5, -5, -30, 1000, 0};
  TestServer *server = begin(100 * HOUR_US);
  for (int i = 0; i < COUNT_OF(hours); i++) {
    hold_up_a_guest(server);
    wall_ahead_us = hours[i] * HOUR_US;
    run(server, 0.1);
    server->clients[1].stalled = false;
    run(server, 5);
    assert_undisturbed(server);
  }
  test_server_end(server);
}

TEST(the_game_goes_on_after_any_process_is_paused) {
  TestServer *server = begin(HOUR_US);
  const Sim *sim = test_server_sim(server);
  for (int seconds = 10; seconds <= 40; seconds += 30)
    for (int who = 1; who <= 3; who++) {
      hold_up_a_guest(server);
      server->host_paused = who & 1;
      server->clients[1].stalled = who & 2;
      run(server, seconds);
      server->host_paused = server->clients[1].stalled = false;
      run(server, 8);
      assert_ptr_equal(test_server_sim(server), sim);
      assert_game_goes_on(server);
    }
  test_server_end(server);
}

static ENetPeer *enet_peer_of(const Link *link, int peer) {
  return &((const Transport *)link)->host->peers[peer];
}

static int hear_nothing(ENetHost *host, ENetEvent *event) {
  (void)host;
  (void)event;
  return 1;
}

TEST(a_client_that_asks_and_never_reads_is_dropped_before_much_waits) {
  TestServer *server = begin(HOUR_US);
  TestClient *greedy = arrive(server, (Hello){.seats = 2});
  const Member *member = server->host->rooms.at[1]->roster.members;
  enet_peer_of(greedy->session->connection.link, 0)->host->intercept = hear_nothing;
  for (int round = 0; member->is_connected && round < 80;
       round++) {                                          // Sooner than ENet would give up.
    greedy->session->connection.heard_us = server->now_us; // Nor does it.
    for (int i = 0; i < (round < 10 ? 100 : 20); i++)      // Each is refused, in words.
      session_request(greedy->session, &(Request){.type = REQUEST_UNDO});
    link_flush(greedy->session->connection.link);
    run(server, 0.1);
  }
  assert_false(member->is_connected);
  assert_int_equal(server->link->refusals, 1);
  assert_undisturbed(server);
  test_server_end(server);
}

TEST(a_slow_reader_is_dropped_at_the_limit_and_one_that_keeps_up_is_not) {
  enum { SIZE = 20000 };

  static uint8_t unknown[SIZE] = {0x92, 99, 0xc5, (SIZE - 5) >> 8, (SIZE - 5) & 0xff};
  TestServer *server = begin(HOUR_US);
  TestClient *reader = arrive(server, (Hello){.seats = 2});
  const Member *member = server->host->rooms.at[1]->roster.members;
  caps_begin();
  for (int sent = 0; sent < 3 * BACKLOG_MAX_BYTES; sent += SIZE) {
    link_send(server->link, member->peer, DELIVER_RELIABLY, unknown, SIZE);
    run(server, 0.1);
  }
  assert_true(member->is_connected);
  reader->frame_us = MICROSECONDS / 2;
  int sent = 0;
  for (; member->is_connected && sent < 10 * BACKLOG_MAX_BYTES; sent += SIZE) {
    link_send(server->link, member->peer, DELIVER_RELIABLY, unknown, SIZE);
    run(server, 0.02);
  }
  assert_between(sent, BACKLOG_MAX_BYTES, 2 * BACKLOG_MAX_BYTES);
  caps_end();
  assert_undisturbed(server);
  reader->frame_us = MICROSECONDS / 60;
  run(server, 8);
  assert_true(member->is_connected); // It came back by itself.
  test_server_end(server);
}

// Sends a command with no data, as if from `from`.
static void forge(const ENetPeer *from, ENetProtocol command, int copies) {
  enet_uint16 head = ENET_HOST_TO_NET_16(
      from->outgoingPeerID | from->outgoingSessionID << ENET_PROTOCOL_HEADER_SESSION_SHIFT);
  size_t size = enet_protocol_command_size(command.header.command);
  uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
  memcpy(bytes, &head, sizeof head);
  for (int i = 0; i < copies; i++) {
    memcpy(bytes + sizeof head + i * size, &command, size);
    if (command.header.command == ENET_PROTOCOL_COMMAND_SEND_RELIABLE)
      command.header.reliableSequenceNumber =
          ENET_HOST_TO_NET_16(ENET_NET_TO_HOST_16(command.header.reliableSequenceNumber) + 1);
  }
  enet_socket_send(from->host->socket, &from->address,
                   &(ENetBuffer){.data = bytes, .dataLength = sizeof head + copies * size}, 1);
}

static size_t count_early(const ENetPeer *peer) {
  return enet_list_size(&peer->channels[0].incomingReliableCommands);
}

TEST(false_fragments_and_packets_out_of_order_take_little_memory) {
  TestServer *server = begin(HOUR_US);
  TestClient *vandal = arrive(server, (Hello){.seats = 2});
  const Member *member = server->host->rooms.at[1]->roster.members;
  const ENetPeer *ends[] = {enet_peer_of(vandal->session->connection.link, 0),
                            enet_peer_of(server->link, member->peer)};
  caps_begin();
  for (int from = 0; from < 2; from++) {
    forge(ends[from],
          (ENetProtocol){.sendFragment = {.header = {ENET_PROTOCOL_COMMAND_SEND_FRAGMENT, 0,
                                                     ENET_HOST_TO_NET_16(500)},
                                          .startSequenceNumber = ENET_HOST_TO_NET_16(500),
                                          .fragmentCount = ENET_HOST_TO_NET_32(1 << 20),
                                          .totalLength = ENET_HOST_TO_NET_32(1)}},
          1);
    forge(ends[from],
          (ENetProtocol){
              .header = {ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 0, ENET_HOST_TO_NET_16(600)}},
          100);
    run(server, 0.1);
    assert_int_equal(count_early(ends[1 - from]), 0);
  }
  for (int from = 0; from < 2; from++) {
    int most = from ? CLIENT_MAX_EARLY : SERVER_MAX_EARLY;
    for (int number = 0; number < 2 * most; number += 32) {
      forge(ends[from],
            (ENetProtocol){.header = {ENET_PROTOCOL_COMMAND_SEND_RELIABLE, 0,
                                      ENET_HOST_TO_NET_16(1000 + number)}},
            32);
      run(server, 0.001);
    }
    assert_int_equal(count_early(ends[1 - from]), most);
  }
  caps_end();
  run(server, 8);
  assert_undisturbed(server);
  assert_int_equal(vandal->session->connection.reconnects, 1);
  test_server_end(server);
}

static const char *write_huge_level(int boxes) {
  Writer text = {0};
  writer_add(&text, "seats: [{character: spider, at: [0, 1, 0]}]\nentities:\n");
  for (int i = 0; i < boxes; i++)
    writer_add(&text, "- {kind: box, at: [%d, -0.5, %d], size: [1.5, 1, 1.5]}\n", i % 250 * 2,
               i / 250 * 2);
  const char *path = scratch_write("huge.yaml", text.text);
  free(text.text);
  return path;
}

TEST(a_level_of_49000_entities_is_joined_over_256_kilobits_a_second) {
  static const int queue_ms[] = {50, 200, 5000};
  steady_us = HOUR_US;
  wall_ahead_us = 0;
  TestServer *server =
      test_server_begin_on_loopback((HostConfig){.level = write_huge_level(49000)});
  server->now_us = HOUR_US;
  Address direct = server->address;
  for (int i = 0; i < COUNT_OF(queue_ms); i++) {
    server->address = direct;
    SlowLine *line = slow_line_create(&server->address, 256000, queue_ms[i]);
    TestClient *client = test_server_join(server, (Hello){.private_room = true}, CLEAN_LINK);
    const Session *session = client->session;
    int64_t start_us = server->now_us;
    double shown = 0;
    while (!replica_has_team(&session->replica) && session->connection.status != SESSION_ENDED) {
      run(server, 0.001);
      slow_line_update(line, server->now_us);
      double fraction = connection_download_fraction(&session->connection);
      assert_true(fraction >= shown || shown > 0.95); // It never starts again.
      shown = real_max(shown, fraction);
      assert_at_most(server->now_us - start_us, 600 * MICROSECONDS);
    }
    print_message("queue of %d ms: %.0f s for %.1f MB\n", queue_ms[i],
                  (double)(server->now_us - start_us) / MICROSECONDS,
                  (double)session->connection.link->bytes_in / 1e6);
    assert_string_equal(session->connection.why_ended.text, "");
    assert_int_equal(session->replica.level->entity_count, 49000);
    assert_at_least(shown, 0.95);
    test_client_leave(client);
    slow_line_destroy(line);
  }
  test_server_end(server);
}
