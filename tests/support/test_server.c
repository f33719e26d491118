#include "tests/support/test_server.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"
#include "tests/support/scratch.h"

enum { STEP_US = 4167, FRAME_US = 16667 };

static TestServer *start_host(TestServer *server, HostConfig config) {
  Error error;
  config.max_players = 6;
  config.waits_for_jobs = true;
  server->config = config;
  text_copy(server->level, PATH_SIZE, config.level);
  text_copy(server->data, PATH_SIZE, config.data ? config.data : "");
  server->host = host_create(&config, server->link, &error);
  if (server->host)
    return server;
  fprintf(stderr, "%s\n", error.text);
  abort();
}

void test_server_restart(TestServer *server) {
  char level[PATH_SIZE];
  char data[PATH_SIZE];
  HostConfig config = server->config;
  config.level = memcpy(level, server->level, PATH_SIZE);
  config.data = memcpy(data, server->data, PATH_SIZE);
  host_destroy(server->host);
  start_host(server, config);
}

TestServer *test_server_begin_as(HostConfig config, uint64_t seed) {
  TestServer *server = memory_alloc(1, sizeof *server);
  server->seed = seed;
  server->link = memory_link_listen(2 * TEST_CLIENTS_MAX);
  return start_host(server, config);
}

TestServer *test_server_begin_on_loopback(HostConfig config) {
  TestServer *server = memory_alloc(1, sizeof *server);
  ServerKey key;
  Error error;
  server_key_make(&key);
  server->address = (Address){.host = "127.0.0.1"};
  server->link = secure_link_listen(server->address.host, &server->address.port, &key,
                                    (LinkLimits){TEST_CLIENTS_MAX, DEFAULT_PER_ADDRESS}, &error);
  if (!server->link)
    abort();
  return start_host(server, config);
}

TestServer *test_server_begin(const char *level, uint64_t seed) {
  return test_server_begin_as((HostConfig){.level = level, .data = scratch_path("server")}, seed);
}

TestServer *test_server_begin_with_text(const char *yaml) {
  char path[] = "/tmp/dragline-level-XXXXXX";
  int file = mkstemp(path);
  if (file < 0 || write(file, yaml, strlen(yaml)) < 0)
    abort();
  close(file);
  TestServer *server = test_server_begin(path, 1);
  unlink(path);
  return server;
}

void test_client_leave(TestClient *client) {
  session_destroy(client->session);
  client->session = NULL;
}

void test_server_end(TestServer *server) {
  for (int i = 0; i < server->count; i++)
    test_client_leave(&server->clients[i]);
  host_destroy(server->host);
  link_destroy(server->link);
  route_book_release(&server->routes);
  free(server);
}

static Input play(void *context, Session *session, int seat) {
  TestClient *client = context;
  if (client->is_bot)
    return pilot_play(&client->pilot, session, seat);
  return client->script && session->tick + 1 >= client->script_from
             ? client->script(session->tick + 1)
             : client->input;
}

static void hear_event(void *context, const Event *event) {
  ((TestClient *)context)->events[event->type]++;
}

static void note_correction(void *context, double distance) {
  histogram_add(&((TestClient *)context)->corrections, distance);
}

static void hear_notice(void *context, const Notice *notice) {
  TestClient *client = context;
  client->notice = *notice;
  client->notice_count++;
  if (notice->type == NOTICE_ANSWER && notice->code < COUNT_OF(client->answers))
    client->answers[notice->code]++;
}

static void note_latency(void *context, double latency_ms) {
  TestClient *client = context;
  histogram_add(&client->latency_ms, latency_ms);
  client->worst_latency_ms = real_max(client->worst_latency_ms, latency_ms);
}

TestClient *test_server_join(TestServer *server, Hello hello, Impairment impairment) {
  return test_server_rejoin(server, &server->clients[server->count++], hello, impairment);
}

TestClient *test_server_rejoin(TestServer *server, TestClient *client, Hello hello,
                               Impairment impairment) {
  uint64_t seed = server->seed * TEST_CLIENTS_MAX + (uint64_t)(client - server->clients) + 1;
  *client = (TestClient){0};
  client->impairment = impairment;
  client->frame_us = FRAME_US;
  client->next_frame_us = server->now_us;
  client->pilot =
      pilot_make(&server->routes, server->clumsiness, seed, getenv("BOT_LOG") ? stdout : NULL);
  SessionConfig config = {.server = "the server",
                          .hello = hello,
                          .identity = server->identity,
                          .predict = true,
                          .hooks = {.context = client,
                                    .input = play,
                                    .event = hear_event,
                                    .notice = hear_notice,
                                    .corrected = note_correction,
                                    .applied = note_latency}};
  Error error;
  client->session = session_create(
      &config, server->address.port ? secure_link_client(&server->address, &error)
                                    : impaired_link_wrap(memory_link_client(server->link),
                                                         &client->impairment, seed));
  return client;
}

void test_server_join_two(TestServer *server, Impairment impairment, bool bots) {
  for (int i = 0; i < 2; i++) {
    TestClient *client = test_server_join(
        server, i ? (Hello){.name = "two", .seats = 1} : (Hello){.name = "one", .seats = 1},
        impairment);
    client->is_bot = bots;
    while (client->session->connection.status == SESSION_JOINING ||
           (client->session->connection.status == SESSION_PLAYING &&
            !replica_has_team(&client->session->replica)))
      test_server_step(server);
  }
}

void test_server_step(TestServer *server) {
  server->now_us += STEP_US;
  if (!server->host_paused)
    host_update(server->host, server->now_us);
  for (TestClient *client = server->clients; client < server->clients + server->count; client++) {
    client->updated =
        client->session && !client->stalled && server->now_us >= client->next_frame_us;
    if (client->updated)
      session_update(client->session, server->now_us);
    while (client->next_frame_us <= server->now_us)
      client->next_frame_us += client->frame_us;
  }
}

void test_server_run(TestServer *server, double seconds) {
  for (int64_t end_us = server->now_us + (int64_t)(seconds * MICROSECONDS);
       server->now_us < end_us;)
    test_server_step(server);
}

bool test_server_run_to_finish(TestServer *server, double max_seconds) {
  for (int64_t end_us = server->now_us + (int64_t)(max_seconds * MICROSECONDS);
       server->now_us < end_us && !test_server_sim(server)->progress.finish_tick;)
    test_server_step(server);
  return test_server_sim(server)->progress.finish_tick > 0;
}
