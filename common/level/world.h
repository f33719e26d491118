// A level together with one room's state of its entities. It provides the Surroundings that
// characters and ropes move through.
#pragma once

#include "common/kinds/body.h"
#include "common/level/body_track.h"
#include "common/level/level.h"
#include "common/motion/surroundings.h"

typedef void ShapesFunction(const Entity *entity, const void *state, Moment moment, Shapes *shapes);

typedef struct World {
  const Level *level;
  unsigned char *states;
  int64_t *state_ticks;     // For each entity, the tick of its state's last change.
  int64_t last_change_tick; // The latest of those.
  ShapesFunction *parts; // What characters meet. At first the outlines; the server has its bodies.
  BodyTrack *tracks;     // On a client, one for each of the level's bodies.
  Surroundings surroundings;
} World;

// `world` must stay where it is, and `level` must outlive it.
void world_begin(World *world, const Level *level);
void world_end(World *world);

static inline void *world_state(const World *world, const Entity *entity) {
  return world->states + entity->state_offset;
}

void world_outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes);
Readings world_read(const World *world, const Entity *entity, Moment moment);

// One entity's parts during the tick that ends at `tick`. Returns how many.
int world_parts_of(const World *world, const Entity *entity, int64_t tick,
                   Part parts[PARTS_PER_ENTITY]);

// Makes a client's world keep the positions that it is told of its bodies.
void world_track_bodies(World *world);
// Records a body's position from a snapshot.
void world_note_body(World *world, const Entity *entity, int64_t tick, Vec3 offset);
// Records the position in a body's state, after that state has arrived and been stored.
void world_note_body_state(World *world, const Entity *entity, int64_t tick);

// A body's centre: at `moment` on a client, and now on the server.
Vec3 world_body_position(const World *world, const Entity *entity, Moment moment);
