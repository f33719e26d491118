// The input hub and the screen stack. Gamepads are SDL's virtual ones, so their events are real.
#include <SDL.h>

#include "client/game/game.h"
#include "client/screens/ui.h"
#include "client/ui/menu.h"
#include "client/ui/text_field.h"
#include "proto/link/memory_link.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static void key(InputHub *hub, Key which, bool down) {
  hub_take(hub,
           &(DeviceEvent){.type = down ? DEVICE_PRESS : DEVICE_RELEASE, .key = which, .pad = -1},
           true);
}

static void pump(Devices *devices, InputHub *hub) {
  DeviceEvent event;
  while (devices_next(devices, &event))
    hub_take(hub, &event, true);
}

static void start_sdl(void) {
  SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  assert_int_equal(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER), 0);
}

static SDL_Joystick *plug_in(void) {
  return SDL_JoystickOpen(SDL_JoystickAttachVirtual(
      SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
}

TEST(two_share_a_keyboard_and_a_swap_exchanges_them) {
  InputHub hub = hub_make(&default_bindings);
  key(&hub, KEYBOARD(W), true);
  key(&hub, KEYBOARD(RETURN), true);
  assert_true(hub_intent(&hub, 0).forward == 1 &&
              hub_intent(&hub, 0).buttons == BUTTON_JUMP); // Alone, everything drives the one.
  hub.place_count = 2;
  assert_true(hub_intent(&hub, 0).buttons == 0 && hub_intent(&hub, 1).forward == 0 &&
              hub_intent(&hub, 1).buttons == BUTTON_JUMP);
  hub.swaps = 1;
  assert_true(hub_intent(&hub, 1).forward == 1 && hub_intent(&hub, 0).buttons == BUTTON_JUMP);
}

TEST(a_tap_between_two_ticks_counts_once) {
  InputHub hub = hub_make(&default_bindings);
  key(&hub, KEYBOARD(SPACE), true);
  key(&hub, KEYBOARD(SPACE), false);
  assert_int_equal(hub_intent(&hub, 0).buttons, BUTTON_JUMP);
  hub_end_tick(&hub, 0);
  assert_int_equal(hub_intent(&hub, 0).buttons, 0);
}

TEST(no_key_sticks_when_focus_is_lost) {
  InputHub hub = hub_make(&default_bindings);
  key(&hub, KEYBOARD(W), true);
  hub_take(&hub, &(DeviceEvent){.type = DEVICE_FOCUS_LOST, .pad = -1}, true);
  assert_true(hub_intent(&hub, 0).forward == 0);
}

TEST(gamepads_take_places_and_work_again_after_replugging) {
  start_sdl();
  Devices devices = {0};
  InputHub hub = hub_make(&default_bindings);
  hub.place_count = 2;
  for (int plugging = 0; plugging < 2; plugging++) {
    SDL_Joystick *pad = plug_in();
    pump(&devices, &hub);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    pump(&devices, &hub);
    assert_near(hub_intent(&hub, 1).forward, 1,
                0.001); // One pad leaves the first place to the keyboard.
    assert_true(hub_intent(&hub, 1).buttons & BUTTON_JUMP && hub_intent(&hub, 0).forward == 0);
    char name[32];
    hub_name_key(&hub, 1, ACTION_JUMP, name, sizeof name);
    assert_string_equal(name, "A");

    SDL_Joystick *second = plug_in();
    pump(&devices, &hub);
    assert_true(hub_place(&hub, DEVICE_PAD) == 0 && hub_place(&hub, DEVICE_PAD + 1) == 1);
    SDL_JoystickDetachVirtual(1);
    SDL_JoystickDetachVirtual(0);
    pump(&devices, &hub);
    SDL_JoystickClose(pad);
    SDL_JoystickClose(second);
    assert_true(hub_intent(&hub, 0).forward == 0 && hub_intent(&hub, 1).forward == 0 &&
                hub_intent(&hub, 1).buttons == 0);
  }
  SDL_Quit();
}

TEST(a_pad_with_no_stick_moves_by_its_direction_pad) {
  start_sdl();
  Devices devices = {0};
  InputHub hub = hub_make(&default_bindings);
  SDL_Joystick *pad = SDL_JoystickOpen(
      SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0, SDL_CONTROLLER_BUTTON_MAX, 0));
  pump(&devices, &hub);
  for (int is_down = 1; is_down >= 0; is_down--) {
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_UP, (Uint8)is_down);
    pump(&devices, &hub);
    assert_near(hub_intent(&hub, 0).forward, is_down, 0.001);
  }
  SDL_JoystickClose(pad);
  SDL_Quit();
}

TEST(a_stick_does_nothing_inside_the_dead_zone_and_still_reaches_a_full_push) {
  InputHub hub = hub_make(&default_bindings);
  hub.dead_zone = 0.4;
  hub_take(&hub, &(DeviceEvent){.type = DEVICE_PAD_ADDED}, true);
  static const double pushes[][2] = {{0.39, 0}, {0.7, 0.5}, {1, 1}};
  for (int i = 0; i < COUNT_OF(pushes); i++) {
    hub_take(&hub,
             &(DeviceEvent){.type = DEVICE_STICK, .stick = STICK_MOVE_Y, .value = -pushes[i][0]},
             true);
    assert_near(hub_intent(&hub, 0).forward, pushes[i][1], 0.001);
  }
}

