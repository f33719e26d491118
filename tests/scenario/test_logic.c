// Signals that go on and off: plates, logic, and what follows them.
#include "common/kinds/lamp.h"
#include "server/sim/reaction.h"
#include "server/sim/signals.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PAIR SPIDER_AT(0, 0.4, -9) MOTH_AT(2, 0.4, -9)
#define PLATES                                                                                     \
  FLOOR "{kind: plate, at: [-2, 0.1, 0], signal: a, linger: 0}, {kind: plate, at: [2, 0.1, 0], "   \
        "signal: b, linger: 0},"
#define LOGIC(more) "{kind: logic, id: out, at: [0, 9, 0], signal: out, " more "},"

static bool is(const TestSim *test, const char *id, const char *reading) {
  return test_sim_read(test, id, reading).number;
}

// Returns whether the signal "out" is on afterwards.
static bool press(TestSim *test, bool a, bool b, int ticks) {
  test_sim_place(test, (Vec3){-2, 0.4, a ? 0 : -3}, (Vec3){2, 0.4, b ? 0 : -3});
  test_sim_run(test, ticks);
  return sim_signal_is_on(test->sim, "out");
}

TEST(all_any_and_not_follow_their_inputs_within_the_tick) {
  TestSim all = test_sim_begin(LEVEL(PAIR, PLATES LOGIC("input: a, input2: b")));
  TestSim any = test_sim_begin(LEVEL(PAIR, PLATES LOGIC("rule: any, input: a, input4: b")));
  TestSim none = test_sim_begin(
      LEVEL(PAIR, LOGIC("rule: not, input: either") PLATES
            "{kind: logic, at: [0, 9, 0], rule: any, input: a, input2: b, signal: either}"));
  for (int i = 0; i < 8; i++) {
    bool a = i & 1;
    bool b = i & 2;
    assert_int_equal(press(&all, a, b, 1), a && b);
    assert_int_equal(press(&any, a, b, 1), a || b);
    assert_int_equal(press(&none, a, b, 1), !a && !b);
  }
  test_sim_end(&all);
  test_sim_end(&any);
  test_sim_end(&none);
}

TEST(a_toggle_and_a_count_answer_each_press_and_a_reset) {
  TestSim toggle = test_sim_begin(LEVEL(PAIR, PLATES LOGIC("rule: toggle, input: a")));
  TestSim count =
      test_sim_begin(LEVEL(PAIR, PLATES LOGIC("rule: count, count: 3, input: a, reset: b")));
  for (int presses = 1; presses <= 4; presses++) {
    assert_int_equal(press(&toggle, true, false, 20), presses % 2);
    assert_int_equal(press(&toggle, false, false, 20), presses % 2);
    assert_int_equal(press(&count, true, false, 20), presses >= 3);
    press(&count, false, false, 20);
  }
  assert_false(press(&count, false, true, 1));
  assert_false(press(&count, true, false, 1));
  test_sim_end(&toggle);
  test_sim_end(&count);
}

TEST(a_delay_is_late_by_its_time_and_a_timer_lasts_for_it) {
  TestSim delay = test_sim_begin(LEVEL(PAIR, PLATES LOGIC("rule: delay, seconds: 1, input: a")));
  assert_false(press(&delay, true, false, 10));
  assert_false(press(&delay, false, false, 50));
  assert_true(press(&delay, false, false, 1));
  assert_true(press(&delay, false, false, 9));
  assert_false(press(&delay, false, false, 1));
  test_sim_end(&delay);

  TestSim timer = test_sim_begin(LEVEL(PAIR, PLATES LOGIC("rule: timer, seconds: 1, input: a")));
  assert_true(press(&timer, true, false, 60));
  assert_false(press(&timer, true, false, 1));
  test_sim_end(&timer);
}

TEST(a_loop_is_refused_by_name_unless_it_goes_through_a_delay) {
  assert_holds(level_error_of(LEVEL(PAIR, LOGIC("rule: not, input: out"))).text,
               "the logic 'out' is in a loop");
  assert_holds(level_error_of(LEVEL(PAIR, LOGIC("input: back") "{kind: logic, at: [0, 9, 0], rule: "
                                                               "toggle, input: out, signal: back}"))
                   .text,
               "the logic 'out' is in a loop");

  TestSim blinker = test_sim_begin(
      LEVEL(PAIR, FLOOR LOGIC("rule: not, input: back") "{kind: logic, at: [0, 9, 0], rule: delay, "
                                                        "seconds: 0.5, input: out, signal: back}"));
  for (int i = 0; i < 6; i++)
    assert_int_equal(press(&blinker, false, false, 30), i % 2 == 0);
  test_sim_end(&blinker);
}

