// What each of a builder's keys does.
#include <string.h>

#include "client/editor/builder.h"
#include "common/level/group.h"
#include "common/level/props.h"

static const double GROWTH = 1.25;

// Whether all of it belongs to props, and none of it has an id.
static bool is_plain_prop(const Edit *group) {
  for (int i = 0; i < group->count; i++)
    if (!group->at[i].link.prop[0] || group->at[i].root.id[0])
      return false;
  return true;
}

void builder_place(Builder *builder) {
  const Replica *replica = builder->game->replica;
  if (builder->held_type == HELD_RUN) {
    builder->blade_run.at = builder->spot;
    builder->blade_run.yaw = builder->held.at[0].root.yaw;
    session_request_blade_run(builder->game->session, &builder->blade_run);
    builder->blade_run.seed++;
    builder_let_go(builder);
    return;
  }
  Edit edit = edit_copy(&builder->held);
  group_move(&edit, builder->spot, 0);
  for (int i = 0; i < edit.count; i++)
    edit.at[i].is_new = builder->held_type != HELD_MOVE;
  // The copies of a prop share their signals, as they do in a file.
  if ((builder->held_type == HELD_NEW || builder->held_type == HELD_COPY) && !is_plain_prop(&edit))
    group_make_names_unique(&edit, replica->level, builder->held_type == HELD_COPY);
  builder_send(builder, &edit);
  if (builder->held_type == HELD_MOVE || builder->held_type == HELD_ITEM)
    builder_let_go(builder);
}

void builder_take_new(Builder *builder, Edit group) {
  builder_centre(builder, &group);
  builder_let_go(builder);
  builder_hold(builder, HELD_NEW, group);
}

void builder_take_slot(Builder *builder, int slot) {
  builder->hotbar_slot = slot;
  builder_take_new(builder, edit_copy(&builder->hotbar[slot]));
}

void builder_fill_slot(Builder *builder, int slot) {
  if (!builder->held_type || builder->held_type == HELD_RUN) {
    game_tell(builder->game, "take something in hand first, from the palette or by copying it");
    return;
  }
  edit_release(&builder->hotbar[slot]);
  builder->hotbar[slot] = edit_copy(&builder->held);
  builder->hotbar_slot = slot;
  builder->hotbar_changes++;
}

void builder_let_go(Builder *builder) {
  builder_hold(builder, HELD_NONE, (Edit){0});
  builder->selected_count = builder->wire_from = 0;
  builder->lift = 0;
  builder->box = (BoxSelection){0};
  drag_release(&builder->drag);
}

static void take(Builder *builder, HeldType held_type) {
  Edit group = builder_subjects(builder);
  builder_centre(builder, &group);
  builder_let_go(builder);
  builder_hold(builder, held_type, group);
}

void builder_grab(Builder *builder) {
  take(builder, HELD_MOVE);
}

void builder_copy(Builder *builder) {
  take(builder, HELD_COPY);
}

void builder_mine(Builder *builder) {
  take(builder, HELD_ITEM);
  if (!builder->held_type)
    return;
  edit_release(&builder->bag[BAG_SIZE - 1]);
  memmove(builder->bag + 1, builder->bag, (BAG_SIZE - 1) * sizeof(Edit));
  builder->bag[0] = edit_copy(&builder->held);
  Edit removal = edit_copy(&builder->held);
  for (int i = 0; i < removal.count; i++)
    removal.at[i].kind = 0;
  builder_send(builder, &removal);
}

static Edit begin_change(const Builder *builder) {
  return builder->held_type ? edit_copy(&builder->held) : builder_subjects(builder);
}

static void end_change(Builder *builder, Edit *group) {
  if (builder->held_type)
    builder_hold(builder, builder->held_type, *group);
  else
    builder_send(builder, group);
}

void builder_turn(Builder *builder, double degrees) {
  Edit group = begin_change(builder);
  Vec3 pivot = builder->held_type || group.count == 0 ? VEC_ZERO : group.at[0].root.at;
  group_turn(&group, pivot, degrees);
  end_change(builder, &group);
}

void builder_raise(Builder *builder, double steps) {
  if (builder->held_type) {
    builder->lift += steps * builder->grid;
  } else if (builder->selected_count > 0) { // Never the target: a wheel is too easily brushed.
    Edit group = builder_subjects(builder);
    group_move(&group, vec_scale(VEC_UP, steps * builder->grid), 0);
    builder_send(builder, &group);
  }
}

