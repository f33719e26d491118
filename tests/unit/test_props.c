// Saving a shipped level after no edit, or one, changes no more of its file than it must.
#include <stdlib.h>

#include "common/base/rng.h"
#include "common/content/model_files.h"
#include "common/content/saving.h"
#include "common/level/level_equal.h"
#include "common/level/level_write.h"
#include "common/level/props.h"
#include "proto/wire/level_message.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_sim.h"

static Error error;

// By way of the wire, as an editor has it.
static Level *open_level(const char *path) {
  Level *read = level_load(path, &error);
  Encoder message = {0};
  level_encode(&message, read);
  Level *level = level_from_message(encoder_bytes(&message), &error);
  encoder_release(&message);
  level_destroy(read);
  return level;
}

static char *save_copy(const Level *level, const char *origin) {
  level_delete(scratch_path("data"), "copy", &error);
  assert_int_equal(
      level_save_as(level, origin, scratch_path("data"), "copy", false, &(SaveClaim){0}, &error),
      SAVE_DONE);
  Level *again = level_load(scratch_path("data/levels/copy.yaml"), &error);
  assert_true(again && level_is_close(again, level));
  level_destroy(again);
  return strdup(file_text(scratch_path("data/levels/copy.yaml")));
}

// The lines of `text` from its first difference to its last.
static int count_changed_lines(const char *text, const char *other) {
  size_t start = 0;
  size_t end = strlen(text);
  while (text[start] && text[start] == other[start])
    start++;
  for (size_t other_end = strlen(other);
       end > start && other_end > start && text[end - 1] == other[other_end - 1]; other_end--)
    end--;
  int lines = 1;
  for (; start + 1 < end; start++)
    lines += text[start] == '\n';
  return lines;
}

static int count_of(const char *text, const char *part) {
  int count = 0;
  for (; (text = strstr(text, part)); text++)
    count++;
  return count;
}

TEST(a_shipped_level_saved_with_no_edit_is_the_same_text) {
  FileNames names;
  level_list_shipped(&names);
  for (int i = 0; i < names.count; i++) {
    char path[PATH_SIZE];
    level_locate_shipped(names.at[i], path);
    Level *level = open_level(path);
    char *saved = save_copy(level, path);
    assert_string_equal(saved, file_text(path));
    free(saved);

    // Even with no file to go by, it keeps its props.
    saved = save_copy(level, "");
    int uses = 0;
    for (int index = 0; index < level->authored_count; index++)
      uses += level->entities[index].link && level->entities[index].link->part == 0;
    assert_int_equal(count_of(saved, "{prop: "), uses);
    free(saved);
    level_destroy(level);
  }
}

static Level *edit_level(const Level *level, Edit *edit) {
  ModelSource models = model_source_in("");
  Level *edited = edit_spread_to_copies(edit, level, &error) &&
                          edit_add_model_solids(edit, level, &models, &error)
                      ? level_edit(level, edit, NULL, &error)
                      : NULL;
  edit_release(edit);
  return edited;
}

// A prop that holds other props, or is held by one, has no single line for each part.
static bool is_nested(const char *text, const char *prop) {
  char part[2 * NAME_SIZE];
  text_format(part, sizeof part, "    - {prop: %s,", prop);
  if (strstr(text, part))
    return true;
  text_format(part, sizeof part, "\n  %s:", prop);
  for (const char *line = strchr(strstr(text, part) + 1, '\n'); strncmp(line, "\n    ", 5) == 0;
       line = strchr(line + 1, '\n'))
    if (strncmp(line, "\n    - {prop:", 13) == 0)
      return true;
  return false;
}

TEST(one_edit_changes_one_line_of_a_shipped_level) {
  static const char *const NAMES[] = {"workbench", "basement", "kitchen", "garden", "tower"};
  Rng rng = {3};
  int parts_changed = 0;
  for (int round = 0; round < 100; round++) {
    char path[PATH_SIZE];
    level_locate_shipped(NAMES[round % COUNT_OF(NAMES)], path);
    Level *level = open_level(path);
    char *typed = strdup(file_text(path));

    // It raises or removes an entity, a part of a prop, or a whole copy.
    const Entity *chosen = &level->entities[rng_below(&rng, level->authored_count)];
    EntityRun run = rng_chance(&rng, 0.5) ? prop_copy_of(level, chosen) : (EntityRun){chosen, 1};
    bool is_part = run.count < prop_copy_of(level, chosen).count;
    bool removes = rng_chance(&rng, 0.3);
    Edit edit = {0};
    for (int i = 0; i < run.count; i++) {
      Blueprint blueprint =
          removes ? (Blueprint){.uid = run.first[i].uid} : blueprint_of(&run.first[i]);
      edit_add(&edit, &blueprint, &error);
    }
    group_move(&edit, (Vec3){0, 0.25, 0}, 0);

    Level *edited = edit_level(level, &edit);
    char *saved = edited ? save_copy(edited, path) : NULL;
    if (saved && !(is_part && is_nested(typed, chosen->link->prop))) {
      assert_string_not_equal(saved, typed);
      assert_at_most(count_changed_lines(saved, typed), 1);
      assert_at_most(count_changed_lines(typed, saved),
                     2); // One that was long may have been wrapped.
      parts_changed += is_part;
    }
    free(saved);
    free(typed);
    level_destroy(edited);
    level_destroy(level);
  }
  assert_at_least(parts_changed, 5);
}

TEST(a_change_to_a_part_turns_with_each_copy_and_keeps_its_colour) {
  Level *level =
      level_from_text("seats: [{at: [0, 9, 0]}]\n"
                      "props: {pair: [{kind: box, at: [0, 0, 0]}, {kind: box, at: [2, 0, 0]}]}\n"
                      "entities: [{prop: pair, at: [0, 0, 0], color: red},"
                      " {prop: pair, at: [20, 0, 0], yaw: 90, color: blue}]");
  Blueprint part = blueprint_of(&level->entities[1]);
  blueprint_move(&part, (Vec3){1, 0, 0}, 0);
  Edit edit = edit_copy(&(Edit){.at = &part, .count = 1});
  Level *edited = edit_level(level, &edit);
  assert_true(vec_within(edited->entities[3].root.at, (Vec3){20, 0, -3}, 1e-9));
  Writer text = {0};
  level_write(&text, edited);
  assert_holds(text.text, "    - {kind: box, at: [3, 0, 0]}\n");
  assert_holds(text.text, "  - {prop: pair, at: [20, 0, 0], yaw: 90, color: blue}\n");
  free(text.text);
  level_destroy(edited);
  level_destroy(level);
}
