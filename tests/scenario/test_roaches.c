// Roaches: patrolling, chasing and shoving, and each way to stop one.
#include "common/kinds/roach.h"
#include "common/motion/species.h"
#include "server/sim/bodies.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-2, 0.4, 0) MOTH_AT(2, 0.4, 0)
#define WIDE_PAIR SPIDER_AT(-2.9, 0.4, 0) MOTH_AT(2.9, 0.4, 0)
#define GUARD(more) "{kind: roach, id: guard, at: [0, 0.4, 6], path: [[0, 0, -12]], " more "},"
#define SENTRY(x, z) "{kind: roach, id: guard, at: [" #x ", 0.4, " #z "], sight: 8},"

static Vec3 place(const TestSim *test) {
  return test_sim_read(test, "guard", "at").place;
}

static bool is(const TestSim *test, const char *reading) {
  return test_sim_read(test, "guard", reading).number;
}

TEST(a_roach_walks_its_path_and_back_under_a_slack_rope_and_chases_nobody) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR GUARD("")));
  test_sim_run(&test, 121);
  assert_at_most(vec_distance(place(&test), (Vec3){0, 0.4, 0}), 0.01);
  test_sim_run(&test, 120);
  assert_near(place(&test).z, -6, 0.01);
  test_sim_run(&test, 240);
  assert_near(place(&test).z, 6, 0.01);
  assert_int_equal(test.events[EVENT_TRIP] + test.events[EVENT_HIT], 0);
  test_sim_end(&test);
}

TEST(a_tight_rope_trips_it_and_it_gets_up_again) {
  TestSim test = test_sim_begin(
      LEVEL(WIDE_PAIR,
            FLOOR GUARD("signal: down") "{kind: gate, id: gate, at: [0, 2, 20], while: down}"));
  assert_true(test_sim_run_until(&test, EVENT_TRIP, 125));
  assert_near(place(&test).z, 0.4, 0.1);
  test_sim_run(&test, 290);
  assert_true(is(&test, "down") && test_sim_read(&test, "gate", "open").number);
  assert_at_least(place(&test).z, -1.2);
  test_sim_run(&test, 120);
  assert_false(is(&test, "down") || test_sim_read(&test, "gate", "open").number);
  assert_at_most(place(&test).z, -3);
  test_sim_end(&test);
}

TEST(one_that_is_down_for_good_stays_down_after_a_checkpoint) {
  TestSim test = test_sim_begin(LEVEL(WIDE_PAIR, FLOOR GUARD("down_time: 0")));
  assert_true(test_sim_run_until(&test, EVENT_TRIP, 125));
  sim_apply(test.sim, (SimChange){CHANGE_RESTORE, 0});
  test_sim_run(&test, 900);
  assert_true(is(&test, "down"));
  assert_int_equal(test.events[EVENT_TRIP], 1);
  test_sim_end(&test);
}

TEST(with_sight_it_chases_shoves_and_goes_home) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR SENTRY(-2, 6)));
  assert_true(test_sim_run_until(&test, EVENT_HIT, 90));
  assert_true(is(&test, "chasing"));
  assert_at_most(test.spider->velocity.z, -7);
  assert_int_equal(test.spider->health, HEALTH_FULL);
  test_sim_place(&test, (Vec3){50, 0.4, 0}, (Vec3){52, 0.4, 0});
  test_sim_run(&test, 400);
  assert_true(vec_equal(place(&test), (Vec3){-2, 0.4, 6}));
  test_sim_end(&test);
}

TEST(it_sees_through_no_wall_and_walks_off_no_ledge) {
  TestSim hidden = test_sim_begin(
      LEVEL(PAIR, FLOOR SENTRY(0, 6) "{kind: box, at: [0, 2, 3], size: [9, 4, 0.2]}"));
  test_sim_run(&hidden, 300);
  assert_near(place(&hidden).z, 6, 0);
  test_sim_end(&hidden);

  TestSim apart =
      test_sim_begin(LEVEL(PAIR, SENTRY(0, 6) "{kind: box, at: [0, -1, 0], size: [9, 2, 2]}, "
                                              "{kind: box, at: [0, -1, 6], size: [9, 2, 6]}"));
  test_sim_run(&apart, 300);
  assert_between(place(&apart).z, 3, 4);
  assert_near(place(&apart).y, 0.4, 0.001);
  test_sim_end(&apart);
}

