// What each of a builder's keys does.
#include <string.h>

#include "client/editor/builder.h"
#include "common/base/text.h"
#include "common/level/group.h"

static const double GROWTH = 1.25;

static void toggle_selection(Builder *builder, int32_t uid) {
  for (int i = 0; i < builder->selected_count; i++)
    if (builder->selected[i] == uid) {
      builder->selected[i] = builder->selected[--builder->selected_count];
      return;
    }
  if (builder->selected_count < EDIT_MAX_ENTITIES)
    builder->selected[builder->selected_count++] = uid;
  else
    game_tell(builder->game, "no more can be selected at once");
}

static void place(Builder *builder) {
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
  if (builder->held_type == HELD_NEW || builder->held_type == HELD_COPY)
    group_make_names_unique(&edit, replica->level, builder->held_type == HELD_COPY);
  builder_send(builder, &edit);
  if (builder->held_type == HELD_MOVE || builder->held_type == HELD_ITEM)
    builder_let_go(builder);
}

void builder_place_or_select(Builder *builder) {
  if (builder->held_type)
    place(builder);
  else if (builder->target.uid)
    toggle_selection(builder, builder->target.uid);
}

void builder_let_go(Builder *builder) {
  builder_hold(builder, HELD_NONE, (Edit){0});
  builder->selected_count = builder->wire_from = 0;
  builder->lift = 0;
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
  group_move(&group, vec_scale(pivot, -1), 0);
  group_move(&group, pivot, degrees);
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

static void scale_fields(Blueprint *blueprint, double by) {
  const FieldTable *params = &kind_find(blueprint->kind)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    double *numbers = field->flags & FIELD_EXTENT ? field_in(field, blueprint->params) : NULL;
    for (int axis = 0; numbers && axis < (field->type == FIELD_VEC ? 3 : 1); axis++)
      numbers[axis] =
          real_clamp(real_round(numbers[axis] * by * 100) / 100, field->min, field->max);
  }
}

// Pulls or pushes the face that is looked at, and leaves the opposite one where it is.
static bool move_face(Edit *group, Vec3 normal, double by) {
  Blueprint *blueprint = group->at;
  const Field *size = kind_field_with(blueprint->kind, FIELD_EXTENT);
  const Field *rotate = kind_field_with(blueprint->kind, FIELD_TILT);
  if (!size || size->type != FIELD_VEC || !rotate)
    return false;
  Transform yawed = root_transform(&blueprint->root);
  Transform transform = transform_compose(
      &yawed, transform_rotated(VEC_ZERO, *(const Vec3 *)field_of(rotate, blueprint->params)));
  const Vec3 axes[] = {transform.x, transform.y, transform.z};
  int axis = 0;
  for (int other = 1; other < 3; other++)
    if (fabs(vec_dot(axes[other], normal)) > fabs(vec_dot(axes[axis], normal)))
      axis = other;
  double *extent = (double *)field_in(size, blueprint->params) + axis;
  if (*extent + by >= size->min && *extent + by <= size->max) {
    *extent += by;
    group_move(group, vec_scale(axes[axis], by / 2 * copysign(1, vec_dot(axes[axis], normal))), 0);
  }
  return true;
}

void builder_resize(Builder *builder, int way) {
  Edit group = begin_change(builder);
  bool by_face = !builder->held_type && group.count == 1 &&
                 group.at[0].uid == builder->target.uid &&
                 move_face(&group, builder->target.normal, way * builder->grid);
  for (int i = 0; i < group.count && !by_face; i++)
    scale_fields(&group.at[i], way > 0 ? GROWTH : 1 / GROWTH);
  if (builder->held_type && group.count == 1)
    builder_centre(builder, &group);
  end_change(builder, &group);
}

void builder_face_nearest_root(Builder *builder) {
  const Level *level = builder->game->replica->level;
  FlyCamera *fly = &builder->game->fly;
  const Entity *nearest = NULL;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++)
    if (has_root_block(entity) && (!nearest || vec_distance(entity->root.at, builder->spot) <
                                                   vec_distance(nearest->root.at, builder->spot)))
      nearest = entity;
  if (nearest)
    *fly = fly_camera_from(
        &(Lens){.transform = transform_facing(fly->at, vec_sub(nearest->root.at, fly->at))});
}

void builder_wire(Builder *builder) {
  const Level *level = builder->game->replica->level;
  const Entity *from = level_find_uid(level, builder->wire_from);
  const Entity *to = builder_target(builder);
  const Field *field = to ? kind_field_with(to->kind, from ? FIELD_LISTENS : FIELD_EMITS) : NULL;
  if (!field || from == to) {
    game_tell(builder->game,
              from ? "that obeys no signal; point at a trap, skis, a ball or a ride"
                   : "a wire starts at something that sends a signal, such as a trigger");
    return;
  }
  builder->wire_from = from ? 0 : to->uid;
  if (!from)
    return;
  Blueprint ends[] = {blueprint_of(from), blueprint_of(to)};
  char *signal = field_in(kind_field_with(from->kind, FIELD_EMITS), ends[0].params);
  if (!signal[0])
    level_unused_name(level, "wire", signal);
  text_copy(field_in(field, ends[1].params), NAME_SIZE, signal);
  Edit edit = edit_copy(&(Edit){.at = ends, .count = COUNT_OF(ends)});
  builder_send(builder, &edit);
}
