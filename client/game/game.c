#include "client/game/game.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

static const double ANSWER_SECONDS = 5;
static const double FLYING_FOCUS =
    16; // How far ahead of a flying camera things are lit and heard best.
static const double WATCHING_YAW = 28; // From a little to one side, depth is easier to read.
static const double STICK_DEGREES_PER_SECOND = 170;
static const double LOOK_KEPT_SECONDS = 8;
static const double FASTEST_HEARD = 2; // A replay's speed.

int game_seat_at(const Game *game, int place) {
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (session_plays(game->session, seat) && place-- == 0)
      return seat;
  return 0;
}

int game_place_of(const Game *game, int seat) {
  return session_plays(game->session, seat)
             ? __builtin_popcount((unsigned)game->session->welcome.seats & ((1U << seat) - 1))
             : -1;
}

static Vec3 aim_from(const Game *game, Vec3 position) {
  return vec_unit(
      vec_sub(camera_target(&game->view->camera, &game->session->world.surroundings), position));
}

// What the devices ask of a seat right now; all zero if they ask nothing.
static Input read_devices(const Game *game, int seat) {
  PlayerIntent intent =
      game->flying ? (PlayerIntent){0} : hub_intent(game->hub, game_place_of(game, seat));
  Vec3 aim = intent.buttons & BUTTON_ABILITY
                 ? aim_from(game, session_team(game->session)->characters[seat].position)
                 : VEC_ZERO;
  Input input = input_make(camera_steer(&game->view->camera, intent.right, intent.forward), aim,
                           intent.buttons);
  const Input *last = &game->last_inputs[seat];
  if (input.buttons & last->buttons & BUTTON_ABILITY)
    memcpy(input.aim, last->aim, sizeof input.aim); // Equal inputs cost no bytes.
  return input;
}

static Input make_input(void *context, Session *session, int seat) {
  Game *game = context;
  Companion *companion = &game->companions[seat];
  const Team *team = session_team(session);
  const Autopilot *autopilot = &game->config.autopilot;
  Input input = autopilot->play ? autopilot->play(autopilot->context, session, seat)
                                : read_devices(game, seat);
  hub_end_tick(game->hub, game_place_of(game, seat));
  if (!input_equal(&input, &(Input){0}))
    companion_order(companion, ORDER_WAIT); // Someone has taken over.
  else
    input = companion_play(companion, &team->characters[seat],
                           &team->characters[game_seat_at(game, hub_lead_place(game->hub))],
                           &session->world.surroundings);
  return game->last_inputs[seat] = input;
}

static void hear_event(void *context, const Event *event) {
  Game *game = context;
  view_take_event(game->view, event);
  if (event->type == EVENT_DIALOGUE)
    text_copy(game->conversation, sizeof game->conversation, event->name);
  if (event->type == EVENT_CHECKPOINT)
    game->checkpoint_seconds = game->view->seconds;
}

static void hear_notice(void *context, const Notice *notice) {
  Game *game = context;
  Heard heard = {*notice, game->view->seconds};
  if (notice->type == NOTICE_PING)
    game->pings[notice->seat] = heard;
  if (notice->type == NOTICE_ANSWER)
    game->answer = heard;
  if (notice->type == NOTICE_PING || notice->type == NOTICE_CHAT)
    cues_add(&game->view->cues, (Cue){.sound = SOUND_BELL, .pitch = 5, .flat = true});
  if (notice->type == NOTICE_COUNTDOWN)
    game->countdown_tick = notice->tick;
  if (notice->type == NOTICE_CHAT) {
    memmove(game->chat, game->chat + 1, (CHAT_LINES - 1) * sizeof heard);
    game->chat[CHAT_LINES - 1] = heard;
  }
}

static void note_correction(void *context, double distance) {
  NetHistory *network = &((Game *)context)->network;
  network->worst_correction = real_max(network->worst_correction, distance);
}

Game *game_create(const GameConfig *config, Link *link, InputHub *hub) {
  Game *game = memory_alloc(1, sizeof *game);
  game->config = *config;
  game->hub = hub;
  game->view = view_create();
  game->playback = config->replay ? playback_create(config->replay) : NULL;
  game->followed = NOBODY;
  hub->swaps = 0;
  SessionConfig session = {
      .server = game->config.server,
      .hello = config->hello,
      .predict =
          config->predict || config->autopilot.play, // Bots steer by the prediction, drawn or not.
      .hooks = {.context = game,
                .input = make_input,
                .event = hear_event,
                .notice = hear_notice,
                .corrected = note_correction},
  };
  game->session = session_create(&session, link);
  return game;
}

