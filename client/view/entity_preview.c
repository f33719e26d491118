#include "client/view/entity_preview.h"

#include <string.h>

#include "common/level/group.h"

enum { CYCLE_SAMPLES = 16 };

static Vec3 vec_of(const float *v) {
  return (Vec3){v[0], v[1], v[2]};
}

const Mesh *entity_preview_mesh(EntityPreview *preview, const Entity *entity, const void *state,
                                Moment moment) {
  const ClientKind *client_kind = client_kind_of(entity);
  alignas(max_align_t) unsigned char first_state[STATE_MAX_BYTES] = {0};
  fields_reset(&kind_of(entity)->state, first_state);
  draw_list_clear(&preview->draw_list);
  if (client_kind->build)
    client_kind->build(entity, &preview->draw_list.solid);
  if (client_kind->draw)
    client_kind->draw(
        entity,
        &(DrawContext){.moment = moment, .settled = moment, .state = state ? state : first_state},
        &preview->draw_list);
  return &preview->draw_list.solid;
}

double entity_preview_period(const Entity *entity) {
  const Field *period = kind_field_named(entity->kind, "period");
  return period ? *(const double *)field_of(period, entity->params) * TICKS_PER_SECOND : 0;
}

Bounds entity_preview_bounds(EntityPreview *preview, const Entity *entity) {
  const Kind *kind = kind_of(entity);
  double period = entity_preview_period(entity);
  if (kind->reach && !kind->solids && period == 0)
    return kind->reach(entity);
  Bounds bounds = bounds_around(entity->root.at, 0);
  Shapes solids = {0};
  if (kind->solids)
    kind->solids(entity, &solids);
  if (solids.count > 0)
    bounds = bounds_join(bounds, shape_bounds(&solids.at[0]));
  for (int sample = 0; sample < (period > 0 ? CYCLE_SAMPLES : solids.count == 0); sample++) {
    const Mesh *mesh =
        entity_preview_mesh(preview, entity, NULL, (Moment){0, period * sample / CYCLE_SAMPLES});
    for (int i = 0; i < mesh->vertex_count; i++)
      bounds = bounds_include(bounds, vec_of(mesh->vertices[i].position));
  }
  return bounds;
}

void mesh_ghost(Mesh *to, const Mesh *from, uint32_t rgb, double opacity) {
  int first = to->vertex_count;
  for (int i = 0; i < from->vertex_count; i++) {
    Vec3 normal = vec_of(from->vertices[i].normal);
    Paint paint = {.rgb = rgb_mix(0, rgb, 0.72 + 0.2 * normal.y - 0.12 * normal.x),
                   .pattern = PATTERN_PLAIN,
                   .opacity = opacity};
    mesh_vertex(to, &paint, vec_step(vec_of(from->vertices[i].position), normal, 0.01), normal,
                (Point2){0, 0});
  }
  for (const uint32_t *index = from->indices; index < from->indices + from->index_count; index += 3)
    mesh_triangle(to, first + (int)index[0], first + (int)index[1], first + (int)index[2]);
}

static Vec3 corner_of(Bounds bounds, int corner) {
  return (Vec3){(corner & 1 ? bounds.high : bounds.low).x,
                (corner & 2 ? bounds.high : bounds.low).y,
                (corner & 4 ? bounds.high : bounds.low).z};
}

void mesh_cage(Mesh *mesh, Paint paint, Bounds bounds, double thickness) {
  for (int corner = 0; corner < 8; corner++)
    for (int axis = 1; axis < 8; axis <<= 1)
      if (!(corner & axis))
        mesh_rod(mesh, paint, corner_of(bounds, corner), corner_of(bounds, corner | axis),
                 thickness);
}

bool mesh_meet_ray(const Mesh *mesh, Sweep *ray, Hit *hit) {
  bool found = false;
  for (const uint32_t *index = mesh->indices; index < mesh->indices + mesh->index_count;
       index += 3) {
    Vec3 corners[3];
    for (int i = 0; i < 3; i++)
      corners[i] = vec_sub(vec_of(mesh->vertices[index[i]].position), ray->from);
    bool inside = true; // The ray passes on the same side of all three edges.
    for (int i = 0; i < 3 && inside; i++)
      inside = vec_dot(vec_cross(corners[i], corners[(i + 1) % 3]), ray->direction) <= 0;
    if (!inside)
      continue;
    Vec3 normal =
        vec_unit(vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0])));
    double approach = vec_dot(normal, ray->direction);
    double distance = approach < 0 ? vec_dot(normal, corners[0]) / approach : -1;
    if (distance < 0 || distance >= ray->length)
      continue;
    *hit = (Hit){.distance = ray->length = distance, .normal = normal};
    found = true;
  }
  return found;
}
