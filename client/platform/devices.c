#include "client/platform/devices.h"

#include <SDL.h>

#include "common/base/count.h"
#include "common/base/text.h"

static const double TRIGGER_DOWN = 0.5;
static const double TRIGGER_UP = 0.3;

static int find_pad(const Devices *devices, SDL_JoystickID id) {
  for (int pad = 0; pad < PADS_MAX; pad++)
    if (devices->pads[pad] &&
        SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(devices->pads[pad])) == id)
      return pad;
  return -1;
}

static bool add_pad(Devices *devices, int device_index, DeviceEvent *event) {
  if (find_pad(devices, SDL_JoystickGetDeviceInstanceID(device_index)) >= 0)
    return false;
  for (int pad = 0; pad < PADS_MAX; pad++)
    if (!devices->pads[pad]) {
      devices->pads[pad] = SDL_GameControllerOpen(device_index);
      *event = (DeviceEvent){.type = DEVICE_PAD_ADDED, .pad = pad};
      return devices->pads[pad] != NULL;
    }
  return false;
}

static bool remove_pad(Devices *devices, int pad, DeviceEvent *event) {
  if (pad < 0)
    return false;
  SDL_GameControllerClose(devices->pads[pad]);
  devices->pads[pad] = NULL;
  devices->triggers[pad][0] = devices->triggers[pad][1] = false;
  *event = (DeviceEvent){.type = DEVICE_PAD_REMOVED, .pad = pad};
  return true;
}

static bool translate_axis(Devices *devices, const SDL_ControllerAxisEvent *axis,
                           DeviceEvent *event) {
  int pad = find_pad(devices, axis->which);
  double value = axis->value / (double)SDL_JOYSTICK_AXIS_MAX;
  if (pad < 0 || axis->axis >= SDL_CONTROLLER_AXIS_MAX)
    return false;
  if (axis->axis < STICK_COUNT) {
    *event =
        (DeviceEvent){.type = DEVICE_STICK, .pad = pad, .stick = (Stick)axis->axis, .value = value};
    return true;
  }
  int side = axis->axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
  bool *down = &devices->triggers[pad][side];
  if (*down ? value > TRIGGER_UP : value < TRIGGER_DOWN)
    return false;
  *down = !*down;
  *event = (DeviceEvent){.type = *down ? DEVICE_PRESS : DEVICE_RELEASE,
                         .pad = pad,
                         .key = KEY_PAD_LEFT_TRIGGER + side};
  return true;
}

// People move these keys about, as by swapping Caps Lock and Esc, so they go by their meaning.
static Key key_of(const SDL_Keysym *key) {
  switch (key->sym) {
  case SDLK_ESCAPE:
    return KEYBOARD(ESCAPE);
  case SDLK_CAPSLOCK:
    return KEYBOARD(CAPSLOCK);
  case SDLK_BACKSPACE:
    return KEYBOARD(BACKSPACE);
  default:
    return (Key)key->scancode;
  }
}

// A layout with no Latin letters pastes with the key that is V on an American keyboard.
static bool is_paste(const SDL_Keysym *key) {
  bool is_latin = key->sym > 0 && key->sym < 0x80;
  bool is_v = is_latin ? key->sym == SDLK_v : key->scancode == KEYBOARD(V);
  return (key->mod & KMOD_CTRL && is_v) || (key->mod & KMOD_SHIFT && key->sym == SDLK_INSERT);
}

// On a gamepad that has no stick, the direction pad stands in for one.
static void steer_by_direction_pad(SDL_GameController *pad, DeviceEvent *event) {
  if (event->key < PAD(DPAD_UP) || event->key > PAD(DPAD_RIGHT) ||
      SDL_GameControllerHasAxis(pad, SDL_CONTROLLER_AXIS_LEFTX))
    return;
  bool is_sideways = event->key >= PAD(DPAD_LEFT);
  SDL_GameControllerButton less =
      is_sideways ? SDL_CONTROLLER_BUTTON_DPAD_LEFT : SDL_CONTROLLER_BUTTON_DPAD_UP;
  *event = (DeviceEvent){.type = DEVICE_STICK,
                         .pad = event->pad,
                         .stick = is_sideways ? STICK_MOVE_X : STICK_MOVE_Y,
                         .value = SDL_GameControllerGetButton(pad, less + 1) -
                                  SDL_GameControllerGetButton(pad, less)};
}

