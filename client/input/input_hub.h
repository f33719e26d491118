// The one place that knows which device drives which of this machine's characters.
//
// Those characters are numbered from 0, and each such number is a "place".
//
// With one character, every device drives it. With more, the mouse's side of the keyboard drives
// the first and the arrow keys the second; gamepads take the places from the second on, or from the
// first if there is one for everybody. Swapping turns the whole arrangement by one place.
#pragma once

#include "client/input/bindings.h"

enum { DEVICE_KEYBOARD, DEVICE_ARROWS, DEVICE_PAD, DEVICE_COUNT = DEVICE_PAD + PADS_MAX };

// One set of controls, as it is now.
typedef struct DeviceState {
  bool present;
  bool down[ACTION_COUNT][KEYS_PER_ACTION];
  unsigned tapped;  // Actions pressed since the last tick, so that no tap is too short to count.
  unsigned latched; // Of the hub's toggles, those that are on.
  double sticks[STICK_COUNT];
  long last_used;      // The hub's `uses` at its latest use; or 0.
  double used_seconds; // When that was, on the hub's clock.
} DeviceState;

typedef struct InputHub {
  const Bindings *bindings;
  unsigned toggles; // A bit for each action that one press starts and the next stops.
  DeviceState devices[DEVICE_COUNT];
  int place_count;          // Characters that are played here.
  int swaps;                // By how many places the devices have been moved on.
  long uses;                // Counts presses and firm pushes of a stick.
  DeviceState before_press; // The device of the latest press, as it was before that press.
  double dead_zone;         // Of a stick, as a share of its travel.
  double seconds;           // Its owner advances this.
} InputHub;

// What is asked of one character, before the camera has turned it into a direction.
typedef struct PlayerIntent {
  double right, forward;
  unsigned buttons;
} PlayerIntent;

InputHub hub_make(const Bindings *bindings);

// Give it every event. With `listening` false, as in a menu, it takes only releases.
void hub_take(InputHub *hub, const DeviceEvent *event, bool listening);
void hub_release_all(InputHub *hub);
// Undoes the press that was just taken, because a screen has used it for itself.
void hub_forget(InputHub *hub, const DeviceEvent *press);
bool hub_uses_pad(const InputHub *hub); // A pad was used more recently than the keyboard.

// The action that a press stands for, and which device made it; ACTION_COUNT if none.
Action hub_action(const InputHub *hub, const DeviceEvent *event, int *device);

void hub_swap(InputHub *hub, int steps); // Moves every device on by this many places.
void hub_release_toggles(InputHub *hub, int device);

// A player's number, from 0, is the place that they would have with no swaps.
int hub_place_of_player(const InputHub *hub, int player);
int hub_player_at(const InputHub *hub, int place);

int hub_place(const InputHub *hub, int device);
int hub_lead_place(const InputHub *hub); // Of the device that was used last.
// Whether someone has lately used a device that drives this place. The lead's always counts.
bool hub_has_player(const InputHub *hub, int place);
int hub_player_count(const InputHub *hub);

PlayerIntent hub_intent(const InputHub *hub, int place);
void hub_end_tick(InputHub *hub, int place);
// The right sticks of the pads that drive a place, together.
void hub_look(const InputHub *hub, int place, double *right, double *up);
bool hub_can_look(const InputHub *hub, int place); // Its player has a mouse or a pad.

// The key that this place's player would press; or, if it has none, that the lead would press after
// swapping. ACTION_FORWARD stands for all four directions.
void hub_name_key(const InputHub *hub, int place, Action action, char *name, size_t size);
