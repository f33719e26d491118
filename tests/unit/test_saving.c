#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "common/base/text.h"
#include "common/content/file_history.h"
#include "common/content/model_files.h"
#include "common/content/saving.h"
#include "common/os/dated_files.h"
#include "common/os/files.h"
#include "tests/support/blueprints.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

#define PLAIN LEVEL(SPIDER_AT(0, 0.4, 0) MOTH_AT(1, 0.4, 0), FLOOR)

static void assert_comes_back(const Level *level) {
  Error error;
  assert_int_equal(
      level_save(level, scratch_path("dragline"), "My Level", true, &(SaveClaim){0}, &error),
      SAVE_DONE);
  Level *loaded = level_load("MY_LEVEL", &error);
  if (!loaded)
    fail_msg("%s", error.text);
  assert_true(level_is_close(level, loaded));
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
    assert_int_equal(
        level_save(level, scratch_path("data"), names[i], true, &(SaveClaim){0}, &error),
        SAVE_FAILED);
  const char *path = scratch_write("data/levels/old.yaml", "the old one");
  assert_int_equal(mkdir(scratch_path("data/levels/old.yaml.draft"), 0700), 0);
  assert_int_equal(level_save(level, scratch_path("data"), "old", true, &(SaveClaim){0}, &error),
                   SAVE_FAILED);
  assert_holds(error.text, "cannot save");
  assert_string_equal(file_text(path), "the old one");
  level_destroy(level);
}

// The text of the newest backup in a data folder's levels, whose name ends so.
static const char *backup_text(const char *data, const char *ending) {
  char path[PATH_SIZE];
  int count;
  text_format(path, sizeof path, "%s/levels/replaced/", scratch_path(data));
  FileInfo *files = folder_list_by_age(path, ".yaml", &count);
  while (count > 0 && !text_ends_with(files[count - 1].name, ending))
    count--;
  assert_at_least(count, 1);
  text_append(path, sizeof path, files[count - 1].name);
  free(files);
  return file_text(path);
}

TEST(a_level_is_replaced_only_with_consent_and_is_backed_up_with_its_dialogue) {
  static const char OLD[] = "name: Old\n" PLAIN;
  Error error;
  SaveClaim claim = {0};
  Level *level = level_from_text(PLAIN);
  scratch_write("ask/levels/Castle.YML", OLD);
  scratch_write("ask/levels/Castle.dialogue.yaml", "conversations: {}\n# my notes\n");
  assert_int_equal(level_save(level, scratch_path("ask"), "castle", false, &claim, &error),
                   SAVE_NEEDS_CONSENT);
  assert_holds(error.text, "There is already a level 'castle'");
  assert_string_equal(file_text(scratch_path("ask/levels/Castle.YML")), OLD);

  assert_int_equal(level_save(level, scratch_path("ask"), "castle", true, &claim, &error),
                   SAVE_DONE);
  assert_string_equal(backup_text("ask", "castle.yaml"), OLD);
  assert_holds(backup_text("ask", "castle.dialogue.yaml"), "my notes");
  level_destroy(level);
}

TEST(saving_over_ones_own_save_asks_only_if_the_file_has_changed) {
  Error error;
  SaveClaim mine = {0};
  Level *level = level_from_text(PLAIN);
  for (int i = 0; i < 2 * REPLACED_COPIES_KEPT; i++)
    assert_int_equal(level_save(level, scratch_path("own"), "x", false, &mine, &error), SAVE_DONE);
  int backups;
  free(folder_list_by_age(scratch_path("own/levels/replaced"), ".yaml", &backups));
  assert_at_most(backups, REPLACED_COPIES_KEPT);
  assert_int_equal(level_save(level, scratch_path("own"), "x", false, &(SaveClaim){0}, &error),
                   SAVE_NEEDS_CONSENT);

  scratch_write("own/levels/x.yaml", "name: Newer\n" PLAIN);
  assert_int_equal(level_save(level, scratch_path("own"), "x", false, &mine, &error),
                   SAVE_NEEDS_CONSENT);
  assert_holds(error.text, "has changed on the disk");
  level_destroy(level);
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++)
    count++;
  return count;
}

static Level *edit_at_random(Level *level, Rng *rng, int32_t new_uid, bool only_adds) {
  Blueprint blueprint = blueprint_make(KIND_box);
  blueprint.uid = new_uid;
  blueprint.is_new = true;
  blueprint.root.at = (Vec3){rng_between(rng, 200, 300), 50, 0};
  if (!only_adds && rng_chance(rng, 0.7)) {
    blueprint = blueprint_of(&level->entities[rng_below(rng, level->authored_count)]);
    blueprint.root.at.y += 0.25;
    if (rng_chance(rng, 0.5))
      blueprint = (Blueprint){.uid = blueprint.uid};
  }
  Error refusal;
  Edit edit = edit_copy(&(Edit){.at = &blueprint, .count = 1});
  ModelSource models = model_source_in("");
  assert_true(edit_add_model_solids(&edit, level, &models, &refusal));
  Level *edited = level_edit(level, &edit, NULL, &refusal);
  edit_release(&edit);
  if (!edited)
    return level;
  level_destroy(level);
  return edited;
}

