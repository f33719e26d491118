// How the game feels on a bad network, and how it comes back from a worse one.
#include <stdio.h>

#include "client/session/render_state.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define FLAT LEVEL(SPIDER_AT(-1, 0.5, 0) MOTH_AT(2, 0.5, 0), FLOOR)

static RenderState render_state;

static void wait_for_frame(TestServer *server, const TestClient *client) {
  do
    test_server_step(server);
  while (!client->updated);
}

static Vec3 drawn(const TestClient *client, int seat) {
  session_render_predicted(client->session, &render_state, NULL);
  return render_state.team.characters[seat].position;
}

// Runs to and fro along z and jumps, never far enough to tighten the rope.
static Input fidget(int64_t tick) {
  return input_make((Vec3){0, 0, tick / 23 % 2 ? 1 : -1}, VEC_ZERO,
                    tick % 69 < 9 ? BUTTON_JUMP : 0);
}

static Input shuffle(int64_t tick) {
  return input_make((Vec3){0, 0, tick / 17 % 2 ? 1 : -1}, VEC_ZERO, 0);
}

TEST(bots_finish_the_workbench_on_20_of_20_seeds_with_small_corrections) {
  double worst_p95 = 0;
  double worst_p99 = 0;
  static Histogram smoothing;
  for (uint64_t seed = 1; seed <= 20; seed++) {
    TestServer *server = test_server_begin("workbench", seed);
    test_server_join_two(server, BAD_LINK, true);
    for (int frame = 0; frame < 60 * 180 && !test_server_sim(server)->progress.finish_tick;
         frame++) {
      // How far the picture is from the prediction. A worse network makes this larger.
      wait_for_frame(server, &server->clients[0]);
      histogram_add(&smoothing, vec_length(server->clients[0].session->predictor.smoothing[1]));
    }
    assert_at_least(test_server_sim(server)->progress.launches, 1);
    assert_at_least(test_server_sim(server)->progress.finish_tick, 1);
    for (int i = 0; i < 2; i++) {
      worst_p95 = real_max(worst_p95, histogram_percentile(&server->clients[i].corrections, 95));
      worst_p99 = real_max(worst_p99, histogram_percentile(&server->clients[i].corrections, 99));
    }
    test_server_end(server);
  }
  printf("worst own correction: p95 %.4f, p99 %.4f; the partner is drawn off by p99 %.4f\n",
         worst_p95, worst_p99, histogram_percentile(&smoothing, 99));
  assert_at_most(worst_p95, 0.15);
  assert_at_most(worst_p99, 0.5);
  assert_between(histogram_percentile(&smoothing, 99), 0.01, 1.8);
}

TEST(the_workbench_can_be_won_at_300_ms_with_15_percent_loss) {
  for (uint64_t seed = 1; seed <= 3; seed++) {
    TestServer *server = test_server_begin("workbench", seed);
    test_server_join_two(server, AWFUL_LINK, true);
    assert_true(test_server_run_to_finish(server, 300));
    test_server_end(server);
  }
}

TEST(own_input_shows_in_the_next_frame_at_any_rate) {
  const int rates[] = {20, 60, 240};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    TestServer *server = test_server_begin_with_text(FLAT);
    test_server_join_two(server, BAD_LINK, false);
    TestClient *client = &server->clients[0];
    client->frame_us = MICROSECONDS / rates[i];
    test_server_run(server, 3);
    wait_for_frame(server, client);
    double before = drawn(client, 0).z;
    client->input.move_z = INPUT_MOVE_SCALE;
    wait_for_frame(server, client);
    session_render_predicted(client->session, &render_state, (Input[SEATS_MAX]){client->input});
    assert_true(render_state.team.characters[0].position.z > before);
    assert_true(test_server_sim(server)->team.characters[0].position.z == before);
    test_server_end(server);
  }
}

TEST(with_a_slack_rope_and_no_late_input_own_corrections_are_zero) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, (Impairment){.rtt_ms = 150, .jitter_ms = 5}, false);
  test_server_run(server, 2);
  server->clients[0].script = fidget;
  server->clients[1].script = shuffle;
  server->clients[0].corrections = (Histogram){0};
  for (int i = 0; i < 300; i++) {
    test_server_run(server, 0.1);
    assert_false(rope_is_taut(&test_server_sim(server)->team.ropes[0]));
  }
  assert_at_least(server->clients[0].corrections.count, 600);
  assert_at_most(server->clients[0].corrections.max, 0);
  test_server_end(server);
}

