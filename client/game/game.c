#include "client/game/game.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"

// How far ahead of a flying camera things are lit and heard best.
static const double FLYING_FOCUS = 16;
static const double FLYING_TARGET_RANGE = 60;
static const double WATCHING_YAW = 28; // From a little to one side, depth is easier to read.
static const double STICK_DEGREES_PER_SECOND = 170;
static const double LOOK_KEPT_SECONDS = 8;
static const double FASTEST_HEARD = 2; // A replay that plays faster than this is silent.

const Team *game_team(const Game *game) {
  return game->session ? session_team(game->session) : &game->replica->team;
}

const Error *game_failure(const Game *game) {
  if (game->playback)
    return game->playback->failed ? &game->playback->error : NULL;
  const ServerConnection *connection = &game->session->connection;
  return connection->status == SESSION_ENDED ? &connection->why_ended : NULL;
}

void game_request(Game *game, const Request *request) {
  if (game->session)
    session_request(game->session, request);
}

void game_ask_server(Game *game, const ServerRequest *request) {
  if (game->session)
    session_ask_server(game->session, request);
}

static void report_not_published(Game *game, Error *error) {
  error_write_before(error, "Not published: ");
  notice_log_add_answer(&game->notices, ANSWER_NOT_PUBLISHED, error->text, game->view->seconds);
}

void game_publish(Game *game, const char *path) {
  Error error;
  publisher_destroy(game->publisher);
  game->publisher = publisher_start(path, &error);
  if (!game->publisher)
    report_not_published(game, &error);
}

static void update_publisher(Game *game) {
  Error error;
  PublisherStatus status = publisher_update(game->publisher, game->session, &error);
  if (status == PUBLISHER_WORKING)
    return;
  if (status == PUBLISHER_FAILED)
    report_not_published(game, &error);
  publisher_destroy(game->publisher);
  game->publisher = NULL;
}

static Input read_devices(const Game *game, int seat) {
  return game->flying ? (Input){0} : local_players_read(&game->players, game_team(game), seat);
}

static Input make_input(void *context, Session *session, int seat) {
  Game *game = context;
  const Autopilot *autopilot = &game->config.autopilot;
  if (autopilot->play) {
    Input played = autopilot->play(autopilot->context, session, seat);
    local_players_note_input(&game->players, seat, &played);
    return game->players.last_inputs[seat] = played;
  }
  Input asked = read_devices(game, seat);
  return local_players_end_tick(&game->players, session, seat, asked);
}

static void on_event(void *context, const Event *event) {
  Game *game = context;
  view_take_event(game->view, game->replica, event);
  story_take_event(&game->story, event);
  run_tracker_take_event(&game->tracker, game->replica, event);
  if (event->type == EVENT_CHECKPOINT)
    game->checkpoint_seconds = game->view->seconds;
}

static void on_notice(void *context, const Notice *notice) {
  Game *game = context;

  // Drop what the player is not to see.
  if (notice->type == NOTICE_ANSWER && game->ignored_answer &&
      notice->code == game->ignored_answer) {
    game->ignored_answer = 0;
    return;
  }
  bool is_from_player = notice->type == NOTICE_PING || notice->type == NOTICE_CHAT ||
                        notice->type == NOTICE_COUNTDOWN;
  if (is_from_player && game->config.mutes && !replica_plays(game->replica, notice->seat) &&
      mutes_has(game->config.mutes, &game->replica->seats[notice->seat]))
    return;

  // Some answers change what the menus show.
  if (notice->type == NOTICE_ANSWER &&
      (notice->code == ANSWER_PUBLISHED || notice->code == ANSWER_DONE))
    game_request(game, &(Request){.type = REQUEST_LEVELS}); // The list may have changed.
  if (notice->type == NOTICE_ANSWER && notice->code == ANSWER_RANKED) {
    game->rank = *notice;
    game->rank_run = game->replica->welcome.run;
  }

  notice_log_add(&game->notices, notice, game->replica->seats[notice->seat].name,
                 game->view->seconds);
  if (notice->type == NOTICE_PING || notice->type == NOTICE_CHAT)
    cues_add(&game->view->cues, (Cue){.sound = SOUND_BELL, .pitch = 5, .flat = true});
}

static void on_correction(void *context, double distance) {
  NetHistory *network = &((Game *)context)->network;
  network->worst_correction = real_max(network->worst_correction, distance);
}

