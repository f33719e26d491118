// The parts of the view that need no window.
#include "client/view/camera.h"
#include "client/view/drawn_rope.h"
#include "tests/support/oracle.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static void follow(DrawnRope *drawn, TestSim *test, int ticks) {
  for (int tick = 0; tick < ticks; tick++) {
    test_sim_run(test, 1);
    drawn_rope_update(drawn, test->rope, &test->sim->world.surroundings, test->sim->tick,
                      TICK_SECONDS);
  }
}

static double farthest_from_path(const DrawnRope *drawn, const Path *path) {
  double farthest = 0;
  for (int i = 0; i < DRAWN_POINTS; i++) {
    double nearest = INFINITY;
    for (int k = 1; k < path->count; k++) {
      Vec3 span = vec_sub(path->knots[k].at, path->knots[k - 1].at);
      double share = real_clamp(vec_dot(vec_sub(drawn->shown[i], path->knots[k - 1].at), span) /
                                    vec_dot(span, span),
                                0, 1);
      nearest = real_min(
          nearest, vec_distance(drawn->shown[i], vec_step(path->knots[k - 1].at, span, share)));
    }
    farthest = real_max(farthest, nearest);
  }
  return farthest;
}

TEST(a_slack_rope_sags_and_comes_to_rest_on_the_floor) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-1.5, 0.4, 0) MOTH_AT(1.5, 0.4, 0), FLOOR));
  DrawnRope drawn;
  drawn_rope_reset(&drawn, test.rope);
  follow(&drawn, &test, 300);
  Vec3 middle = drawn.shown[DRAWN_SEGMENTS / 2];
  follow(&drawn, &test, 1);
  assert_between(middle.y, 0.02, 0.06);
  assert_at_most(vec_distance(middle, drawn.shown[DRAWN_SEGMENTS / 2]), 0.001);
  for (int i = 0; i < DRAWN_POINTS; i++)
    assert_at_least(drawn.shown[i].y, 0.02);
  assert_at_most(vec_distance(drawn.shown[0], test.spider->position), 1e-9);
  test_sim_end(&test);
}

TEST(a_taut_rope_lies_on_its_path_round_every_wrap_point) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-2, 0.4, 0) MOTH_AT(1, 0.4, 0),
                                      "{kind: box, at: [-10, -10, 0], size: [20, 20, 20]}"));
  DrawnRope drawn;
  drawn_rope_reset(&drawn, test.rope);
  test_sim_hold(&test, 0, 0, 0, BUTTON_BRACE);
  follow(&drawn, &test, 180);
  assert_int_equal(path_wraps(&test.rope->path), 1);
  assert_at_most(farthest_from_path(&drawn, &test.rope->path), 0.03);
  for (int i = 1; i < DRAWN_POINTS; i++)
    assert_false(oracle_line_touches(test.level, drawn.shown[i - 1], drawn.shown[i], 0));
  test_sim_end(&test);
}

TEST(a_launch_whips_it) {
  double apart[2];
  for (int whipped = 0; whipped < 2; whipped++) {
    TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-1, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR));
    DrawnRope drawn;
    drawn_rope_reset(&drawn, test.rope);
    test_sim_hold(&test, 0, -1, 0, 0);
    test_sim_hold(&test, 1, 0, 0, BUTTON_BRACE);
    while (test.spider->flight_ticks == 0)
      follow(&drawn, &test, 1);
    if (whipped)
      drawn_rope_whip(&drawn);
    follow(&drawn, &test, 6);
    apart[whipped] = 0;
    for (int i = 0; i < DRAWN_POINTS; i++)
      apart[whipped] = real_max(apart[whipped], fabs(drawn.shown[i].z));
    test_sim_end(&test);
  }
  assert_at_least(apart[1], apart[0] + 0.15);
}

