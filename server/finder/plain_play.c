#include "server/finder/plain_play.h"

#include <stdlib.h>

#include "server/sim/reaction.h"

enum {
  TRAP_SAMPLES = 96,
  TRAP_SAMPLE_TICKS = 7, // A prime, so that the samples do not fall in step with a trap.
  HANGING_TICKS = 30,    // Hanging from a wrapped rope for this long is using it.
};

static const double TRAP_MARGIN = 0.05;
static const double HOP = 1;       // Hopping over a trap this closely is taking it on, too.
static const double HAULED_BY = 2; // A partner this much higher, on a rope that pulls.

// Everywhere that a trap's sensors go.
typedef struct Sweeps {
  int count;
  Shape at[TRAP_SAMPLES];
} Sweeps;

struct PlainPlay {
  const Level *level;
  Sweeps **sweeps; // For each entity; NULL unless it is a trap.
};

PlainPlay *plain_play_create(const Level *level) {
  PlainPlay *plain = memory_alloc(1, sizeof *plain);
  *plain = (PlainPlay){level, memory_alloc((size_t)level->entity_count, sizeof(Sweeps *))};
  Sim *sim = sim_create(level, 0, NULL);
  sim_step(sim, (const Input[SEATS_MAX]){0});
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    if (!server_kind_of(entity)->is_trap)
      continue;
    Sweeps *sweeps = plain->sweeps[entity->index] = memory_alloc(1, sizeof *sweeps);
    for (int64_t i = 1; i <= TRAP_SAMPLES; i++) {
      Shapes sensors = {0};
      server_kind_of(entity)->sensors(entity, sim_state(sim, entity),
                                      (Moment){i * TRAP_SAMPLE_TICKS, 0}, &sensors);
      if (sensors.count > 0)
        sweeps->at[sweeps->count++] = sensors.at[0];
    }
  }
  sim_destroy(sim);
  return plain;
}

void plain_play_destroy(PlainPlay *plain) {
  for (int i = 0; i < plain->level->entity_count; i++)
    free(plain->sweeps[i]);
  free(plain->sweeps);
  free(plain);
}

static bool is_swept_by_a_trap(const PlainPlay *plain, Vec3 at) {
  for (BvhQuery near = bvh_query(&plain->level->reaches, bounds_around(at, CHARACTER_RADIUS));
       bvh_next(&near);) {
    const Sweeps *sweeps = plain->sweeps[near.id];
    for (int i = 0; sweeps && i < sweeps->count; i++)
      if (shape_nearest(&sweeps->at[i], at).distance < CHARACTER_RADIUS + TRAP_MARGIN)
        return true;
  }
  return false;
}

// Whether the team has switched on a signal in this tick. Logic does not count, since it only
// passes signals on. Nor does an unmarked trigger, which players cannot see.
static bool has_worked_something(const Sim *sim) {
  const Level *level = sim->level;
  if (sim->world.last_change_tick != sim->tick)
    return false;
  for (const Sender *sender = level->senders; sender < level->senders + level->sender_count;
       sender++) {
    const Entity *entity = sender->entity;
    if (sim->world.state_ticks[entity->index] != sim->tick || kind_of(entity)->relays)
      continue;
    const Field *marked = fields_find_name(&kind_of(entity)->params, "marked");
    if ((!marked || field_get_whole(marked, entity->params)) &&
        server_kind_of(entity)->is_on(sim, entity, sender->name))
      return true;
  }
  return false;
}

static bool is_plain_event(const Event *event) {
  return event->type == EVENT_CHECKPOINT || event->type == EVENT_FINISH ||
         event->type == EVENT_DIALOGUE || event->type == EVENT_COLLECT;
}

bool plain_play_holds(const PlainPlay *plain, const Sim *sim, int *hanging_ticks) {
  const Team *team = &sim->team;
  for (int i = 0; i < sim->event_count; i++)
    if (!is_plain_event(&sim->events[i]))
      return false;

  bool hangs = false;
  bool is_hauled = false;
  for (int seat = 0; seat < team->count; seat++) {
    const Character *each = &team->characters[seat];
    if (character_is_held(each) || each->platform != NOBODY || each->bounce_tick == sim->tick ||
        is_swept_by_a_trap(plain, each->position) ||
        is_swept_by_a_trap(plain, vec_step(each->position, VEC_UP, -HOP)))
      return false;
    if (seat > 0 && path_wraps(&team->ropes[seat - 1].path) > 0)
      hangs |= (each->tugged && !each->grounded) || (each[-1].tugged && !each[-1].grounded);

    // Someone who swings from a partner on a wall or a ceiling is using the rope too. So is
    // one who is hauled up.
    for (int side = -1; side <= 1; side += 2)
      if (seat + side >= 0 && seat + side < team->count && each->tugged && !each->grounded) {
        hangs |= character_clings(each + side);
        is_hauled |= each[side].grounded && each[side].position.y > each->position.y + HAULED_BY &&
                     each->velocity.y > 0;
      }
  }
  *hanging_ticks = hangs ? *hanging_ticks + 1 : (int)real_max(*hanging_ticks - 1, 0);
  *hanging_ticks += is_hauled * HANGING_TICKS / 4;
  return *hanging_ticks < HANGING_TICKS && !has_worked_something(sim);
}
