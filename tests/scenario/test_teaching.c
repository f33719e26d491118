// Lessons, hints and the log, in the whole game with real key events.
#include <SDL.h>

#include "client/app/app_flow.h"
#include "client/screens/hud.h"
#include "client/ui/menu_state.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"

static const char LEVEL_TEXT[] =
    "format: 1\n"
    "seats: [{character: spider, at: [1, 0.5, 0]}, {character: moth, at: [-1, 0.5, 0]}]\n"
    "entities:\n"
    "  - {kind: box, at: [0, -1, 20], size: [8, 2, 60]}\n"
    "  - {kind: trigger, at: [0, 2, 0], size: [8, 4, 4], say: start}\n"
    "  - {kind: trigger, at: [0, 2, 16], size: [8, 4, 4], say: later}\n";

static const char DIALOGUE_TEXT[] = "format: 1\n"
                                    "speakers: {pip: {name: Pip}}\n"
                                    "conversations:\n"
                                    "  start:\n"
                                    "    - pip: Hello.\n"
                                    "    - pip: Hop with {spider:jump}.\n"
                                    "    - {pip: Just me., for: alone}\n"
                                    "    - {pip: Both of us., for: together}\n"
                                    "    - {pip: Try walking., after: 20}\n"
                                    "  later:\n"
                                    "    - pip: Here we are.\n";

static TestApp *begin_with_entities(const char *settings, const char *entities) {
  Error error;
  char level[sizeof LEVEL_TEXT + 256];
  text_format(level, sizeof level, "%s%s", LEVEL_TEXT, entities);
  scratch_write("dragline/settings.yaml", settings);
  scratch_write("lesson.dialogue.yaml", DIALOGUE_TEXT);
  scratch_write("lesson.yaml", level);
  TestApp *test_app = test_app_begin(320, 180, QUALITY_LOW, false);
  assert_true(app_play_here(test_app->app, scratch_path("lesson.yaml"), false, &error));
  test_app_run(test_app, 0.5);
  return test_app;
}

static TestApp *begin_with_checkpoint(const char *settings, int checkpoint_z) {
  char entity[64];
  text_format(entity, sizeof entity, "  - {kind: checkpoint, at: [0, 2, %d], size: [8, 4, 4]}\n",
              checkpoint_z);
  return begin_with_entities(settings, entity);
}

static TestApp *begin(const char *settings) {
  return begin_with_checkpoint(settings, 6);
}

static void hold(TestApp *test_app, SDL_Scancode key, double seconds) {
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = key}}});
  test_app_run(test_app, seconds);
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYUP, .keysym = {.scancode = key}}});
  test_app_run(test_app, 0.1);
}

static bool was_said(const TestApp *test_app, const char *text) {
  const Story *story = &test_app->app->ui.game->story;
  for (int i = 0; i < story->log_count; i++)
    if (strcmp(story->log[i].text, text) == 0)
      return true;
  return false;
}

TEST(a_lesson_outlasts_running_on_and_goes_when_its_key_is_used) {
  TestApp *test_app = begin_with_checkpoint("", 46);
  const Story *story = &test_app->app->ui.game->story;
  test_app_press(test_app, KEYBOARD(F));
  hold(test_app, KEYBOARD(W), 3);
  test_app_run(test_app, 60);
  assert_true(was_said(test_app, "Here we are."));
  assert_int_equal(story->lesson_count, 1);
  assert_holds(story->lessons[0].text, "Hop with");
  test_app_press(test_app, KEYBOARD(SPACE));
  assert_int_equal(story->lesson_count, 0);

  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_choose(test_app, "What was said", KEYBOARD(RETURN));
  assert_string_equal(test_app_menu(test_app)->rows[3].value, "Hop with [Space].");
  test_app_end(test_app);
}

TEST(a_lesson_ends_at_the_next_checkpoint_whether_or_not_it_was_read) {
  for (int has_read = 0; has_read < 2; has_read++) {
    TestApp *test_app = begin("");
    const Story *story = &test_app->app->ui.game->story;
    test_app_press(test_app, KEYBOARD(F));
    test_app_run(test_app, has_read ? 6 : 0);
    assert_int_equal(story->lesson_count, has_read);
    hold(test_app, KEYBOARD(W), 3);
    test_app_run(test_app, 5);
    assert_true(was_said(test_app, "Here we are."));
    assert_int_equal(story->lesson_count, 0);
    test_app_end(test_app);
  }
}

TEST(a_hint_comes_only_to_a_team_that_has_not_moved_on) {
  for (int moves_on = 0; moves_on < 2; moves_on++) {
    TestApp *test_app = begin("");
    test_app_run(test_app, 17);
    assert_false(was_said(test_app, "Try walking."));
    if (moves_on)
      hold(test_app, KEYBOARD(W), 1);
    test_app_run(test_app, 30);
    assert_int_equal(was_said(test_app, "Try walking."), !moves_on);
    test_app_end(test_app);
  }
}

