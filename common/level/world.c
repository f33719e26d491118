#include "common/level/world.h"

#include <assert.h>
#include <stdlib.h>

void world_outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (kind_of(entity)->outline)
    kind_of(entity)->outline(entity, state, moment, shapes);
}

Readings world_read(const World *world, const Entity *entity, Moment moment) {
  Readings readings = {0};
  if (kind_of(entity)->body)
    readings_add_place(&readings, "at", world_body_position(world, entity, moment));
  if (kind_of(entity)->read)
    kind_of(entity)->read(entity, world_state(world, entity), moment, &readings);
  return readings;
}

static bool present(const void *context, const Solid *solid) {
  const World *world = context;
  const Entity *entity = &world->level->entities[solid->owner];
  return kind_of(entity)->present(world_state(world, entity), solid->piece);
}

static Part part_of(const Entity *entity, const Shapes *before, const Shapes *after, int place) {
  assert(place < PARTS_PER_ENTITY);
  return (Part){after->at[place], (place < before->count ? before : after)->at[place].transform,
                entity->index * PARTS_PER_ENTITY + place, entity->first_moving + place};
}

int world_parts_of(const World *world, const Entity *entity, int64_t tick,
                   Part parts[PARTS_PER_ENTITY]) {
  Shapes after;
  Shapes before;
  after.count = before.count = 0;
  world->parts(entity, world_state(world, entity), (Moment){tick, 0}, &after);
  world->parts(entity, world_state(world, entity), (Moment){tick - 1, 0}, &before);
  for (int i = 0; i < after.count; i++)
    parts[i] = part_of(entity, &before, &after, i);
  return after.count;
}

static int parts(const void *context, Bounds region, int64_t tick, Part *found, int capacity) {
  const World *world = context;
  int count = 0;
  for (BvhQuery search = bvh_query(&world->level->reaches, region); bvh_next(&search);) {
    const Entity *entity = &world->level->entities[search.id];
    const void *state = world_state(world, entity);
    Shapes after;
    Shapes before;
    after.count = before.count = 0;
    world->parts(entity, state, (Moment){tick, 0}, &after);
    for (int i = 0; i < after.count && count < capacity; i++) {
      Bounds bounds = shape_bounds(&after.at[i]);
      if (!bounds_overlap(&bounds, &region))
        continue;
      if (before.count == 0)
        world->parts(entity, state, (Moment){tick - 1, 0}, &before);
      found[count++] = part_of(entity, &before, &after, i);
    }
  }
  return count;
}

static Vec3 grip(const void *context, int32_t carrier, int seat, int64_t tick) {
  const World *world = context;
  const Entity *entity =
      carrier < world->level->entity_count ? &world->level->entities[carrier] : NULL;
  if (!entity || !kind_of(entity)->grip)
    return VEC_ZERO; // Only a faulty server names such a carrier.
  return kind_of(entity)->grip(entity, world_state(world, entity), (Moment){tick, 0}, seat);
}

void world_track_bodies(World *world) {
  world->tracks = memory_alloc((size_t)world->level->body_count, sizeof *world->tracks);
}

void world_note_body(World *world, const Entity *entity, int64_t tick, Vec3 offset) {
  if (!world->tracks)
    return;
  body_track_add(&world->tracks[entity->body], tick + (kind_of(entity)->plan ? BODY_LEAD_TICKS : 0),
                 offset);

  // No state is sent when a body wakes. A position that is newer than its state says so.
  if (tick >= world->state_ticks[entity->index])
    ((Body *)world_state(world, entity))->asleep = false;
}

void world_note_body_state(World *world, const Entity *entity, int64_t tick) {
  const double longest_step = 2; // A longer step is a teleport, which must not be interpolated.
  const Body *body = world_state(world, entity);
  if (!world->tracks)
    return;
  BodyTrack *track = &world->tracks[entity->body];
  if (!vec_within(body_track_at(track, (Moment){tick, 0}, true), body->offset, longest_step))
    *track = (BodyTrack){0};
  body_track_add(track, tick, body->offset);
}

Vec3 world_body_position(const World *world, const Entity *entity, Moment moment) {
  const Body *body = world_state(world, entity);
  return vec_add(entity->root.at,
                 world->tracks ? body_track_at(&world->tracks[entity->body], moment, !body->asleep)
                               : body->offset);
}

void world_begin(World *world, const Level *level) {
  *world = (World){
      .level = level,
      .states = memory_alloc(level->state_size, 1),
      .state_ticks = memory_alloc((size_t)level->entity_count, sizeof(int64_t)),
      .parts = world_outline,
      .surroundings = {&level->terrain, &level->tuning, world, present, parts, grip},
  };
  for (int i = 0; i < level->stateful_count; i++)
    fields_reset(&kind_of(level->stateful[i])->state, world_state(world, level->stateful[i]));
}

void world_end(World *world) {
  free(world->states);
  free(world->state_ticks);
  free(world->tracks);
  *world = (World){0};
}
