// One game as this machine plays it: a session or a replay, its view, and the people at the
// controls. Screens read it, and ask it to do things.
#pragma once

#include "client/game/local_players.h"
#include "client/game/mutes.h"
#include "client/game/net_history.h"
#include "client/game/notice_log.h"
#include "client/game/publisher.h"
#include "client/game/run_tracker.h"
#include "client/game/settings.h"
#include "client/game/story.h"
#include "client/session/playback.h"
#include "client/view/fly_camera.h"
#include "client/view/ghost.h"
#include "client/view/launch_arc.h"
#include "client/view/view.h"
#include "common/os/folders.h"

// Plays the local seats instead of the devices.
typedef struct Autopilot {
  void *context;
  Input (*play)(void *context, Session *session, int seat);
} Autopilot;

typedef struct GameConfig {
  char server[320];      // What to call the server in messages.
  char level[PATH_SIZE]; // The file that the first level came from, if its route is beside it.
  Hello hello;
  bool predict;
  const Settings *settings;
  const Identity *identity; // Optional.
  const Mutes *mutes;       // Optional.
  Records *records;         // The player's, if this game's runs are theirs. Optional.
  Autopilot autopilot;      // Optional.
  Replay *replay;           // To watch instead of a server's game; the game owns it. Optional.
} GameConfig;

typedef struct Game {
  GameConfig config;
  Session *session;       // NULL in a replay.
  Playback *playback;     // NULL unless it is a replay.
  const Replica *replica; // Of whichever of those there is.
  View *view;
  LocalPlayers players;
  Story story;
  RunTracker tracker;
  Ghost *ghost;  // Of the player's best run; or NULL.
  bool is_local; // Its server is this machine's, so its checkpoints are saved here.
  LaunchArc arc;
  NoticeLog notices;
  int32_t ignored_answer; // The next answer with this code is not shown.
  Notice rank;            // The latest ANSWER_RANKED.
  int32_t rank_run;       // The run that earned `rank`.
  NetHistory network;
  Publisher *publisher; // NULL unless a level is being made ready for upload.

  // The camera.
  bool flying;    // The controls fly it, and the characters wait.
  bool has_built; // The player has chosen to build in this game, so the build key asks no more.
  FlyCamera fly;
  int followed;           // By a spectator: a seat, or NOBODY for the whole team.
  double looking_seconds; // Left until a spectator's camera may turn by itself again.
  bool posing; // The team faces the camera. A menu that wants this sets it in each frame.

  double checkpoint_seconds; // When the last checkpoint was reached.
} Game;

// It takes ownership of `link`, which is NULL for a replay.
Game *game_create(const GameConfig *config, Link *link, InputHub *hub);
void game_destroy(Game *game);

void game_update(Game *game, int64_t now_us, double seconds, double aspect);

static inline bool game_is_visible(const Game *game) {
  return game && game->replica && replica_has_team(game->replica) && game->view->ready;
}

// `picture` is 0, or 1 for the second half of a split screen.
void game_draw(const Game *game, int picture, DrawList *draw_list);

// The best knowledge of the team at present.
const Team *game_team(const Game *game);
// Why the game is over, or NULL if it is not.
const Error *game_failure(const Game *game);

void game_request(Game *game, const Request *request);          // In a replay, it does nothing.
void game_ask_server(Game *game, const ServerRequest *request); // Likewise.
void game_publish(Game *game, const char *path); // What comes of it is shown as an answer.

// What the server has just said to this player, such as why it refused; or NULL.
const char *game_answer(const Game *game);
void game_tell(Game *game, const char *text); // Shown as an answer is.
void game_fly(Game *game, bool flying);
// Turns the camera of the player at `place`, as the settings say.
void game_look(Game *game, int place, double right_degrees, double up_degrees);
// Does an action that is not movement: swapping, orders, pings, the countdown, the checkpoint.
void game_act(Game *game, Action action, int device);

// Where the shot of a character that someone plays in this picture would go. False if none shoots.
bool game_aim(const Game *game, int picture, Shot *shot);