// The shipped levels are typed by hand, with props, comments and named speakers.
TEST(a_save_over_a_typed_file_keeps_what_was_typed_or_says_what_it_will_lose) {
  FileNames names;
  Rng rng = {5};
  Error error;
  level_list_shipped(&names);
  for (int round = 0; round < 5 * names.count; round++) {
    char path[PATH_SIZE];
    char dialogue_path[PATH_SIZE];
    level_locate_shipped(names.at[round % names.count], path);
    if (strstr(file_text(path), "\nlike:"))
      continue; // Its entities are in another file.
    bool has_dialogue = content_find_companion(path, "dialogue", dialogue_path);
    char *typed = strdup(file_text(path));
    char *dialogue = strdup(file_text(dialogue_path));
    scratch_write("typed/levels/mine.yaml", typed);
    scratch_write("typed/levels/mine.dialogue.yaml", dialogue);
    if (!has_dialogue)
      remove(scratch_path("typed/levels/mine.dialogue.yaml"));

    bool only_adds = round < names.count;
    Level *level = level_load(path, &error);
    for (int i = 0; i < 4; i++)
      level = edit_at_random(level, &rng, 10000 + i, only_adds);
    SaveClaim claim = {0};
    Error question;
    assert_int_equal(level_save(level, scratch_path("typed"), "mine", false, &claim, &question),
                     SAVE_NEEDS_CONSENT);
    assert_int_equal(level_save(level, scratch_path("typed"), "mine", true, &claim, &error),
                     SAVE_DONE);

    Level *loaded = level_load(scratch_path("typed/levels/mine.yaml"), &error);
    assert_true(loaded && level_is_close(level, loaded));
    assert_string_equal(file_text(scratch_path("typed/levels/mine.dialogue.yaml")), dialogue);
    const char *saved = file_text(scratch_path("typed/levels/mine.yaml"));
    assert_null(strstr(question.text, "Any comments and props"));
    if (only_adds || !strstr(question.text, "comment"))
      assert_int_equal(count_of(saved, "# "), count_of(typed, "# "));
    if (only_adds)
      assert_int_equal(count_of(saved, "prop:"), count_of(typed, "prop:"));
    level_destroy(loaded);
    level_destroy(level);
    free(typed);
    free(dialogue);
  }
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
    assert_int_equal(template_save(&group, "copy", false, &error),
                     placing ? SAVE_NEEDS_CONSENT : SAVE_DONE);
    assert_int_equal(template_save(&group, "copy", true, &error), SAVE_DONE);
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

TEST(copies_under_ever_new_names_cannot_fill_the_disk) {
  char folder[PATH_SIZE];
  Error error;
  text_copy(folder, sizeof folder, scratch_path("crowded"));
  scratch_write("crowded/notes.txt", "Not a copy.");
  for (int i = 0; i < HISTORY_MAX_COPIES; i++) {
    char path[2 * PATH_SIZE];
    text_format(path, sizeof path, "%s/20200101-000000-%08x-level%d.yaml", folder, i, i);
    assert_int_equal(fclose(fopen(path, "w")), 0);
  }
  assert_true(history_add_copy(folder, scratch_write("one_more.yaml", PLAIN), 10, &error));

  FolderListing listing;
  assert_true(folder_read(folder, &listing, &error));
  assert_int_equal(listing.count, HISTORY_MAX_COPIES + 1);
  assert_holds(listing.at[0].name, "level1.yaml");
  free(listing.at);
}

TEST(only_the_latest_dated_copies_are_kept) {
  char folder[PATH_SIZE];
  char path[PATH_SIZE];
  Error error;
  Level *level = level_from_text(PLAIN);
  text_copy(folder, sizeof folder, scratch_path("history"));
  text_copy(path, sizeof path, scratch_path("mine.yaml"));
  assert_true(level_write_file(level, path, &error));
  for (int i = 0; i < 6; i++)
    assert_true(history_add_copy(folder, path, 100, &error));

  FolderListing before;
  FolderListing after;
  assert_true(folder_read(folder, &before, &error));
  history_prune(folder, NULL, 2);
  assert_true(folder_read(folder, &after, &error));
  assert_int_equal(before.count, 6);
  assert_int_equal(after.count, 2);
  assert_string_equal(after.at[0].name, before.at[4].name);
  free(before.at);
  free(after.at);
  level_destroy(level);
}
