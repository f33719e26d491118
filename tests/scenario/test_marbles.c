// Marbles: how they roll, rest and are pushed, and what clients see of them.
#include "common/kinds/marble.h"
#include "server/replay/full_state.h"
#include "server/sim/bodies.h"
#include "server/sim/signals.h"
#include "tests/support/clutter.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(-2, 0.4, 0) MOTH_AT(2, 0.4, 0)
#define WIDE_PAIR SPIDER_AT(-2.9, 0.4, 0) MOTH_AT(2.9, 0.4, 0)
#define PEA(x, y, z) "{kind: marble, id: pea, at: [" #x ", " #y ", " #z "]},"

static Vec3 place_of(const TestSim *test, const char *id) {
  return test_sim_read(test, id, "at").place;
}

static bool sleeps(const TestSim *test, const char *id) {
  return test_sim_read(test, id, "asleep").number;
}

TEST(a_dropped_marble_bounces_comes_to_rest_and_sleeps) {
  TestSim test = test_sim_begin(LEVEL(PAIR, FLOOR PEA(0, 8.5, 9)));
  test_sim_run(&test, 64);
  assert_between(place_of(&test, "pea").y, 1.1, 1.6);
  test_sim_run(&test, 120);
  assert_true(sleeps(&test, "pea"));
  assert_at_most(vec_distance(place_of(&test, "pea"), (Vec3){0, 0.5, 9}), 0.001);
  int64_t last_change_tick = test.sim->world.last_change_tick;
  test_sim_run(&test, 600);
  assert_int_equal(test.sim->world.last_change_tick, last_change_tick);
  test_sim_end(&test);
}

TEST(a_marble_rolls_down_a_ramp_and_stops_on_the_flat) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR "{kind: ramp, at: [20, 1, 4], size: [4, 2, 8]}," PEA(20, 2.5, 7)));
  test_sim_run(&test, 900);
  assert_between(place_of(&test, "pea").z, -25, -4);
  assert_true(sleeps(&test, "pea"));
  test_sim_end(&test);
}

TEST(marbles_stack_in_a_bin_fall_asleep_and_wake_when_its_floor_goes) {
  char yaml[8000] = "seats: [" PAIR "]\nentities: [" FLOOR
                    "{kind: gate, at: [20, 9.8, 0], size: [4, 0.4, 4], on: drop},";
  for (int side = -1; side <= 1; side += 2)
    text_format(yaml + strlen(yaml), 400,
                "{kind: box, at: [%g, 20, 0], size: [0.1, 20, 3]}, {kind: box, at: [20, 20, %g], "
                "size: [3, 20, 0.1]},",
                20 + 1.3 * side, 1.3 * side);
  for (int i = 0; i < 30; i++)
    text_format(yaml + strlen(yaml), 100, "{kind: marble, radius: 0.4, at: [%g, %g, %g]},",
                20 + 0.7 * sin(i * 2.4), 11 + 0.6 * i, 0.7 * cos(i * 2.4));
  text_append(yaml, sizeof yaml, "]");
  TestSim test = test_sim_begin(yaml);
  test_sim_run(&test, 1200);

  const Entity *const *marbles = test.level->bodies;
  double top = 0;
  for (int i = 0; i < 30; i++) {
    Vec3 at = body_position(test.sim, marbles[i]);
    assert_true(((const Body *)sim_state(test.sim, marbles[i]))->asleep);
    assert_true(fabs(at.x - 20) < 0.86 && fabs(at.z) < 0.86 && at.y > 10.39);
    for (int other = 0; other < i; other++) // The weight of a heap presses some together a little.
      assert_at_least(vec_distance(at, body_position(test.sim, marbles[other])), 0.85 * 0.8);
    top = real_max(top, at.y);
  }
  assert_between(top, 11.5, 14);

  sim_signal(test.sim, "drop");
  test_sim_run(&test, 300);
  for (int i = 0; i < 30; i++)
    assert_at_most(body_position(test.sim, marbles[i]).y, 3);
  test_sim_end(&test);
}