// The partner turns every 17 ticks, so every guess about it is soon wrong.
TEST(a_partner_who_keeps_turning_never_jumps_on_screen) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, BAD_LINK, false);
  server->clients[1].script = shuffle;
  test_server_run(server, 3);
  const TestClient *client = &server->clients[0];
  wait_for_frame(server, client);
  for (int frame = 0; frame < 3600; frame++) {
    Vec3 before = drawn(client, 1);
    wait_for_frame(server, client);
    assert_at_most(vec_distance(before, drawn(client, 1)),
                   6 * 1.09 / 60 + 0.15); // A run, on a clock that is catching up.
  }
  test_server_end(server);
}

TEST(motion_is_the_same_at_20_60_and_240_frames_a_second) {
  enum { FIRST = 368, TICKS = 400 };

  TestSim test = test_sim_begin(FLAT);
  Vec3 server_team[TICKS + 1];
  for (int tick = 1; tick <= FIRST + TICKS; tick++) {
    test.inputs[0] = tick >= FIRST ? fidget(tick) : (Input){0};
    test_sim_run(&test, 1);
    if (tick >= FIRST)
      server_team[tick - FIRST] = test.spider->position;
  }
  test_sim_end(&test);

  const int rates[] = {20, 60, 240};
  for (int i = 0; i < COUNT_OF(rates); i++) {
    TestServer *server = test_server_begin_with_text(FLAT);
    test_server_join_two(server, (Impairment){.rtt_ms = 150}, false);
    TestClient *client = &server->clients[0];
    client->frame_us = MICROSECONDS / rates[i];
    client->script = fidget;
    client->script_from = FIRST;
    double last_time = 0;
    while (client->session->tick < FIRST + TICKS - 5) {
      wait_for_frame(server, client);
      if (client->session->tick < FIRST)
        continue;
      session_render_predicted(client->session, &render_state,
                               (Input[SEATS_MAX]){fidget(client->session->tick + 1)});
      const Vec3 *around = &server_team[render_state.moment.tick - FIRST];
      assert_at_most(vec_distance(render_state.team.characters[0].position,
                                  vec_mix(around[0], around[1], render_state.moment.fraction)),
                     1e-9);
      double time = moment_seconds_since(render_state.moment, 0);
      if (last_time > 0)
        assert_between((time - last_time) * rates[i], 0.9, 1.1);
      last_time = time;
    }
    test_server_end(server);
  }
}

TEST(riders_do_not_jitter_on_the_board_predicted_or_not) {
  TestServer *server = test_server_begin_with_text(
      LEVEL(SPIDER_AT(8, 1.4, 0) MOTH_AT(6, 1.4, 0),
            "{kind: wipeout, id: w, at: [0, 1, 0], size: [30, 0.5, 30]}"));
  test_server_join_two(server, BAD_LINK, false);
  test_server_run(server, 3);
  const TestClient *client = &server->clients[0];
  const Session *session = client->session;
  const Entity *wipeout = level_find(session->replica.level, "w");
  Vec3 first[2];
  for (int frame = 0; frame < 1800; frame++) {
    wait_for_frame(server, client);
    if (frame % 2)
      session_render_interpolated(session, &render_state);
    else
      session_render_predicted(session, &render_state, NULL);
    Shapes shapes = {0};
    world_outline(wipeout, world_state(&session->replica.world, wipeout), render_state.moment,
                  &shapes);
    for (int seat = 0; seat < 2; seat++) {
      Vec3 on_board = transform_local_point(&shapes.at[0].transform,
                                            render_state.team.characters[seat].position);
      if (frame == 0)
        first[seat] = on_board;
      assert_at_most(vec_distance(first[seat], on_board), 0.01);
    }
  }
  test_server_end(server);
}

static double mean_buffer(TestServer *server, double seconds) {
  double sum = 0;
  for (int i = 0; i < 100; i++) {
    test_server_run(server, seconds / 100);
    sum += (double)server->clients[0].session->stats.buffered_ticks;
  }
  return sum / 100;
}