TEST(a_hint_waits_while_a_puzzle_is_being_solved) {
  TestApp *test_app =
      begin_with_entities("", "  - {kind: trigger, at: [0, 2, 5], size: [8, 4, 2], signal: go}\n"
                              "  - {kind: gate, at: [0, 2, 30], on: go}\n");
  hold(test_app, KEYBOARD(W), 1);
  test_app_run(test_app, 30);
  assert_false(was_said(test_app, "Try walking."));
  test_app_run(test_app, 20);
  assert_true(was_said(test_app, "Try walking."));
  test_app_end(test_app);
}

TEST(a_game_that_is_continued_tells_again_what_was_said_at_its_checkpoint) {
  TestApp *test_app = begin_with_checkpoint("", 16);
  test_app_press(test_app, KEYBOARD(F));
  hold(test_app, KEYBOARD(W), 3.5);
  test_app_run(test_app, 2);
  assert_true(test_app->app->ui.game->replica->progress.checkpoint != NOBODY);
  test_app_end(test_app);

  test_app = begin_with_checkpoint("", 16);
  session_request(test_app->app->ui.game->session, &(Request){.type = REQUEST_RESUME});
  test_app_run(test_app, 4);
  assert_at_least(test_app->app->ui.game->replica->team.characters[0].position.z, 13);
  assert_true(was_said(test_app, "Here we are."));
  test_app_end(test_app);
}

static const char *prompt_of(const TestApp *test_app) {
  HudPrompts prompts = {0};
  hud_update_prompts(&prompts, test_app->app->ui.game, 0.01);
  return prompts.texts[0] ? prompts.texts[0] : "";
}

TEST(a_shot_that_does_not_stick_says_why) {
  TestApp *test_app = begin("");
  assert_string_equal(prompt_of(test_app), "");
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = KEYBOARD(E)}}});
  test_app_run(test_app, 0.1);
  assert_holds(prompt_of(test_app), "Webs stick only");
  test_app_end(test_app);
}

TEST(one_who_plays_alone_is_told_to_free_a_partner_in_a_web_below) {
  TestApp *test_app =
      begin_with_entities("", "  - {kind: web, at: [-1, 0.5, 0], radius: 0.5}\n"
                              "  - {kind: box, at: [1, 0.1, 3], size: [2, 0.6, 2]}\n");
  assert_true(test_app->app->ui.game->replica->team.characters[1].webbed);
  SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = KEYBOARD(W)}}});
  hold(test_app, KEYBOARD(SPACE), 0.1);
  hold(test_app, KEYBOARD(W), 0.25);
  test_app_run(test_app, 1);
  assert_holds(prompt_of(test_app), "Free your partner");
  test_app_end(test_app);
}

TEST(lines_fit_the_number_of_players_and_go_at_the_chosen_pace) {
  for (int together = 0; together < 2; together++) {
    TestApp *test_app = begin(together ? "dialogue_speed: 200" : "");
    test_app_press(test_app, KEYBOARD(A));
    if (together)
      test_app_press(test_app, KEYBOARD(RIGHT));
    test_app_run(test_app, 2.2);
    assert_int_equal(was_said(test_app, "Both of us."), together);
    assert_false(was_said(test_app, "Just me."));
    test_app_run(test_app, 5);
    assert_int_equal(was_said(test_app, "Just me."), !together);
    test_app_end(test_app);
  }
}

TEST(the_character_that_nobody_drives_catches_a_fall_and_the_prompt_names_the_way_back) {
  TestApp *test_app = begin("");
  const Game *game = test_app->app->ui.game;
  const Character *spider = &game->replica->team.characters[0];
  hold(test_app, KEYBOARD(A), 0.7);
  test_app_run(test_app, 4);
  assert_at_most(spider->position.y, -1);
  HudPrompts prompts = {0};
  hud_update_prompts(&prompts, game, 0.01);
  assert_string_equal(prompts.texts[0], "Hold {reel} to climb back");
  hold(test_app, KEYBOARD(R), 4);
  assert_true(spider->grounded && game->replica->progress.deaths == 0);
  test_app_end(test_app);
}

TEST(a_follower_stops_at_the_brink_that_its_leader_has_run_off) {
  TestApp *test_app = begin("");
  const Game *game = test_app->app->ui.game;
  test_app_press(test_app, KEYBOARD(F));
  hold(test_app, KEYBOARD(W), 1.5);
  hold(test_app, KEYBOARD(D), 1.2);
  test_app_run(test_app, 4);
  assert_at_most(game->replica->team.characters[0].position.y, -1);
  assert_true(game->replica->team.characters[1].braced && game->replica->progress.deaths == 0);
  test_app_end(test_app);
}
