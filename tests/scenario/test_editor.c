// A builder's tools, worked by events. With PICTURES set to a folder, it leaves pictures.
#include <stdlib.h>

#include "client/editor/builder.h"
#include "client/editor/palette.h"
#include "client/editor/samples.h"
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

static void pick(TestApp *test_app, const char *what) {
  test_app_press(test_app, KEYBOARD(TAB));
  test_app_type(test_app, what);
  test_app_press(test_app, ENTER);
}

static void place(TestApp *test_app, const char *what, Vec3 point) {
  pick(test_app, what);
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
  pick(test_app, "box");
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
  SDL_SetModState(KMOD_LCTRL);
  use_at(test_app, newest(test_app, 0)->root.at, KEY_MOUSE_LEFT);
  SDL_SetModState(KMOD_NONE);
  test_app_screenshot(test_app, "selection");
  test_app_press(test_app, KEYBOARD(M));
  test_app_type(test_app, "mine");
  test_app_choose(test_app, "Save the selection", ENTER);
  test_app_screenshot(test_app, "workshop");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_press(test_app, KEYBOARD(TAB));
  test_app_screenshot(test_app, "palette");
  test_app_type(test_app, "mine");
  test_app_press(test_app, ENTER);
  use_at(test_app, (Vec3){6, 0, 20}, KEYBOARD(R));
  test_app_screenshot(test_app, "preview");
  test_app_press(test_app, KEY_MOUSE_LEFT);
  assert_string_equal(param(newest(test_app, 1), "switch"), "wire-2");

  pick(test_app, "blade run");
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

TEST(a_blade_run_lands_where_its_preview_is_even_after_a_press_of_larger) {
  TestApp *test_app = begin();
  const Builder *builder = test_app->app->ui.builder;
  pick(test_app, "blade run");
  test_app_choose(test_app, "Take it", ENTER);
  use_at(test_app, (Vec3){-8, 0, 14}, KEYBOARD(EQUALS));
  Vec3 previewed = vec_add(builder->spot, builder->held.at[0].root.at);
  test_app_press(test_app, KEY_MOUSE_LEFT);
  const Entity *ground = newest(test_app, 7); // Before the beam and the six blades.
  assert_int_equal(ground->kind, KIND_box);
  assert_at_most(vec_distance(ground->root.at, previewed), 0.01);
  test_app_end(test_app);
}

// How many pixels of the screen are strongly green.
static int count_green(TestApp *test_app) {
  test_app_screenshot(test_app, "green");
  int width = getenv("PICTURES") ? 1280 : 160;
  int height = width * 9 / 16;
  unsigned char *pixels = renderer_read_pixels(width, height);
  int count = 0;
  for (const unsigned char *rgb = pixels; rgb < pixels + 3 * (size_t)width * (size_t)height;
       rgb += 3)
    count += rgb[1] > 120 && rgb[0] < 60 && rgb[2] < 60;
  free(pixels);
  return count;
}

TEST(two_mined_boxes_each_have_their_own_picture_in_the_palette) {
  TestApp *test_app = begin();
  Builder *builder = test_app->app->ui.builder;
  const char *const colors[] = {"ff0000", "00ff00"};
  for (int i = 0; i < COUNT_OF(colors); i++) {
    Error error;
    builder->bag[i] = sample_of_kind(KIND_box, NULL);
    assert_true(field_parse(kind_field_named(KIND_box, "color"), builder->bag[i].at->params,
                            colors[i], &error));
  }
  builder->palette_page = PAGE_OWN;
  test_app_press(test_app, KEYBOARD(TAB));
  assert_at_least(count_green(test_app), 10);
  test_app_end(test_app);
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

static void look_at(TestApp *test_app, Vec3 point) {
  builder_face(test_app->app->ui.builder, point);
  test_app_run(test_app, 0.1);
}

static void drag(TestApp *test_app, Vec3 from, Vec3 to) {
  for (int is_down = 1; is_down >= 0; is_down--) {
    look_at(test_app, is_down ? from : to);
    SDL_PushEvent(&(SDL_Event){.button = {.type = is_down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .state = is_down,
                                          .button = SDL_BUTTON_LEFT}});
    test_app_run(test_app, 0.3);
  }
}

static Handle handle_of(TestApp *test_app, HandleType type, Vec3 axis) {
  const Handles *handles = &test_app->app->ui.builder->handles;
  for (int i = 0; i < handles->count; i++)
    if (handles->at[i].type == type && vec_within(handles->at[i].axis, axis, 0.01))
      return handles->at[i];
  fail();
  return (Handle){0};
}

static void drag_handle(TestApp *test_app, HandleType type, Vec3 axis, Vec3 by) {
  Vec3 knob = handle_of(test_app, type, axis).at;
  drag(test_app, knob, vec_add(knob, by));
}

TEST(handles_move_resize_turn_and_shape_a_path_each_in_one_undo_step) {
  TestApp *test_app = begin();
  place(test_app, "mover", (Vec3){-4, 0, 6});
  const Vec3 start = newest(test_app, 0)->root.at;
  use_at(test_app, start, KEY_MOUSE_LEFT);
  test_app_screenshot(test_app, "handles");
  drag_handle(test_app, HANDLE_MOVE, (Vec3){1, 0, 0}, (Vec3){-1.1, 0, 0});
  assert_true(vec_equal(newest(test_app, 0)->root.at, vec_add(start, (Vec3){-1, 0, 0})));
  drag_handle(test_app, HANDLE_FACE, (Vec3){0, 0, 1}, (Vec3){0, 0, 2});
  assert_true(vec_equal(*(const Vec3 *)param(newest(test_app, 0), "size"), (Vec3){4, 0.4, 6}));
  assert_near(newest(test_app, 0)->root.at.z, start.z + 1, 0);

  drag_handle(test_app, HANDLE_POINT_HEIGHT, VEC_UP, (Vec3){0, -2, 0});
  drag_handle(test_app, HANDLE_POINT, VEC_ZERO, (Vec3){0, 0, 3});
  Handle plus = handle_of(test_app, HANDLE_NEW_POINT, VEC_ZERO);
  drag(test_app, plus.at, vec_add(plus.from, (Vec3){5, 0, 0}));
  const Points *path = param(newest(test_app, 0), "path");
  assert_int_equal(path->count, 2);
  assert_true(vec_equal(path->at[0], (Vec3){0, 2, 3}) && vec_equal(path->at[1], (Vec3){5, 2, 3}));

  Handle turn = handle_of(test_app, HANDLE_TURN, VEC_ZERO);
  Transform turned = transform_rotated(turn.from, (Vec3){0, 43, 0});
  drag(test_app, turn.at, transform_point(&turned, vec_sub(turn.at, turn.from)));
  assert_near(newest(test_app, 0)->root.yaw, 45, 0);
  for (int i = 0; i < 6; i++)
    test_app_press(test_app, KEYBOARD(Z));
  assert_true(vec_equal(newest(test_app, 0)->root.at, start));
  test_app_end(test_app);
}

static void place_three_and_select_them(TestApp *test_app) {
  place(test_app, "box", (Vec3){4, 0, 5});
  place(test_app, "box", (Vec3){2, 0, 7});
  place(test_app, "box", (Vec3){-4, 0, 6});
  drag(test_app, (Vec3){7, 0, 3}, (Vec3){-7, 1.5, 7});
  assert_int_equal(test_app->app->ui.builder->selected_count, 3);
  test_app_press(test_app, KEYBOARD(L));
}

TEST(a_box_selects_and_the_selection_is_aligned_spaced_and_dropped) {
  TestApp *test_app = begin();
  place_three_and_select_them(test_app);
  test_app_choose(test_app, "Space them", ENTER);
  assert_near(newest(test_app, 1)->root.at.x, 0, 0);
  test_app_choose(test_app, "Along", KEYBOARD(LEFT));
  test_app_choose(test_app, "Align their high", ENTER);
  test_app_press(test_app, KEYBOARD(ESCAPE));
  test_app_press(test_app, KEYBOARD(PAGEUP));
  assert_near(newest(test_app, 0)->root.at.y, 1, 0);
  test_app_press(test_app, KEYBOARD(END));
  for (int i = 0; i < 3; i++)
    assert_true(vec_equal(newest(test_app, i)->root.at, (Vec3){4 * i - 4, 0.5, 7}));
  test_app_end(test_app);
}

TEST(a_prop_s_copies_change_together_and_are_saved_as_a_prop) {
  TestApp *test_app = begin();
  place_three_and_select_them(test_app);
  test_app_choose(test_app, "Name it", KEYBOARD(END));
  test_app_type(test_app, "steps");
  test_app_press(test_app, ENTER);
  pick(test_app, "steps");
  test_app_press(test_app, KEYBOARD(R));
  use_at(test_app, (Vec3){4, 0, 14}, KEY_MOUSE_LEFT);
  test_app_press(test_app, KEYBOARD(Q));

  for (int clicks = 0; clicks < 2; clicks++)
    use_at(test_app, (Vec3){4, 0.5, 5}, KEY_MOUSE_LEFT);
  test_app_press(test_app, KEYBOARD(PAGEUP));
  assert_near(newest(test_app, 2)->root.at.y, 1, 0);
  assert_near(newest(test_app, 1)->root.at.y, 0.5, 0);
  test_app_press(test_app, KEYBOARD(M));
  test_app_type(test_app, "stairs");
  test_app_press(test_app, ENTER);
  const char *saved = file_text(scratch_path("dragline/levels/stairs.yaml"));
  assert_holds(saved, "  steps:\n    - {kind: box, at: [0, 0.5, 0]}\n");
  assert_holds(saved, "  - {prop: steps, at: [4, 0.5, 14], yaw: 15}\n");
  test_app_end(test_app);
}

TEST(a_wire_is_dragged_and_lights_up_in_a_playtest_that_returns_to_the_view) {
  TestApp *test_app = begin();
  Builder *builder = test_app->app->ui.builder;
  const Replica *replica = builder->game->replica;
  place(test_app, "gate", (Vec3){-4, 0, 14});
  place(test_app, "plate", (Vec3){5, 0, 6});
  worker_drain(builder->reviewer.worker);
  test_app_run(test_app, 0.1);
  worker_drain(builder->reviewer.worker);
  assert_holds(reviewer_finding_for(&builder->reviewer, newest(test_app, 0)->uid)->text,
               "sends no signal");

  use_at(test_app, newest(test_app, 0)->root.at, KEY_MOUSE_LEFT);
  drag(test_app, handle_of(test_app, HANDLE_WIRE, VEC_ZERO).at, newest(test_app, 1)->root.at);
  test_app_choose(test_app, "while", ENTER);
  assert_string_equal(param(newest(test_app, 1), "while"), "wire-1");
  assert_false(replica_sender_is_on(replica, replica->level->senders));

  look_at(test_app, newest(test_app, 0)->root.at);
  const FlyCamera view = builder->game->fly;
  test_app_press(test_app, KEYBOARD(P));
  test_app_run(test_app, 1);
  test_app_screenshot(test_app, "wire-lit");
  assert_true(!builder->game->flying && replica->progress.assisted);
  assert_true(replica_sender_is_on(replica, replica->level->senders));
  test_app_press(test_app, KEYBOARD(B));
  assert_true(vec_equal(builder->game->fly.at, view.at) && builder->game->fly.yaw == view.yaw);
  test_app_end(test_app);
}

TEST(dialogue_and_seats_are_edited_in_place_autosaved_and_undone) {
  TestApp *test_app = begin();
  place(test_app, "trigger", (Vec3){4, 0, 8});
  use_at(test_app, newest(test_app, 0)->root.at, KEYBOARD(E));
  test_app_choose(test_app, "Write", ENTER);
  test_app_type(test_app, "Look: a \"gate\"!");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  assert_string_equal(level_of(test_app)->dialogue.lines[0].text, "Look: a \"gate\"!");
  assert_string_equal(param(newest(test_app, 0), "say"), "talk-1");
  test_app_press(test_app, KEYBOARD(M));
  test_app_choose(test_app, "Name, seats", ENTER);
  test_app_choose(test_app, "Seats", KEYBOARD(LEFT));
  assert_int_equal(level_of(test_app)->seat_count, 3);

  Error error;
  worker_drain(test_app->app->worker);
  Level *kept = level_load(AUTOSAVE_LEVEL, &error);
  assert_true(kept->seat_count == 3 && kept->dialogue.count == 1);
  level_destroy(kept);
  const Key keys[] = {KEYBOARD(ESCAPE), KEYBOARD(ESCAPE), KEYBOARD(Z), KEYBOARD(Z)};
  for (int i = 0; i < COUNT_OF(keys); i++)
    test_app_press(test_app, keys[i]);
  assert_true(level_of(test_app)->seat_count == 4 && level_of(test_app)->dialogue.count == 0);
  test_app_end(test_app);
}

#define WATCHED(more)                                                                              \
  "seats: [{at: [0, 1, 0]}]\nentities:\n- {kind: box, at: [0, -1, 0], size: [40, 1, 40]}\n" more

TEST(a_file_that_changes_is_shown_within_a_second_and_a_broken_one_is_not) {
  scratch_write("dragline/levels/watched.yaml", WATCHED(""));
  TestApp *test_app = begin();
  test_app_press(test_app, KEYBOARD(M));
  test_app_choose(test_app, "New, open", ENTER);
  test_app_choose(test_app, "Open", ENTER);
  test_app_choose(test_app, "watched", ENTER);
  scratch_write("dragline/levels/watched.yaml", WATCHED("- {kind: lamp, at: [0, 9, 0]}\n"));
  test_app_run(test_app, 0.5);
  assert_int_equal(level_of(test_app)->entity_count, 2);
  scratch_write("dragline/levels/watched.yaml", WATCHED("- {kind: lmap, at: [0, 9, 0]}\n- {}"));
  test_app_run(test_app, 0.5);
  assert_holds(game_answer(test_app->app->ui.game), "watched.yaml:4: kind: unknown kind 'lmap'");
  assert_int_equal(level_of(test_app)->entity_count, 2);

  test_app_press(test_app, KEYBOARD(M));
  assert_string_equal(test_app_menu(test_app)->rows[0].value, "watched");
  test_app_choose(test_app, "New, open", ENTER);
  test_app_choose(test_app, "Open", ENTER);
  test_app_choose(test_app, "Choosing one", ENTER);
  for (int presses = 0; presses < 2; presses++) {
    assert_true(file_text(scratch_path("dragline/levels/watched.yaml"))[0]);
    test_app_choose(test_app, "watched", ENTER);
  }
  assert_false(file_text(scratch_path("dragline/levels/watched.yaml"))[0]);
  test_app_end(test_app);
}

TEST(the_guides_show_a_jump_on_a_floor_and_a_launch_on_a_wall) {
  TestApp *test_app = begin();
  const Guides *guides = &test_app->app->ui.builder->guides;
  use_at(test_app, (Vec3){0, 0, 10}, KEYBOARD(H));
  test_app_screenshot(test_app, "guides-floor");
  assert_holds(guides->labels[0].text, "reach: 6");
  assert_holds(guides->labels[ROPE_STAGES].text, "a jump: 1.5 high");
  place(test_app, "gate", (Vec3){0, 0, 14});
  look_at(test_app, (Vec3){1.5, 3, 14});
  test_app_screenshot(test_app, "guides-wall");
  assert_at_least(guides->launch.count, 20);
  assert_at_least(guides->launch.points[guides->launch.count - 1].z, 5);
  test_app_end(test_app);
}

static void press_pad(TestApp *test_app, SDL_Joystick *pad, int button) {
  for (int is_down = 1; is_down >= 0; is_down--) {
    if (button < 0)
      SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, is_down ? 32767 : -32768);
    else
      SDL_JoystickSetVirtualButton(pad, button, is_down);
    test_app_run(test_app, 0.15);
  }
}

TEST(a_gamepad_alone_places_turns_undoes_and_saves) {
  enum {
    RT = -1,
    A = SDL_CONTROLLER_BUTTON_A,
    DOWN = SDL_CONTROLLER_BUTTON_DPAD_DOWN,
    UP = SDL_CONTROLLER_BUTTON_DPAD_UP
  };

  TestApp *test_app = begin();
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                         SDL_CONTROLLER_BUTTON_MAX, 0);
  SDL_Joystick *pad = SDL_JoystickOpen(device);
  look_at(test_app, (Vec3){4, 0, 6});
  const int presses[] = {SDL_CONTROLLER_BUTTON_Y,
                         SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                         A,
                         SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                         RT,
                         SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                         RT,
                         SDL_CONTROLLER_BUTTON_LEFTSTICK,
                         SDL_CONTROLLER_BUTTON_BACK,
                         UP,
                         A,
                         DOWN,
                         A};
  for (int i = 0; i < COUNT_OF(presses); i++)
    press_pad(test_app, pad, presses[i]);
  assert_true(newest(test_app, 0)->kind == KIND_ramp && newest(test_app, 0)->root.yaw == 15);
  assert_holds(file_text(scratch_path("dragline/levels/level_1.yaml")), "kind: ramp");
  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(device);
  test_app_end(test_app);
}
