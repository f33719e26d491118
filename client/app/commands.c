#include "client/app/commands.h"

#include "client/app/app_flow.h"
#include "client/app/app_replays.h"
#include "client/app/app_settings.h"
#include "client/app/joining.h"
#include "client/editor/build_screens.h"
#include "client/screens/chat_screen.h"
#include "client/screens/menus.h"
#include "common/content/level_files.h"
#include "common/os/folders.h"

static bool play_local(App *app, Error *error) {
  return app_play_here(app, app->ui.command_text[0] ? app->ui.command_text : FIRST_LEVEL, false,
                       error);
}

static bool continue_story(App *app, Error *error) {
  app->resumes_checkpoint = app_play_here(app, app->records.next_level, false, error);
  return app->resumes_checkpoint;
}

static bool play_hosted(App *app, Error *error) {
  return app_play_here(app, FIRST_LEVEL, true, error);
}

static bool build_level(App *app, Error *error) {
  char new_level[PATH_SIZE];
  asset_path(new_level, NEW_LEVEL_FILE);
  app->creative = true;
  return app_play_here(app, app->ui.command_text[0] ? app->ui.command_text : new_level, false,
                       error);
}

static void offer_building(App *app) {
  worker_drain(app->worker); // The last autosave may still be on its way to the disk.
  screens_push(&app->screens, build_menu());
}

static bool join(App *app, Error *error) {
  Address address;
  return address_find(&address, app->ui.command_text, error) && app_join(app, &address, error);
}

static bool watch_replay(App *app, Error *error) {
  char path[PATH_SIZE];
  app_replay_path(path, app->ui.command_text);
  Replay *replay = replay_load(path, error);
  if (replay)
    app_watch(app, replay);
  return replay != NULL;
}

static void quit(App *app) {
  app->done = true;
}

static void close_menus(App *app) {
  screens_close_modal(&app->screens);
}

static void open_pause_menu(App *app) {
  screens_push(&app->screens, flow_is_in_lobby(app) ? lobby_menu() : pause_menu());
}

static void back_to_lobby(App *app) {
  close_menus(app);
  open_pause_menu(app);
}

static void browse(App *app) {
  app->ui.entry.spectate = false;
  screens_push(&app->screens, join_menu());
}

static bool has_guests(const App *app) {
  const Replica *replica = app->ui.game->replica;
  for (int seat = 0; app->mode == MODE_HOSTING && seat < replica->team.count; seat++)
    if (!replica_plays(replica, seat) && replica->seats[seat].status != SEAT_EMPTY)
      return true;
  return false;
}

static void leave(App *app) {
  static const Question question = {"Leave?",
                                    "You are the host, so this ends the game for everyone.", "Stay",
                                    "End the game", COMMAND_TITLE};
  if (has_guests(app))
    screens_push(&app->screens, question_menu(question));
  else
    app_show_title(app);
}

static Screen *building_question(void) {
  return question_menu((Question){
      "Start building?", "This opens the level editor. A run in a changed level sets no best time.",
      "Keep playing", "Build", COMMAND_START_BUILDING});
}

static void start_building(App *app) {
  app->ui.game->has_built = true;
  build_screen_switch_mode(&app->ui);
}

