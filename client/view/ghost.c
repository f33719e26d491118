#include "client/view/ghost.h"

#include <stdlib.h>

#include "client/session/playback.h"
#include "client/session/render_state.h"
#include "client/view/entity_preview.h"
#include "client/view/figure.h"

enum { GHOST_RGB = 0xb8e0ff };

static const double OPACITY = 0.16;
static const double HIDDEN_WITHIN = 1.2; // Of the lead, whom it must not hide.
static const double LONGEST_STEP_TICKS = 30;

struct Ghost {
  Playback *playback;
  RenderState render_state;
  Figure figures[SEATS_MAX];
  bool is_shown;
};

Ghost *ghost_create(Replay *replay) {
  Ghost *ghost = memory_alloc(1, sizeof *ghost);
  ghost->playback = playback_create(replay, (ReplicaHooks){0});
  playback_update(ghost->playback, 0);
  return ghost;
}

void ghost_destroy(Ghost *ghost) {
  if (ghost)
    playback_destroy(ghost->playback);
  free(ghost);
}

void ghost_update(Ghost *ghost, double run_ticks, double seconds) {
  Playback *playback = ghost->playback;
  const Replica *replica = &playback->replica;
  double tick = (double)replica->progress.start_tick + run_ticks;
  bool was_shown = ghost->is_shown;
  ghost->is_shown = !playback->failed && replica_has_team(replica) &&
                    tick >= (double)playback->replay->first_tick &&
                    tick < (double)playback->replay->last_tick;
  if (!ghost->is_shown)
    return;

  if (fabs(tick - playback->tick) > LONGEST_STEP_TICKS)
    playback_seek(playback, tick);
  playback_update(playback, real_max(tick - playback->tick, 0) * TICK_SECONDS);
  render_state_interpolate(&ghost->render_state, replica, playback->tick);
  for (int seat = 0; seat < ghost->render_state.team.count; seat++) {
    const Character *character = &ghost->render_state.team.characters[seat];
    Figure *figure = &ghost->figures[seat];
    if (!was_shown)
      figure_reset(figure, character, 0);
    if (costume_of(character)->animate)
      costume_of(character)->animate(figure, character, &replica->world.surroundings, seconds);
    figure_update(figure, character, (Acting){0}, &replica->level->tuning, seconds);
  }
}

void ghost_draw(const Ghost *ghost, DrawList *draw_list) {
  Mesh body = {.library = draw_list->solid.library, .coarse = true};
  for (int seat = 0; ghost->is_shown && seat < ghost->render_state.team.count; seat++) {
    const Character *character = &ghost->render_state.team.characters[seat];
    if (!vec_within(character->position, draw_list->lead, HIDDEN_WITHIN))
      figure_draw_whole(&ghost->figures[seat], character, &body);
  }
  mesh_ghost(&draw_list->see_through, &body, GHOST_RGB, OPACITY);
  mesh_release(&body);
}