static Session *create_session(Game *game, Link *link) {
  // Bots steer by the prediction, whether or not it is drawn.
  SessionConfig config = {.server = game->config.server,
                          .hello = game->config.hello,
                          .identity = game->config.identity,
                          .predict = game->config.predict || game->config.autopilot.play,
                          .hooks = {.context = game,
                                    .input = make_input,
                                    .event = on_event,
                                    .notice = on_notice,
                                    .corrected = on_correction}};
  return session_create(&config, link);
}

Game *game_create(const GameConfig *config, Link *link, InputHub *hub) {
  assert((link != NULL) != (config->replay != NULL));
  Game *game = memory_alloc(1, sizeof *game);
  game->config = *config;
  game->view = view_create();
  game->followed = NOBODY;
  game->tracker.records = config->records;

  if (config->replay) {
    game->playback = playback_create(config->replay, (ReplicaHooks){game, on_event, on_notice});
    game->replica = &game->playback->replica;
  } else {
    game->session = create_session(game, link);
    game->replica = &game->session->replica;
  }

  hub->swaps = 0;
  game->players = (LocalPlayers){.hub = hub,
                                 .replica = game->replica,
                                 .view = game->view,
                                 .routes = {.first_level = game->config.level}};
  return game;
}

void game_destroy(Game *game) {
  if (!game)
    return;
  publisher_destroy(game->publisher);
  session_destroy(game->session);
  playback_destroy(game->playback);
  local_players_release(&game->players);
  ghost_destroy(game->ghost);
  view_destroy(game->view);
  free(game);
}

static void update_render_state(Game *game) {
  RenderState *render_state = &game->view->render_state;
  if (game->playback) {
    render_state_interpolate(render_state, game->replica, game->playback->tick);
    return;
  }
  if (!game->config.predict) {
    session_render_interpolated(game->session, render_state);
    return;
  }

  Input live[SEATS_MAX];
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    bool by_hand = replica_plays(game->replica, seat) && !game->config.autopilot.play &&
                   local_players_drive(&game->players, seat);
    live[seat] = by_hand ? read_devices(game, seat) : game->players.last_inputs[seat];
  }
  session_render_predicted(game->session, render_state, live);
}

const char *game_answer(const Game *game) {
  const Answer *answer = notice_log_answer(&game->notices, game->view->seconds);
  return answer ? answer->text : NULL;
}

void game_tell(Game *game, const char *text) {
  notice_log_add_answer(&game->notices, ANSWER_ANNOUNCEMENT, text, game->view->seconds);
}

void game_fly(Game *game, bool flying) {
  game->flying = flying;
  game->fly = fly_camera_from(&game->view->camera.lens);
  local_players_order_all(&game->players, ORDER_WAIT);
}

static Vec3 fly_target(const Game *game) {
  Sweep sight = {game->fly.at, fly_camera_transform(&game->fly).z, FLYING_TARGET_RANGE, 0};
  Hit hit = {.distance = sight.length};
  surroundings_sweep(&game->replica->world.surroundings, sight, &hit);
  return vec_step(sight.from, sight.direction, hit.distance);
}

static void fly(Game *game, double seconds) {
  Vec3 push = VEC_ZERO;
  for (int place = 0; place < game->players.hub->place_count; place++) {
    PlayerIntent intent = hub_intent(game->players.hub, place);
    push =
        vec_add(push, (Vec3){intent.right,
                             !!(intent.buttons & BUTTON_JUMP) - !!(intent.buttons & BUTTON_BRACE),
                             intent.forward});
    hub_end_tick(game->players.hub, place);
  }
  Camera *camera = &game->view->camera;
  fly_camera_move(&game->fly, push, seconds);
  camera->lens.transform = fly_camera_transform(&game->fly);
  camera->lens.fov_degrees = camera->fov_degrees;
  camera->lead = game->fly.at;
  camera->target = fly_target(game);
  camera->focus = vec_step(game->fly.at, camera->lens.transform.z, FLYING_FOCUS);
}