void builder_resize(Builder *builder, int way) {
  if (builder->held_type == HELD_RUN) {
    game_tell(builder->game, "a blade run's size comes from its settings in the palette");
    return;
  }
  Edit group = begin_change(builder);
  bool by_face = !builder->held_type && group.count == 1 &&
                 group.at[0].uid == builder->target.uid &&
                 blueprint_move_face(group.at, builder->target.normal, way * builder->grid);
  for (int i = 0; i < group.count && !by_face; i++)
    blueprint_scale(&group.at[i], way > 0 ? GROWTH : 1 / GROWTH);
  if (builder->held_type && group.count == 1)
    builder_centre(builder, &group);
  end_change(builder, &group);
}

void builder_face(Builder *builder, Vec3 place) {
  FlyCamera *fly = &builder->game->fly;
  *fly = fly_camera_from(&(Lens){.transform = transform_facing(fly->at, vec_sub(place, fly->at))});
}

void builder_face_nearest_root(Builder *builder) {
  const Level *level = builder->game->replica->level;
  const Entity *nearest = NULL;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++)
    if (has_root_block(entity) && (!nearest || vec_distance(entity->root.at, builder->spot) <
                                                   vec_distance(nearest->root.at, builder->spot)))
      nearest = entity;
  if (nearest)
    builder_face(builder, nearest->root.at);
}

static void measure_each(Builder *builder, const Edit *group, Bounds bounds[EDIT_MAX_ENTITIES]) {
  for (int i = 0; i < group->count; i++)
    bounds[i] = builder_measure(builder, &(Edit){.at = &group->at[i], .count = 1});
}

void builder_align(Builder *builder, int axis, Side side) {
  Edit group = builder_subjects(builder);
  Bounds bounds[EDIT_MAX_ENTITIES];
  measure_each(builder, &group, bounds);
  group_align(&group, bounds, axis, side);
  builder_send(builder, &group);
}

void builder_distribute(Builder *builder, int axis) {
  Edit group = builder_subjects(builder);
  Bounds bounds[EDIT_MAX_ENTITIES];
  measure_each(builder, &group, bounds);
  group_distribute(&group, bounds, axis);
  builder_send(builder, &group);
}

void builder_drop(Builder *builder) {
  const double farthest = 200;
  Edit group = builder_subjects(builder);
  Bounds bounds = builder_measure(builder, &group);
  Sweep fall = {vec_mix(bounds.low, bounds.high, 0.5), {0, -1, 0}, farthest, 0};
  Picked below =
      picker_pick(&builder->picker, &builder->game->replica->world, (Moment){0}, fall, &group);
  if (below.uid) {
    group_move(&group, (Vec3){0, snap(below.at.y - bounds.low.y, 0.01), 0}, 0);
    builder_send(builder, &group);
  } else {
    game_tell(builder->game, "there is nothing below to drop it onto");
  }
  edit_release(&group);
}

// A copy's parts must be neighbours in the level, so they are removed and added again.
bool builder_make_prop(Builder *builder, const char *name, Error *error) {
  PropLink link = {0};
  if (!saved_name(name, link.prop, error))
    return false;
  Props props = props_of(builder->game->replica->level);
  bool is_taken = props_find(&props, link.prop) != NULL;
  props_release(&props);
  if (is_taken)
    return error_set(error, "this level already has a prop '%s'", link.prop);

  Edit parts = builder_subjects(builder);
  Edit edit = {0};
  bool fits = true;
  for (; fits && link.part < parts.count; link.part++) {
    Blueprint part = parts.at[link.part];
    link.at = parts.at[0].root.at;
    part.link = link;
    part.is_new = true;
    fits = edit_add(&edit, &part, error);
  }
  for (int i = 0; fits && i < parts.count; i++)
    fits = edit_add(&edit, &(Blueprint){.uid = parts.at[i].uid}, error);
  if (fits)
    builder_send(builder, &edit);
  edit_release(&edit);
  edit_release(&parts);
  return fits;
}

void builder_unlink(Builder *builder) {
  Edit group = builder_subjects(builder);
  for (int i = 0; i < group.count; i++)
    group.at[i].link = (PropLink){0};
  builder_send(builder, &group);
}
