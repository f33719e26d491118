// What a host keeps from one process to the next, and the limits that take minutes to lift.
#include "common/base/text.h"
#include "server/host/persistence.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define TRACK_TO(z)                                                                                \
  LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(1, 0.5, 0),                                                  \
        FLOOR "{kind: checkpoint, at: [0, 1, 10]}, {kind: finish, at: [0, 1, " #z "]}")

enum { CHECKPOINT_Z = 10 };

// Its players notice only when the next host is up.
static void replace_host(TestServer *server, const char *folder, const char *yaml, bool embedded) {
  HostConfig config = {.level = scratch_write("track.yaml", yaml),
                       .max_players = 4,
                       .data = scratch_path(folder),
                       .embedded = embedded,
                       .waits_for_jobs = true};
  Error error;
  host_destroy(server->host);
  server->host = host_create(&config, server->link, &error);
  assert_non_null(server->host);
}

static TestServer *begin(const char *folder, const char *yaml, bool embedded) {
  TestServer *server = test_server_begin_with_text(yaml);
  replace_host(server, folder, yaml, embedded);
  return server;
}

static TestClient *arrive(TestServer *server, Hello hello) {
  TestClient *client = test_server_join(server, hello, CLEAN_LINK);
  test_server_run(server, 0.5);
  return client;
}

static void ask(TestServer *server, TestClient *client, Request request) {
  session_request(client->session, &request);
  test_server_run(server, 0.5);
}

static LevelSummary card_of(TestServer *server, TestClient *client) {
  ask(server, client, (Request){.type = REQUEST_LEVELS});
  return client->session->replica.level_list->at[0];
}

static TestClient *play_to_checkpoint(TestServer *server) {
  TestClient *client = arrive(server, (Hello){.seats = 2});
  client->input.move_z = INPUT_MOVE_SCALE;
  while (!client->events[EVENT_CHECKPOINT])
    test_server_step(server);
  client->input.move_z = 0;
  return client;
}

static int64_t finish(TestServer *server, TestClient *client) {
  client->input.move_z = INPUT_MOVE_SCALE;
  assert_true(test_server_run_to_finish(server, 20));
  return test_server_sim(server)->progress.finish_tick -
         test_server_sim(server)->progress.start_tick;
}

TEST(local_play_resumes_from_its_checkpoint_and_keeps_its_best_time) {
  TestServer *server = begin("local", TRACK_TO(30), true);
  play_to_checkpoint(server);
  test_server_end(server);

  server = begin("local", TRACK_TO(30), true);
  TestClient *client = arrive(server, (Hello){.seats = 2});
  assert_true(card_of(server, client).can_resume);
  assert_near(client->session->replica.team.characters[0].position.z, 0, 1);
  ask(server, client, (Request){.type = REQUEST_RESUME});
  assert_near(client->session->replica.team.characters[0].position.z, CHECKPOINT_Z, 1);
  int64_t ticks = finish(server, client);
  test_server_end(server);

  server = begin("local", TRACK_TO(30), true);
  LevelSummary card = card_of(server, arrive(server, (Hello){.seats = 2}));
  assert_false(card.can_resume);
  assert_int_equal(card.best_ticks, ticks);
  test_server_end(server);
}

TEST(a_changed_level_has_neither_bookmark_nor_best_time) {
  TestServer *server = begin("changed", TRACK_TO(30), true);
  TestClient *client = play_to_checkpoint(server);
  finish(server, client);
  ask(server, client, (Request){.type = REQUEST_AGAIN});
  test_server_run(server, 2);
  LevelSummary card = card_of(server, client);
  assert_true(card.can_resume && card.best_ticks > 0);
  test_server_end(server);

  server = begin("changed", TRACK_TO(31), true);
  client = arrive(server, (Hello){.seats = 2});
  card = card_of(server, client);
  assert_true(!card.can_resume && card.best_ticks == 0);
  ask(server, client, (Request){.type = REQUEST_RESUME});
  assert_holds(client->notice.text, "no saved checkpoint");
  test_server_end(server);
}

