// The keyboard, the mouse and gamepads, as one stream of events.
// Keys are known by their place on the keyboard, and named by what the layout prints there.
#pragma once

#include <SDL_gamecontroller.h>
#include <SDL_scancode.h>
#include <stdbool.h>
#include <stddef.h>

enum { PADS_MAX = 4 };

// Anything that can be pressed. Below KEY_MOUSE, it is an SDL scancode.
typedef int Key;

enum {
  KEY_NONE = SDL_SCANCODE_UNKNOWN,
  KEY_MOUSE = SDL_NUM_SCANCODES,
  KEY_MOUSE_LEFT,
  KEY_MOUSE_MIDDLE,
  KEY_MOUSE_RIGHT,
  KEY_PAD = KEY_MOUSE + 16, // Plus an SDL_GameControllerButton.
  KEY_PAD_LEFT_TRIGGER = KEY_PAD + SDL_CONTROLLER_BUTTON_MAX,
  KEY_PAD_RIGHT_TRIGGER,
  KEY_COUNT
};

#define KEYBOARD(name) SDL_SCANCODE_##name
#define PAD(name) (KEY_PAD + SDL_CONTROLLER_BUTTON_##name)

typedef enum Stick { STICK_MOVE_X, STICK_MOVE_Y, STICK_LOOK_X, STICK_LOOK_Y, STICK_COUNT } Stick;

typedef enum DeviceEventType {
  DEVICE_QUIT,
  DEVICE_PRESS,
  DEVICE_RELEASE,
  DEVICE_TEXT,
  DEVICE_COMPOSING, // An input method's unfinished text; empty once it is done.
  DEVICE_POINTER,
  DEVICE_WHEEL,
  DEVICE_STICK,
  DEVICE_PAD_ADDED,
  DEVICE_PAD_REMOVED,
  DEVICE_FOCUS_LOST,
} DeviceEventType;

typedef struct DeviceEvent {
  DeviceEventType type;
  Key key;
  bool repeat;  // The key is being held.
  bool control; // Ctrl is down.
  bool pastes;  // It is Ctrl+V by the layout's letters, or Shift+Insert.
  int pad;      // Its slot; -1 for the keyboard and mouse.
  Stick stick;
  double value;        // Of a stick, from -1 to 1; or the wheel's clicks.
  double x, y, dx, dy; // The pointer, in the window's points.
  char text[128];
} DeviceEvent;

// A zeroed Devices is ready.
typedef struct Devices {
  SDL_GameController *pads[PADS_MAX]; // A pad that is plugged in takes the first free slot.
  bool triggers[PADS_MAX][2];
  bool unfocused;
  bool pointer_jumped; // The pointer's next move is a warp by the window system, so it is ignored.
} Devices;

bool devices_next(Devices *devices, DeviceEvent *event);
void key_name(Key key, char *name, size_t size);
// For files: by its place, so the same on every layout. KEY_NONE if there is no such key.
void key_id(Key key, char *id, size_t size);
Key key_from_id(const char *id);
