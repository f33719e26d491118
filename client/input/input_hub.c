#include "client/input/input_hub.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

static const double USUAL_DEAD_ZONE = 0.2;
static const double FIRM_PUSH = 0.4; // Above the dead zone, as a share of the rest.
static const double PLAYER_GONE_SECONDS = 60;

InputHub hub_make(const Bindings *bindings) {
  return (InputHub){
      .bindings = bindings,
      .place_count = 1,
      .dead_zone = USUAL_DEAD_ZONE,
      .devices = {[DEVICE_KEYBOARD] = {.present = true}, [DEVICE_ARROWS] = {.present = true}}};
}

static Scheme scheme_of(int device) {
  return device < DEVICE_PAD ? (Scheme)device : SCHEME_PAD;
}

static bool find_binding(const InputHub *hub, const DeviceEvent *event, int *device, Action *action,
                         int *slot) {
  for (*device = 0; *device < DEVICE_COUNT; ++*device) {
    if (event->pad >= 0 ? *device != DEVICE_PAD + event->pad : *device >= DEVICE_PAD)
      continue;
    for (*action = 0; *action < ACTION_COUNT; ++*action)
      for (*slot = 0; *slot < KEYS_PER_ACTION; ++*slot)
        if (hub->bindings->keys[scheme_of(*device)][*action][*slot] == event->key)
          return true;
  }
  return false;
}

Action hub_action(const InputHub *hub, const DeviceEvent *event, int *device) {
  Action action;
  int slot;
  return event->type == DEVICE_PRESS && !event->repeat &&
                 find_binding(hub, event, device, &action, &slot)
             ? action
             : ACTION_COUNT;
}

void hub_release_all(InputHub *hub) {
  for (DeviceState *device = hub->devices; device < hub->devices + DEVICE_COUNT; device++)
    *device = (DeviceState){.present = device->present,
                            .latched = device->latched,
                            .last_used = device->last_used,
                            .used_seconds = device->used_seconds};
}

void hub_forget(InputHub *hub, const DeviceEvent *press) {
  int device;
  Action action;
  int slot;
  if (!press->repeat && find_binding(hub, press, &device, &action, &slot))
    hub->devices[device] = hub->before_press;
}

static void note_use(InputHub *hub, int device) {
  hub->devices[device].last_used = ++hub->uses;
  hub->devices[device].used_seconds = hub->seconds;
}

void hub_take(InputHub *hub, const DeviceEvent *event, bool listening) {
  int device = DEVICE_PAD + event->pad;
  Action action;
  int slot;
  switch (event->type) {
  case DEVICE_FOCUS_LOST: // The releases will go to another window.
    hub_release_all(hub);
    break;
  case DEVICE_PAD_ADDED:
  case DEVICE_PAD_REMOVED:
    hub->devices[device] = (DeviceState){.present = event->type == DEVICE_PAD_ADDED};
    break;
  case DEVICE_STICK:
    hub->devices[device].sticks[event->stick] = listening ? event->value : 0;
    if (fabs(event->value) > hub->dead_zone + FIRM_PUSH * (1 - hub->dead_zone))
      note_use(hub, device);
    break;
  case DEVICE_PRESS:
  case DEVICE_RELEASE:
    if (event->repeat || !find_binding(hub, event, &device, &action, &slot))
      break;
    hub->before_press = hub->devices[device];
    hub->devices[device].down[action][slot] = listening && event->type == DEVICE_PRESS;
    if (!hub->devices[device].down[action][slot])
      break;
    hub->devices[device].tapped |= 1U << action;
    hub->devices[device].latched ^= hub->toggles & 1U << action;
    note_use(hub, device);
    break;
  default:
    break;
  }
}

void hub_swap(InputHub *hub, int steps) {
  hub->swaps = (hub->swaps + steps + hub->place_count) % hub->place_count;
}

void hub_release_toggles(InputHub *hub, int device) {
  hub->devices[device].latched = 0;
}

int hub_place_of_player(const InputHub *hub, int player) {
  return (player + hub->swaps) % hub->place_count;
}

int hub_player_at(const InputHub *hub, int place) {
  return (place + hub->place_count - hub->swaps % hub->place_count) % hub->place_count;
}

int hub_place(const InputHub *hub, int device) {
  int place = device;
  if (device >= DEVICE_PAD) {
    int pads = 0;
    place = 0;
    for (int other = DEVICE_PAD; other < DEVICE_COUNT; other++) {
      pads += hub->devices[other].present;
      place += hub->devices[other].present && other < device;
    }
    place += pads < hub->place_count; // With too few pads, the keyboard keeps the first place.
  }
  return hub_place_of_player(hub, place);
}

