// A builder's tools, worked by events. With PICTURES set to a folder, it leaves pictures.
#include <stdlib.h>

#include "client/editor/builder.h"
#include "client/ui/menu_state.h"
#include "common/content/saving.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"

#define ENTER KEYBOARD(RETURN)

static TestApp *begin(void) {
  TestApp *test_app = getenv("PICTURES") ? test_app_begin(1280, 720, QUALITY_HIGH, false)
                                         : test_app_begin(160, 90, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_choose(test_app, "Build", ENTER);
  if (screens_modal(&test_app->app->screens))
    test_app_choose(test_app, "Start a new level", ENTER);
  assert_true(builder_is_active(test_app->app->ui.builder));
  return test_app;
}

static const Level *level_of(const TestApp *test_app) {
  return test_app->app->ui.game->replica->level;
}

static const Entity *newest(const TestApp *test_app, int back) {
  return &level_of(test_app)->entities[level_of(test_app)->entity_count - 1 - back];
}

static const void *param(const Entity *entity, const char *name) {
  return field_of(kind_field_named(entity->kind, name), entity->params);
}

static void use_at(TestApp *test_app, Vec3 point, Key key) {
  FlyCamera *fly = &test_app->app->ui.game->fly;
  *fly = fly_camera_from(&(Lens){.transform = transform_facing(fly->at, vec_sub(point, fly->at))});
  test_app_press(test_app, key);
}

static void place(TestApp *test_app, const char *what, Vec3 point) {
  test_app_press(test_app, KEYBOARD(TAB));
  test_app_choose(test_app, what, ENTER);
  use_at(test_app, point, KEY_MOUSE_LEFT);
  test_app_press(test_app, KEYBOARD(Q));
}

TEST(terrain_is_placed_on_the_grid_then_resized_turned_moved_copied_and_undone) {
  TestApp *test_app = begin();
  int before = level_of(test_app)->entity_count;
  place(test_app, "box", (Vec3){4.1, 0, 5.9});
  assert_true(vec_equal(newest(test_app, 0)->root.at, (Vec3){4, 0.5, 6}));
  use_at(test_app, (Vec3){4, 1, 6}, KEYBOARD(EQUALS));
  assert_true(vec_equal(*(const Vec3 *)param(newest(test_app, 0), "size"), (Vec3){1, 1.5, 1}) &&
              newest(test_app, 0)->root.at.y == 0.75);
  test_app_press(test_app, KEYBOARD(R));
  assert_near(newest(test_app, 0)->root.yaw, 15, 0);
  test_app_press(test_app, KEYBOARD(G));
  use_at(test_app, (Vec3){-4, 0, 8}, KEY_MOUSE_LEFT);
  assert_true(vec_equal(newest(test_app, 0)->root.at, (Vec3){-4, 0.75, 8}));
  use_at(test_app, (Vec3){-4, 1, 8}, KEYBOARD(C));
  use_at(test_app, (Vec3){-4, 1.5, 8}, KEY_MOUSE_LEFT);
  assert_true(vec_equal(newest(test_app, 0)->root.at, (Vec3){-4, 2.25, 8}));
  for (int i = 0; i < 5; i++)
    test_app_press(test_app, KEYBOARD(Z));
  assert_int_equal(level_of(test_app)->entity_count, before);
  test_app_end(test_app);
}

TEST(enter_places_and_is_not_also_the_second_players_jump) {
  TestApp *test_app = begin();
  const Game *game = test_app->app->ui.game;
  int before = level_of(test_app)->entity_count;
  test_app_press(test_app, KEYBOARD(TAB));
  test_app_choose(test_app, "box", ENTER);
  Vec3 eye = game->fly.at;
  use_at(test_app, (Vec3){4, 0, 6}, ENTER);
  assert_int_equal(level_of(test_app)->entity_count, before + 1);
  assert_true(vec_equal(game->fly.at, eye));
  assert_int_equal(hub_lead_place(&test_app->app->hub), 0);
  test_app_end(test_app);
}

TEST(a_trap_is_picked_by_any_mesh_wired_kept_as_a_template_and_tried) {
  TestApp *test_app = begin();
  const Builder *builder = test_app->app->ui.builder;
  place(test_app, "blade", (Vec3){0, 0, 12});
  place(test_app, "trigger", (Vec3){-4, 0, 4});
  const Vec3 pivot = newest(test_app, 1)->root.at;
  use_at(test_app, newest(test_app, 0)->root.at, KEYBOARD(F));
  use_at(test_app, pivot, KEYBOARD(F));
  assert_string_equal(param(newest(test_app, 0), "signal"), "wire-1");
  assert_string_equal(param(newest(test_app, 1), "switch"), "wire-1");

  use_at(test_app, (Vec3){0, 0.6, 12}, KEYBOARD(V));
  for (int frame = 0; builder->target.uid != newest(test_app, 1)->uid;
       frame++) { // As its edge swings by.
    assert_at_most(frame, 60);
    test_app_run(test_app, TICK_SECONDS);
  }
  use_at(test_app, pivot, KEY_MOUSE_RIGHT);
  test_app_choose(test_app, "amplitude", KEYBOARD(RIGHT));
  assert_near(*(const double *)param(newest(test_app, 1), "amplitude"), 35, 0);
  test_app_screenshot(test_app, "properties");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  use_at(test_app, newest(test_app, 0)->root.at, KEY_MOUSE_LEFT);
  test_app_screenshot(test_app, "selection");
  test_app_press(test_app, KEYBOARD(M));
  test_app_type(test_app, "mine");
  test_app_choose(test_app, "Save the selection", ENTER);
  test_app_screenshot(test_app, "workshop");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_press(test_app, KEYBOARD(TAB));
  test_app_screenshot(test_app, "palette");
  test_app_choose(test_app, "mine", ENTER);
  use_at(test_app, (Vec3){6, 0, 20}, KEYBOARD(R));
  test_app_screenshot(test_app, "preview");
  test_app_press(test_app, KEY_MOUSE_LEFT);
  assert_string_equal(param(newest(test_app, 1), "switch"), "wire-2");

  test_app_press(test_app, KEYBOARD(TAB));
  test_app_choose(test_app, "blade run", ENTER);
  test_app_choose(test_app, "Take it", ENTER);
  use_at(test_app, (Vec3){-8, 0, 14}, KEY_MOUSE_LEFT);
  assert_true(newest(test_app, 5)->kind == KIND_blade && newest(test_app, 6)->kind == KIND_box);
  test_app_screenshot(test_app, "run");

  test_app_press(test_app, KEYBOARD(B));
  assert_false(builder_is_active(builder));
  int entity_count = level_of(test_app)->entity_count;
  test_app_end(test_app); // Which waits for the thread that saves.
  Error error;
  Level *kept = level_load("autosave", &error);
  assert_int_equal(kept->entity_count, entity_count);
  level_destroy(kept);
}

static void leave(TestApp *test_app) {
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_choose(test_app, "Leave", ENTER);
}

static int entities_in_autosave(TestApp *test_app, int index) {
  static AutosaveList autosaves;
  Error error;
  worker_drain(test_app->app->worker);
  autosave_list(&autosaves);
  Level *level = level_load(autosaves.at[index].path, &error);
  assert_non_null(level);
  int count = level->entity_count;
  level_destroy(level);
  return count;
}

TEST(each_edit_is_saved_at_once_and_build_offers_to_continue) {
  TestApp *test_app = begin();
  int before = level_of(test_app)->entity_count;
  place(test_app, "box", (Vec3){4, 0, 6});
  place(test_app, "box", (Vec3){-4, 0, 6});
  assert_int_equal(entities_in_autosave(test_app, 0), before + 2);
  leave(test_app);

  test_app_choose(test_app, "Build", ENTER);
  test_app_screenshot(test_app, "build-continue");
  test_app_choose(test_app, "Continue", ENTER);
  assert_int_equal(level_of(test_app)->entity_count, before + 2);
  assert_true(builder_is_active(test_app->app->ui.builder));
  leave(test_app);

  test_app_choose(test_app, "Build", ENTER);
  test_app_choose(test_app, "Start a new level", ENTER);
  place(test_app, "box", (Vec3){4, 0, 6});
  assert_int_equal(entities_in_autosave(test_app, 0), before + 1);
  assert_int_equal(entities_in_autosave(test_app, 1), before + 2);
  test_app_end(test_app);
}

TEST(saving_under_a_name_that_is_taken_asks_first) {
  static const char OLD[] = "name: Old\nseats: [{character: moth, at: [0, 1, 0]}]\nentities: []\n";
  scratch_write("dragline/levels/taken.yaml", OLD);
  TestApp *test_app = begin();
  test_app_press(test_app, KEYBOARD(M));
  test_app_type(test_app, "Taken");
  for (int consents = 0; consents < 2; consents++) {
    test_app_press(test_app, ENTER);
    assert_holds(test_app_menu(test_app)->text, "There is already a level 'taken'");
    test_app_screenshot(test_app, "replace-question");
    assert_string_equal(file_text(scratch_path("dragline/levels/taken.yaml")), OLD);
    test_app_choose(test_app, consents ? "Yes" : "No", ENTER);
  }
  assert_holds(game_answer(test_app->app->ui.game), "Saved");
  assert_string_not_equal(file_text(scratch_path("dragline/levels/taken.yaml")), OLD);
  test_app_end(test_app);
}
