// A real host and real sessions in one process, on simulated time, each behind a link that a test
// can spoil.
#pragma once

#include "client/bot/pilot.h"
#include "client/loadtest/histogram.h"
#include "proto/link/address.h"
#include "proto/link/impaired_link.h"
#include "server/host/host.h"
#include "server/host/host_state.h"
#include "server/room/requests.h"
#include "server/sim/lineup.h"

enum { TEST_CLIENTS_MAX = 8 };

typedef struct TestClient {
  Session *session;
  Impairment impairment;
  Pilot pilot;
  bool is_bot;                   // Otherwise it holds `input`...
  Input (*script)(int64_t tick); // ...or does what this says.
  int64_t script_from;
  Input input;
  bool stalled;
  int64_t frame_us, next_frame_us; // It is updated this often.
  bool updated;                    // In the last test_server_step.
  Histogram corrections;
  double worst_latency_ms; // From an input until a snapshot showed it applied.
  Histogram latency_ms;
  int answers[64]; // Counted by AnswerCode.
  int events[EVENT_TYPE_COUNT];
  Notice notice; // The last.
  int notice_count;
} TestClient;

typedef struct TestServer {
  Link *link;
  Address address; // Its port is 0 unless the links are real.
  HostConfig config;
  char level[PATH_SIZE], data[PATH_SIZE];
  Host *host;
  bool host_paused;
  RouteBook routes;
  TestClient clients[TEST_CLIENTS_MAX];
  int count;
  int64_t now_us;
  uint64_t seed;
  Clumsiness clumsiness;
  const Identity *identity; // For the clients that join next; NULL for guests.
} TestServer;

static const Impairment CLEAN_LINK = {0};
static const Impairment BAD_LINK = {.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5};
static const Impairment AWFUL_LINK = {.rtt_ms = 300, .jitter_ms = 20, .loss_percent = 15};

TestServer *test_server_begin(const char *level, uint64_t seed);
TestServer *test_server_begin_as(HostConfig config, uint64_t seed);
// Over ENet, whose clock the test has to make up too. A guest's impairment does nothing.
TestServer *test_server_begin_on_loopback(HostConfig config);
TestServer *test_server_begin_with_text(const char *yaml);
// Stops the host, and starts another with its config. Its players notice only afterwards.
void test_server_restart(TestServer *server);
void test_server_end(TestServer *server);

TestClient *test_server_join(TestServer *server, Hello hello, Impairment impairment);
void test_server_join_two(TestServer *server, Impairment impairment,
                          bool bots); // And waits until they play.
// Another client in the place of one that has left.
TestClient *test_server_rejoin(TestServer *server, TestClient *client, Hello hello,
                               Impairment impairment);
void test_client_leave(TestClient *client);

void test_server_step(TestServer *server); // A quarter of a tick.
void test_server_run(TestServer *server, double seconds);
bool test_server_run_to_finish(TestServer *server, double max_seconds);

// Calls `watch` after each tick of each room, until it is set to NULL.
static inline void test_server_watch(TestServer *server, void (*watch)(void *, const Room *),
                                     void *context) {
  server->host->after_room_tick = watch;
  server->host->after_room_tick_context = context;
}

static inline Room *test_server_room(const TestServer *server) {
  return server->host->rooms.at[0];
}

static inline Sim *test_server_sim(const TestServer *server) {
  return test_server_room(server)->sim;
}
