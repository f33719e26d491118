#include "client/editor/builder.h"

#include <stdlib.h>

#include "client/render/model.h"

static const double ARM = 70;     // The farthest that anything is picked.
static const double MID_AIR = 12; // Where the hand is when nothing is ahead.
static const double FLUSH_GRID = 0.01;

Builder *builder_create(Game *game, const Models *models) {
  Builder *builder = memory_alloc(1, sizeof *builder);
  builder->game = game;
  builder->grid = 0.5;
  builder->picker.preview.draw_list.solid.library = models;
  fields_reset(&blade_run_spec_table, &builder->blade_run);
  return builder;
}

void builder_destroy(Builder *builder) {
  if (!builder)
    return;
  picker_release(&builder->picker);
  edit_release(&builder->held);
  for (int i = 0; i < BAG_SIZE; i++)
    edit_release(&builder->bag[i]);
  free(builder);
}

static double snap(double value, double grid) {
  return real_round(value / grid) * grid;
}

// Against a surface it lies flush; along the surface it keeps to the grid.
static double place_on_axis(const Builder *builder, Picked picked, int axis) {
  double at = vec_component(picked.at, axis);
  double facing = vec_component(picked.normal, axis);
  bool on_floor = axis == 1 && facing > 0;
  if (fabs(facing) < 0.7)
    return snap(at, builder->grid);
  return snap(on_floor ? at
                       : at - vec_component(facing > 0 ? builder->held_bounds.low
                                                       : builder->held_bounds.high,
                                            axis),
              FLUSH_GRID);
}

static void forget_the_gone(Builder *builder, const Level *level) {
  int kept = 0;
  for (int i = 0; i < builder->selected_count; i++)
    if (level_find_uid(level, builder->selected[i]))
      builder->selected[kept++] = builder->selected[i];
  builder->selected_count = kept;
}

void builder_aim(Builder *builder) {
  const Replica *replica = builder->game->replica;
  const View *view = builder->game->view;
  int changes = replica->levels_seen + replica->edits_seen +
                models_changes(builder->picker.preview.draw_list.solid.library);
  if (builder->indexed != changes) {
    builder->indexed = changes;
    picker_index(&builder->picker, replica->level);
    forget_the_gone(builder, replica->level);
  }
  Transform eye = fly_camera_transform(&builder->game->fly);
  builder->target = picker_pick(&builder->picker, &replica->world, view->render_state.moment,
                                (Sweep){eye.origin, eye.z, ARM, 0},
                                builder->held_type == HELD_MOVE ? &builder->held : &(Edit){0});
  Picked picked =
      builder->target.uid ? builder->target : (Picked){.at = vec_step(eye.origin, eye.z, MID_AIR)};
  builder->spot =
      (Vec3){place_on_axis(builder, picked, 0), place_on_axis(builder, picked, 1) + builder->lift,
             place_on_axis(builder, picked, 2)};
}

const Entity *builder_target(const Builder *builder) {
  return level_find_uid(builder->game->replica->level, builder->target.uid);
}

Edit builder_subjects(const Builder *builder) {
  Edit subjects = {0};
  Error never;
  for (int i = 0; i < builder->selected_count || i == 0; i++) {
    const Entity *entity =
        level_find_uid(builder->game->replica->level,
                       builder->selected_count ? builder->selected[i] : builder->target.uid);
    if (!entity)
      continue;
    Blueprint blueprint = blueprint_of(entity);
    edit_add(&subjects, &blueprint, &never);
  }
  return subjects;
}

static Bounds measure(Builder *builder, const Edit *group) {
  Bounds bounds = {0};
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    Bounds own = entity_preview_bounds(&builder->picker.preview, &entity);
    bounds = i ? bounds_join(bounds, own) : own;
  }
  return bounds;
}

Bounds builder_centre(Builder *builder, Edit *group) {
  if (group->count == 0)
    return (Bounds){0};
  Vec3 first = group->at[0].root.at;
  group_move(group,
             (Vec3){-first.x, -first.y - snap(measure(builder, group).low.y - first.y, FLUSH_GRID),
                    -first.z},
             0);
  return measure(builder, group);
}

void builder_hold(Builder *builder, HeldType held_type, Edit group) {
  edit_release(&builder->held);
  builder->held = group;
  builder->held_type = group.count ? held_type : HELD_NONE;
  builder->held_bounds = measure(builder, &group);
}

void builder_send(Builder *builder, Edit *edit) {
  Error error;
  if ((edit->count > 0 || edit->has_header) && !session_edit(builder->game->session, edit, &error))
    game_tell(builder->game, error.text);
  edit_release(edit);
}
