#include "tests/support/clutter.h"

#include <assert.h>

#include "common/kinds/block.h"
#include "common/kinds/marble.h"
#include "common/kinds/mover.h"
#include "common/kinds/roach.h"
#include "common/level/level_finish.h"
#include "common/motion/species.h"

const char *const scene_names[] = {"furniture", "tumbled", "flush", "lips", "round"};

typedef struct SceneBuilder {
  Clutter *clutter;
  Transform room; // The furniture is turned as a whole.
  double yaw, error;
} SceneBuilder;

static void *add_entity(Clutter *clutter, int32_t kind, Vec3 at, double yaw) {
  Error error;
  void *params;
  Entity *entity = level_add(clutter->level, kind, &params, &error);
  entity->root.at = at;
  entity->root.yaw = yaw;
  return params;
}

static void add_box(SceneBuilder *builder, Vec3 low, Vec3 high) {
  Vec3 centre = transform_point(&builder->room, vec_mix(low, high, 0.5));
  centre = vec_step(centre, rng_direction(&builder->clutter->rng), builder->error);
  BlockParams *box = add_entity(builder->clutter, KIND_box, centre, builder->yaw);
  box->size = vec_sub(high, low);
}

static void add_gate(SceneBuilder *builder, Vec3 corner, Vec3 across, Vec3 up) {
  Clutter *clutter = builder->clutter;
  clutter->crossing_planes[clutter->crossing_plane_count++] = (CrossingPlane){
      transform_point(&builder->room, corner), transform_direction(&builder->room, across),
      transform_direction(&builder->room, up)};
}

static void add_arena(SceneBuilder *builder, double half) {
  add_box(builder, (Vec3){-20, -2, -20}, (Vec3){20, 0, 20});
  add_box(builder, (Vec3){-20, 6.5, -20}, (Vec3){20, 8, 20});
  for (int side = -1; side <= 1; side += 2) {
    double low = side < 0 ? -half - 1 : half;
    add_box(builder, (Vec3){low, -1, -20}, (Vec3){low + 1, 7, 20});
    add_box(builder, (Vec3){-20, -1, low}, (Vec3){20, 7, low + 1});
  }
}

static void add_furniture(SceneBuilder *builder) {
  for (int step = 0; step < 6; step++)
    add_box(builder, (Vec3){0.5 + 0.6 * step, 0, 2.5},
            (Vec3){1.1 + 0.6 * step, 0.35 * (step + 1), 4.5});
  add_box(builder, (Vec3){4.1, 0, 0}, (Vec3){5.5, 2.1, 4.5});
  add_box(builder, (Vec3){2.5, 1.9, 0}, (Vec3){4.1, 2.1, 1}); // A shelf that juts out.

  add_box(builder, (Vec3){-4.5, 1.4, 1}, (Vec3){-1.5, 1.55, 3.4});
  for (int leg = 0; leg < 4; leg++) {
    Vec3 foot = {leg & 1 ? -1.62 : -4.5, 0, leg & 2 ? 3.28 : 1};
    add_box(builder, foot, vec_add(foot, (Vec3){0.12, 1.4, 0.12}));
  }
  add_gate(builder, (Vec3){-4.44, -1, 1.06}, (Vec3){2.88, 0, 0}, (Vec3){0, 2.47, 0});
  add_gate(builder, (Vec3){-4.44, -1, 1.06}, (Vec3){0, 0, 2.28}, (Vec3){0, 2.47, 0});

  add_box(builder, (Vec3){-0.02, -1, -1.02}, (Vec3){0.02, 7, -0.98});
  add_gate(builder, (Vec3){0, -1, -1}, (Vec3){50, 0, 7}, (Vec3){0, 20, 0});
  add_box(builder, (Vec3){-8, 3.5, -2.6}, (Vec3){8, 3.55, -2.55});
  add_gate(builder, (Vec3){-10, 3.525, -2.575}, (Vec3){20, 0, 0}, (Vec3){0, 20, 0});

  add_box(builder, (Vec3){-4.5, 0, -4}, (Vec3){-2, 2, -3.8});
  add_box(builder, (Vec3){-4.5, 0, -3.8}, (Vec3){-4.3, 2, -1.5});
  add_box(builder, (Vec3){3, 0, -4.4}, (Vec3){3.25, 2.4, -4.15});
  add_box(builder, (Vec3){3, 0, -2}, (Vec3){3.25, 2.4, -1.75});
  add_box(builder, (Vec3){3, 2.4, -4.4}, (Vec3){3.25, 2.65, -1.75});
  add_gate(builder, (Vec3){3.12, -1, -4.27}, (Vec3){0, 0, 2.4}, (Vec3){0, 3.52, 0});
}

