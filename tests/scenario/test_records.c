// Reasons to come back: Continue, chapters, splits, medals, the ghost and the credits; and what
// becomes of saved runs and best times when a level changes.
#include <stdlib.h>

#include "client/app/app_flow.h"
#include "client/ui/menu_state.h"
#include "common/content/level_files.h"
#include "common/os/files.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"
#include "tests/support/test_server.h"
#include "tests/support/test_sim.h"
#include <SDL.h>

#define TRACK(more)                                                                                \
  "name: Track\ngold: 3\nsilver: 6\nbronze: 60\n" LEVEL(                                           \
      SPIDER_AT(0, 0.4, 0), FLOOR more "{kind: checkpoint, id: half, at: [0, 2, 8]}, {kind: "      \
                                       "crumb, at: [0, 0.5, 12]}, {kind: finish, at: [0, 2, 18]}")

static Error error;

static void hold_forward(TestApp *test_app, double seconds) {
  for (int down = 1; down >= 0; down--) {
    SDL_PushEvent(&(SDL_Event){
        .key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = SDL_SCANCODE_W}});
    test_app_run(test_app, down ? seconds : 0.1);
  }
}

static const char *value_of(const TestApp *test_app, const char *label) {
  const Menu *menu = test_app_menu(test_app);
  for (int i = 0; i < menu->count; i++)
    if (strcmp(menu->rows[i].label, label) == 0)
      return menu->rows[i].value;
  return "no such row";
}

static TestApp *open_title(void) {
  TestApp *test_app = test_app_begin(640, 360, QUALITY_LOW, false);
  app_show_title(test_app->app);
  test_app_run(test_app, 0.3);
  return test_app;
}

static void play(TestApp *test_app, const char *level) {
  test_app->app->from_menu = false;
  assert_true(app_play_here(test_app->app, level, false, &error));
  test_app_run(test_app, 0.3);
}

TEST(a_run_leaves_a_medal_splits_crumbs_and_a_ghost_for_the_next) {
  scratch_write("dragline/levels/track.yaml", TRACK(""));
  TestApp *test_app = open_title();
  play(test_app, "track");
  test_app_run(test_app, 1.5);
  hold_forward(test_app, 3.2);
  test_app_run(test_app, 2.5);
  assert_string_equal(value_of(test_app, "Medal"), "silver");
  assert_string_equal(value_of(test_app, "Crumbs"), "1 of 1");
  test_app_end(test_app);

  // In another sitting, a quicker run is ahead of the ghost.
  test_app = open_title();
  play(test_app, "track");
  hold_forward(test_app, 1.6);
  const Game *game = test_app->app->ui.game;
  assert_near(game->tracker.split_to_beat - game->tracker.split_ticks, 90, 6);
  DrawList ghost = {.solid.library = test_app->app->models};
  ghost.lead.y = 100;
  ghost_draw(game->ghost, &ghost);
  assert_near(ghost.see_through.vertices[0].position[2], 0.6, 1.2);
  draw_list_release(&ghost);
  hold_forward(test_app, 1.6);
  test_app_run(test_app, 2.5);
  assert_string_equal(test_app_menu(test_app)->title, "New best!");
  test_app_screenshot(test_app, "new-best");
  test_app_end(test_app);
}

TEST(continue_comes_first_and_goes_on_from_the_checkpoint_even_in_a_changed_level) {
  scratch_write("dragline/levels/lane.yaml", TRACK(""));
  TestApp *test_app = open_title();
  play(test_app, "lane");
  hold_forward(test_app, 1.4);
  test_app_end(test_app);

  for (int is_changed = 0; is_changed < 2; is_changed++) {
    if (is_changed)
      scratch_write("dragline/levels/lane.yaml", TRACK("{kind: box, at: [9, 0, 0]},"));
    test_app = open_title();
    assert_string_equal(test_app_menu(test_app)->rows[0].label, "Continue");
    test_app_press(test_app, KEYBOARD(RETURN));
    test_app_run(test_app, 1);
    const Replica *replica = test_app->app->ui.game->replica;
    assert_true(!replica->welcome.waiting && !screens_modal(&test_app->app->screens));
    assert_near(replica->team.characters[0].position.z, 8, 0.1);
    assert_int_equal(replica->progress.assisted, is_changed);
    test_app_end(test_app);
  }
}