static DeviceEvent event_of_key(SDL_Scancode place, SDL_Keycode meaning, Uint16 modifiers) {
  SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
  SDL_PushEvent(
      &(SDL_Event){.key = {.type = SDL_KEYDOWN,
                           .keysym = {.scancode = place, .sym = meaning, .mod = modifiers}}});
  DeviceEvent event;
  assert_true(devices_next(&(Devices){0}, &event));
  return event;
}

TEST(escape_and_paste_go_by_the_layout_and_not_by_the_key_s_place) {
  enum { CYRILLIC_EM = 0x43c };

  start_sdl();
  assert_int_equal(event_of_key(KEYBOARD(CAPSLOCK), SDLK_ESCAPE, 0).key, KEYBOARD(ESCAPE));
  assert_int_equal(event_of_key(KEYBOARD(ESCAPE), SDLK_CAPSLOCK, 0).key, KEYBOARD(CAPSLOCK));
  assert_true(event_of_key(KEYBOARD(PERIOD), SDLK_v, KMOD_LCTRL).pastes); // Dvorak.
  assert_false(event_of_key(KEYBOARD(V), SDLK_k, KMOD_LCTRL).pastes);
  assert_true(event_of_key(KEYBOARD(V), CYRILLIC_EM, KMOD_LCTRL).pastes);
  SDL_Quit();
}

static void press(ScreenStack *stack, Ui *ui, Key which) {
  screens_handle(stack, ui, &(DeviceEvent){.type = DEVICE_PRESS, .key = which, .pad = -1});
}

static void list_lower(Menu *menu, Ui *ui) {
  if (menu_button(menu, "Quit"))
    ui_command(ui, COMMAND_QUIT, "");
}

static void list_upper(Menu *menu, Ui *ui) {
  menu_typing(menu, "", menu_state(menu), 32);
  menu_note(menu, "Not a button", "");
  if (menu_button(menu, "Join")) {
    ui_command(ui, COMMAND_JOIN, menu_state(menu));
    menu_close(menu);
  }
}

TEST(only_the_top_menu_hears_keys_and_it_answers_with_a_command) {
  Ui ui = {0};
  ScreenStack stack = {.cues = &ui.cues};
  screens_push(&stack, menu_create(list_lower, (MenuStyle){.permanent = true}, NULL, 0));
  screens_push(&stack, menu_create(list_upper, (MenuStyle){0}, NULL, 32));
  screens_handle(&stack, &ui, &(DeviceEvent){.type = DEVICE_TEXT, .text = "hosté"});
  press(&stack, &ui, KEYBOARD(BACKSPACE));
  press(&stack, &ui, PAD(DPAD_DOWN));
  press(&stack, &ui, PAD(A));
  assert_true(ui.command == COMMAND_JOIN && stack.count == 1);
  assert_string_equal(ui.command_text, "host");
  press(&stack, &ui, KEYBOARD(ESCAPE));
  assert_int_equal(stack.count, 1);
  screens_clear(&stack);
}

TEST(hints_show_the_keys_of_whoever_plays_that_character) {
  start_sdl();
  TestServer *server = test_server_begin("workbench", 1);
  Bindings bindings = default_bindings;
  bindings.keys[SCHEME_KEYBOARD][ACTION_BRACE][0] = KEYBOARD(B);
  InputHub hub = hub_make(&bindings);
  Settings settings = settings_default();
  Game *game = game_create(&(GameConfig){.predict = true, .settings = &settings},
                           memory_link_client(server->link), &hub);
  for (int i = 0; i < 40; i++) {
    test_server_step(server);
    game_update(game, server->now_us, 0.004, 1.5);
  }
  assert_string_equal(game->story.shown.conversation, "hello");
  const char *hint = "{spider:move} {spider:jump} {moth:jump} {brace} {nonsense} {";
  char text[200];
  key_hints_fill_in(text, sizeof text, hint, &game->players);
  assert_string_equal(text, "[WASD] [Space] [Space] [B] {nonsense} {"); // One player swaps.
  hub_take(&hub, &(DeviceEvent){.type = DEVICE_PRESS, .key = KEYBOARD(UP), .pad = -1}, true);
  hub_take(&hub, &(DeviceEvent){.type = DEVICE_PRESS, .key = KEYBOARD(W), .pad = -1}, true);
  key_hints_fill_in(text, sizeof text, hint, &game->players);
  assert_string_equal(text, "[WASD] [Space] [Enter] [B] {nonsense} {");
  game_act(game, ACTION_SWAP, DEVICE_KEYBOARD);
  key_hints_fill_in(text, sizeof text, hint, &game->players);
  assert_string_equal(text, "[Arrows] [Enter] [Space] [B] {nonsense} {");
  game_destroy(game);
  test_server_end(server);
  SDL_Quit();
}