static void add_tumbled(SceneBuilder *builder, bool round) {
  static const int32_t round_kinds[] = {KIND_cylinder, KIND_sphere, KIND_ramp, KIND_cylinder};
  Clutter *clutter = builder->clutter;
  Rng *rng = &clutter->rng;
  for (int i = 0; i < (round ? 20 : 30); i++) {
    Vec3 at = rng_inside(rng, (Bounds){{-4, 0, -4}, {4, 3.5, 4}});
    BlockParams *block = add_entity(clutter, round ? round_kinds[i % 4] : KIND_box, at, 0);
    block->rotate = rng_inside(rng, bounds_around(VEC_ZERO, 180));
    block->size = rng_inside(rng, (Bounds){{0.4, 0.4, 0.4}, {2.4, 2, 1.6}});
    block->radius = block->size.z / 2;
    block->height = block->size.x;
    if (i % 3 == 0)
      block->size.z = 0.05;
    if (i % 6 == 0)
      block->size.y = 0.05;
    if (i >= 4 || (round && i % 4 != 0))
      continue;
    block->size = (Vec3){0.05, 60, 0.05}; // A wire right across the arena.
    block->radius = 0.03;
    block->height = 60;
    Transform wire = transform_rotated(at, block->rotate);
    clutter->crossing_planes[clutter->crossing_plane_count++] =
        (CrossingPlane){vec_step(at, wire.y, -30), vec_scale(wire.y, 60), vec_scale(wire.x, 60)};
  }
}

static void add_flush(SceneBuilder *builder) {
  Rng *rng = &builder->clutter->rng;
  for (int i = 0; i < 30; i++) {
    Vec3 cell = rng_inside(rng, (Bounds){{-9, 0, -9}, {7, 5, 7}});
    Vec3 cells = rng_inside(rng, (Bounds){{1, 1, 1}, {5, 4, 5}});
    Vec3 low = {floor(cell.x) / 2, floor(cell.y) / 2, floor(cell.z) / 2};
    add_box(builder, low,
            vec_add(low, (Vec3){floor(cells.x) / 2, floor(cells.y) / 2, floor(cells.z) / 2}));
  }
}

// The team starts in a row, in a spot that is clear all along.
static void find_seats(Clutter *clutter) {
  Level *level = clutter->level;
  for (bool clear = false; !clear;) {
    Vec3 start = rng_inside(&clutter->rng, (Bounds){{-3, 0.5, -3}, {1, 5.8, 3}});
    clear = true;
    for (int i = 0; i < level->entity_count && clear; i++) {
      Entity entity = level->entities[i];
      entity.transform = transform_rotated(entity.root.at, (Vec3){0, entity.root.yaw, 0});
      Shapes shapes = {0};
      if (!kind_of(&entity)->solids)
        continue;
      kind_of(&entity)->solids(&entity, &shapes);
      for (int k = 0; k <= 4 * (level->seat_count - 1); k++)
        clear &=
            shape_nearest(&shapes.at[0], vec_add(start, (Vec3){k * 0.225, 0, 0})).distance > 0.45;
    }
    for (int seat = 0; seat < level->seat_count; seat++)
      level->seats[seat].at = vec_add(start, (Vec3){seat * 0.9, 0, 0});
  }
}

static void start(Clutter *clutter, int seat_count) {
  clutter->level->seat_count = seat_count;
  find_seats(clutter);
  int line;
  Error error;
  bool finished = level_finish(clutter->level, &line, &error);
  assert(finished);
  clutter->sim = sim_create(clutter->level, 0, NULL);
}

void clutter_begin(Clutter *clutter, Scene scene, int seat_count, uint64_t seed) {
  *clutter = (Clutter){.level = level_create(), .rng = {seed * SCENE_COUNT + scene}};
  SceneBuilder builder = {.clutter = clutter};
  if (seed % 2 && scene != SCENE_TUMBLED && scene != SCENE_ROUND)
    builder.yaw = rng_between(&clutter->rng, 0, 360);
  builder.room = transform_rotated(VEC_ZERO, (Vec3){0, builder.yaw, 0});
  add_arena(&builder, scene == SCENE_TUMBLED || scene == SCENE_ROUND ? 5.4 : 6.4);
  builder.error = scene == SCENE_LIPS ? 0.002 : 0;
  if (scene == SCENE_FLUSH)
    add_flush(&builder);
  else if (scene == SCENE_FURNITURE || scene == SCENE_LIPS)
    add_furniture(&builder);
  else
    add_tumbled(&builder, scene == SCENE_ROUND);

  start(clutter, seat_count);
}

// Two draws in one call's arguments would come in an order that differs between compilers.
static Vec3 random_offset(Rng *rng, double shortest, double longest) {
  Vec3 way = rng_direction(rng);
  return vec_scale(way, rng_between(rng, shortest, longest));
}

