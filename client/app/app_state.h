// The data of the game program, which the files of this folder share.
#pragma once

#include "client/audio/mixer.h"
#include "client/editor/autosave.h"
#include "client/editor/reviewer.h"
#include "client/game/game.h"
#include "client/game/server_browser.h"
#include "client/game/stored_seat.h"
#include "client/platform/window.h"
#include "client/render/model.h"
#include "client/render/renderer.h"
#include "client/screens/ui.h"
#include "common/os/name_lookup.h"
#include "common/os/worker.h"
#include "proto/link/address.h"

// The embedded server and the bots, as callbacks, so that the app includes no server code.
// embedded_server.c implements them.
typedef struct Backend {
  void *context;
  // Starts a server on a LEVEL, and returns a client's end of a link to it. With `hosting`, it also
  // takes players from the network, and writes to `address` where they can reach it.
  // With `for_bots`, it saves no checkpoints and no times.
  Link *(*start_server)(void *context, const char *level, const Hosting *hosting, Address *address,
                        bool for_bots, Error *error);
  Reach (*reach)(void *context);
  void (*update_server)(void *context, int64_t now_us);
  void (*stop_server)(void *context);
  Autopilot (*make_autopilot)(void *context, const char *level);
  ReviewTools review;
} Backend;

typedef struct AppConfig {
  WindowConfig window;
  int quality;       // A Quality for this run alone; or -1 for the settings'.
  Hello hello;       // The name, and what else to ask of a server.
  bool has_own_size; // The window keeps it until the player chooses another resolution.
  bool predict, autoplay;
  bool is_browser;
  bool skips_lobby; // In the first game that it joins.
  Backend backend;
} AppConfig;

// What the app is doing. Every mode has a game: behind the title screen, bots play one.
typedef enum Mode { MODE_TITLE, MODE_LOCAL, MODE_HOSTING, MODE_JOINED, MODE_REPLAY } Mode;

typedef struct ModeTraits {
  bool runs_server;
  bool is_online; // It has an invite.
  bool can_pause; // Time stands still behind a menu that pauses.
  bool is_played; // People play it, so it is recorded and has a finish menu.
} ModeTraits;

static const ModeTraits MODES[] = {
    [MODE_TITLE] = {.runs_server = true},
    [MODE_LOCAL] = {.runs_server = true, .can_pause = true, .is_played = true},
    [MODE_HOSTING] = {.runs_server = true, .is_online = true, .is_played = true},
    [MODE_JOINED] = {.is_online = true, .is_played = true},
    [MODE_REPLAY] = {.can_pause = true},
};

typedef struct App {
  AppConfig config;
  bool done, failed;
  Error error; // Why it failed; or the last trouble that a menu showed.

  // The machine.
  Window *window;
  Renderer *renderer;
  Models *models;
  Mixer *mixer;
  Worker *worker; // Writes files.
  Devices devices;
  InputHub hub;

  // The player's files. Each fault is empty unless reading failed, and once it has been shown.
  Settings settings;
  Error settings_fault;
  bool cannot_save;           // The settings, as the player has been told.
  Quality applied_quality;    // The renderer's.
  Quality saved_quality;      // The settings file's, which `config.quality` may be overriding.
  int32_t applied_resolution; // The setting that the window was last sized by.
  Records records;
  Error records_fault;
  Identity identity;
  Error identity_fault;
  Mutes mutes;

  // What is drawn.
  ScreenStack screens;
  Ui ui;
  DrawList draw_list;
  int scenery_version;       // The sum of levels, edits and model changes when it was built; or 0.
  int shared_models_version; // The replica's `models_seen` when the library took them; or -1.
  int draw_calls;            // In the last frame.

  // Joining.
  ServerBrowser server_browser;
  Address address; // Of the server, for the invite.
  uint32_t server_ip;
  NameLookup *lookup;        // Of the server that is about to be joined; or NULL.
  const Screen *lookup_menu; // Closing it cancels the look-up.
  StoredSeat seat;
  bool is_server_remembered; // It has been put among the recent ones.

  // The present game.
  Mode mode;
  bool from_menu;          // Trouble then leads back to the menu, instead of ending the program.
  int64_t game_us;         // Its clock, which stands still while a local game is paused.
  int32_t finished_run;    // The run whose finish menu has been shown.
  bool lobby_shown;        // The lobby menu has been opened since the room began to wait.
  bool resumes_checkpoint; // It is to skip the lobby, and go on from the saved checkpoint.
  bool creative;           // It was started for building.
  bool has_begun_building; // Its camera has been put in the air for that.
  Autosave autosave;
} App;