void game_look(Game *game, int place, double right_degrees, double up_degrees) {
  const Settings *settings = game->config.settings;
  right_degrees *= settings->sensitivity * (settings->invert_x ? -1 : 1);
  up_degrees *= settings->sensitivity * (settings->invert_y ? -1 : 1);
  if (right_degrees != 0 || up_degrees != 0)
    game->looking_seconds = LOOK_KEPT_SECONDS;
  if (game->flying)
    fly_camera_turn(&game->fly, right_degrees, up_degrees);
  else if (view_picture_of(game->view, local_players_seat_at(&game->players, place)) == 1)
    camera_turn(&game->view->split.second, right_degrees, up_degrees);
  else
    camera_turn(&game->view->camera, right_degrees, up_degrees);
}

static void sound_countdown(Game *game, Moment before) {
  int left = (int)ceil(
      -moment_seconds_since(game->view->render_state.moment, game->notices.countdown_tick));
  if (game->notices.countdown_tick && left >= 0 && left <= 3 &&
      left < (int)ceil(-moment_seconds_since(before, game->notices.countdown_tick)))
    cues_add(&game->view->cues, (Cue){.sound = SOUND_BELL, .pitch = left ? -5 : 7, .flat = true});
}

// The camera follows the first place that has a player, counting from the keyboard's. The other
// players may get a second picture.
static void add_players(const Game *game, Viewpoint *viewpoint) {
  const InputHub *hub = game->players.hub;
  bool has_lead = false;
  for (int i = 0; i < hub->place_count; i++) {
    int place = (hub_place(hub, DEVICE_KEYBOARD) + i) % hub->place_count;
    int seat = local_players_seat_at(&game->players, place);
    if (!hub_has_player(hub, place))
      continue;
    if (!has_lead) {
      viewpoint->lead_seat = seat;
    } else if (!game->flying) {
      viewpoint->other_players |= 1U << seat;
      viewpoint->others_look |= hub_can_look(hub, place);
    }
    has_lead = true;
  }
}

static Viewpoint choose_viewpoint(const Game *game) {
  const Replica *replica = game->replica;
  Viewpoint viewpoint = {.framed_seats = (unsigned)replica->welcome.seats,
                         .posing = game->posing,
                         .shakes = game->config.settings->shake};
  add_players(game, &viewpoint);
  if (replica->welcome.seats && !game->config.autopilot.play)
    return viewpoint;

  // A spectator, or someone who watches the autopilot, sees one seat or the whole team.
  viewpoint.other_players = 0;
  bool follows_one =
      game->followed != NOBODY && game->followed < game->view->render_state.team.count;
  viewpoint.lead_seat = follows_one ? game->followed : viewpoint.lead_seat;
  viewpoint.framed_seats = follows_one ? 0 : ~0U;
  viewpoint.yaw_offset = WATCHING_YAW;
  viewpoint.turns_itself = game->looking_seconds <= 0;
  return viewpoint;
}

static void update_ghost(Game *game, double seconds) {
  if (game->tracker.has_new_run) {
    char path[PATH_SIZE];
    Error there_is_none;
    record_ghost_path(&game->tracker.best, path);
    bool is_wanted = game->tracker.best.best_ticks && !game->replica->welcome.waiting;
    Replay *replay = is_wanted ? replay_load(path, &there_is_none) : NULL;
    ghost_destroy(game->ghost);
    game->ghost = replay ? ghost_create(replay) : NULL;
    game->tracker.has_new_run = false;
  }
  if (game->ghost)
    ghost_update(
        game->ghost,
        moment_seconds_since(game->view->render_state.moment, game->replica->progress.start_tick) *
            TICKS_PER_SECOND,
        seconds);
}

