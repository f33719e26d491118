// A client of the first release lists no capabilities. It is kept from what it could not read.
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-1, 0.4, 0) MOTH_AT(1, 0.4, 0)
#define PLAIN LEVEL(PAIR, FLOOR "{kind: crumb, id: crumb, at: [0, 1, 9], signal: got}")
#define WITH_MARBLE LEVEL(PAIR, FLOOR "{kind: marble, at: [0, 1, 9]}")

static TestClient *join_as_old(TestServer *server, Hello hello) {
  text_copy(hello.name, sizeof hello.name, "Old");
  TestClient *client = test_server_join(server, hello, CLEAN_LINK);
  client->session->connection.hello.capabilities = 0;
  test_server_run(server, 1);
  return client;
}

static void ask(TestServer *server, int client, Request request) {
  session_request(server->clients[client].session, &request);
  test_server_run(server, 1);
}

TEST(an_old_client_is_refused_at_the_door_and_opens_no_room) {
  const char *const levels[] = {WITH_MARBLE,
                                LEVEL(PAIR, "{kind: topple, at: [0, 0, 9], pull: true}"),
                                LEVEL(PAIR, "{kind: trigger, at: [0, 0, 9], when: marble}")};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestServer *server = test_server_begin_with_text(levels[i]);
    assert_holds(join_as_old(server, (Hello){.seats = 1})->session->connection.why_ended.text,
                 "too old for the level");
    assert_int_equal(server->host->rooms.count, 0);
    test_server_end(server);
  }
}

TEST(an_edit_that_someone_could_not_read_is_refused_until_they_leave) {
  TestServer *server = test_server_begin_with_text(PLAIN);
  TestClient *builder = test_server_join(server, (Hello){.seats = 1}, CLEAN_LINK);
  test_server_run(server, 1);
  TestClient *old = join_as_old(server, (Hello){.seats = 1});
  ask(server, 0, (Request){.type = REQUEST_GRANT, .value = 0});

  Error error;
  Blueprint marble = blueprint_make(KIND_marble);
  marble.is_new = true;
  for (int attempt = 0; attempt < 2; attempt++) {
    assert_true(session_edit(builder->session, &(Edit){.at = &marble, .count = 1}, &error));
    test_server_run(server, 2);
    assert_int_equal(test_server_sim(server)->level->body_count, attempt);
    assert_int_equal(builder->answers[ANSWER_CLIENT_TOO_OLD], 1);
    if (attempt > 0)
      break;
    assert_holds(builder->notice.text, "newer version of the game than Old has");
    assert_int_equal(old->session->connection.status, SESSION_PLAYING);
    test_client_leave(old);
    test_server_run(server, 1);
  }

  // A stranger with an old game is no longer matched with that room.
  assert_int_equal(join_as_old(server, (Hello){.seats = 1})->session->connection.status,
                   SESSION_PLAYING);
  assert_int_equal(server->host->rooms.count, 2);
  test_server_end(server);
}

TEST(a_level_that_someone_could_not_read_is_neither_chosen_nor_next) {
  scratch_write("data/levels/marbles.yaml", WITH_MARBLE);
  const char *plain = scratch_write(
      "plain.yaml",
      "next: marbles\n" LEVEL(PAIR, FLOOR "{kind: finish, at: [0, 1, 0], size: [9, 2, 9]}"));
  TestServer *server =
      test_server_begin_as((HostConfig){.level = plain, .data = scratch_path("data")}, 1);
  TestClient *owner = test_server_join(server, (Hello){.seats = 1, .lobby = true}, CLEAN_LINK);
  test_server_run(server, 1);
  Hello hello = {.seats = 1, .lobby = true};
  text_copy(hello.room, sizeof hello.room, owner->session->replica.welcome.room);
  TestClient *old = join_as_old(server, hello);
  ask(server, 0, (Request){.type = REQUEST_LEVEL, .text = "marbles"});
  assert_int_equal(owner->answers[ANSWER_CLIENT_TOO_OLD], 1);

  for (int client = 0; client < 2; client++)
    ask(server, client, (Request){.type = REQUEST_READY, .value = 1});
  assert_true(test_server_run_to_finish(server, 5));
  for (int client = 0; client < 2; client++)
    ask(server, client, (Request){.type = REQUEST_NEXT_LEVEL});
  assert_at_least(old->answers[ANSWER_CLIENT_TOO_OLD], 1);
  assert_string_equal(test_server_sim(server)->level->key, "plain");
  test_server_end(server);
}
