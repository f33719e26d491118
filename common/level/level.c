#include "common/level/level.h"

#include <stdalign.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

static const double START_SPACING = 1.2;
static const double START_DROP = 30;

static const char *const seat_characters[] = {"any", SPECIES_LIST(SPECIES_NAME) NULL};

static const Field info_fields[] = {
    FIELD(1, LevelInfo, format, .initial = {LEVEL_FORMAT}, RANGE(1, LEVEL_FORMAT),
          .help = "The version of this file format."),
    FIELD(2, LevelInfo, name, .help = "Its title."),
    FIELD(3, LevelInfo, min_players, RANGE(0, SEATS_MAX),
          .help = "The run starts once this many seats are taken; 0 is all."),
    FIELD(4, LevelInfo, next, .flags = FIELD_NAME, .help = "The level that the finish offers."),
    FIELD(5, LevelInfo, facing, ANY_ANGLE,
          .help = "The yaw that the camera starts with; 0 looks toward +z."),
    FIELD(6, LevelInfo, about, .help = "A sentence for the lobby."),
    FIELD(7, LevelInfo, gold, RANGE(0, 86400), .unit = "seconds",
          .help = "The time to beat for a gold medal; 0 is no medal."),
    FIELD(8, LevelInfo, silver, RANGE(0, 86400), .unit = "seconds", .help = "The same for silver."),
    FIELD(9, LevelInfo, bronze, RANGE(0, 86400), .unit = "seconds", .help = "The same for bronze."),
    FIELD(10, LevelInfo, ends_story, .help = "Whether the credits follow its finish."),
    FIELD(11, LevelInfo, free_play, .help = "It has no goal, so `check` expects no finish."),
};

static const Field seat_fields[] = {
    FIELD(1, Seat, character, .choices = seat_characters,
          .help = "With `any` the player chooses. Until then, each such seat has the next species "
                  "in the list."),
    FIELD(2, Seat, at, ANY_PLACE, .flags = FIELD_REQUIRED, .help = "Where its centre starts."),
};

const FieldTable level_info_table = FIELD_TABLE(LevelInfo, info_fields);
const FieldTable seat_table = FIELD_TABLE(Seat, seat_fields);

static Level *create(SharedArena *original) {
  Level *level = memory_alloc(1, sizeof *level);
  level->original = original;
  // Never null, so that a loop may point to its end even while it is empty.
  level->entities = memory_reserve(NULL, &level->entity_capacity, 1, sizeof(Entity));
  fields_reset(&level_info_table, &level->info);
  fields_reset(&environment_table, &level->environment);
  fields_reset(&tuning_table, &level->tuning);
  return level;
}

Level *level_create(void) {
  return create(shared_arena_create());
}

Level *level_create_edited(const Level *before) {
  Level *level = create(shared_arena_retain(before->original));
  level->is_edited = true;
  return level;
}

void level_destroy(Level *level) {
  if (!level)
    return;
  arena_release(&level->arena);
  shared_arena_release(level->original);
  dialogue_release(&level->dialogue);
  free(level->entities);
  free(level);
}

// Gives it its index and its place in a World.
static Entity *append_entity(Level *level, const Entity *entity, Error *error) {
  if (level->entity_count == LEVEL_MAX_ENTITIES) {
    error_write(error, "too many entities; the limit is %d", LEVEL_MAX_ENTITIES);
    return NULL;
  }
  level->entities = memory_reserve(level->entities, &level->entity_capacity,
                                   level->entity_count + 1, sizeof(Entity));
  Entity *added = &level->entities[level->entity_count];
  *added = *entity;
  added->index = level->entity_count++;
  added->state_offset = level->state_size;

  size_t align = alignof(max_align_t);
  level->state_size += (kind_of(entity)->state.size + align - 1) / align * align;
  return added;
}

Entity *level_add(Level *level, int32_t kind, void **params, Error *error) {
  const FieldTable *table = &kind_find(kind)->params;
  *params = arena_alloc(level_parts_arena(level), 1, table->size);
  fields_reset(table, *params);
  return append_entity(
      level, &(Entity){.kind = kind, .uid = level->entity_count + 1, .params = *params}, error);
}

bool level_keep(Level *level, const Level *before, const Entity *entity, Error *error) {
  Entity *kept = append_entity(level, entity, error);
  if (!kept)
    return false;
  kept->line = kept->item_line = 0;
  kept->is_borrowed = entity->is_borrowed || !before->is_edited;
  if (kept->is_borrowed)
    return true;

  size_t size = kind_of(entity)->params.size;
  kept->params = memcpy(arena_alloc(&level->arena, 1, size), entity->params, size);
  level_link(level, kept, entity->link);
  return true;
}

void level_link(Level *level, Entity *entity, const PropLink *link) {
  if (!link || !link->prop[0])
    return;
  PropLink *kept = arena_alloc(level_parts_arena(level), 1, sizeof *kept);
  *kept = *link;
  entity->link = kept;
}

static int compare_id(const void *id, const void *named) {
  return text_compare_names(id, (*(const Entity *const *)named)->root.id);
}

const Entity *level_find(const Level *level, const char *id) {
  const Entity *const *found =
      bsearch(id, level->named, (size_t)level->named_count, sizeof(const Entity *), compare_id);
  return found ? *found : NULL;
}

const Entity *level_find_uid(const Level *level, int32_t uid) {
  for (int low = 0, high = level->entity_count; low < high;) {
    const Entity *middle = &level->entities[(low + high) / 2];
    if (middle->uid == uid)
      return middle;
    if (middle->uid < uid)
      low = middle->index + 1;
    else
      high = middle->index;
  }
  return NULL;
}

int32_t level_species(const Level *level, int seat) {
  int32_t character = level->seats[seat].character;
  return character > 0 ? character - 1 : seat % SPECIES_COUNT;
}

int level_min_players(const Level *level) {
  return level->info.min_players ? level->info.min_players : level->seat_count;
}

const Solid *level_solid_at(const Level *level, Vec3 place) {
  for (BvhQuery search = bvh_query(&level->terrain.bvh, bounds_around(place, 0));
       bvh_next(&search);)
    if (shape_nearest(&level->terrain.solids[search.id].shape, place).distance < -1e-6)
      return &level->terrain.solids[search.id];
  return NULL;
}

// Only what is always there counts as ground.
static bool drop_to_ground(const Level *level, Vec3 *place) {
  Sweep fall = {
      .from = *place, .direction = {0, -1, 0}, .length = START_DROP, .radius = CHARACTER_RADIUS};
  Hit hit = {0};
  for (BvhQuery search = bvh_query(&level->terrain.bvh, sweep_bounds(&fall)); bvh_next(&search);) {
    const Shape *shape = &level->terrain.solids[search.id].shape;
    if (!(shape->flags & SHAPE_SWITCHED))
      shape_sweep(shape, &fall, &hit);
  }
  place->y -= hit.distance;
  return hit.normal.y > 0.7;
}

bool level_start_places(const Level *level, const Entity *checkpoint, Vec3 *places) {
  bool grounded = true;
  for (int seat = 0; seat < level->seat_count; seat++) {
    places[seat] = level->seats[seat].at;
    if (!checkpoint)
      continue;
    places[seat] =
        transform_point(&checkpoint->transform,
                        (Vec3){(seat - (level->seat_count - 1) / 2.0) * START_SPACING, 0.5, 0});
    grounded &= drop_to_ground(level, &places[seat]);
  }
  return grounded;
}