void game_destroy(Game *game) {
  if (!game)
    return;
  session_destroy(game->session);
  playback_destroy(game->playback);
  view_destroy(game->view);
  free(game);
}

static void take_picture(Game *game) {
  if (!game->config.predict) {
    render_state_interpolate(&game->view->render_state, game->session);
    return;
  }
  Input live[SEATS_MAX];
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    bool by_hand = session_plays(game->session, seat) && !game->config.autopilot.play &&
                   game->companions[seat].order == ORDER_WAIT;
    live[seat] = by_hand ? read_devices(game, seat) : game->last_inputs[seat];
  }
  render_state_predict(&game->view->render_state, game->session, live);
}

const char *game_answer(const Game *game) {
  return game->answer.notice.text[0] && game->view->seconds < game->answer.seconds + ANSWER_SECONDS
             ? game->answer.notice.text
             : NULL;
}

void game_tell(Game *game, const char *text) {
  text_copy(game->answer.notice.text, sizeof game->answer.notice.text, text);
  game->answer.seconds = game->view->seconds;
}

void game_fly(Game *game, bool flying) {
  game->flying = flying;
  game->fly = fly_camera_from(&game->view->camera.lens);
  for (int seat = 0; seat < SEATS_MAX; seat++)
    companion_order(&game->companions[seat], ORDER_WAIT);
}

static void fly(Game *game, double seconds) {
  Vec3 push = VEC_ZERO;
  for (int place = 0; place < game->hub->place_count; place++) {
    PlayerIntent intent = hub_intent(game->hub, place);
    push =
        vec_add(push, (Vec3){intent.right,
                             !!(intent.buttons & BUTTON_JUMP) - !!(intent.buttons & BUTTON_BRACE),
                             intent.forward});
    hub_end_tick(game->hub, place);
  }
  Camera *camera = &game->view->camera;
  fly_camera_move(&game->fly, push, seconds);
  camera->lens.transform = fly_camera_transform(&game->fly);
  camera->focus = vec_step(game->fly.at, camera->lens.transform.z, FLYING_FOCUS);
}

void game_look(Game *game, double right_degrees, double up_degrees) {
  const Settings *settings = game->config.settings;
  right_degrees *= settings->sensitivity * (settings->invert_x ? -1 : 1);
  up_degrees *= settings->sensitivity * (settings->invert_y ? -1 : 1);
  if (right_degrees != 0 || up_degrees != 0)
    game->looking_seconds = LOOK_KEPT_SECONDS;
  if (game->flying)
    fly_camera_turn(&game->fly, right_degrees, up_degrees);
  else
    camera_turn(&game->view->camera, right_degrees, up_degrees);
}

static void sound_countdown(Game *game, Moment before) {
  int left =
      (int)ceil(-moment_seconds_since(game->view->render_state.moment, game->countdown_tick));
  if (game->countdown_tick && left >= 0 && left <= 3 &&
      left < (int)ceil(-moment_seconds_since(before, game->countdown_tick)))
    cues_add(&game->view->cues, (Cue){.sound = SOUND_BELL, .pitch = left ? -5 : 7, .flat = true});
}

static Viewpoint choose_viewpoint(const Game *game) {
  const Session *session = game->session;
  Viewpoint viewpoint = {.lead_seat = game_seat_at(game, hub_place(game->hub, DEVICE_KEYBOARD)),
                         .framed_seats = (unsigned)session->welcome.seats,
                         .posing = game->posing,
                         .shakes = game->config.settings->shake};
  if (session->welcome.seats && !game->config.autopilot.play)
    return viewpoint;
  bool follows_one =
      game->followed != NOBODY && game->followed < game->view->render_state.team.count;
  viewpoint.lead_seat = follows_one ? game->followed : viewpoint.lead_seat;
  viewpoint.framed_seats = follows_one ? 0 : ~0U;
  viewpoint.yaw_offset = WATCHING_YAW;
  viewpoint.turns_itself = game->looking_seconds <= 0;
  return viewpoint;
}

