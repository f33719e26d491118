#include "server/sim/bodies.h"

void bodies_step(Sim *sim) {
  bool has_stepped[KIND_LIMIT] = {0};
  for (int i = 0; i < sim->level->body_count; i++) {
    const Entity *body = sim->level->bodies[i];
    if (!has_stepped[body->kind])
      server_kind_of(body)->step_all(sim);
    has_stepped[body->kind] = true;
  }
}

void body_touch_sensors(Sim *sim, const Entity *body) {
  Bounds bounds = bounds_around(body_position(sim, body), body_params(body)->radius);
  for (BvhQuery search = bvh_query(&sim->level->reaches, bounds); bvh_next(&search);) {
    const Entity *entity = &sim->level->entities[search.id];
    const ServerKind *kind = server_kind_of(entity);
    if (!kind->body_touch)
      continue;
    Shapes sensors;
    sensors.count = 0;
    kind->sensors(entity, sim_state(sim, entity), (Moment){sim->tick, 0}, &sensors);
    for (int i = 0; i < sensors.count; i++)
      if (body_touches(sim, body, &sensors.at[i]))
        kind->body_touch(sim, entity, body);
  }
}

void part_cache_clear(PartCache *cache) {
  for (int i = 0; i < PART_CACHE_SLOTS; i++)
    cache->slots[i].entity = NOBODY;
}

static const struct CachedParts *look_up(PartCache *cache, const Sim *sim, int32_t entity) {
  struct CachedParts *slot = &cache->slots[entity % PART_CACHE_SLOTS];
  if (slot->entity == entity)
    return slot;
  slot->entity = entity;
  slot->count = world_parts_of(&sim->world, &sim->level->entities[entity], sim->tick, slot->parts);
  for (int i = 0; i < slot->count; i++)
    slot->bounds[i] = shape_bounds(&slot->parts[i].shape);
  return slot;
}

int part_cache_find(PartCache *cache, const Sim *sim, Bounds region, Part *parts, int capacity) {
  int count = 0;
  for (BvhQuery search = bvh_query(&sim->level->reaches, region); bvh_next(&search);) {
    const struct CachedParts *slot = look_up(cache, sim, search.id);
    for (int i = 0; i < slot->count && count < capacity; i++)
      if (bounds_overlap(&slot->bounds[i], &region))
        parts[count++] = slot->parts[i];
  }
  return count;
}