TEST(a_launch_or_a_slam_bowls_it_over) {
  TestSim launch = test_sim_begin(LEVEL(PAIR, FLOOR SENTRY(-2, 4)));
  character_kick(launch.spider, (Vec3){0, 3, 24}, 0);
  launch.spider->flight_ticks = 1;
  assert_true(test_sim_run_until(&launch, EVENT_TRIP, 15));
  assert_int_equal(launch.events[EVENT_HIT], 0);
  test_sim_end(&launch);

  TestSim slam = test_sim_begin(LEVEL(SLIME_AT(2, 4, 5) MOTH_AT(3, 4, 5), FLOOR GUARD("")));
  test_sim_run(&slam, 2);
  test_sim_hold(&slam, 0, 0, 0, BUTTON_BRACE);
  assert_true(test_sim_run_until(&slam, EVENT_TRIP, 30));
  test_sim_end(&slam);
}

TEST(a_web_holds_it_and_a_gust_staggers_it) {
  TestSim webbed = test_sim_begin(
      LEVEL(PAIR, "{kind: box, at: [0, -0.5, 0], size: [50, 1, 50], webbable: true}," GUARD("")));
  test_sim_run(&webbed, 5);
  test_sim_shoot(&webbed, (Vec3){0, 0, 3});
  test_sim_run(&webbed, 400);
  assert_true(is(&webbed, "webbed"));
  assert_near(place(&webbed).z, 3.6, 0.5);
  test_sim_end(&webbed);

  TestSim blown = test_sim_begin(LEVEL(PAIR, FLOOR SENTRY(2, 3)));
  test_sim_run(&blown, 2);
  test_sim_hold(&blown, 1, 0, 0, BUTTON_ABILITY);
  assert_false(test_sim_run_until(&blown, EVENT_HIT, 85));
  assert_true(test_sim_run_until(&blown, EVENT_HIT, 120));
  test_sim_end(&blown);
}

TEST(a_roach_with_nothing_to_do_is_refused_by_name) {
  assert_holds(
      level_error_of(LEVEL(PAIR, "{kind: roach, id: guard, at: [0, 1, 9], path: []}")).text,
      "the roach 'guard' has an empty path");
}

static Input dodge(int64_t tick) {
  return input_make((Vec3){tick / 41 % 2 ? 1 : -1, 0, tick / 67 % 2 ? 1 : -1}, VEC_ZERO, 0);
}

TEST(at_150_ms_a_player_sees_a_roach_where_it_will_be_when_it_hits) {
  enum { TICKS = 3600 };

  static Vec3 drawn[TICKS + PREDICTION_MAX_TICKS];
  static RenderState render_state;
  TestServer *server = test_server_begin_with_text(
      LEVEL(PAIR, FLOOR "{kind: roach, at: [0, 0.4, 6], sight: 40, down_time: 0.5, shove: 4}"));
  test_server_join_two(server, BAD_LINK, false);
  TestClient *client = &server->clients[0];
  client->script = dodge;
  test_server_run(server, 2);

  const Sim *sim = test_server_sim(server);
  const Replica *replica = &client->session->replica;
  int64_t first = sim->tick;
  Histogram errors = {0};
  for (int64_t checked = first + TICKS_PER_SECOND; sim->tick < first + TICKS;
       test_server_step(server)) {
    session_render_predicted(client->session, &render_state, NULL);
    drawn[render_state.moment.tick - first] = world_body_position(
        &replica->world, replica->level->bodies[0], (Moment){render_state.moment.tick, 0});
    if (sim->tick > checked && !vec_equal(drawn[sim->tick - first], VEC_ZERO))
      histogram_add(&errors, vec_distance(drawn[sim->tick - first],
                                          body_position(sim, sim->level->bodies[0])));
    checked = sim->tick > checked ? sim->tick : checked;
  }
  printf("a roach is drawn this far from its place: p99 %.4f, worst %.4f\n",
         histogram_percentile(&errors, 99), errors.max);
  assert_at_least(client->events[EVENT_HIT], 10);
  assert_at_least(errors.count, 1500); // The server's ticks are seen in pairs.
  assert_at_most(histogram_percentile(&errors, 99), 0.06);
  assert_at_most(errors.max, 0.3);
  test_server_end(server);
}
