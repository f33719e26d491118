// What the app gives every screen. A screen knows nothing of the others: to make anything happen
// outside itself, it leaves a command here for the app.
#pragma once

#include "client/input/input_hub.h"
#include "client/ui/screen.h"
#include "common/os/folders.h"
#include "proto/link/address.h"
#include "proto/link/reach.h"
#include "proto/wire/records.h"

enum { COMMAND_TEXT_SIZE = PATH_SIZE };

typedef enum UiCommand {
  COMMAND_NONE,
  COMMAND_QUIT,
  COMMAND_TITLE,
  COMMAND_LEAVE,      // As COMMAND_TITLE, but a host with guests is asked first.
  COMMAND_PLAY_LOCAL, // Its text is a level's name, or empty for the first.
  COMMAND_CONTINUE,
  COMMAND_PLAY_HOSTED,  // `hosting` says how.
  COMMAND_JOIN,         // Its text is an address, and `entry` says the rest.
  COMMAND_WATCH_REPLAY, // Its text is a file's name.
  COMMAND_SAVE_REPLAY,
  COMMAND_KEEP_BOARD_REPLAY, // Saves the one that has just been downloaded, and offers to play it.
  COMMAND_KEEP_SETTINGS,
  COMMAND_CREATE,         // Opens the menu of levels to build.
  COMMAND_BUILD_LEVEL,    // Its text is a level's path, or empty for a new level.
  COMMAND_START_BUILDING, // In the game that is being played.
  COMMAND_CLOSE_MENUS,
  COMMAND_BACK_TO_LOBBY,
  // Each of these opens a screen.
  COMMAND_HOST,
  COMMAND_BROWSE, // The menu "Join a game".
  COMMAND_CHAPTERS,
  COMMAND_CREDITS,
  COMMAND_REPLAYS,
  COMMAND_LEVELS,
  COMMAND_LEVEL_PAGE, // Its text is the level's key, as it is for the next.
  COMMAND_BOARD,
  COMMAND_PUBLISH,
  COMMAND_PLAYERS,
  COMMAND_MODERATE,
  COMMAND_IDENTITY,
  COMMAND_SETTINGS,
  COMMAND_KEYS,
  COMMAND_ASSISTS,
  COMMAND_PAUSE,
  COMMAND_STORY,
  COMMAND_CHAT,
  COMMAND_OFFER_BUILDING,
  COMMAND_PALETTE,
  COMMAND_BLADE_RUN,
  COMMAND_PROPERTIES,
  COMMAND_DIALOGUE,
  COMMAND_WIRE,
  COMMAND_ARRANGE,
  COMMAND_WARNINGS,
  COMMAND_TOOLS,
  COMMAND_LEVEL_MENU,
  COMMAND_LEVEL_SETTINGS,
  COMMAND_ENVIRONMENT,
  COMMAND_OPEN_LEVEL,
  COMMAND_COUNT
} UiCommand;

// What the player has chosen under "Host for friends".
typedef struct Hosting {
  bool opens_router, serves_page;
} Hosting;

struct Ui {
  Canvas *canvas;
  InputHub *hub;
  struct Game *game;       // May be NULL.
  struct Builder *builder; // Whenever there is a game.
  struct Settings *settings;
  const struct Records *records;
  struct ServerBrowser *server_browser;
  struct Identity *identity;
  struct Mutes *mutes;
  char invite[ADDRESS_SIZE];      // Empty unless the game is online.
  char link[ADDRESS_SIZE];        // The same as a link to the server's page, if it has one.
  char home_invite[ADDRESS_SIZE]; // The invite with the host's address on its own network.
  Hosting hosting;
  Reach reach;               // Of the game that this machine hosts.
  bool is_browser;           // So it cannot host, and has no Quit.
  Hello entry;               // How to join: as a spectator, or with passwords.
  char rejoin[ADDRESS_SIZE]; // The invite to a seat that a crash left behind; or empty.
  const struct Models *models;
  const char *loading_model; // Or NULL.
  int64_t now_us;
  Cues cues;
  UiCommand command;
  char command_text[COMMAND_TEXT_SIZE];
};

static inline void ui_command(Ui *ui, UiCommand command, const char *text) {
  ui->command = command;
  text_copy(ui->command_text, sizeof ui->command_text, text);
}
