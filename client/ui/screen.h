// A stack of screens. Events go from the top down and drawing from the bottom up. A screen knows
// nothing of the others: to make anything happen outside itself, it leaves a command for the app.
#pragma once

#include "client/game/game.h"
#include "client/game/server_browser.h"
#include "client/platform/window.h"
#include "client/render/canvas.h"

enum { SCREENS_MAX = 8, COMMAND_TEXT_SIZE = 512 };

typedef enum UiCommand {
  COMMAND_NONE,
  COMMAND_QUIT,
  COMMAND_TITLE,
  COMMAND_PLAY_LOCAL,
  COMMAND_PLAY_HOSTED,
  COMMAND_JOIN,         // Its text is an address, and `entry` says the rest.
  COMMAND_WATCH_REPLAY, // Its text is a file's name.
  COMMAND_SAVE_REPLAY,
  COMMAND_KEEP_SETTINGS,
  COMMAND_CREATE,
  COMMAND_CLOSE_MENUS,
  // Each of these opens a screen.
  COMMAND_BROWSE,
  COMMAND_REPLAYS,
  COMMAND_BEST_TIMES,
  COMMAND_SETTINGS,
  COMMAND_KEYS,
  COMMAND_ASSISTS,
  COMMAND_PAUSE,
  COMMAND_CHAT,
  COMMAND_PALETTE,
  COMMAND_BLADE_RUN,
  COMMAND_PROPERTIES,
  COMMAND_LEVEL_MENU,
  COMMAND_COUNT
} UiCommand;

// What every screen is given.
typedef struct Ui {
  Canvas *canvas;
  InputHub *hub;
  Game *game;              // May be NULL.
  struct Builder *builder; // Whenever there is a game.
  Settings *settings;
  ServerBrowser *browser;
  char invite[ADDRESS_SIZE]; // Empty unless the game is online.
  Hello entry;               // How to join: as a spectator, or with passwords.
  int64_t now_us;
  Cues cues;
  UiCommand command;
  char command_text[COMMAND_TEXT_SIZE];
} Ui;

typedef struct Screen Screen;

// Pointer positions in events are in the canvas's units. `update` may be NULL.
typedef struct ScreenType {
  bool (*handle)(Screen *screen, Ui *ui, const DeviceEvent *event); // True if it used the event.
  void (*update)(Screen *screen, Ui *ui, double seconds);
  void (*draw)(Screen *screen, Ui *ui);
} ScreenType;

// The first member of each screen's own struct, which is one allocation.
struct Screen {
  const ScreenType *type;
  bool modal;  // Nothing below it gets events, and the characters get no input.
  bool opaque; // Screens below it are not drawn.
  bool takes_text;
  bool frees_pointer; // As a modal one always does.
  bool pauses;        // A game on this machine stands still while this is on top.
  bool closed;        // Set this, and the stack removes it.
};

typedef struct ScreenStack {
  Screen *at[SCREENS_MAX];
  int count;
} ScreenStack;

void ui_command(Ui *ui, UiCommand command, const char *text);

void screens_push(ScreenStack *stack, Screen *screen);
void screens_clear(ScreenStack *stack);
void screens_close_modal(ScreenStack *stack);
const Screen *screens_modal(const ScreenStack *stack); // The topmost, or NULL.
bool screens_free_pointer(const ScreenStack *stack);
void screens_handle(ScreenStack *stack, Ui *ui, const DeviceEvent *event);
void screens_update(ScreenStack *stack, Ui *ui, double seconds);
void screens_draw(const ScreenStack *stack, Ui *ui);

#define INK 0xfff4e0ffU
#define FAINT_INK 0xfff4e0b0U
#define DARK_INK 0x2a1c24ffU
#define PANEL 0x1e1620d0U
#define ACCENT 0xffc857ffU
#define WARNING 0xffa890ffU
