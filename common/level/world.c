#include "common/level/world.h"

#include <stdlib.h>

void world_outline(const Entity *entity, const void *state, Moment moment, Shapes *shapes) {
  if (kind_of(entity)->outline)
    kind_of(entity)->outline(entity, state, moment, shapes);
}

Readings world_read(const World *world, const Entity *entity, Moment moment) {
  Readings readings = {0};
  if (kind_of(entity)->read)
    kind_of(entity)->read(entity, world_state(world, entity), moment, &readings);
  return readings;
}

static bool present(const void *context, const Solid *solid) {
  const World *world = context;
  const Entity *entity = &world->level->entities[solid->owner];
  return kind_of(entity)->present(world_state(world, entity), solid->piece);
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
      found[count++] = (Part){after.at[i], (i < before.count ? before : after).at[i].transform,
                              entity->index * SHAPES_MAX + i};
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

void world_begin(World *world, const Level *level) {
  *world = (World){
      .level = level,
      .states = memory_alloc(level->state_size, 1),
      .state_ticks = memory_alloc((size_t)level->entity_count, sizeof(int64_t)),
      .parts = world_outline,
      .surroundings = {&level->terrain, &level->tuning, world, present, parts, grip},
  };
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++)
    fields_reset(&kind_of(entity)->state, world_state(world, entity));
}

void world_end(World *world) {
  free(world->states);
  free(world->state_ticks);
  *world = (World){0};
}