void game_update(Game *game, int64_t now_us, double seconds, double aspect) {
  const Replica *replica = game->replica;
  InputHub *hub = game->players.hub;

  // Turn the camera by the sticks.
  for (int place = 0; place < hub->place_count; place++) {
    double right;
    double up;
    hub_look(hub, place, &right, &up);
    game_look(game, place, right * STICK_DEGREES_PER_SECOND * seconds,
              up * STICK_DEGREES_PER_SECOND * seconds / 2);
  }
  hub->place_count =
      replica->welcome.seats ? __builtin_popcount((unsigned)replica->welcome.seats) : 1;

  // Advance the session, or the replay.
  game->players.wants_bot = game->config.settings->bot_partner && !game->flying;
  double game_seconds = seconds;
  if (game->playback) {
    game_seconds = playback_update(game->playback, seconds);
  } else {
    session_update(game->session, now_us);
    if (game->publisher)
      update_publisher(game);
    net_history_update(&game->network, game->session, seconds);
  }
  game->looking_seconds -= game_seconds;
  if (!replica_has_team(replica))
    return;

  story_update(&game->story, &game->players, replica->pause_seconds > 0 ? 0 : game_seconds,
               game->config.settings->dialogue_speed / 100.0);

  // Update the view.
  Moment before = game->view->render_state.moment;
  update_render_state(game);
  sound_countdown(game, before);
  Viewpoint viewpoint = choose_viewpoint(game);
  viewpoint.camera_seconds = real_max(seconds, game_seconds);
  game->posing = false;
  viewpoint.aspect = aspect;
  game->view->camera.fov_degrees = game->config.settings->field_of_view;
  game->view->camera.reach = game->config.settings->camera_distance / 100.0;
  view_update(game->view, replica, viewpoint, game_seconds);

  // Update what follows the view: records, the ghost, the launch arc and a flying camera.
  run_tracker_update(&game->tracker, replica, game->is_local);
  update_ghost(game, game_seconds);
  launch_arc_update(&game->arc, game_team(game), &replica->world.surroundings,
                    game->session && game->session->predicts ? game->session->tick : replica->tick);
  if (game->playback && (game_seconds == 0 || game->playback->speed > FASTEST_HEARD))
    game->view->cues.count = 0;
  if (game->flying)
    fly(game, seconds);
}

bool game_aim(const Game *game, int picture, Shot *shot) {
  const Team *team = &game->view->render_state.team;
  for (int seat = 0; seat < team->count && !game->config.autopilot.play; seat++) {
    const Character *character = &team->characters[seat];
    const Species *species = species_of(character);
    if (!local_players_drive(&game->players, seat) ||
        view_picture_of(game->view, seat) != picture || !species->trace_shot)
      continue;
    *shot = species->trace_shot(&game->replica->world.surroundings, character->position,
                                local_players_aim_from(&game->players, seat, character->position));
    return true;
  }
  return false;
}

void game_draw(const Game *game, int picture, DrawList *draw_list) {
  view_draw(game->view, game->replica, picture, draw_list);
  if (!game->view->posing)
    launch_arc_draw(&game->arc, draw_list);
  if (game->ghost && game->config.settings->ghost && !game->view->posing && !game->flying)
    ghost_draw(game->ghost, draw_list);

  // A ring marks where a web would stick.
  Shot shot;
  if (!game->view->posing && !game->flying && game_aim(game, picture, &shot) && shot.sticks) {
    Transform facing = transform_facing(vec_step(shot.to, shot.normal, 0.06), shot.normal);
    mesh_ring(&draw_list->solid, paint_glowing(0x40e090, 0.7),
              (Transform){facing.origin, facing.y, facing.z, facing.x}, 0.8, 0.05);
  }
}

// One key ends a pause, agrees with what a partner asks, takes back one's own request, or asks for
// the checkpoint.
static int32_t choose_vote(const Replica *replica, int own_seat) {
  if (replica->pause_seconds > 0)
    return REQUEST_UNPAUSE;
  int32_t own = replica->seats[own_seat].vote;
  for (int seat = 0; seat < replica->level->seat_count; seat++)
    if (replica->seats[seat].vote != REQUEST_NONE && replica->seats[seat].vote != own)
      return replica->seats[seat].vote;
  return own == REQUEST_NONE ? REQUEST_RESTORE : REQUEST_NONE;
}

void game_act(Game *game, Action action, int device) {
  const Replica *replica = game->replica;
  if (!game_is_visible(game) || !replica->welcome.seats)
    return;
  Request request = {
      .seat = local_players_seat_at(&game->players, hub_place(game->players.hub, device))};
  if (action < ACTION_COUNT)
    local_players_note_use(&game->players, request.seat, action);
  switch (action) {
  case ACTION_SWAP:
    local_players_swap(&game->players, device);
    return;
  case ACTION_ORDER:
    local_players_order_others(&game->players, request.seat);
    return;
  case ACTION_PING:
    request.type = REQUEST_PING;
    request.at = view_camera(game->view, view_picture_of(game->view, request.seat))->target;
    break;
  case ACTION_COUNTDOWN:
    request.type = REQUEST_COUNTDOWN;
    break;
  case ACTION_CHECKPOINT:
    request.type = choose_vote(replica, request.seat);
    break;
  default:
    return;
  }
  game_request(game, &request);
}
