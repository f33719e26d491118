#include "client/editor/builder.h"

#include <stdlib.h>

#include "client/editor/samples.h"
#include "common/level/props.h"

static const double PICK_RANGE = 70; // The farthest that anything is picked.
static const double MID_AIR = 12;    // Where the hand is when nothing is ahead.
static const double FLUSH_GRID = 0.01;

Builder *builder_create(Game *game, const Models *models, ReviewTools tools) {
  Builder *builder = memory_alloc(1, sizeof *builder);
  builder->game = game;
  builder->grid = 0.5;
  builder->picker.preview.draw_list.solid.library = models;
  fields_reset(&blade_run_spec_table, &builder->blade_run);
  builder->reviewer.tools = tools;
  for (int32_t kind = 1; kind < KIND_LIMIT; kind++)
    if (kind_find(kind) && kind_find(kind)->hotbar_slot)
      builder->hotbar[kind_find(kind)->hotbar_slot - 1] = sample_of_kind(kind, NULL);
  return builder;
}

void builder_destroy(Builder *builder) {
  if (!builder)
    return;
  picker_release(&builder->picker);
  edit_release(&builder->held);
  for (int i = 0; i < BAG_SIZE; i++)
    edit_release(&builder->bag[i]);
  for (int i = 0; i < HOTBAR_SIZE; i++)
    edit_release(&builder->hotbar[i]);
  drag_release(&builder->drag);
  reviewer_release(&builder->reviewer);
  free(builder);
}

// One coordinate of the hand's place: flush against the surface, and on the grid along it.
static double place_on_axis(const Builder *builder, Picked picked, int axis) {
  double at = vec_component(picked.at, axis);
  double facing = vec_component(picked.normal, axis);
  if (fabs(facing) < 0.7)
    return snap(at, builder->grid);
  if (axis == 1 && facing > 0) // The origin of what is held is already at its underside.
    return snap(at, FLUSH_GRID);
  Vec3 near_side = facing > 0 ? builder->held_bounds.low : builder->held_bounds.high;
  return snap(at - vec_component(near_side, axis), FLUSH_GRID);
}

static void deselect_removed(Builder *builder, const Level *level) {
  int kept = 0;
  for (int i = 0; i < builder->selected_count; i++)
    if (level_find_uid(level, builder->selected[i]))
      builder->selected[kept++] = builder->selected[i];
  builder->selected_count = kept;
}

Sweep builder_ray(const Builder *builder) {
  Lens lens = *builder_lens(builder);
  lens.transform = fly_camera_transform(&builder->game->fly);
  return (Sweep){lens.transform.origin, lens_ray(&lens, builder->pointer.x, builder->pointer.y),
                 PICK_RANGE, 0};
}

static void update_handles(Builder *builder) {
  Edit selection =
      builder->selected_count && !builder->held_type ? builder_subjects(builder) : (Edit){0};
  builder->handles = handles_for(builder->drag.handle.type ? &builder->drag.after : &selection,
                                 builder_lens(builder));
  edit_release(&selection);
}

static void update_guides(Builder *builder, Picked picked, Vec3 facing) {
  const Replica *replica = builder->game->replica;
  Vec3 place =
      vec_step(picked.at, picked.normal, picked.normal.y > WALKABLE ? 0.01 : CHARACTER_RADIUS);
  Hit ground = {0};
  surroundings_sweep(&replica->world.surroundings, (Sweep){place, {0, -1, 0}, PICK_RANGE, 0},
                     &ground);
  guides_update(&builder->guides, &replica->level->tuning, place, ground.distance, facing);
}

void builder_aim(Builder *builder) {
  const Replica *replica = builder->game->replica;
  const View *view = builder->game->view;
  int changes =
      replica->levels_seen + replica->edits_seen + models_changes(builder_models(builder));
  if (builder->indexed != changes) {
    builder->indexed = changes;
    picker_index(&builder->picker, replica->level);
    deselect_removed(builder, replica->level);
  }

  // What is being moved is seen through, so that it cannot be placed on itself.
  Sweep ray = builder_ray(builder);
  builder->target = picker_pick(&builder->picker, &replica->world, view->render_state.moment, ray,
                                builder->held_type == HELD_MOVE ? &builder->held : &(Edit){0});
  Picked picked = builder->target.uid ? builder->target
                                      : (Picked){.at = vec_step(ray.from, ray.direction, MID_AIR)};
  builder->spot =
      (Vec3){place_on_axis(builder, picked, 0), place_on_axis(builder, picked, 1) + builder->lift,
             place_on_axis(builder, picked, 2)};

  update_handles(builder);
  if (builder->shows_guides)
    update_guides(builder, picked, ray.direction);
}

const Entity *builder_target(const Builder *builder) {
  return level_find_uid(builder->game->replica->level, builder->target.uid);
}

static int compare_uids(const void *a, const void *b) {
  return ((const Blueprint *)a)->uid - ((const Blueprint *)b)->uid;
}

Edit builder_subjects(const Builder *builder) {
  const Level *level = builder->game->replica->level;
  const Entity *target = builder->selected_count ? NULL : builder_target(builder);
  EntityRun copy = target ? prop_copy_of(level, target) : (EntityRun){0};
  Edit subjects = {0};
  Error full;
  for (int i = 0; i < builder->selected_count + copy.count; i++) {
    const Entity *entity = target ? &copy.first[i] : level_find_uid(level, builder->selected[i]);
    if (!entity)
      continue;
    Blueprint blueprint = blueprint_of(entity);
    edit_add(&subjects, &blueprint, &full);
  }
  if (subjects.count > 1)
    qsort(subjects.at, (size_t)subjects.count, sizeof(Blueprint), compare_uids);
  return subjects;
}

Bounds builder_measure(Builder *builder, const Edit *group) {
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
             (Vec3){-first.x,
                    -first.y - snap(builder_measure(builder, group).low.y - first.y, FLUSH_GRID),
                    -first.z},
             0);
  return builder_measure(builder, group);
}

void builder_hold(Builder *builder, HeldType held_type, Edit group) {
  edit_release(&builder->held);
  builder->held = group;
  builder->held_type = group.count ? held_type : HELD_NONE;
  builder->held_bounds = builder_measure(builder, &group);
}

void builder_send(Builder *builder, Edit *edit) {
  Error error;
  const Replica *replica = builder->game->replica;
  bool is_revision =
      edit->conversation[0] || (edit->seat_count && edit->seat_count != replica->level->seat_count);
  if (is_revision && !replica->about.is_after_first_release)
    game_tell(builder->game, "this server is too old to change dialogue or the number of seats");
  else if ((edit->count > 0 || edit->has_header || is_revision) &&
           !(edit_spread_to_copies(edit, replica->level, &error) &&
             session_edit(builder->game->session, edit, &error)))
    game_tell(builder->game, error.text);
  edit_release(edit);
}
