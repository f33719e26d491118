// What only a builder sees: root blocks, wires, the selection with its sweep, and the preview.
#include <string.h>

#include "client/editor/builder.h"
#include "common/level/group.h"

enum { SWEEP_GHOSTS = 14, MOST_MINIATURES = 24, MOST_WIRED = 64, MOST_SWEEPS = 8 };

static const double SHOWN_WITHIN = 50;
static const uint32_t TARGET_RGB = 0xffffff;
static const uint32_t SELECTED_RGB = 0xffc857;
static const uint32_t PREVIEW_RGB = 0x80f0c0;
static const uint32_t WIRE_RGB = 0xff7ad0;

// A frame in the kind's own colour, round a small likeness of the entity.
static void draw_root_block(EntityPreview *preview, const Entity *entity, bool with_likeness,
                            DrawList *draw_list) {
  Paint paint = paint_glowing(color_rgb(COLOR_RED + entity->kind % COLOR_PURPLE, 0), 0.35);
  mesh_cage(&draw_list->solid, paint, bounds_around(entity->root.at, ROOT_BLOCK_SIZE / 2), 0.06);
  const Mesh *mesh =
      with_likeness ? entity_preview_mesh(preview, entity, NULL, (Moment){0}) : &(Mesh){0};
  Bounds bounds = bounds_around(entity->root.at, 0.01);
  for (const Vertex *vertex = mesh->vertices;
       vertex && vertex < mesh->vertices + mesh->vertex_count; vertex++)
    bounds = bounds_include(bounds,
                            (Vec3){vertex->position[0], vertex->position[1], vertex->position[2]});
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

static void draw_wire(Vec3 from, Vec3 to, DrawList *draw_list) {
  mesh_rod(&draw_list->solid, paint_glowing(WIRE_RGB, 0.6), from, to, 0.035);
  mesh_ball(&draw_list->solid, paint_glowing(WIRE_RGB, 1),
            vec_mix(from, to, fmod(draw_list->seconds * 0.7, 1)), 0.14);
}

static void draw_wires_from(const Level *level, const Entity *sender, const char *signal,
                            DrawList *draw_list) {
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++) {
    const Field *field =
        kind_of(entity)->state.count ? kind_field_with(entity->kind, FIELD_LISTENS) : NULL;
    if (field && strcmp(field_of(field, entity->params), signal) == 0)
      draw_wire(sender->root.at, entity->root.at, draw_list);
  }
}

static void draw_roots_and_wires(Builder *builder, const Level *level, DrawList *draw_list) {
  int likenesses = 0;
  int wired = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++) {
    if (!vec_within(entity->root.at, draw_list->focus, SHOWN_WITHIN) || !has_root_block(entity))
      continue;
    draw_root_block(&builder->picker.preview, entity, likenesses++ < MOST_MINIATURES, draw_list);
    const Field *field = kind_field_with(entity->kind, FIELD_EMITS);
    const char *signal = field ? field_of(field, entity->params) : "";
    if (signal[0] && wired++ < MOST_WIRED)
      draw_wires_from(level, entity, signal, draw_list);
  }
  const Entity *from = level_find_uid(level, builder->wire_from);
  if (from)
    draw_wire(from->root.at, builder->spot, draw_list);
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

static void draw_preview(Builder *builder, DrawList *draw_list) {
  EntityPreview *preview = &builder->picker.preview;
  for (int i = 0; i < builder->held.count; i++) {
    Entity entity = blueprint_entity(&builder->held.at[i]);
    entity.transform.origin = entity.root.at = vec_add(entity.root.at, builder->spot);
    mesh_ghost(
        &draw_list->see_through,
        entity_preview_mesh(preview, &entity, NULL, builder->game->view->render_state.moment),
        PREVIEW_RGB, 0.55);
  }
  Bounds bounds = {vec_add(builder->held_bounds.low, builder->spot),
                   vec_add(builder->held_bounds.high, builder->spot)};
  mesh_cage(&draw_list->solid, paint_glowing(PREVIEW_RGB, 0.5), bounds, 0.025);
}

void builder_draw(Builder *builder, DrawList *draw_list) {
  const Level *level = builder->game->replica->level;
  EntityPreview *preview = &builder->picker.preview;
  draw_roots_and_wires(builder, level, draw_list);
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
