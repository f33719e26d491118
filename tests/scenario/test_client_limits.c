// The limits of what the game shows, through the real screens.
#include <stdlib.h>

#include "client/app/app_flow.h"
#include "client/ui/menu_state.h"
#include "client/view/picker.h"
#include "client/view/scenery.h"
#include "common/base/text.h"
#include "common/schema/writer.h"
#include "proto/replay/replay.h"
#include "tests/support/caps.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"

TEST(the_menu_lists_only_the_latest_replays) {
  for (int i = 0; i < 330; i++) {
    char name[64];
    text_format(name, sizeof name, "dragline/" REPLAY_FOLDER "/run%d" REPLAY_ENDING, i);
    scratch_write(name, "");
  }
  TestApp *test_app = test_app_begin(320, 180, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_run(test_app, 0.2);
  test_app_choose(test_app, "Replays", KEYBOARD(RETURN));
  const Menu *menu = test_app_menu(test_app);
  int listed = 0;
  for (int row = 0; row < menu->count; row++)
    listed += strncmp(menu->rows[row].label, "run", 3) == 0;
  assert_int_equal(listed, 300);
  test_app_end(test_app);
}

TEST(scenery_past_the_limit_is_not_drawn) {
  TestApp *test_app = test_app_begin(320, 180, QUALITY_LOW, false);
  Level *level = level_create();
  Error error;
  for (int i = 0; i < LEVEL_MAX_ENTITIES; i++) {
    void *params;
    Entity *entity = level_add(level, KIND_model, &params, &error);
    assert_true(field_parse(kind_of(entity)->params.fields, params, "furnace", &error));
    entity->root.at.x = i % 10000;
    entity->transform = root_transform(&entity->root);
  }
  assert_between(scenery_build(test_app->app->renderer, test_app->app->models, level), 1,
                 LEVEL_MAX_ENTITIES - 100);
  level_destroy(level);
  test_app_end(test_app);
}

// 300 spinning copies of a model with 60,000 vertices, of which its triangles use only a few.
TEST(moving_models_past_a_frame_s_limit_are_not_drawn) {
  enum { VERTICES = 60000 };

  static char yaml[32768] = "seats: [{at: [0, 1, 0]}]\nentities:\n";
  for (int i = 0; i < 300; i++)
    text_append(yaml, sizeof yaml, "- {kind: model, name: heavy, motion: spin, at: [0, 0, 9]}\n");
  TestApp *test_app = test_app_begin(160, 90, QUALITY_LOW, false);
  Error error;
  assert_true(app_play_here(test_app->app, scratch_write("heavy.yaml", yaml), false, &error));
  test_app_run(test_app, 0.5);

  Mesh heavy = {0};
  for (int i = 0; i < VERTICES; i++)
    mesh_vertex(&heavy, &(Paint){0}, VEC_ZERO, VEC_UP, (Point2){0, 0});
  mesh_triangle(&heavy, 0, 1, 2);
  Models *models = models_create(true);
  models_add_shared(models, "heavy", heavy);
  DrawList draw_list = {.solid.library = models};
  const Game *game = test_app->app->ui.game;
  view_draw(game->view, game->replica, 0, &draw_list);
  assert_near(draw_list.solid.vertex_count, 3 * DRAW_LIST_MAX_TRIANGLES, VERTICES);

  draw_list_release(&draw_list);
  models_destroy(models);
  test_app_end(test_app);
}

// Each copy counts as 20,000 triangles, and is nearer to the eye than the one before.
TEST(the_editor_picks_among_only_so_many_triangles) {
  Mesh heavy = {0};
  for (int i = 0; i < 60000; i++)
    mesh_vertex(&heavy, &(Paint){0}, (Vec3){i == 1 ? 4 : 0, i == 2 ? 4 : 0, 0}, VEC_UP,
                (Point2){0, 0});
  mesh_triangle(&heavy, 0, 1, 2);
  Models *models = models_create(true);
  models_add_shared(models, "heavy", heavy);
  Writer yaml = {0};
  writer_add(&yaml, "seats: [{at: [0, 9, 0]}]\nentities:\n");
  for (int i = 0; i < 5000; i++)
    writer_add(&yaml, "- {kind: model, name: heavy, scale: 2, at: [0, 0, %d]}\n", i);
  TestSim test = test_sim_begin(yaml.text);

  Picker picker = {.preview.draw_list.solid.library = models};
  Sweep ray = {.from = {6, 1, 6000}, .direction = {0, 0, -1}, .length = 7000};
  caps_begin();
  picker_index(&picker, test.level);
  int measured = picker.preview.draw_list.solid.vertex_count;
  Picked picked = picker_pick(&picker, &test.sim->world, (Moment){0}, ray, &(Edit){0});
  caps_end();
  assert_int_equal(measured, 8);
  assert_int_equal(picked.uid, 50);

  picker_release(&picker);
  test_sim_end(&test);
  free(yaml.text);
  models_destroy(models);
}

TEST(only_so_many_models_are_loaded) {
  for (int i = 0; i < 300; i++) {
    char name[64];
    text_format(name, sizeof name, "many/dragline/models/m%d.yaml", i);
    scratch_write(name, "parts: [{shape: box}]");
  }
  char *usual = strdup(scratch_path(""));
  setenv("XDG_DATA_HOME", scratch_path("many"), 1);
  Models *models = models_create(true);
  setenv("XDG_DATA_HOME", usual, 1);
  free(usual);
  assert_int_equal(models_count(models), 256);
  models_destroy(models);
}

TEST(bots_play_only_so_many_levels) {
  TestServer *server = test_server_begin("workbench", 1);
  server->routes.count = ROUTE_BOOK_SIZE;
  TestClient *bot = test_server_join(server, (Hello){.seats = 2}, CLEAN_LINK);
  bot->is_bot = true;
  test_server_run(server, 1);
  assert_holds(bot->pilot.error.text, "at most 16 different levels");
  test_server_end(server);
}