// The device that was used last, of those that drive `place`; or of all, if that is -1.
static int latest_device(const InputHub *hub, int place) {
  int latest = -1;
  for (int device = 0; device < DEVICE_COUNT; device++) {
    bool drives = hub->devices[device].present && (place < 0 || hub_place(hub, device) == place);
    if (drives && (latest < 0 || hub->devices[device].last_used > hub->devices[latest].last_used))
      latest = device;
  }
  return latest < 0 ? DEVICE_KEYBOARD : latest;
}

bool hub_uses_pad(const InputHub *hub) {
  return latest_device(hub, -1) >= DEVICE_PAD;
}

int hub_lead_place(const InputHub *hub) {
  return hub_place(hub, latest_device(hub, -1));
}

bool hub_has_player(const InputHub *hub, int place) {
  int device = latest_device(hub, place);
  const DeviceState *state = &hub->devices[device];
  return place == hub_lead_place(hub) || (hub_place(hub, device) == place && state->last_used > 0 &&
                                          hub->seconds < state->used_seconds + PLAYER_GONE_SECONDS);
}

int hub_player_count(const InputHub *hub) {
  int count = 0;
  for (int place = 0; place < hub->place_count; place++)
    count += hub_has_player(hub, place);
  return count;
}

bool hub_can_look(const InputHub *hub, int place) {
  return latest_device(hub, place) != DEVICE_ARROWS;
}

static int is_held(const DeviceState *device, Action action) {
  return device->down[action][0] || device->down[action][1] || device->tapped >> action & 1;
}

// Adds a stick, with its dead zone cut out and the rest stretched to fill the range.
static void add_stick(const InputHub *hub, const double *stick, double *right, double *up) {
  double push = hypot(stick[0], stick[1]);
  if (push <= hub->dead_zone)
    return;
  double scale = (fmin(push, 1) - hub->dead_zone) / (1 - hub->dead_zone) / push;
  *right += stick[0] * scale;
  *up -= stick[1] * scale;
}

PlayerIntent hub_intent(const InputHub *hub, int place) {
  PlayerIntent intent = {0};
  for (const DeviceState *device = hub->devices; device < hub->devices + DEVICE_COUNT; device++) {
    if (hub_place(hub, (int)(device - hub->devices)) != place)
      continue;
    intent.right += is_held(device, ACTION_RIGHT) - is_held(device, ACTION_LEFT);
    intent.forward += is_held(device, ACTION_FORWARD) - is_held(device, ACTION_BACK);
    add_stick(hub, &device->sticks[STICK_MOVE_X], &intent.right, &intent.forward);
    for (Action action = ACTION_JUMP; action <= ACTION_UNTANGLE; action++)
      if (hub->toggles >> action & 1 ? device->latched >> action & 1
                                     : (unsigned)is_held(device, action))
        intent.buttons |= 1U << (action - ACTION_JUMP);
  }
  return intent;
}

void hub_end_tick(InputHub *hub, int place) {
  for (int device = 0; device < DEVICE_COUNT; device++)
    if (hub_place(hub, device) == place)
      hub->devices[device].tapped = 0;
}

void hub_look(const InputHub *hub, int place, double *right, double *up) {
  *right = *up = 0;
  for (int device = DEVICE_PAD; device < DEVICE_COUNT; device++)
    if (hub_place(hub, device) == place)
      add_stick(hub, &hub->devices[device].sticks[STICK_LOOK_X], right, up);
}

void hub_name_key(const InputHub *hub, int place, Action action, char *name, size_t size) {
  Scheme scheme = scheme_of(latest_device(hub, hub_has_player(hub, place) ? place : -1));
  const Key(*keys)[KEYS_PER_ACTION] = hub->bindings->keys[scheme];
  if (action != ACTION_FORWARD) {
    key_name(keys[action][0] ? keys[action][0] : hub->bindings->keys[SCHEME_KEYBOARD][action][0],
             name, size);
  } else if (scheme == SCHEME_PAD || keys[ACTION_FORWARD][0] == KEYBOARD(UP)) {
    text_copy(name, size, scheme == SCHEME_PAD ? "Left stick" : "Arrows");
  } else {
    name[0] = '\0';
    for (action = ACTION_FORWARD; action <= ACTION_RIGHT; action++)
      key_name(keys[action][0], name + strlen(name), size - strlen(name));
  }
}
