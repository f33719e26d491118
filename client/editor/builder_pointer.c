// The one button that places, selects, draws a box and drags a handle.
#include "client/editor/builder.h"
#include "common/level/props.h"

static const double BOX_AFTER = 0.04; // The pointer has moved this far, on a screen that is 2 high.

static int find_selected(const Builder *builder, int32_t uid) {
  for (int i = 0; i < builder->selected_count; i++)
    if (builder->selected[i] == uid)
      return i;
  return -1;
}

static void set_selected(Builder *builder, EntityRun run, bool is_selected) {
  for (const Entity *entity = run.first; entity < run.first + run.count; entity++) {
    int found = find_selected(builder, entity->uid);
    if (found >= 0 && !is_selected)
      builder->selected[found] = builder->selected[--builder->selected_count];
    else if (found < 0 && is_selected && builder->selected_count == EDIT_MAX_ENTITIES)
      game_tell(builder->game, "no more can be selected at once");
    else if (found < 0 && is_selected)
      builder->selected[builder->selected_count++] = entity->uid;
  }
}

void builder_select_only(Builder *builder, int32_t uid) {
  builder_let_go(builder);
  builder->selected[builder->selected_count++] = uid;
}

// A click selects a whole copy of a prop. A second click goes into it, and selects one part.
static void click(Builder *builder, bool adds) {
  const Entity *target = builder_target(builder);
  EntityRun run = target ? prop_copy_of(builder->game->replica->level, target) : (EntityRun){0};
  bool was_selected = target && find_selected(builder, target->uid) >= 0;
  if (!adds && was_selected && builder->selected_count == run.count)
    run = (EntityRun){target, 1};
  if (!adds)
    builder->selected_count = 0;
  if (target)
    set_selected(builder, run, !(adds && was_selected));
}

// Whether the entity looks larger than the box. Such a one, like the floor, was not meant.
static bool is_larger_than_box(Builder *builder, const Entity *entity, Bounds box) {
  Bounds bounds = entity_preview_bounds(&builder->picker.preview, entity);
  Vec3 low = lens_project(builder_lens(builder), bounds.low);
  Vec3 high = lens_project(builder_lens(builder), bounds.high);
  double diagonal = hypot(box.high.x - box.low.x, box.high.y - box.low.y);
  return low.z <= 0 || high.z <= 0 || hypot(high.x - low.x, high.y - low.y) > diagonal;
}

static void select_box(Builder *builder) {
  const Level *level = builder->game->replica->level;
  Vec3 corner = lens_project(builder_lens(builder), builder->box.corner);
  Bounds box =
      bounds_include(bounds_around((Vec3){corner.x, corner.y, 0}, 0),
                     (Vec3){builder->pointer.x, builder->pointer.y, builder_ray(builder).length});
  if (!builder->box.adds)
    builder->selected_count = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++) {
    Bounds seen = bounds_around(lens_project(builder_lens(builder), entity->root.at), 0);
    if (bounds_overlap(&box, &seen) && !is_larger_than_box(builder, entity, box))
      set_selected(builder, prop_copy_of(level, entity), true);
  }
}

void builder_press(Builder *builder, bool adds) {
  Sweep ray = builder_ray(builder);
  const Handle *handle = handles_find(&builder->handles, builder_lens(builder), builder->pointer.x,
                                      builder->pointer.y);
  if (builder->drag.handle.type)
    return;
  if (builder->held_type)
    builder_place(builder);
  else if (builder->wire_from)
    builder_wire(builder);
  else if (handle && !adds)
    builder->drag = drag_begin(handle, builder_subjects(builder), ray);
  else
    builder->box = (BoxSelection){true, .adds = adds,
                                  .corner = vec_step(ray.from, ray.direction, WORLD_EXTENT)};
  if (builder->drag.handle.type == HANDLE_WIRE)
    builder->wire_from = builder->selected[0];
}

void builder_update_press(Builder *builder) {
  if (builder->drag.handle.type)
    drag_update(&builder->drag, builder_ray(builder), builder->grid);
  if (builder->box.is_pressed) {
    Sweep ray = builder_ray(builder);
    builder->box.has_moved |=
        vec_distance(ray.direction, vec_unit(vec_sub(builder->box.corner, ray.from))) >
        BOX_AFTER / 2;
  }
}

void builder_release(Builder *builder) {
  builder_update_press(builder);
  if (builder->drag.handle.type == HANDLE_WIRE) {
    builder_wire(builder);
    builder->wire_from = builder->wire_to ? builder->wire_from : 0;
  } else if (drag_has_changed(&builder->drag)) {
    builder_send(builder, &builder->drag.after);
  } else if (builder->box.has_moved) {
    select_box(builder);
  } else if (builder->box.is_pressed) {
    click(builder, builder->box.adds);
  }
  drag_release(&builder->drag);
  builder->box = (BoxSelection){0};
}