TEST(the_chapters_are_in_the_story_s_order_and_keep_an_earlier_version_s_time) {
  scratch_write("dragline/records.yaml", "records:\n- {level: basement, version: 1, best_ticks: "
                                         "6000, crumbs: 5}\n- {level: 7, best_ticks: x}");
  TestApp *test_app = open_title();
  assert_holds(test_app_menu(test_app)->text, "records.yaml:3: best_ticks");
  assert_true(file_exists(scratch_path("dragline/records.yaml.damaged")));
  test_app_press(test_app, KEYBOARD(RETURN));
  test_app_choose(test_app, "Chapters", KEYBOARD(RETURN));
  assert_string_equal(test_app_menu(test_app)->rows[2].label, "The Drain");
  assert_string_equal(value_of(test_app, "The Basement"), "1:40.0, earlier version");
  test_app_press(test_app, KEYBOARD(DOWN));
  test_app_screenshot(test_app, "chapters");
  test_app_choose(test_app, "The Drain", KEYBOARD(RETURN));
  test_app_run(test_app, 0.5);
  assert_string_equal(test_app->app->ui.game->replica->level->key, "drain");
  test_app_end(test_app);
  file_remove(scratch_path("dragline/records.yaml"));
}

TEST(the_last_lines_are_read_before_the_credits_and_the_menu) {
  scratch_write("end.dialogue.yaml",
                "speakers: {a: {name: A}}\nconversations: {bye: [a: These last words take quite a "
                "while to read all the way to the end.]}");
  TestApp *test_app = open_title();
  play(test_app,
       scratch_write(
           "end.yaml",
           "ends_story: true\n" LEVEL(
               SPIDER_AT(0, 0.4, 0),
               FLOOR "{kind: trigger, at: [0, 2, 3], say: bye}, {kind: finish, at: [0, 2, 3]}")));
  hold_forward(test_app, 0.5);
  test_app_run(test_app, 3.5);
  assert_null(screens_modal(&test_app->app->screens));
  test_app_run(test_app, 9);
  assert_ptr_not_equal(screens_modal(&test_app->app->screens)->type->draw, menu_draw);
  test_app_screenshot(test_app, "credits");
  test_app_press(test_app, KEYBOARD(SPACE));
  assert_string_equal(test_app_menu(test_app)->title, "Made it!");
  test_app_end(test_app);
}

TEST(a_run_that_the_first_release_saved_finds_its_checkpoint_in_today_s_level) {
  LoadedLevel *loaded = loaded_level_create(level_load("basement", &error), &error);
  SavedRun old = {
      .fingerprint = INT64_C(7736368825445060684), .tick = 900, .progress.checkpoint = 160};
  Sim *sim =
      saved_run_restore(&old, loaded->level, loaded->fingerprint, 0, lineup_of(loaded->level));
  assert_string_equal(loaded->level->entities[sim->progress.checkpoint].root.id, "furnace");
  old.progress.checkpoint = 161;
  assert_false(saved_run_fits(&old, loaded->level, loaded->fingerprint));

  LevelEntry *entry = level_entry_create("basement");
  level_entry_set_loaded(entry, loaded);
  level_entry_take_time(entry, &(BestTime){.fingerprint = old.fingerprint, .ticks = 7000});
  LevelSummary summary = level_entry_summary(entry, (Viewer){.player_id = ""});
  assert_true(summary.best_ticks == 0 && summary.earlier_best_ticks == 7000);
  sim_destroy(sim);
  level_entry_destroy(entry);
}

TEST(the_oldest_record_makes_way) {
  static Records records;
  for (int version = 0; version <= RECORDS_MAX; version++)
    records_open(&records, "no_such_level", version);
  assert_int_equal(records.count, RECORDS_MAX);
  assert_int_equal(records.at[0].fingerprint, 1);
  assert_int_equal(records.at[RECORDS_MAX - 1].fingerprint, RECORDS_MAX);
}

TEST(a_server_s_impossible_times_are_not_recorded) {
  static Records records;
  static Replica replica = {.welcome.run = 1, .progress = {.start_tick = 500, .finish_tick = 100}};
  replica.level = level_load("workbench", &error);
  RunTracker tracker = {.records = &records};
  run_tracker_update(&tracker, &replica, false);
  run_tracker_take_event(&tracker, &replica, &(Event){.type = EVENT_CHECKPOINT, .tick = 50});
  assert_true(records.at[0].finished && records.at[0].best_ticks == 0 && tracker.splits[0] == 0);
  level_destroy(replica.level);
}
