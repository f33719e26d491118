// What only a builder sees: root blocks, wires, the selection with its sweep, and the preview.
#include "client/editor/builder.h"
#include "client/editor/samples.h"
#include "common/level/wiring.h"

enum { SWEEP_GHOSTS = 14, MOST_MINIATURES = 24, MOST_WIRES = 96, WIRE_POINTS = 9, MOST_SWEEPS = 8 };

static const double SHOWN_WITHIN = 50;
static const uint32_t TARGET_RGB = 0xffffff;
static const uint32_t SELECTED_RGB = 0xffc857;
static const uint32_t PREVIEW_RGB = 0x80f0c0;
static const uint32_t WIRE_RGB = 0xc0509c;
static const uint32_t LIVE_WIRE_RGB = 0xfff080;

// A frame in the kind's own colour, round a small likeness of the entity.
static void draw_root_block(EntityPreview *preview, const Entity *entity, bool with_likeness,
                            DrawList *draw_list) {
  Paint paint = paint_glowing(sample_kind_rgb(entity->kind), 0.35);
  mesh_cage(&draw_list->solid, paint, bounds_around(entity->root.at, ROOT_BLOCK_SIZE / 2), 0.06);
  const Mesh *mesh =
      with_likeness ? entity_preview_mesh(preview, entity, NULL, (Moment){0}) : &(Mesh){0};
  Bounds bounds = bounds_include_mesh(bounds_around(entity->root.at, 0.01), mesh);
  double scale = 1.2 * ROOT_BLOCK_SIZE / vec_distance(bounds.low, bounds.high);
  Transform small = transform_scaled(
      transform_at(vec_step(entity->root.at, vec_mix(bounds.low, bounds.high, 0.5), -scale)),
      (Vec3){scale, scale, scale});
  if (mesh->vertex_count > 0)
    mesh_append(&draw_list->solid, mesh, small, 0);
  else
    mesh_box(&draw_list->solid, paint,
             transform_rotated(entity->root.at, (Vec3){45, entity->kind * 20.0, 35}),
             (Vec3){0.4, 0.4, 0.4});
}

// It arches, so that it does not lie hidden in the floor or behind another.
static void draw_wire(Vec3 from, Vec3 to, bool is_on, DrawList *draw_list) {
  Vec3 points[WIRE_POINTS];
  double arch = real_min(0.15 * vec_distance(from, to), 2);
  for (int i = 0; i < WIRE_POINTS; i++) {
    double share = i / (WIRE_POINTS - 1.0);
    points[i] = vec_step(vec_mix(from, to, share), VEC_UP, 4 * arch * share * (1 - share));
  }
  Paint paint = is_on ? paint_glowing(LIVE_WIRE_RGB, 1) : paint_glowing(WIRE_RGB, 0.3);
  double radius = is_on ? 0.07 : 0.035;
  mesh_cord(&draw_list->solid, paint, points, WIRE_POINTS, radius, radius);

  // A bead shows which way the signal goes.
  double along = fmod(draw_list->seconds * (is_on ? 1.5 : 0.4), 1) * (WIRE_POINTS - 1);
  mesh_ball(&draw_list->solid, paint,
            vec_mix(points[(int)along], points[(int)along + 1], fmod(along, 1)), 0.14);
}

static void draw_wires(const Replica *replica, DrawList *draw_list) {
  const Level *level = replica->level;
  int drawn = 0;
  for (int i = 0; i < level->listener_count; i++) {
    const Entity *listener = &level->entities[level->listeners[i]];
    const FieldTable *params = &kind_of(listener)->params;
    for (const Field *field = params->fields; field < fields_end(params); field++) {
      const Sender *senders = NULL;
      int count = field->flags & FIELD_LISTENS
                      ? wiring_find_senders(level, field_of(field, listener->params), &senders)
                      : 0;
      for (int sender = 0; sender < count && drawn < MOST_WIRES; sender++) {
        Vec3 from = senders[sender].entity->root.at;
        if (!vec_within(from, draw_list->focus, SHOWN_WITHIN) &&
            !vec_within(listener->root.at, draw_list->focus, SHOWN_WITHIN))
          continue;
        draw_wire(from, listener->root.at, replica_sender_is_on(replica, &senders[sender]),
                  draw_list);
        drawn++;
      }
    }
  }
}

