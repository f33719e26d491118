#include "proto/wire/body_bytes.h"

static const double GRID = 128; // Steps in a unit. Two bytes then span BODY_RANGE each way.

static const Body *body_in(const World *world, int number) {
  return world_state(world, world->level->bodies[number]);
}

size_t bodies_to_bytes(const World *world, int64_t tick, int64_t turn, uint8_t *bytes) {
  int awake = 0;
  for (int number = 0; number < world->level->body_count; number++)
    awake += !body_in(world, number)->asleep;

  uint8_t *at = bytes;
  for (int number = 0; number < world->level->body_count; number++) {
    const Body *body = body_in(world, number);
    if (body->asleep || (awake > BODIES_AT_FULL_RATE && (number + turn) % 2))
      continue;
    const Kind *kind = kind_of(world->level->bodies[number]);
    Vec3 offset = kind->plan ? kind->plan(body, tick + BODY_LEAD_TICKS) : body->offset;
    *at++ = (uint8_t)number;
    for (int axis = 0; axis < 3; axis++) {
      uint16_t bits = (uint16_t)(int16_t)real_round(vec_component(offset, axis) * GRID);
      *at++ = (uint8_t)(bits >> 8);
      *at++ = (uint8_t)bits;
    }
  }
  return (size_t)(at - bytes);
}

static double get_coordinate(const uint8_t *bytes) {
  return (int16_t)(bytes[0] << 8 | bytes[1]) / GRID;
}

bool bodies_from_bytes(World *world, int64_t tick, const uint8_t *bytes, size_t size) {
  if (size % BODY_BYTES != 0 || size > BODIES_MAX_BYTES)
    return false;
  for (size_t done = 0; done < size; done += BODY_BYTES) {
    const uint8_t *at = bytes + done;
    if (at[0] >= world->level->body_count)
      return false;
    world_note_body(world, world->level->bodies[at[0]], tick,
                    (Vec3){get_coordinate(at + 1), get_coordinate(at + 3), get_coordinate(at + 5)});
  }
  return true;
}
