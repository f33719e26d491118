// A stack of screens. Events go from the top down, and drawing goes from the bottom up.
#pragma once

#include "client/audio/cue.h"
#include "client/platform/devices.h"
#include "client/render/canvas.h"

enum {
  SCREENS_MAX = 12,
  MENU_TEXT_SIZE = sizeof(Error) + 128, // Of a menu's text, its help and its status line.
};

typedef struct Ui Ui; // The app's own data. This folder only passes it on to the screens.
typedef struct ScreenStack ScreenStack;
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
  ScreenStack *stack; // Set when it is pushed.
  int id;             // Also set then. It is never 0, and never used again.
  bool modal;         // Nothing below it gets events, and the characters get no input.
  bool opaque;        // Screens below it are not drawn.
  bool takes_text;
  bool frees_pointer; // As a modal one always does.
  bool pauses;        // A game on this machine stands still while this is on top.
  bool closed;        // Set this, and the stack removes it.
};

struct ScreenStack {
  Canvas *canvas;
  Cues *cues;          // For the sounds of widgets.
  char composing[128]; // An input method's unfinished text.
  Rect caret;          // As last drawn.
  Screen *at[SCREENS_MAX];
  int count;
  int last_id;
};

// The stack owns the screen. If the stack is full, the new screen replaces the top one.
void screens_push(ScreenStack *stack, Screen *screen);
void screens_clear(ScreenStack *stack);
void screens_close_modal(ScreenStack *stack);
const Screen *screens_modal(const ScreenStack *stack); // The topmost, or NULL.
bool screens_free_pointer(const ScreenStack *stack);
void screens_handle(ScreenStack *stack, Ui *ui, const DeviceEvent *event);
void screens_update(ScreenStack *stack, Ui *ui, double seconds);
void screens_draw(const ScreenStack *stack, Ui *ui);

// The colours of the menus and the HUD, as 0xRRGGBBAA.
#define INK 0xfff4e0ffU
#define FAINT_INK 0xfff4e0b0U
#define DARK_INK 0x2a1c24ffU
#define PANEL 0x1e1620d0U
#define ACCENT 0xffc857ffU
#define GOOD_NEWS 0x9ce8a8ffU
#define WARNING 0xffa890ffU
