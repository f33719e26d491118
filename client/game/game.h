// One game as this machine plays it: a session, its view, and the people at the controls.
// Screens read it, and ask it to do things.
#pragma once

#include "client/game/companion.h"
#include "client/game/net_history.h"
#include "client/game/settings.h"
#include "client/input/input_hub.h"
#include "client/session/playback.h"
#include "client/view/fly_camera.h"
#include "client/view/view.h"
#include "common/motion/spider.h"

enum { CHAT_LINES = 6 };

// Plays the local seats instead of the devices.
typedef struct Autopilot {
  void *context;
  Input (*play)(void *context, Session *session, int seat);
} Autopilot;

typedef struct GameConfig {
  char server[320]; // What to call it.
  Hello hello;
  bool predict;
  const Settings *settings;
  Autopilot autopilot; // Optional.
  Replay *replay;      // To watch instead of a server's game; the game owns it. Optional.
} GameConfig;

typedef struct Heard {
  Notice notice;
  double seconds; // On the view's clock.
} Heard;

typedef struct Game {
  GameConfig config;
  Session *session;
  Playback *playback; // NULL unless it is a replay.
  View *view;
  InputHub *hub;
  bool flying; // The controls fly the camera, and the characters wait.
  FlyCamera fly;
  int followed;           // By a spectator's camera: a seat, or NOBODY for all.
  double looking_seconds; // Left until that camera may turn by itself again.
  Companion companions[SEATS_MAX];
  Input last_inputs[SEATS_MAX];

  Heard pings[SEATS_MAX];
  Heard chat[CHAT_LINES]; // Oldest first.
  Heard answer;           // The server's last.
  bool posing;            // The lobby is open, and wants the team to face the camera in this frame.
  int64_t countdown_tick;
  char conversation[NAME_SIZE]; // Waiting to be shown; whoever shows it empties this.
  double checkpoint_seconds;    // When the last one was reached.
  NetHistory network;
} Game;

Game *game_create(const GameConfig *config, Link *link, InputHub *hub);
void game_destroy(Game *game);

void game_update(Game *game, int64_t now_us, double seconds, double aspect);

static inline bool game_is_visible(const Game *game) {
  return game && session_has_team(game->session) && game->view->ready;
}

void game_draw(const Game *game, DrawList *draw_list);

// The hub counts this machine's characters from 0; these turn its places into seats and back.
int game_seat_at(const Game *game, int place);
int game_place_of(const Game *game, int seat); // -1 if it is not played here.

// What the server has just said to this player, such as why it refused; or NULL.
const char *game_answer(const Game *game);
void game_tell(Game *game, const char *text); // Shown as an answer is.
void game_fly(Game *game, bool flying);
// Turns the camera, as the settings say.
void game_look(Game *game, double right_degrees, double up_degrees);
// Does an action that is not movement: swapping, orders, pings, the countdown, the checkpoint.
void game_act(Game *game, Action action, int hands);

// Where the web of a spider that is played here would go. False if there is none.
bool game_aim(const Game *game, Shot *shot);