TEST(a_plate_adds_up_characters_and_marbles) {
  TestSim test =
      test_sim_begin(LEVEL(PAIR, FLOOR "{kind: plate, at: [0, 0.1, 0], size: [6, 0.2, 2], weight: "
                                       "1.65, signal: out}, {kind: marble, at: [0, 0.5, 0.8]}"));
  assert_false(press(&test, true, false, 90));
  assert_true(press(&test, true, true, 1));
  assert_true(press(&test, false, true, 12));
  assert_false(press(&test, false, true, 1));
  test_sim_end(&test);
}

TEST(gates_lamps_fans_and_flames_follow_a_signal_on_and_off) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, PLATES "{kind: gate, id: gate, at: [0, 2, 20], while: a}, {kind: lamp, id: lamp, "
                         "at: [0, 2, 20], while: a}, {kind: fan, id: fan, at: [0, 2, 30], while: "
                         "a}, {kind: flame, id: flame, at: [0, 0, 50], while: a}"));
  for (int i = 0; i < 4; i++) {
    press(&test, i % 2, false, 20);
    assert_int_equal(is(&test, "gate", "open"), i % 2);
    assert_int_equal(is(&test, "fan", "on"), i % 2);
    assert_int_equal(is(&test, "flame", "lit"), i % 2);
    assert_int_equal(
        ((const LampState *)sim_state(test.sim, level_find(test.level, "lamp")))->is_held, i % 2);
  }

  // A checkpoint takes the team off the plate.
  sim_apply(test.sim, (SimChange){CHANGE_RESTORE, 0});
  test_sim_run(&test, 5);
  assert_false(is(&test, "gate", "open"));
  test_sim_end(&test);
}

TEST(a_gate_waits_until_nobody_is_under_it_and_one_opened_for_good_stays_open) {
  TestSim test = test_sim_begin(
      LEVEL(PAIR, PLATES "{kind: gate, id: gate, at: [-2, 2, -3], size: [2, 4, 0.3], while: a}, "
                         "{kind: gate, id: once, at: [0, 2, 20], on: a}"));
  press(&test, true, false, 5);
  press(&test, false, false, 60);
  assert_true(is(&test, "gate", "open"));
  test_sim_hold(&test, 0, 0, -1, 0);
  test_sim_run(&test, 30);
  assert_false(is(&test, "gate", "open"));
  assert_true(is(&test, "once", "open"));
  test_sim_end(&test);
}

TEST(a_gust_spins_a_pinwheel_in_reach_but_not_behind_a_wall_or_under_the_first_release_s_rules) {
  const char *const levels[] = {
      LEVEL(PAIR, FLOOR "{kind: pinwheel, at: [2, 1.6, -6], signal: out}"),
      LEVEL(PAIR, FLOOR "{kind: pinwheel, at: [2, 1.6, -4], signal: out}"),
      LEVEL(PAIR, FLOOR "{kind: pinwheel, at: [2, 1.6, -6], signal: out}, {kind: box, at: [2, 2, "
                        "-8], size: [4, 4, 0.2]}"),
      LEVEL(PAIR,
            FLOOR "{kind: pinwheel, at: [2, 1.6, -6], signal: out}") "tuning: {gust_reach: 0}"};
  for (int i = 0; i < COUNT_OF(levels); i++) {
    TestSim test = test_sim_begin(levels[i]);
    test_sim_hold(&test, 1, 0, 0, BUTTON_ABILITY);
    test_sim_run(&test, 230);
    assert_int_equal(sim_signal_is_on(test.sim, "out"), i == 0);
    test_sim_run(&test, 20);
    assert_false(sim_signal_is_on(test.sim, "out"));
    test_sim_end(&test);
  }
}

TEST(every_kind_that_sends_or_follows_a_signal_has_the_hook_for_it) {
  for (int32_t number = 1; number < KIND_LIMIT; number++) {
    const FieldTable *params = &kind_find(number)->params;
    const ServerKind *kind = server_kind_of(&(Entity){.kind = number});
    for (const Field *field = params->fields; field < fields_end(params); field++) {
      assert_true(!(field->flags & FIELD_EMITS) || kind->is_on);
      assert_true(!(field->flags & FIELD_FOLLOWS) || kind->follow);
    }
  }
}