static void add_mover(Clutter *clutter, int number) {
  Rng *rng = &clutter->rng;
  Vec3 at = rng_inside(rng, (Bounds){{-4, 0, -4}, {4, 3, 4}});
  MoverParams *mover = add_entity(clutter, KIND_mover, at, rng_between(rng, 0, 360));
  mover->shape = rng_chance(rng, 0.5) ? MOVER_BOX : rng_below(rng, MOVER_CROSS + 1);
  mover->size = rng_inside(rng, (Bounds){{2, 0.05, 0.05}, {7, 0.6, 0.6}});
  if (mover->shape == MOVER_HOOK || mover->shape == MOVER_CYLINDER || number % 4 == 3)
    mover->size = rng_inside(
        rng, (Bounds){{0.6, 0.3, 0.1}, {2.5, 2.5, mover->shape == MOVER_HOOK ? 0.3 : 2.5}});
  if (rng_chance(rng, 0.5))
    mover->rotate = rng_inside(rng, bounds_around(VEC_ZERO, 180));
  mover->phase = rng_between(rng, 0, 360);

  // One in three slides, one spins, and one does both; at up to the fastest that a level may have.
  double speed = rng_between(rng, 1, rng_chance(rng, 0.3) ? 14.5 : 6) / (number % 3 == 2 ? 2 : 1);
  if (number % 3 != 1) {
    mover->path.count = 1;
    mover->path.at[0] =
        rng_chance(rng, 0.4) ? (Vec3){0, rng_between(rng, 3, 6), 0} : random_offset(rng, 3, 7);
    mover->period = 2.4 * vec_length(mover->path.at[0]) / speed;
  }
  if (number % 3 != 0) {
    mover->axis = rng_chance(rng, 0.6) ? MOVER_AXIS_Y : rng_below(rng, MOVER_AXIS_Z + 1);
    mover->spin = real_min(speed / (0.8 * vec_length(mover->size)) * 57, 720) *
                  (rng_chance(rng, 0.5) ? 1 : -1);
  }
}

static void add_movers(Clutter *clutter, uint64_t seed) {
  *clutter = (Clutter){.level = level_create(), .rng = {seed}};
  SceneBuilder builder = {.clutter = clutter, .room = transform_at(VEC_ZERO)};
  add_arena(&builder, 6.4);
  if (seed % 2)
    add_furniture(&builder);
  for (int i = 0; i < 8; i++)
    add_mover(clutter, i);
}

void clutter_begin_with_movers(Clutter *clutter, int seat_count, uint64_t seed) {
  add_movers(clutter, seed);
  start(clutter, seat_count);
}

void clutter_begin_with_bodies(Clutter *clutter, int seat_count, uint64_t seed) {
  Rng *rng = &clutter->rng;
  add_movers(clutter, seed);
  for (int i = 0; i < 30; i++) {
    MarbleParams *marble =
        add_entity(clutter, KIND_marble, rng_inside(rng, (Bounds){{-5, 4, -5}, {5, 5.5, 5}}), 0);
    marble->body.radius = rng_between(rng, 0.15, 0.5);
  }
  for (int i = 0; i < 8; i++) {
    RoachParams *roach = add_entity(clutter, KIND_roach, (Vec3){1.4 * i - 5, 0.4, -5.5}, 0);
    roach->path = (Points){1, {{0, 0, 11}}};
    roach->sight = 4 * (i % 2);
    roach->down_time = 1;
  }
  add_entity(clutter, KIND_fan, (Vec3){0, 1, -6}, 0);
  start(clutter, seat_count);
}

void clutter_end(Clutter *clutter) {
  sim_destroy(clutter->sim);
  level_destroy(clutter->level);
}

void clutter_thrash(Clutter *clutter) {
  static const unsigned holds[] = {0,           0,           BUTTON_ABILITY, BUTTON_JUMP,
                                   BUTTON_JUMP, BUTTON_JUMP, BUTTON_JUMP,    BUTTON_BRACE,
                                   BUTTON_REEL};
  Rng *rng = &clutter->rng;
  for (int seat = 0; seat < clutter->sim->team.count; seat++) {
    if (clutter->ticks_left[seat]-- > 0)
      continue;
    clutter->ticks_left[seat] = 15 + rng_below(rng, 75);
    if (rng_chance(rng, 0.05))
      clutter->ticks_left[seat] *= 4; // Long enough to pull a launch.
    Vec3 direction = rng_direction(rng);
    clutter->inputs[seat] =
        input_make(vec_unit(vec_flat(direction)), VEC_ZERO, holds[rng_below(rng, COUNT_OF(holds))]);
    if (rng_chance(rng, 0.2))
      character_kick(&clutter->sim->team.characters[seat],
                     vec_scale(direction, rng_between(rng, 10, 40)), 0);
  }
}