TEST(a_character_pushes_a_marble_and_is_not_slowed_by_it) {
  TestSim with = test_sim_begin(LEVEL(PAIR, FLOOR PEA(-2, 0.5, 3)));
  TestSim without = test_sim_begin(LEVEL(PAIR, FLOOR));
  for (TestSim *test = &with; test; test = test == &with ? &without : NULL) {
    test_sim_run(test, 60);
    test_sim_hold(test, 0, 0, 1, 0);
    test_sim_run(test, 90);
  }
  assert_at_least(place_of(&with, "pea").z, with.spider->position.z);
  assert_int_equal(team_hash(&with.sim->team, 0), team_hash(&without.sim->team, 0));
  test_sim_end(&with);
  test_sim_end(&without);
}

static double swept_to(const char *yaml) {
  TestSim test = test_sim_begin(yaml);
  test_sim_run(&test, 60);
  test_sim_hold(&test, 0, 0, 1, 0);
  test_sim_hold(&test, 1, 0, 1, 0);
  test_sim_run(&test, 120);
  double z = place_of(&test, "pea").z;
  test_sim_end(&test);
  return z;
}

TEST(a_tight_rope_sweeps_marbles_of_any_size_and_a_slack_one_does_not) {
  assert_at_least(swept_to(LEVEL(WIDE_PAIR, FLOOR PEA(0, 0.5, 4))), 11);
  assert_at_least(
      swept_to(LEVEL(WIDE_PAIR, FLOOR "{kind: marble, id: pea, at: [0, 0.1, 4], radius: 0.1}")),
      11);
  assert_at_least(
      swept_to(LEVEL(WIDE_PAIR, FLOOR "{kind: marble, id: pea, at: [0, 1.2, 4], radius: 1.2}")),
      11);
  assert_near(swept_to(LEVEL(PAIR, FLOOR PEA(0, 0.5, 4))), 4, 0);
}

TEST(a_lift_a_belt_a_fan_and_a_gust_each_move_a_marble) {
  TestSim test = test_sim_begin(LEVEL(
      PAIR, FLOOR PEA(2, 0.5, 2) "{kind: mover, at: [20, 0.2, 0], path: [[0, 6, 0]], running: "
                                 "false, switch: go}, {kind: marble, id: lifted, at: [20, 0.9, 0]},"
                                 "{kind: conveyor, at: [30, 0.2, 0], running: false, switch: go}, "
                                 "{kind: marble, id: carried, at: [30, 0.9, 0]},"
                                 "{kind: fan, at: [40, 1, -2], running: false, switch: go}, {kind: "
                                 "marble, id: blown, at: [40, 0.5, 0]},"));
  test_sim_run(&test, 90);
  assert_true(sleeps(&test, "pea") && sleeps(&test, "lifted") && sleeps(&test, "carried") &&
              sleeps(&test, "blown"));
  sim_signal(test.sim, "go");
  test_sim_hold(&test, 1, 0, 0, BUTTON_ABILITY);
  test_sim_run(&test, 255);
  assert_near(place_of(&test, "lifted").y, 6.9, 0.02);
  assert_at_least(place_of(&test, "carried").z, 4);
  assert_at_least(place_of(&test, "blown").z, 8);
  assert_at_least(place_of(&test, "pea").z, 5);
  test_sim_end(&test);
}

TEST(a_trigger_waits_for_a_marble_and_one_that_is_lost_comes_back) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, FLOOR PEA(0, 20, 0) "{kind: trigger, at: [0, 5, 0], size: [9, 10, 9], when: "
                                      "marble, signal: in}, {kind: pit, at: [0, 4, 0], size: [1, "
                                      "1, 1]}, {kind: gate, id: gate, at: [0, 2, 20], on: in}"));
  test_sim_run(&test, 30);
  assert_false(test_sim_read(&test, "gate", "open").number);
  test_sim_run(&test, 45);
  assert_true(test_sim_read(&test, "gate", "open").number);
  assert_at_least(place_of(&test, "pea").y, 19);
  test_sim_end(&test);
}

