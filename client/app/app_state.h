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

// What only `main` can reach: the server, to embed it, and the bots.
typedef struct Backend {
  void *context;
  // Starts a server on a LEVEL, and returns a client's end of a link to it. With `hosting`, it also
  // takes players from the network, and writes to `address` where they can reach it.
  // What bots achieve is not kept.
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
  Window *window;
  Renderer *renderer;
  Quality applied_quality;    // The renderer's.
  Quality saved_quality;      // The settings file's, which `config.quality` may be overriding.
  int32_t applied_resolution; // The setting that the window was last sized by.
  Models *models;
  Mixer *mixer;
  Worker *worker;
  Settings settings;
  Error settings_fault; // Empty unless the file was damaged.
  bool cannot_save;
  Records records;
  Error records_fault;
  Identity identity;
  Error identity_fault; // Why the key lasts only for this sitting, until that has been shown.
  Mutes mutes;
  ServerBrowser browser;
  Devices devices;
  InputHub hub;
  DrawList draw_list;
  ScreenStack screens;
  Ui ui;
  Mode mode;
  Address address; // For the invite.
  uint32_t server_ip;
  bool from_menu;            // Trouble then leads back to the menu, instead of ending the program.
  NameLookup *lookup;        // Of the server that is about to be joined; or NULL.
  const Screen *lookup_menu; // Closing it cancels the look-up.
  StoredSeat seat;
  Autosave autosave;
  int levels_built;     // The count of levels, edits and loaded models that the scenery shows.
  int models_shared;    // The replica's count of models, as the library has them; or -1.
  int32_t finished_run; // The one whose finish menu has been shown.
  bool lobby_shown;     // Since the room began to wait.
  bool continues;       // The lobby is skipped, for the saved checkpoint.
  bool creative;        // This game is for building...
  bool flown;           // ...and has been put into that mode.
  bool remembered;      // The server is among the recent ones.
  int64_t game_us;      // It stands still while a local game is paused.
  int draw_calls;       // In the last frame.
  bool done, failed;
  Error error; // If it failed; or the last trouble that a menu showed.
} App;
