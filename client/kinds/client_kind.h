// How a kind looks and sounds. Each kind defines NAME_client in a file of its own. Meshes exist
// only on a client, and hang on the same pose as the server's bodies.
#pragma once

#include "client/audio/cue.h"
#include "client/kinds/effect.h"
#include "client/render/draw_list.h"
#include "client/render/model.h"
#include "common/kinds/kind.h"

// The colour of a tight rope, and of the marks on the things that a tight rope operates.
#define TIGHT_ROPE_RGB 0x60e8ffU

// What a kind may know about the instant that is being drawn.
typedef struct DrawContext {
  Moment moment;  // For what follows from the tick.
  Moment settled; // A little earlier, for what only snapshots can tell.
  const void *state;

  // For a body: from its root to where it is drawn, how it moves, and the way that it last went.
  Vec3 offset, velocity, heading;
  Vec3 velocity_before; // An eighth of a second ago.
} DrawContext;

// Every function may be NULL.
typedef struct ClientKind {
  // The parts that never move. They are batched with the rest of the scenery.
  void (*build)(const Entity *entity, Mesh *mesh);
  // The rest, each frame.
  void (*draw)(const Entity *entity, const DrawContext *now, DrawList *draw_list);
  // The sounds that it has made since the last frame.
  void (*listen)(const Entity *entity, const DrawContext *now, Moment before, Cues *cues);
  // What it shows for an event of its own, such as breaking. A hit or a death is the character's.
  Effect on_event;
  // For a place that marks progress: whether anyone has come to it. That ends a hint.
  bool (*is_reached)(const void *state);
  // For part of a puzzle: whether it is done with. That puts a hint off for a while.
  bool (*is_solved)(const void *state);
  // The conversation that it has already played, or NULL.
  const char *(*has_said)(const Entity *entity, const void *state);
  bool is_danger; // Characters watch it, and the music rises near it.
  bool is_prize;  // Characters look toward it.
  bool is_blade;  // `--highlights` takes its "blade" picture when a character comes near one.
  bool travels;   // It may be far from its root, so it is drawn at any distance from there.
} ClientKind;

#define CLIENT_KIND_DECLARE(number, name) extern const ClientKind name##_client;
KIND_LIST(CLIENT_KIND_DECLARE)

const ClientKind *client_kind_of(const Entity *entity);

// Whether a sound that comes every `ticks` is due. Each entity keeps its own beat.
static inline bool beat_is_due(const Entity *entity, const DrawContext *now, Moment before,
                               int ticks) {
  return (now->moment.tick + entity->index) / ticks != (before.tick + entity->index) / ticks;
}

// A dial of lamps round the frame's y, with `share` of them lit.
void looks_dial(Mesh *mesh, Transform transform, double radius, int lamps, double share,
                bool is_on);

// A ghost of a rope that circles the frame's y, to show that a real one can be taken round it.
void looks_ghost_rope(DrawList *draw_list, const Transform *foot, double radius_x, double radius_z);

// An orb web in the frame's x-y plane. Shot webs look the same as a level's.
void looks_web(Mesh *mesh, Transform transform, double radius);

// A pool of lava; and its light and embers.
void looks_lava(Mesh *mesh, Shape pool);
void looks_lava_glow(DrawList *draw_list, Shape pool, int seed);