// What each command does. A row sets one of the four functions. `change_mode` starts a game, and
// returns false with the reason if it cannot.
static const struct {
  bool (*change_mode)(App *app, Error *error);
  void (*act)(App *app);
  Screen *(*open)(void);
  Screen *(*open_for)(const char *text);
  bool needs_name; // It leads online, so a player who has no name is asked for one first.
} COMMANDS[COMMAND_COUNT] = {
    [COMMAND_PLAY_LOCAL] = {.change_mode = play_local},
    [COMMAND_CONTINUE] = {.change_mode = continue_story},
    [COMMAND_CHAPTERS] = {.open = chapters_menu},
    [COMMAND_CREDITS] = {.open = credits_screen_create},
    [COMMAND_HOST] = {.open = host_menu, .needs_name = true},
    [COMMAND_PLAY_HOSTED] = {.change_mode = play_hosted},
    [COMMAND_CREATE] = {.act = offer_building},
    [COMMAND_BUILD_LEVEL] = {.change_mode = build_level},
    [COMMAND_JOIN] = {.change_mode = join},
    [COMMAND_WATCH_REPLAY] = {.change_mode = watch_replay},

    [COMMAND_QUIT] = {.act = quit},
    [COMMAND_TITLE] = {.act = app_show_title},
    [COMMAND_SAVE_REPLAY] = {.act = app_save_replay},
    [COMMAND_KEEP_BOARD_REPLAY] = {.act = app_keep_board_replay},
    [COMMAND_BACK_TO_LOBBY] = {.act = back_to_lobby},
    [COMMAND_KEEP_SETTINGS] = {.act = app_save_settings},
    [COMMAND_CLOSE_MENUS] = {.act = close_menus},
    [COMMAND_PAUSE] = {.act = open_pause_menu},

    [COMMAND_LEAVE] = {.act = leave},
    [COMMAND_START_BUILDING] = {.act = start_building},
    [COMMAND_BROWSE] = {.act = browse, .needs_name = true},
    [COMMAND_OFFER_BUILDING] = {.open = building_question},
    [COMMAND_REPLAYS] = {.open = replays_menu},
    [COMMAND_LEVELS] = {.open = levels_menu},
    [COMMAND_LEVEL_PAGE] = {.open_for = level_page_menu},
    [COMMAND_BOARD] = {.open_for = board_menu},
    [COMMAND_PUBLISH] = {.open = publish_menu},
    [COMMAND_PLAYERS] = {.open = players_menu},
    [COMMAND_MODERATE] = {.open = moderation_menu},
    [COMMAND_IDENTITY] = {.open = identity_menu},
    [COMMAND_SETTINGS] = {.open = settings_menu},
    [COMMAND_KEYS] = {.open = keys_menu},
    [COMMAND_ASSISTS] = {.open = assists_menu},
    [COMMAND_STORY] = {.open = story_menu},
    [COMMAND_CHAT] = {.open = chat_screen_create},
    [COMMAND_PALETTE] = {.open = palette_screen_create},
    [COMMAND_BLADE_RUN] = {.open = blade_run_spec_menu},
    [COMMAND_PROPERTIES] = {.open = properties_menu},
    [COMMAND_DIALOGUE] = {.open = dialogue_menu},
    [COMMAND_WIRE] = {.open = wire_menu},
    [COMMAND_ARRANGE] = {.open = arrange_menu},
    [COMMAND_WARNINGS] = {.open = warnings_menu},
    [COMMAND_TOOLS] = {.open = tools_menu},
    [COMMAND_LEVEL_MENU] = {.open = level_menu},
    [COMMAND_LEVEL_SETTINGS] = {.open = level_settings_menu},
    [COMMAND_ENVIRONMENT] = {.open = environment_menu},
    [COMMAND_OPEN_LEVEL] = {.open = open_menu},
};

void commands_run(App *app) {
  UiCommand command = app->ui.command;
  app->ui.command = COMMAND_NONE;

  Error error;
  if (COMMANDS[command].needs_name && app_needs_name(app))
    screens_push(&app->screens, name_menu(command, app->ui.command_text));
  else if (COMMANDS[command].open)
    screens_push(&app->screens, COMMANDS[command].open());
  else if (COMMANDS[command].open_for)
    screens_push(&app->screens, COMMANDS[command].open_for(app->ui.command_text));
  else if (COMMANDS[command].act)
    COMMANDS[command].act(app);
  else if (COMMANDS[command].change_mode && !COMMANDS[command].change_mode(app, &error))
    flow_report_trouble(app, error);
}
