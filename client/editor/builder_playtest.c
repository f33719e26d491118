// Playing from the place under the pointer, and coming back to the same view.
#include "client/editor/builder.h"

static void request_start(Builder *builder) {
  Playtest *playtest = &builder->playtest;
  playtest->run = builder->game->replica->welcome.run;
  playtest->has_begun = false;
  game_request(builder->game, &(Request){.type = REQUEST_PLAY_FROM, .at = playtest->place});
}

void builder_play_from_here(Builder *builder) {
  const double lift = CHARACTER_RADIUS + 0.1;
  Game *game = builder->game;
  if (!game->replica->about.is_after_first_release || !builder->target.uid) {
    game_tell(game, builder->target.uid ? "this server is too old for that"
                                        : "point at the ground to start on");
    return;
  }
  builder->playtest =
      (Playtest){.is_on = true,
                 .place = vec_step(builder->target.at, builder->target.normal, lift),
                 .view = game->fly};
  request_start(builder);
  game_fly(game, false);
}

// Until the team reaches a checkpoint, a death brings it back to the chosen place.
void builder_update_playtest(Builder *builder) {
  Playtest *playtest = &builder->playtest;
  const Replica *replica = builder->game->replica;
  if (!playtest->is_on || !replica_has_team(replica) || replica->welcome.run != playtest->run + 1)
    return;
  if (!playtest->has_begun)
    builder->game->view->camera.yaw = playtest->view.yaw;
  playtest->has_begun = true;
  if (replica->progress.restores > 0 && replica->progress.checkpoint == NOBODY) {
    request_start(builder);
  }
}

void builder_end_playtest(Builder *builder) {
  if (builder->playtest.is_on) {
    builder->game->fly = builder->playtest.view;
    builder->game->fly.velocity = VEC_ZERO;
  }
  builder->playtest.is_on = false;
}
