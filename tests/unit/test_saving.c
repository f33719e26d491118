#include <stdlib.h>
#include <sys/stat.h>

#include "common/base/text.h"
#include "common/content/saving.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PLAIN LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR)

static void assert_comes_back(const Level *level) {
  Error error;
  assert_true(level_save(level, scratch_path("dragline"), "My Level", &error));
  Level *loaded = level_load("MY_LEVEL", &error);
  if (!loaded)
    fail_msg("%s", error.text);
  assert_true(levels_match(level, loaded));
  level_destroy(loaded);
}

TEST(every_kind_is_saved_and_loaded_to_the_bit) {
  Rng rng = {1};
  Error error;
  Level *plain = level_from_text("name: 'a: \"b\" # c'\ntuning: {gravity: 9.81}\n" PLAIN);
  for (int round = 0; round < 20; round++) {
    Edit edit = {0};
    for (int32_t kind = 1; kind < KIND_LIMIT; kind++) {
      if (!kind_find(kind))
        continue;
      Blueprint blueprint = blueprint_at_random(&rng, kind);
      blueprint.uid = 100 + kind;
      blueprint.root.at.x = 40 * kind;
      edit_add(&edit, &blueprint, &error);
    }
    Level *level = level_edit(plain, &edit, NULL, &error);
    if (!level)
      fail_msg("%s", error.text);
    assert_comes_back(level);
    level_destroy(level);
    edit_release(&edit);
  }
  level_destroy(plain);
}

TEST(every_shipped_level_is_saved_with_its_dialogue) {
  FileNames names;
  Error error;
  level_list_shipped(&names);
  for (int i = 0; i < names.count; i++) {
    Level *level = level_load(names.at[i], &error);
    assert_comes_back(level);
    level_destroy(level);
  }
}

TEST(a_save_that_is_refused_or_fails_keeps_the_old_file) {
  static const char *const names[] = {
      "../x", "a/b", "", "x.yaml", "é", "workbench", "a_name_that_is_far_too_long_to_be_one"};
  Error error;
  Level *level = level_from_text(PLAIN);
  for (int i = 0; i < COUNT_OF(names); i++)
    assert_false(level_save(level, scratch_path("data"), names[i], &error));
  const char *path = scratch_write("data/levels/old.yaml", "the old one");
  assert_int_equal(mkdir(scratch_path("data/levels/old.yaml.draft"), 0700), 0);
  assert_false(level_save(level, scratch_path("data"), "old", &error));
  assert_holds(error.text, "cannot save");
  assert_string_equal(file_text(path), "the old one");
  level_destroy(level);
}

static const char *text_of(const Entity *entity, FieldFlag flag) {
  return field_of(kind_field_with(entity->kind, flag), entity->params);
}

TEST(a_template_is_placed_turned_and_each_placing_has_its_own_signals) {
  Error error;
  FileNames names;
  template_list(&names);
  assert_at_least(names.count, 3);
  Level *level = level_from_text(PLAIN);
  for (int placing = 0; placing < 2 + names.count; placing++) {
    Edit group = {0};
    assert_true(template_load(&group, placing < 2 ? "drawbridge" : names.at[placing - 2], &error));
    assert_true(template_save(&group, "copy", &error));
    edit_release(&group);
    assert_true(template_load(&group, "copy", &error));
    group_move(&group, (Vec3){50 + 50 * placing, 0, 0}, 90);
    group_make_names_unique(&group, level, false);
    for (int i = 0; i < group.count; i++)
      group.at[i].uid = 100 * placing + 10 + i;
    Level *edited = level_edit(level, &group, NULL, &error);
    assert_non_null(edited);
    level_destroy(level);
    edit_release(&group);
    level = edited;
  }
  const Entity *entities = level->entities;
  assert_true(vec_equal(entities[1].root.at, (Vec3){47, 1.5, 0}) && entities[2].root.yaw == 90);
  assert_string_equal(text_of(&entities[1], FIELD_EMITS), text_of(&entities[2], FIELD_LISTENS));
  assert_string_equal(text_of(&entities[3], FIELD_EMITS), text_of(&entities[4], FIELD_LISTENS));
  assert_string_not_equal(text_of(&entities[1], FIELD_EMITS), text_of(&entities[3], FIELD_EMITS));
  level_destroy(level);
}