TEST(when_the_path_slips_off_a_corner_the_picture_follows_without_a_jump) {
  TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-1, 9, 0) MOTH_AT(1, 9, 0), ""));
  Rope bent = *test.rope;
  bent.path.count = 3;
  bent.path.knots[2] = bent.path.knots[1];
  bent.path.knots[1].at = (Vec3){0, 11.8, 0};
  DrawnRope drawn;
  drawn_rope_reset(&drawn, &bent);
  for (int frame = 0; frame < 240; frame++) {
    Vec3 before = drawn.shown[DRAWN_SEGMENTS / 2];
    drawn_rope_update(&drawn, test.rope, &test.sim->world.surroundings, 1, 1.0 / 240);
    assert_at_most(vec_distance(before, drawn.shown[DRAWN_SEGMENTS / 2]), 0.2);
  }
  assert_at_most(drawn.shown[DRAWN_SEGMENTS / 2].y, 9);
  test_sim_end(&test);
}

TEST(the_rope_and_the_camera_move_the_same_at_any_frame_rate) {
  const int rates[] = {20, 60, 240};
  Vec3 middles[3];
  Vec3 eyes[3];
  for (int i = 0; i < COUNT_OF(rates); i++) {
    TestSim test = test_sim_begin(LEVEL(SPIDER_AT(-2, 9, 0) MOTH_AT(2, 9, 0), ""));
    const Surroundings *surroundings = &test.sim->world.surroundings;
    DrawnRope drawn;
    Camera camera = camera_make();
    drawn_rope_reset(&drawn, test.rope);
    for (int frame = 1; frame <= rates[i]; frame++) {
      test.rope->path.knots[0].at.z = 3.0 * frame / rates[i];
      drawn_rope_update(&drawn, test.rope, surroundings, 1, 1.0 / rates[i]);
      if (frame <= rates[i] / 4)
        camera_follow(&camera,
                      &(Subjects){.lead = {3, 0, 0}, .others = bounds_around((Vec3){3, 0, 0}, 0)},
                      surroundings, 1.0 / rates[i]);
    }
    middles[i] = drawn.shown[DRAWN_SEGMENTS / 2];
    eyes[i] = camera.lens.transform.origin;
    assert_at_most(vec_distance(middles[i], middles[0]), 1e-6);
    assert_at_most(vec_distance(eyes[i], eyes[0]), 1e-6);
    test_sim_end(&test);
  }
}

TEST(in_clutter_the_camera_stays_out_of_solids_and_the_drawn_rope_near_its_path) {
  for (int scene = 0; scene < SCENE_COUNT; scene++) {
    Clutter clutter;
    clutter_begin(&clutter, (Scene)scene, 2, 5);
    Sim *sim = clutter.sim;
    Camera camera = camera_make();
    DrawnRope drawn;
    drawn_rope_reset(&drawn, &sim->team.ropes[0]);
    for (int tick = 0; tick < 1500; tick++) {
      clutter_thrash(&clutter);
      sim_step(sim, clutter.inputs);
      Vec3 lead = sim->team.characters[0].position;
      camera_turn(&camera, 3, 4 * sin(tick / 20.0));
      camera_follow(&camera,
                    &(Subjects){.lead = lead,
                                .others = bounds_include(bounds_around(lead, 0),
                                                         sim->team.characters[1].position)},
                    &sim->world.surroundings, TICK_SECONDS);
      assert_false(oracle_line_touches(clutter.level, camera.lens.transform.origin,
                                       camera.lens.transform.origin, 0.25));
      drawn_rope_update(&drawn, &sim->team.ropes[0], &sim->world.surroundings, sim->tick,
                        TICK_SECONDS);
      assert_at_most(farthest_from_path(&drawn, &sim->team.ropes[0].path), 4);
    }
    clutter_end(&clutter);
  }
}

TEST(steering_follows_the_camera) {
  Camera camera = camera_make();
  camera_turn(&camera, 90, -40); // To the right, from looking along +z.
  assert_at_most(vec_distance(camera_steer(&camera, 0, 1), (Vec3){-1, 0, 0}), 1e-9);
  assert_at_most(vec_distance(camera_steer(&camera, 1, 0), (Vec3){0, 0, -1}), 1e-9);
  assert_near(vec_length(camera_steer(&camera, 1, 1)), 1, 1e-9);
}
