// Those who only watch.
#include "client/session/render_state.h"
#include "common/base/text.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static void meddle(Session *session, int round) {
  Error error;
  for (int type = 0; type <= REQUEST_RESUME; type++)
    if (type != REQUEST_LEAVE)
      session_request(session, &(Request){.type = type, .value = round % 4, .text = "basement"});
  session_edit(session, &(Edit){.at = &(Blueprint){.uid = 1}, .count = 1}, &error);
  session_request_blade_run(session, &(BladeRunSpec){.blades = 2, .ways = 1});
}

static uint64_t play(bool watched) {
  TestServer *server = test_server_begin("workbench", 1);
  test_server_join_two(server, CLEAN_LINK, true);
  TestClient *watcher =
      watched ? test_server_join(server, (Hello){.spectate = true, .creative = true}, BAD_LINK)
              : NULL;
  for (int round = 0; round < 20; round++) {
    test_server_run(server, 1);
    if (watcher)
      meddle(watcher->session, round);
  }
  assert_int_equal(server->clients[0].notice_count, 0);
  if (watcher) {
    RenderState render_state;
    session_render_interpolated(watcher->session, &render_state);
    assert_between(test_server_sim(server)->tick - render_state.moment.tick, 4, 20);
    assert_at_most(vec_distance(render_state.team.characters[0].position,
                                test_server_sim(server)->team.characters[0].position),
                   6);
  }
  uint64_t hash = sim_hash(test_server_sim(server));
  test_server_end(server);
  return hash;
}

TEST(a_game_is_the_same_to_the_bit_whatever_a_spectator_asks_for) {
  assert_int_equal(play(true), play(false));
}

TEST(a_spectator_neither_keeps_a_room_s_time_running_nor_the_room_open) {
  TestServer *server = test_server_begin("workbench", 1);
  test_server_join_two(server, CLEAN_LINK, false);
  const Session *watching =
      test_server_join(server, (Hello){.spectate = true}, CLEAN_LINK)->session;
  server->clients[0].stalled = server->clients[1].stalled = true;
  test_server_run(server, 20);
  int64_t tick = test_server_sim(server)->tick;
  test_server_run(server, 20);
  assert_int_equal(test_server_sim(server)->tick, tick);
  assert_true(watching->connection.status == SESSION_PLAYING &&
              watching->connection.reconnects == 0);
  test_server_run(server, SEAT_KEPT_SECONDS);
  assert_holds(watching->connection.why_ended.text, "the players have left");
  assert_int_equal(server->host->rooms.count, 0);
  test_server_end(server);
}

TEST(a_private_room_is_watched_only_with_its_code_and_its_password) {
  TestServer *server = test_server_begin("workbench", 1);
  const Session *playing =
      test_server_join(server, (Hello){.seats = 2, .room_password = "silk"}, CLEAN_LINK)->session;
  test_server_run(server, 1);
  Hello hellos[] = {{.spectate = true, .room_password = "silk"},
                    {.spectate = true},
                    {.spectate = true, .room_password = "silk"}};
  const int32_t refusals[] = {REFUSED_NO_ROOM, REFUSED_ROOM_PASSWORD, 0};
  for (int i = 0; i < COUNT_OF(hellos); i++) {
    text_copy(hellos[i].room, NAME_SIZE, i ? playing->replica.welcome.room : "");
    const Session *watching = test_server_join(server, hellos[i], CLEAN_LINK)->session;
    test_server_run(server, 1);
    assert_int_equal(watching->connection.refusal, refusals[i]);
    assert_int_equal(replica_has_team(&watching->replica), !refusals[i]);
  }
  test_server_end(server);
}