void game_update(Game *game, int64_t now_us, double seconds, double aspect) {
  Session *session = game->session;
  double right;
  double up;
  hub_look(game->hub, &right, &up);
  game_look(game, right * STICK_DEGREES_PER_SECOND * seconds,
            up * STICK_DEGREES_PER_SECOND * seconds / 2);
  game->hub->place_count =
      session->welcome.seats ? __builtin_popcount((unsigned)session->welcome.seats) : 1;
  double game_seconds = seconds;
  if (game->playback)
    game_seconds = playback_update(game->playback, session, seconds);
  else
    session_update(session, now_us);
  game->looking_seconds -= game_seconds;
  net_history_update(&game->network, session, seconds);
  if (!session_has_team(session))
    return;

  Moment before = game->view->render_state.moment;
  take_picture(game);
  sound_countdown(game, before);
  Viewpoint viewpoint = choose_viewpoint(game);
  viewpoint.camera_seconds = real_max(seconds, game_seconds);
  game->posing = false;
  game->view->camera.lens.fov_degrees = game->config.settings->field_of_view;
  game->view->camera.lens.aspect = aspect;
  view_update(game->view, session, viewpoint, game_seconds);
  if (game->playback && (game_seconds == 0 || game->playback->speed > FASTEST_HEARD))
    game->view->cues.count = 0;
  if (game->flying)
    fly(game, seconds);
}

bool game_aim(const Game *game, Shot *shot) {
  const Team *team = &game->view->render_state.team;
  for (int seat = 0; seat < team->count && !game->config.autopilot.play; seat++) {
    const Character *character = &team->characters[seat];
    if (!session_plays(game->session, seat) || character->species != SPECIES_spider)
      continue;
    *shot = spider_trace_shot(&game->session->world.surroundings, character->position,
                              aim_from(game, character->position));
    return true;
  }
  return false;
}

void game_draw(const Game *game, DrawList *draw_list) {
  view_draw(game->view, game->session, draw_list);
  Shot shot;
  if (!game->view->posing && !game->flying && game_aim(game, &shot) && shot.sticks) {
    Transform facing = transform_facing(vec_step(shot.to, shot.normal, 0.06), shot.normal);
    mesh_ring(&draw_list->solid, paint_glowing(0x40e090, 0.7),
              (Transform){facing.origin, facing.y, facing.z, facing.x}, 0.8, 0.05);
  }
}

static void order_the_others(Game *game, int own_seat) {
  for (int seat = 0; seat < SEATS_MAX; seat++)
    if (seat != own_seat && session_plays(game->session, seat))
      companion_order(&game->companions[seat],
                      (CompanionOrder)((game->companions[seat].order + 1) % ORDER_COUNT));
}

static void swap(Game *game, int hands) {
  int left = game_seat_at(game, hub_place(game->hub, hands));
  game->hub->swaps = (game->hub->swaps + 1) % game->hub->place_count;
  int taken = game_seat_at(game, hub_place(game->hub, hands));
  if (left == taken)
    return;
  companion_take_over(&game->companions[left], &game->last_inputs[left]);
  companion_order(&game->companions[taken], ORDER_WAIT);
  game->hub->hands[hands].latched = 0;
}

// One key agrees with what a partner asks, takes back one's own request, or asks for the
// checkpoint.
static int32_t answer(const Session *session, int own_seat) {
  int32_t own = session->seats[own_seat].vote;
  for (int seat = 0; seat < session->level->seat_count; seat++)
    if (session->seats[seat].vote != REQUEST_NONE && session->seats[seat].vote != own)
      return session->seats[seat].vote;
  return own == REQUEST_NONE ? REQUEST_RESTORE : REQUEST_NONE;
}

void game_act(Game *game, Action action, int hands) {
  Session *session = game->session;
  if (!game_is_visible(game) || !session->welcome.seats)
    return;
  Request request = {.seat = game_seat_at(game, hub_place(game->hub, hands))};
  switch (action) {
  case ACTION_SWAP:
    swap(game, hands);
    return;
  case ACTION_ORDER:
    order_the_others(game, request.seat);
    return;
  case ACTION_PING:
    request.type = REQUEST_PING;
    request.at = camera_target(&game->view->camera, &session->world.surroundings);
    break;
  case ACTION_COUNTDOWN:
    request.type = REQUEST_COUNTDOWN;
    break;
  case ACTION_CHECKPOINT:
    request.type = answer(session, request.seat);
    break;
  default:
    return;
  }
  session_request(session, &request);
}