TEST(too_many_bodies_are_refused_by_name) {
  char yaml[16000] = "seats: [" PAIR "]\nentities: [";
  for (int i = 0; i <= LEVEL_MAX_BODIES; i++)
    text_format(yaml + strlen(yaml), 100, "{kind: marble, id: pea%d, at: [%d, 1, 9]},", i, i);
  text_append(yaml, sizeof yaml, "]");
  assert_holds(level_error_of(yaml).text,
               "the marble 'pea128' is one too many; a level may have 128");
}

static Sim *copy_through_full_state(const Sim *sim) {
  Error error;
  Encoder message = {0};
  Decoder *decoder = decoder_create();
  full_state_write(&message, sim);
  assert_int_equal(decoder_open(decoder, message.bytes, message.size, &error), MESSAGE_FULL_STATE);
  Sim *copy = full_state_read(decoder, sim->level, &error);
  assert_non_null(copy);
  decoder_destroy(decoder);
  encoder_release(&message);
  return copy;
}

TEST(in_random_play_no_marble_goes_through_a_wall_and_a_full_state_goes_on_exactly) {
  for (uint64_t seed = 0; seed < 6; seed++) {
    Clutter clutter;
    clutter_begin_with_bodies(&clutter, 2, seed);
    Sim *copy = NULL;
    for (int tick = 0; tick < 1000; tick++) {
      if (tick % 100 == 0) {
        sim_destroy(copy);
        copy = copy_through_full_state(clutter.sim);
      }
      clutter_thrash(&clutter);
      memcpy(copy->team.characters, clutter.sim->team.characters,
             sizeof copy->team.characters); // It may have kicked one.
      sim_step(clutter.sim, clutter.inputs);
      sim_step(copy, clutter.inputs);
      assert_int_equal(sim_hash(copy), sim_hash(clutter.sim));
      for (int i = 0; i < clutter.level->body_count; i++) {
        Vec3 at = body_position(clutter.sim, clutter.level->bodies[i]);
        assert_true(fabs(at.x) < 6.4 && fabs(at.z) < 6.4 && at.y > 0 && at.y < 6.5);
      }
    }
    sim_destroy(copy);
    clutter_end(&clutter);
  }
}

static void note_place(void *places, const Room *room) {
  ((Vec3 *)places)[room->sim->tick] = body_position(room->sim, room->sim->level->bodies[0]);
}

TEST(a_client_on_a_bad_network_draws_a_marble_where_the_server_had_it) {
  enum { TICKS = 1500 };

  static Vec3 truth[2 * TICKS];
  static RenderState render_state;
  TestServer *server = test_server_begin_with_text(
      LEVEL(PAIR, FLOOR "{kind: conveyor, at: [9, 0, 90], size: [3, 0.4, 200]}," PEA(9, 0.7, 0)));
  test_server_join_two(server, BAD_LINK, false);
  test_server_run(server, 2);
  const Sim *sim = test_server_sim(server);
  const Session *session = server->clients[0].session;
  int64_t first = sim->tick + 1;
  test_server_watch(server, note_place, truth);
  while (sim->tick < first + TICKS) {
    session_render_predicted(session, &render_state, NULL);
    Moment moment = {render_state.settled.tick, 0};
    if (moment.tick >= first)
      assert_at_most(vec_distance(world_body_position(&session->replica.world,
                                                      session->replica.level->bodies[0], moment),
                                  truth[moment.tick]),
                     0.05);
    test_server_step(server);
  }
  assert_at_least(body_position(sim, sim->level->bodies[0]).z, 60);
  test_server_end(server);
}
