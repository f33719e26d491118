// A builder's tools, worked by events. With PICTURES set to a folder, it leaves pictures.
#include <stdlib.h>

#include "client/ui/build/builder.h"
#include "client/ui/menu_state.h"
#include "common/system/saving.h"
#include "tests/support/cabinet.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define ENTER KEYBOARD(RETURN)

static Cabinet *begin(void) {
  Cabinet *cabinet = getenv("PICTURES") ? cabinet_begin(1280, 720, QUALITY_HIGH, false)
                                        : cabinet_begin(160, 90, QUALITY_LOW, false);
  app_show_title(cabinet->app);
  cabinet_choose(cabinet, "Build", ENTER);
  assert_true(builder_is_active(cabinet->app->ui.builder));
  return cabinet;
}

static const Level *level_of(const Cabinet *cabinet) {
  return cabinet->app->ui.game->session->level;
}

static const Entity *newest(const Cabinet *cabinet, int back) {
  return &level_of(cabinet)->entities[level_of(cabinet)->entity_count - 1 - back];
}

static const void *param(const Entity *entity, const char *name) {
  return field_of(kind_field_named(entity->kind, name), entity->params);
}

static void use_at(Cabinet *cabinet, Vec3 point, Key key) {
  FlyCamera *fly = &cabinet->app->ui.game->fly;
  *fly = fly_camera_from(&(Lens){.transform = transform_facing(fly->at, vec_sub(point, fly->at))});
  cabinet_press(cabinet, key);
}

static void place(Cabinet *cabinet, const char *what, Vec3 point) {
  cabinet_press(cabinet, KEYBOARD(TAB));
  cabinet_choose(cabinet, what, ENTER);
  use_at(cabinet, point, KEY_MOUSE_LEFT);
  cabinet_press(cabinet, KEYBOARD(Q));
}

TEST(terrain_is_placed_on_the_grid_then_resized_turned_moved_copied_and_undone) {
  Cabinet *cabinet = begin();
  int before = level_of(cabinet)->entity_count;
  place(cabinet, "box", (Vec3){4.1, 0, 5.9});
  assert_true(vec_equal(newest(cabinet, 0)->root.at, (Vec3){4, 0.5, 6}));
  use_at(cabinet, (Vec3){4, 1, 6}, KEYBOARD(EQUALS));
  assert_true(vec_equal(*(const Vec3 *)param(newest(cabinet, 0), "size"), (Vec3){1, 1.5, 1}) &&
              newest(cabinet, 0)->root.at.y == 0.75);
  cabinet_press(cabinet, KEYBOARD(R));
  assert_near(newest(cabinet, 0)->root.yaw, 15, 0);
  cabinet_press(cabinet, KEYBOARD(G));
  use_at(cabinet, (Vec3){-4, 0, 8}, KEY_MOUSE_LEFT);
  assert_true(vec_equal(newest(cabinet, 0)->root.at, (Vec3){-4, 0.75, 8}));
  use_at(cabinet, (Vec3){-4, 1, 8}, KEYBOARD(C));
  use_at(cabinet, (Vec3){-4, 1.5, 8}, KEY_MOUSE_LEFT);
  assert_true(vec_equal(newest(cabinet, 0)->root.at, (Vec3){-4, 2.25, 8}));
  for (int i = 0; i < 5; i++)
    cabinet_press(cabinet, KEYBOARD(Z));
  assert_int_equal(level_of(cabinet)->entity_count, before);
  cabinet_end(cabinet);
}

TEST(a_trap_is_picked_by_any_mesh_wired_kept_as_a_template_and_tried) {
  Cabinet *cabinet = begin();
  const Builder *builder = cabinet->app->ui.builder;
  place(cabinet, "blade", (Vec3){0, 0, 12});
  place(cabinet, "trigger", (Vec3){-4, 0, 4});
  const Vec3 pivot = newest(cabinet, 1)->root.at;
  use_at(cabinet, newest(cabinet, 0)->root.at, KEYBOARD(F));
  use_at(cabinet, pivot, KEYBOARD(F));
  assert_string_equal(param(newest(cabinet, 0), "signal"), "wire-1");
  assert_string_equal(param(newest(cabinet, 1), "switch"), "wire-1");

  use_at(cabinet, (Vec3){0, 0.6, 12}, KEYBOARD(V));
  for (int frame = 0; builder->target.uid != newest(cabinet, 1)->uid;
       frame++) { // As its edge swings by.
    assert_at_most(frame, 60);
    cabinet_run(cabinet, TICK_SECONDS);
  }
  use_at(cabinet, pivot, KEY_MOUSE_RIGHT);
  cabinet_choose(cabinet, "amplitude", KEYBOARD(RIGHT));
  assert_near(*(const double *)param(newest(cabinet, 1), "amplitude"), 35, 0);
  cabinet_look(cabinet, "properties");
  cabinet_press(cabinet, KEYBOARD(ESCAPE));
  use_at(cabinet, newest(cabinet, 0)->root.at, KEY_MOUSE_LEFT);
  cabinet_look(cabinet, "selection");
  cabinet_press(cabinet, KEYBOARD(M));
  cabinet_type(cabinet, "mine");
  cabinet_choose(cabinet, "Save the selection", ENTER);
  cabinet_look(cabinet, "workshop");
  cabinet_press(cabinet, KEYBOARD(ESCAPE));
  cabinet_press(cabinet, KEYBOARD(TAB));
  cabinet_look(cabinet, "palette");
  cabinet_choose(cabinet, "mine", ENTER);
  use_at(cabinet, (Vec3){6, 0, 20}, KEYBOARD(R));
  cabinet_look(cabinet, "preview");
  cabinet_press(cabinet, KEY_MOUSE_LEFT);
  assert_string_equal(param(newest(cabinet, 1), "switch"), "wire-2");

  cabinet_press(cabinet, KEYBOARD(TAB));
  cabinet_choose(cabinet, "blade run", ENTER);
  cabinet_choose(cabinet, "Take it", ENTER);
  use_at(cabinet, (Vec3){-8, 0, 14}, KEY_MOUSE_LEFT);
  assert_true(newest(cabinet, 5)->kind == KIND_blade && newest(cabinet, 6)->kind == KIND_box);
  cabinet_look(cabinet, "run");

  cabinet_press(cabinet, KEYBOARD(B));
  assert_false(builder_is_active(builder));
  Error error;
  Level *kept = level_load("autosave", &error);
  assert_int_equal(kept->entity_count, level_of(cabinet)->entity_count);
  level_destroy(kept);
  cabinet_end(cabinet);
}
