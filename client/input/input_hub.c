#include "client/input/input_hub.h"

#include <math.h>
#include <string.h>

#include "common/base/text.h"

static const double DEAD_ZONE = 0.2;

InputHub hub_make(const Bindings *bindings) {
  return (InputHub){
      .bindings = bindings,
      .place_count = 1,
      .hands = {[DEVICE_KEYBOARD] = {.present = true}, [DEVICE_ARROWS] = {.present = true}}};
}

static Scheme scheme_of(int hands) {
  return hands < DEVICE_PAD ? (Scheme)hands : SCHEME_PAD;
}

static bool find_binding(const InputHub *hub, const DeviceEvent *event, int *hands, Action *action,
                         int *slot) {
  for (*hands = 0; *hands < DEVICE_COUNT; ++*hands) {
    if (event->pad >= 0 ? *hands != DEVICE_PAD + event->pad : *hands >= DEVICE_PAD)
      continue;
    for (*action = 0; *action < ACTION_COUNT; ++*action)
      for (*slot = 0; *slot < KEYS_PER_ACTION; ++*slot)
        if (hub->bindings->keys[scheme_of(*hands)][*action][*slot] == event->key)
          return true;
  }
  return false;
}

Action hub_action(const InputHub *hub, const DeviceEvent *event, int *hands) {
  Action action;
  int slot;
  return event->type == DEVICE_PRESS && !event->repeat &&
                 find_binding(hub, event, hands, &action, &slot)
             ? action
             : ACTION_COUNT;
}

void hub_release_all(InputHub *hub) {
  for (DeviceState *hands = hub->hands; hands < hub->hands + DEVICE_COUNT; hands++)
    *hands = (DeviceState){
        .present = hands->present, .latched = hands->latched, .last_used = hands->last_used};
}

void hub_forget(InputHub *hub, const DeviceEvent *press) {
  int hands;
  Action action;
  int slot;
  if (!find_binding(hub, press, &hands, &action, &slot))
    return;
  hub->hands[hands].down[action][slot] = false;
  hub->hands[hands].tapped &= ~(1U << action);
}

void hub_take(InputHub *hub, const DeviceEvent *event, bool listening) {
  int hands = DEVICE_PAD + event->pad;
  Action action;
  int slot;
  switch (event->type) {
  case DEVICE_FOCUS_LOST:
    hub_release_all(hub);
    break; // The releases will go to another window.
  case DEVICE_PAD_ADDED:
  case DEVICE_PAD_REMOVED:
    hub->hands[hands] = (DeviceState){.present = event->type == DEVICE_PAD_ADDED};
    break;
  case DEVICE_STICK:
    hub->hands[hands].sticks[event->stick] = listening ? event->value : 0;
    if (fabs(event->value) > 2 * DEAD_ZONE)
      hub->hands[hands].last_used = ++hub->uses;
    break;
  case DEVICE_PRESS:
  case DEVICE_RELEASE:
    if (event->repeat || !find_binding(hub, event, &hands, &action, &slot))
      break;
    hub->hands[hands].down[action][slot] = listening && event->type == DEVICE_PRESS;
    if (!hub->hands[hands].down[action][slot])
      break;
    hub->hands[hands].tapped |= 1U << action;
    hub->hands[hands].latched ^= hub->toggles & 1U << action;
    hub->hands[hands].last_used = ++hub->uses;
    break;
  default:
    break;
  }
}

int hub_place(const InputHub *hub, int hands) {
  int place = hands;
  if (hands >= DEVICE_PAD) {
    int pads = 0;
    place = 0;
    for (int other = DEVICE_PAD; other < DEVICE_COUNT; other++) {
      pads += hub->hands[other].present;
      place += hub->hands[other].present && other < hands;
    }
    place += pads < hub->place_count;
  }
  return (place + hub->swaps) % hub->place_count;
}

// For `place`, or with -1 for any.
static int latest_hands(const InputHub *hub, int place) {
  int latest = -1;
  for (int hands = 0; hands < DEVICE_COUNT; hands++) {
    bool drives = hub->hands[hands].present && (place < 0 || hub_place(hub, hands) == place);
    if (drives && (latest < 0 || hub->hands[hands].last_used > hub->hands[latest].last_used))
      latest = hands;
  }
  return latest < 0 ? DEVICE_KEYBOARD : latest;
}

bool hub_uses_pad(const InputHub *hub) {
  return latest_hands(hub, -1) >= DEVICE_PAD;
}

int hub_lead_place(const InputHub *hub) {
  return hub_place(hub, latest_hands(hub, -1));
}

static int is_held(const DeviceState *hands, Action action) {
  return hands->down[action][0] || hands->down[action][1] || hands->tapped >> action & 1;
}

// Adds a stick, with its dead zone cut out and the rest stretched to fill the range.
static void add_stick(const double *stick, double *right, double *up) {
  double push = hypot(stick[0], stick[1]);
  if (push <= DEAD_ZONE)
    return;
  double scale = (fmin(push, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / push;
  *right += stick[0] * scale;
  *up -= stick[1] * scale;
}

PlayerIntent hub_intent(const InputHub *hub, int place) {
  PlayerIntent intent = {0};
  for (const DeviceState *hands = hub->hands; hands < hub->hands + DEVICE_COUNT; hands++) {
    if (hub_place(hub, (int)(hands - hub->hands)) != place)
      continue;
    intent.right += is_held(hands, ACTION_RIGHT) - is_held(hands, ACTION_LEFT);
    intent.forward += is_held(hands, ACTION_FORWARD) - is_held(hands, ACTION_BACK);
    add_stick(&hands->sticks[STICK_MOVE_X], &intent.right, &intent.forward);
    for (Action action = ACTION_JUMP; action <= ACTION_UNTANGLE; action++)
      if (hub->toggles >> action & 1 ? hands->latched >> action & 1
                                     : (unsigned)is_held(hands, action))
        intent.buttons |= 1U << (action - ACTION_JUMP);
  }
  return intent;
}

void hub_end_tick(InputHub *hub, int place) {
  for (int hands = 0; hands < DEVICE_COUNT; hands++)
    if (hub_place(hub, hands) == place)
      hub->hands[hands].tapped = 0;
}

void hub_look(const InputHub *hub, double *right, double *up) {
  *right = *up = 0;
  for (int hands = DEVICE_PAD; hands < DEVICE_COUNT; hands++)
    add_stick(&hub->hands[hands].sticks[STICK_LOOK_X], right, up);
}

void hub_name_key(const InputHub *hub, int place, Action action, char *name, size_t size) {
  Scheme scheme = scheme_of(latest_hands(hub, place));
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