static void draw_roots(Builder *builder, const Level *level, DrawList *draw_list) {
  int likenesses = 0;
  for (int i = 0; i < level->authored_count && !draw_list_is_full(draw_list); i++) {
    const Entity *entity = &level->entities[i];
    if (vec_within(entity->root.at, draw_list->focus, SHOWN_WITHIN) && has_root_block(entity))
      draw_root_block(&builder->picker.preview, entity, likenesses++ < MOST_MINIATURES, draw_list);
  }
}

static void draw_cage(EntityPreview *preview, const Entity *entity, uint32_t rgb, double thickness,
                      DrawList *draw_list) {
  mesh_cage(&draw_list->solid, paint_glowing(rgb, 0.5), entity_preview_bounds(preview, entity),
            thickness);
}

static void draw_sweep(EntityPreview *preview, const Entity *entity, uint32_t rgb,
                       DrawList *draw_list) {
  double period = entity_preview_period(entity);
  for (int i = 0; i < SWEEP_GHOSTS && period > 0; i++)
    mesh_ghost(
        &draw_list->see_through,
        entity_preview_mesh(preview, entity, NULL, (Moment){0, period * (i + 0.25) / SWEEP_GHOSTS}),
        rgb, 0.22);
}

static void draw_ghosts(Builder *builder, const Edit *group, Vec3 offset, DrawList *draw_list) {
  EntityPreview *preview = &builder->picker.preview;
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    entity.transform.origin = entity.root.at = vec_add(entity.root.at, offset);
    mesh_ghost(
        &draw_list->see_through,
        entity_preview_mesh(preview, &entity, NULL, builder->game->view->render_state.moment),
        PREVIEW_RGB, 0.55);
    if (builder->drag.handle.type)
      draw_cage(preview, &entity, PREVIEW_RGB, 0.025, draw_list);
  }
}

static void draw_preview(Builder *builder, DrawList *draw_list) {
  draw_ghosts(builder, &builder->held, builder->spot, draw_list);
  Bounds bounds = {vec_add(builder->held_bounds.low, builder->spot),
                   vec_add(builder->held_bounds.high, builder->spot)};
  mesh_cage(&draw_list->solid, paint_glowing(PREVIEW_RGB, 0.5), bounds, 0.025);
}

void builder_draw(Builder *builder, DrawList *draw_list) {
  const Level *level = builder->game->replica->level;
  EntityPreview *preview = &builder->picker.preview;
  draw_wires(builder->game->replica, draw_list);
  if (!builder_is_active(builder))
    return;

  draw_roots(builder, level, draw_list);
  const Entity *from = level_find_uid(level, builder->wire_from);
  if (from)
    draw_wire(from->root.at, builder->target.uid ? builder->target.at : builder->spot, true,
              draw_list);
  if (builder->shows_guides)
    guides_draw(&builder->guides, draw_list);
  if (drag_has_changed(&builder->drag))
    draw_ghosts(builder, &builder->drag.after, VEC_ZERO, draw_list);
  for (int i = 0; i < builder->selected_count; i++) {
    const Entity *entity = level_find_uid(level, builder->selected[i]);
    if (entity)
      draw_cage(preview, entity, SELECTED_RGB, 0.06, draw_list);
    if (entity && i < MOST_SWEEPS)
      draw_sweep(preview, entity, SELECTED_RGB, draw_list);
  }
  if (builder->held_type)
    draw_preview(builder, draw_list);
  else if (builder_target(builder))
    draw_cage(preview, builder_target(builder), TARGET_RGB, 0.025, draw_list);
}
