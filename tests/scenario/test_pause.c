// What a team shares online: a pause by agreement, and each other's ping.
#include "common/content/level_files.h"
#include "server/room/pause.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static void ask(TestServer *server, int client, RequestType type) {
  session_request(server->clients[client].session,
                  &(Request){.type = type, .seat = client, .value = 1});
  test_server_run(server, 1);
}

static TestServer *begin_paused(Impairment impairment) {
  TestServer *server = test_server_begin("workbench", 1);
  test_server_join_two(server, impairment, false);
  test_server_run(server, 2);
  ask(server, 0, REQUEST_PAUSE);
  assert_int_equal(server->clients[0].session->replica.pause_seconds, 0);
  ask(server, 1, REQUEST_PAUSE);
  return server;
}

TEST(it_takes_everyone_to_pause_and_anyone_to_go_on_and_the_run_s_clock_stands_still) {
  TestServer *server = begin_paused(BAD_LINK);
  int64_t tick = test_server_sim(server)->tick;
  test_server_run(server, 200);
  assert_int_equal(test_server_sim(server)->tick, tick);
  for (int i = 0; i < 2; i++) {
    assert_between(server->clients[i].session->replica.pause_seconds, 395, 402);
    assert_false(server->clients[i].session->replica.welcome.benched);
  }

  ask(server, 1, REQUEST_UNPAUSE);
  test_server_run(server, 1);
  server->clients[0].worst_latency_ms = 0;
  server->clients[0].input = input_make((Vec3){0, 0, 1}, VEC_ZERO, 0);
  test_server_run(server, 1);
  assert_at_least(test_server_sim(server)->team.characters[0].position.z, 3);
  assert_between(server->clients[0].worst_latency_ms, 1, 450);
  test_server_end(server);
}

TEST(a_pause_ends_by_itself_after_ten_minutes) {
  TestServer *server = begin_paused(CLEAN_LINK);
  int64_t tick = test_server_sim(server)->tick;
  test_server_run(server, 597);
  assert_int_equal(test_server_sim(server)->tick, tick);
  test_server_run(server, 4);
  assert_between(test_server_sim(server)->tick, tick + 30, tick + ticks_from_seconds(4));
  assert_int_equal(server->clients[0].session->replica.pause_seconds, 0);
  test_server_end(server);
}

// A vote becomes unanimous in any tick, such as the one in which the last other player goes idle.
TEST(a_level_is_saved_during_a_pause_whichever_tick_it_began_in) {
  TestServer *server = test_server_begin(EMPTY_LEVEL, 1);
  TestClient *builder = test_server_join(server, (Hello){.creative = true}, CLEAN_LINK);
  test_server_run(server, 1);
  assert_int_equal(test_server_sim(server)->tick % SNAPSHOT_INTERVAL, 0);
  pause_begin(test_server_room(server));
  session_request(builder->session, &(Request){.type = REQUEST_SAVE, .text = "paused"});
  test_server_run(server, 1);
  assert_int_equal(builder->answers[ANSWER_SAVED], 1);
  test_server_end(server);
}

static int round_trip_ms(const Link *link, int peer) {
  (void)link;
  return 2 + 120 * peer;
}

TEST(each_player_sees_every_seat_s_ping_in_the_lobby) {
  TestServer *server = test_server_begin("workbench", 1);
  LinkType measured = *server->link->type; // A link in memory has no round trip of its own.
  measured.round_trip_ms = round_trip_ms;
  server->link->type = &measured;
  TestClient *near = test_server_join(server, (Hello){.seats = 1, .lobby = true}, CLEAN_LINK);
  test_server_run(server, 1);
  test_server_join(server, (Hello){.seats = 1, .lobby = true}, CLEAN_LINK);
  test_server_run(server, 6);
  assert_int_equal(near->session->replica.seats[0].ping_ms, 2);
  assert_int_equal(near->session->replica.seats[1].ping_ms, 122);
  test_server_end(server);
}
