// An edited level borrows from the one before it, and must still be what a fresh load would give.
#include <string.h>

#include "common/level/crowding.h"
#include "common/level/level_yaml.h"
#include "proto/wire/level_message.h"
#include "tests/support/blueprints.h"
#include "tests/support/test.h"

// Boxes on a coarse grid, whose tops often differ by less than a seam.
static Blueprint tile_at_random(Rng *rng) {
  if (rng_chance(rng, 0.1)) {
    Blueprint other = blueprint_make(rng_chance(rng, 0.5) ? KIND_sphere : KIND_blade);
    other.root.at = (Vec3){rng_below(rng, 20), 0, rng_below(rng, 20)};
    return other;
  }
  Blueprint tile = blueprint_make(KIND_box);
  tile.root.at = (Vec3){rng_below(rng, 20), 0.006 * rng_below(rng, 12), rng_below(rng, 20)};
  if (rng_chance(rng, 0.01))
    blueprint_set(&tile, "size", "60, 1, 60");
  return tile;
}

static Level *reload(const Level *level) {
  Encoder message = {0};
  Error error;
  level_encode(&message, level);
  Level *fresh = level_from_message(encoder_bytes(&message), &error);
  if (!fresh)
    fail_msg("%s", error.text);
  encoder_release(&message);
  return fresh;
}

static void assert_same_tree(const Bvh *a, const Bvh *b) {
  assert_int_equal(a->count, b->count);
  assert_memory_equal(a->nodes, b->nodes, (size_t)a->count * sizeof(BvhNode));
}

static void assert_same_terrain(const Level *edited, const Level *fresh) {
  assert_same_tree(&edited->terrain.bvh, &fresh->terrain.bvh);
  assert_same_tree(&edited->reaches, &fresh->reaches);
  for (int i = 0; i < fresh->terrain.count; i++) {
    const Solid *a = &edited->terrain.solids[i];
    const Solid *b = &fresh->terrain.solids[i];
    assert_int_equal(a->owner, b->owner);
    assert_int_equal(a->seam_with, b->seam_with);
    assert_int_equal(a->hull.edge_count, b->hull.edge_count);
    assert_memory_equal(&a->hull.bounds, &b->hull.bounds, sizeof(Bounds));
    assert_memory_equal(a->hull.planes, b->hull.planes,
                        (size_t)b->hull.plane_count * sizeof(Plane));
    assert_memory_equal(a->hull.edges, b->hull.edges, (size_t)b->hull.edge_count * sizeof(Edge));
  }
}

static Level *empty_level(void) {
  static const char TEXT[] = "seats: [{at: [0, 9, 0]}]";
  Error error;
  return level_from_yaml((Source){"empty", TEXT, sizeof TEXT - 1}, NULL, &error);
}

// NULL if the edit is refused. Otherwise the old level is destroyed.
static Level *apply(Level *level, Edit *edit, Error *error) {
  Level *edited = level_edit(level, edit, NULL, error);
  edit_release(edit);
  if (edited)
    level_destroy(level);
  return edited;
}

static Level *as_if_loaded(Level *level) {
  Level *fresh = reload(level);
  level_destroy(level);
  return fresh;
}

static void add_new(Edit *edit, Blueprint blueprint, int32_t uid) {
  Error error;
  blueprint.is_new = true;
  blueprint.uid = uid;
  assert_true(edit_add(edit, &blueprint, &error));
}

TEST(any_run_of_edits_gives_the_terrain_of_a_fresh_load) {
  int borrowed = 0;
  int welded = 0;
  for (uint64_t seed = 1; seed <= 8; seed++) {
    Rng rng = {seed};
    Error error;
    int32_t next_uid = 1;
    Level *level = empty_level();
    for (int step = 0; step < 30; step++) {
      Edit edit = {0};
      for (int count = step < 2 ? 25 * (int)seed : rng_below(&rng, 3); count > 0; count--)
        add_new(&edit, tile_at_random(&rng), next_uid++);
      if (step >= 2) {
        Blueprint changed = rng_chance(&rng, 0.5) ? tile_at_random(&rng) : (Blueprint){0};
        changed.uid = level->entities[rng_below(&rng, level->entity_count)].uid;
        edit_add(&edit, &changed, &error);
      }
      level = apply(level, &edit, &error);
      if (!level)
        fail_msg("%s", error.text);
      if (step == 1)
        level = as_if_loaded(level);

      Level *fresh = reload(level);
      assert_same_terrain(level, fresh);
      level_destroy(fresh);
    }
    for (int i = 0; i < level->terrain.count; i++) {
      borrowed += level->terrain.solids[i].is_borrowed;
      welded += level->terrain.solids[i].seam_with >= 0;
    }
    level_destroy(level);
  }
  assert_at_least(borrowed, 200);
  assert_at_least(welded, 200);
}

TEST(an_edit_may_not_crowd_a_solid_that_it_leaves_alone) {
  Error error;
  Edit edit = {0};
  Blueprint box = blueprint_make(KIND_box);
  add_new(&edit, box, 1);
  Level *level = as_if_loaded(apply(empty_level(), &edit, &error));

  // Each new one reaches the small box from far off, and is smaller than those before it.
  int32_t uid = 2;
  for (Level *edited = level; edited; uid++) {
    level = edited;
    char size[40];
    int length = 900 - uid;
    text_format(size, sizeof size, "%d, 1, 1", length);
    blueprint_set(&box, "size", size);
    box.root.at.x = (uid % 2 ? 1 : -1) * (length / 2.0 + 0.4);
    add_new(&edit, box, uid);
    edited = apply(level, &edit, &error);
    if (edited)
      edited = as_if_loaded(edited);
    assert_at_most(uid, LEVEL_MAX_OVERLAP + 2);
  }
  assert_non_null(strstr(error.text, "too many solids"));
  level_destroy(level);
}