TEST(neither_a_slower_run_nor_an_assisted_one_takes_the_record) {
  TestServer *server = begin("record", TRACK_TO(30), false);
  TestClient *client = arrive(server, (Hello){.seats = 2});
  test_server_run(server, 3);
  int64_t best = finish(server, client);

  client->input.move_z = 0;
  ask(server, client, (Request){.type = REQUEST_AGAIN});
  test_server_run(server, 6);
  assert_at_least(finish(server, client), best + 1);

  ask(server, client, (Request){.type = REQUEST_AGAIN});
  ask(server, client, (Request){.type = REQUEST_ASSISTS, .value = 2});
  assert_at_most(finish(server, client), best - 1);
  replace_host(server, "record", TRACK_TO(30), false);
  assert_int_equal(level_entry_best(server->host->catalogue.entries[0]).ticks, best);

  test_server_end(server);
}

TEST(a_client_comes_back_by_itself_after_a_restart) {
  TestServer *server = begin("restart", TRACK_TO(30), false);
  TestClient *client = play_to_checkpoint(server);
  Welcome before = client->session->replica.welcome;
  replace_host(server, "restart", TRACK_TO(30), false);
  test_server_run(server, 10);
  assert_int_equal(client->session->connection.status, SESSION_PLAYING);
  assert_string_equal(client->session->replica.welcome.room, before.room);
  assert_near(client->session->replica.team.characters[0].position.z, CHECKPOINT_Z, 1);

  replace_host(server, "restart", TRACK_TO(31), false);
  test_server_run(server, 10);
  assert_string_equal(client->session->replica.welcome.room, before.room);
  assert_near(client->session->replica.team.characters[0].position.z, 0, 1);
  finish(server, client);
  test_server_end(server);
}

TEST(a_room_that_nobody_comes_back_to_is_forgotten) {
  TestServer *server = begin("forgotten", TRACK_TO(30), false);
  TestClient *client = play_to_checkpoint(server);
  client->stalled = true;
  replace_host(server, "forgotten", TRACK_TO(30), false);
  test_server_run(server, SEAT_KEPT_SECONDS - 5);
  assert_non_null(saved_rooms_find(&server->host->persistence.saved_rooms,
                                   client->session->replica.welcome.room));
  test_server_run(server, 10);
  replace_host(server, "forgotten", TRACK_TO(30), false);
  assert_null(saved_rooms_find(&server->host->persistence.saved_rooms,
                               client->session->replica.welcome.room));
  test_server_end(server);
}

TEST(wrong_tries_come_back_at_the_allowed_rate) {
  AddressLimits limits = {.allowance = DEFAULT_PER_ADDRESS};

  enum { MINUTES = 10 };

  int tries = 0;
  for (int64_t tick = 0; tick < (int64_t)MINUTES * 60 * TICKS_PER_SECOND; tick++) {
    for (; address_limits_allow(&limits, 1, USE_WRONG_TRY, tick); tries++)
      address_limits_count(&limits, 1, USE_WRONG_TRY, tick);
    assert_true(address_limits_allow(&limits, 2, USE_WRONG_TRY, tick));
    address_limits_sweep(&limits, tick);
  }
  assert_near(tries, DEFAULT_PER_ADDRESS * (MINUTES + 1), 1);
  address_limits_release(&limits);
}

TEST(many_addresses_take_bounded_memory_and_are_forgotten) {
  AddressLimits limits = {.allowance = DEFAULT_PER_ADDRESS};
  address_limits_count_rooms(&limits, 1, DEFAULT_PER_ADDRESS);
  for (uint32_t address = 2; address < 2 * KNOWN_ADDRESSES_MAX; address++)
    if (address_limits_allow(&limits, address, USE_WRONG_TRY, 0))
      address_limits_count(&limits, address, USE_WRONG_TRY, 0);
  assert_int_equal(limits.known.count, KNOWN_ADDRESSES_MAX);
  assert_false(address_limits_allow(&limits, 2 * KNOWN_ADDRESSES_MAX, USE_WRONG_TRY, 0));
  for (int64_t tick = 0; tick < (int64_t)600 * TICKS_PER_SECOND; tick++)
    address_limits_sweep(&limits, tick);
  assert_int_equal(limits.known.count, 1);
  assert_false(address_limits_may_open_room(&limits, 1));
  address_limits_release(&limits);
}