TEST(the_input_buffer_grows_with_jitter_and_shrinks_again) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, (Impairment){.rtt_ms = 200}, false);
  test_server_run(server, 8);
  double calm = mean_buffer(server, 4);
  assert_between(calm, 0, 1);
  server->clients[0].impairment.jitter_ms = 90;
  test_server_run(server, 4);
  assert_at_least(mean_buffer(server, 4), calm + 1.5);
  server->clients[0].impairment = (Impairment){.rtt_ms = 40};
  test_server_run(server, 14);
  assert_near(mean_buffer(server, 4), calm, 1);
  test_server_end(server);
}

// Its inputs arrive in time again, and it predicts without error.
static void assert_in_control(TestServer *server, TestClient *client) {
  assert_int_equal(client->session->connection.status, SESSION_PLAYING);
  client->corrections = (Histogram){0};
  client->script = fidget;
  test_server_run(server, 3);
  client->script = NULL;
  assert_at_least(client->corrections.count, 80);
  assert_true(client->corrections.max == 0);
  assert_between(client->session->stats.buffered_ticks, 0, 16);
  test_server_run(server, 1);
}

TEST(a_client_or_a_server_that_stalls_for_ten_seconds_resumes) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, (Impairment){.rtt_ms = 150}, false);
  TestClient *client = &server->clients[0];
  client->input.move_x = -INPUT_MOVE_SCALE;
  test_server_run(server, 0.3);
  client->stalled = true;
  test_server_run(server, 10);
  assert_int_equal(server->clients[1].session->replica.seats[0].status, SEAT_SILENT);
  assert_at_least(test_server_sim(server)->team.characters[0].position.x, -6); // It did not run on.
  client->stalled = false;
  client->input = (Input){0};
  test_server_run(server, 1.5);
  assert_int_equal(server->clients[1].session->replica.seats[0].status, SEAT_PRESENT);
  test_sim_place(
      &(TestSim){.level = (Level *)test_server_sim(server)->level, .sim = test_server_sim(server)},
      (Vec3){-1, 0.4, 0}, (Vec3){2, 0.4, 0});
  test_server_run(server, 0.5);
  assert_in_control(server, client);

  const double pauses[] = {1.5, 10};
  for (int i = 0; i < COUNT_OF(pauses); i++) {
    server->host_paused = true;
    test_server_run(server, pauses[i]);
    server->host_paused = false;
    test_server_run(server, 5);
    assert_in_control(server, client);
  }
  test_server_end(server);
}

TEST(a_dropped_player_comes_back_to_the_same_seat_while_the_partner_is_told) {
  const double outages[] = {6, 30, 290};
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, (Impairment){.rtt_ms = 150}, false);
  TestClient *client = &server->clients[1];
  const SeatInfo *news = &server->clients[0].session->replica.seats[1];
  for (int i = 0; i < COUNT_OF(outages); i++) {
    client->impairment.cut = true;
    test_server_run(server, outages[i]);
    assert_int_equal(client->session->connection.status, SESSION_RECONNECTING);
    assert_int_equal(news->status, SEAT_DROPPED);
    assert_between(news->seconds_kept, SEAT_KEPT_SECONDS - outages[i], SEAT_KEPT_SECONDS);
    if (i == 1)
      test_server_join(server, (Hello){.seats = 1}, CLEAN_LINK);
    test_server_run(server, 1);
    client->impairment.cut = false;
    test_server_run(server, 6);
    assert_true(client->session->replica.welcome.seats == 2 && news->status == SEAT_PRESENT &&
                client->session->connection.reconnects == i + 1);
    assert_string_equal(client->session->replica.welcome.room,
                        test_server_room(server)->settings.code);
    assert_in_control(server, &server->clients[0]);
  }
  assert_string_not_equal(server->clients[2].session->replica.welcome.room,
                          test_server_room(server)->settings.code); // The seat was not given away.
  test_server_end(server);
}

TEST(after_five_minutes_the_seat_is_given_up) {
  TestServer *server = test_server_begin_with_text(FLAT);
  test_server_join_two(server, CLEAN_LINK, false);
  server->clients[1].stalled = true;
  test_server_run(server, 310);
  assert_int_equal(server->clients[0].session->replica.seats[1].status, SEAT_DROPPED);
  test_server_run(server, 10);
  assert_int_equal(server->clients[0].session->replica.seats[1].status, SEAT_EMPTY);
  server->clients[1].stalled = false;
  test_server_run(server, 1);
  assert_holds(server->clients[1].session->connection.why_ended.text,
               "your seat is no longer kept");
  test_server_end(server);
}