static bool translate(Devices *devices, const SDL_Event *from, DeviceEvent *event) {
  *event = (DeviceEvent){.pad = -1};
  switch (from->type) {
  case SDL_QUIT:
    event->type = DEVICE_QUIT;
    return true;
  case SDL_WINDOWEVENT:
    event->type = DEVICE_FOCUS_LOST;
    devices->pointer_jumped = true;
    if (from->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
        from->window.event == SDL_WINDOWEVENT_FOCUS_GAINED)
      devices->unfocused = from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
    return from->window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  case SDL_KEYDOWN:
  case SDL_KEYUP:
    event->type = from->type == SDL_KEYDOWN ? DEVICE_PRESS : DEVICE_RELEASE;
    event->key = key_of(&from->key.keysym);
    event->pastes = is_paste(&from->key.keysym);
    event->repeat = from->key.repeat;
    event->control = from->key.keysym.mod & KMOD_CTRL;
    return event->key != KEY_NONE;
  case SDL_TEXTINPUT:
    event->type = DEVICE_TEXT;
    text_copy(event->text, sizeof event->text, from->text.text);
    return text_is_printable(event->text);
  case SDL_TEXTEDITING:
    event->type = DEVICE_COMPOSING;
    text_copy(event->text, sizeof event->text, from->edit.text);
    return true;
  case SDL_TEXTEDITING_EXT:
    event->type = DEVICE_COMPOSING;
    text_copy(event->text, sizeof event->text, from->editExt.text);
    SDL_free(from->editExt.text);
    return true;
  case SDL_MOUSEBUTTONDOWN:
  case SDL_MOUSEBUTTONUP:
    *event = (DeviceEvent){.type = from->button.state ? DEVICE_PRESS : DEVICE_RELEASE,
                           .pad = -1,
                           .key = KEY_MOUSE + from->button.button,
                           .control = SDL_GetModState() & KMOD_CTRL,
                           .x = from->button.x,
                           .y = from->button.y};
    return event->key < KEY_PAD;
  case SDL_MOUSEMOTION:
    *event = (DeviceEvent){.type = DEVICE_POINTER,
                           .pad = -1,
                           .x = from->motion.x,
                           .y = from->motion.y,
                           .dx = from->motion.xrel,
                           .dy = from->motion.yrel};
    if (devices->unfocused || devices->pointer_jumped)
      event->dx = event->dy = 0;
    devices->pointer_jumped = false;
    return true;
  case SDL_MOUSEWHEEL:
    *event = (DeviceEvent){.type = DEVICE_WHEEL, .pad = -1, .value = from->wheel.y};
    return true;
  case SDL_CONTROLLERDEVICEADDED:
    return add_pad(devices, from->cdevice.which, event);
  case SDL_CONTROLLERDEVICEREMOVED:
    return remove_pad(devices, find_pad(devices, from->cdevice.which), event);
  case SDL_CONTROLLERAXISMOTION:
    return translate_axis(devices, &from->caxis, event);
  case SDL_CONTROLLERBUTTONDOWN:
  case SDL_CONTROLLERBUTTONUP:
    *event = (DeviceEvent){.type = from->cbutton.state ? DEVICE_PRESS : DEVICE_RELEASE,
                           .pad = find_pad(devices, from->cbutton.which),
                           .key = KEY_PAD + from->cbutton.button};
    if (event->pad >= 0)
      steer_by_direction_pad(devices->pads[event->pad], event);
    return event->pad >= 0 && event->key < KEY_PAD_LEFT_TRIGGER;
  default:
    return false;
  }
}

bool devices_next(Devices *devices, DeviceEvent *event) {
  SDL_Event from;
  while (SDL_PollEvent(&from))
    if (translate(devices, &from, event))
      return true;
  return false;
}

void key_id(Key key, char *id, size_t size) {
  if (key >= KEY_PAD_LEFT_TRIGGER)
    text_format(id, size, "pad %strigger", key == KEY_PAD_LEFT_TRIGGER ? "left" : "right");
  else if (key >= KEY_PAD)
    text_format(id, size, "pad %s",
                SDL_GameControllerGetStringForButton((SDL_GameControllerButton)(key - KEY_PAD)));
  else if (key >= KEY_MOUSE)
    text_format(id, size, "mouse %d", key - KEY_MOUSE);
  else
    text_copy(id, size, SDL_GetScancodeName((SDL_Scancode)key));
  if (!id[0])
    text_format(id, size, "key %d", key);
  text_lower(id);
}

Key key_from_id(const char *id) {
  for (Key key = 1; key < KEY_COUNT; key++) {
    char own[64];
    key_id(key, own, sizeof own);
    if (SDL_strcasecmp(own, id) == 0)
      return key;
  }
  return KEY_NONE;
}

void key_name(Key key, char *name, size_t size) {
  static const char *const mouse[] = {"Mouse", "Left click", "Middle click", "Right click"};
  static const char *const pad[] = {"A",     "B",        "X",          "Y",          "Back",
                                    "Guide", "Start",    "L stick",    "R stick",    "LB",
                                    "RB",    "D-pad up", "D-pad down", "D-pad left", "D-pad right"};
  if (key >= KEY_PAD_LEFT_TRIGGER)
    text_copy(name, size, key == KEY_PAD_LEFT_TRIGGER ? "LT" : "RT");
  else if (key >= KEY_PAD)
    text_copy(name, size, key - KEY_PAD < COUNT_OF(pad) ? pad[key - KEY_PAD] : "Button");
  else if (key >= KEY_MOUSE)
    text_copy(name, size, mouse[key - KEY_MOUSE < COUNT_OF(mouse) ? key - KEY_MOUSE : 0]);
  else if (key == KEYBOARD(RETURN))
    text_copy(name, size, "Enter");
  else {
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key));
    text_copy(name, size, printed[0] ? printed : SDL_GetScancodeName((SDL_Scancode)key));
  }
}
