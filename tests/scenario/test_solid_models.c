// What looks solid is solid: a model's collision shapes, in files, in edits and in play.
#include <stdlib.h>

#include "common/content/level_files.h"
#include "common/content/saving.h"
#include "common/level/level_equal.h"
#include "common/level/level_yaml.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

#define STOOL                                                                                      \
  "solids: [{shape: box, at: [1, 2, 3], rotate: [10, 20, 30], size: [1, 2, 4]}, {shape: ball}]"
#define FAR_AWAY SPIDER_AT(50, 0.4, 50)

static Error error;

static Level *load_with_stool(const char *stool, const char *yaml) {
  scratch_write("data/models/stool.yaml", stool);
  return level_load(scratch_write("data/levels/mine.yaml", yaml), &error);
}

TEST(only_a_placement_that_asks_is_solid_and_it_can_be_stood_on) {
  for (int is_solid = 0; is_solid < 2; is_solid++) {
    char yaml[400];
    text_format(
        yaml, sizeof yaml,
        LEVEL(SPIDER_AT(0, 9, 0), FLOOR "{kind: model, name: can, at: [0, 0, 0], scale: 2%s}"),
        is_solid ? ", solid: true" : "");
    TestSim test = test_sim_begin_with(load_with_stool("", yaml), 0);
    test_sim_run(&test, 120);
    assert_near(test.spider->position.y, is_solid ? 8.4 : 0.4, 0.01);
    test_sim_end(&test);
  }
}

TEST(a_shape_follows_its_model_s_place_turns_and_scale) {
  Rng rng = {1};
  for (int trial = 0; trial < 200; trial++) {
    Vec3 rotate = trial < 8 ? (Vec3){-10, trial % 2 ? 90 : -110, 30.0 * trial}
                            : rng_inside(&rng, bounds_around(VEC_ZERO, 360));
    char yaml[400];
    text_format(yaml, sizeof yaml,
                LEVEL(FAR_AWAY, "{kind: model, name: stool, solid: true, at: [1, 1, 1], yaw: 40, "
                                "scale: 2, rotate: [%.17g, %.17g, %.17g]}"),
                rotate.x, rotate.y, rotate.z);
    Level *level = load_with_stool(
        trial < 8 ? "solids: [{shape: box, at: [1, 2, 3], size: [1, 2, 4]}]" : STOOL, yaml);
    Transform model =
        transform_compose(&level->entities[0].transform, transform_rotated(VEC_ZERO, rotate));
    Transform wanted = transform_compose(
        &model, transform_rotated((Vec3){2, 4, 6}, trial < 8 ? VEC_ZERO : (Vec3){10, 20, 30}));
    const Shape *shape = &level->terrain.solids[0].shape;
    assert_at_most(vec_distance(transform_point(&shape->transform, shape->half),
                                transform_point(&wanted, (Vec3){1, 2, 4})),
                   0.001);
    level_destroy(level);
  }
}

TEST(bad_shapes_are_refused_with_their_place) {
  const char *const yaml =
      LEVEL(FAR_AWAY, "{kind: model, name: stool, solid: true, at: [0, 0, 0], scale: 100}");
  const char *const cases[][2] = {
      {"solids:\n- {shape: cone}", "stool.yaml:2: shape:"},
      {"solids: [&a {shape: box}, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a, *a]",
       "a list of up to 16"},
      {"solids: [{shape: ball, size: [3, 3, 3]}]",
       "mine.yaml:2: scale: it makes a collision shape of 'stool' too large"},
  };
  for (int i = 0; i < COUNT_OF(cases); i++) {
    assert_null(load_with_stool(cases[i][0], yaml));
    assert_holds(error.text, cases[i][1]);
  }

  static char many[20000] = "seats: [" FAR_AWAY "]\nentities:\n";
  for (int i = 0; i <= SOLID_MODELS_MAX; i++)
    text_format(many + strlen(many), 70, "- {kind: model, name: m%d, solid: true, at: [0, 0, 0]}\n",
                i);
  assert_null(load_with_stool("", many));
  assert_holds(error.text, "too many different solid models; the limit is 256");
}

static const Level *after(TestServer *server, const Blueprint *change, int32_t request) {
  Session *session = server->clients[0].session;
  if (change)
    assert_true(session_edit(session, &(Edit){.at = (Blueprint *)change, .count = 1}, &error));
  else
    session_request(session, &(Request){.type = request, .text = "kept"});
  test_server_run(server, 2);
  assert_true(level_equal(session->replica.level, test_server_sim(server)->level));
  return session->replica.level;
}

TEST(edits_keep_the_shapes_in_step_and_a_save_leaves_them_out) {
  level_destroy(load_with_stool(STOOL, LEVEL(FAR_AWAY, FLOOR)));
  TestServer *server =
      test_server_begin_as((HostConfig){.level = "mine", .data = scratch_path("data")}, 1);
  test_server_join(server, (Hello){.seats = 1, .creative = true}, CLEAN_LINK);
  test_server_run(server, 1);

  Blueprint stool = blueprint_make(KIND_model);
  stool.is_new = true;
  blueprint_set(&stool, "name", "stool");
  blueprint_set(&stool, "solid", "true");
  assert_int_equal(after(server, &stool, 0)->terrain.count, 3);
  const Level *level = after(server, &stool, 0);
  assert_true(level->terrain.count == 5 && level->authored_count == 3);

  stool = blueprint_of(&level->entities[1]);
  stool.root.at.x = 10;
  assert_near(after(server, &stool, 0)->terrain.solids[1].shape.transform.origin.x, 11, 1e-9);
  assert_int_equal(after(server, &(Blueprint){.uid = stool.uid}, 0)->terrain.count, 3);
  assert_near(after(server, NULL, REQUEST_UNDO)->terrain.solids[1].shape.transform.origin.x, 11,
              1e-9);
  assert_near(after(server, NULL, REQUEST_UNDO)->terrain.solids[1].shape.transform.origin.x, 1,
              1e-9);

  // Nobody can edit a shape by itself.
  assert_int_equal(after(server, &(Blueprint){.uid = derived_uid(stool.uid, 0)}, 0)->terrain.count,
                   5);

  level = after(server, NULL, REQUEST_SAVE);
  assert_null(strstr(file_text(scratch_path("data/levels/kept.yaml")), "visible"));
  Level *saved = level_load(scratch_path("data/levels/kept.yaml"), &error);
  assert_true(level_equal(saved, level));
  level_destroy(saved);
  test_server_end(server);
}
