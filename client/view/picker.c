#include "client/view/picker.h"

#include <stdlib.h>

#include "common/level/group.h"

static const double MESH_OVERHANG = 3; // The most that a mesh stands out from its kind's reach.

bool has_root_block(const Entity *entity) {
  const Field *visible = kind_field_named(entity->kind, "visible");
  if (visible)
    return !field_get_whole(visible, entity->params);
  return kind_of(entity)->reach || kind_of(entity)->solids || !client_kind_of(entity)->build;
}

void picker_index(Picker *picker, const Level *level) {
  free(picker->bounds);
  picker->bounds = memory_alloc((size_t)level->entity_count, sizeof(Bounds));
  picker->preview.draw_list.solid.only_measures = true;
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    const Kind *kind = kind_of(entity);
    Bounds bounds = kind->reach ? bounds_grow(kind->reach(entity), MESH_OVERHANG)
                                : entity_preview_bounds(&picker->preview, entity);
    picker->bounds[entity->index] =
        bounds_grow(bounds_include(bounds, entity->root.at), ROOT_BLOCK_SIZE);
  }
  picker->preview.draw_list.solid.only_measures = false;
  for (const Solid *solid = level->terrain.solids;
       solid < level->terrain.solids + level->terrain.count; solid++)
    picker->bounds[solid->owner] = bounds_join(picker->bounds[solid->owner], solid->hull.bounds);
}

void picker_release(Picker *picker) {
  draw_list_release(&picker->preview.draw_list);
  free(picker->bounds);
}

// The slab test of a ray against a box.
static bool crosses(const Sweep *ray, const Bounds *bounds) {
  double enters = 0;
  double leaves = ray->length;
  for (int axis = 0; axis < 3; axis++) {
    double rate = 1 / (vec_component(ray->direction, axis) + 1e-30);
    double low = (vec_component(bounds->low, axis) - vec_component(ray->from, axis)) * rate;
    double high = (vec_component(bounds->high, axis) - vec_component(ray->from, axis)) * rate;
    enters = real_max(enters, real_min(low, high));
    leaves = real_min(leaves, real_max(low, high));
  }
  return enters <= leaves;
}

static bool meets(Picker *picker, const World *world, const Entity *entity, Moment moment,
                  Sweep *ray, Hit *hit) {
  const void *state = world_state(world, entity);
  const Mesh *mesh = entity_preview_mesh(&picker->preview, entity, state, moment);
  bool met = mesh_raycast(mesh, ray, hit);
  Shapes shapes = {0};
  if (kind_of(entity)->solids && mesh->vertex_count == 0)
    kind_of(entity)->solids(entity, &shapes);
  for (int i = 0; i < shapes.count; i++)
    met |= shape_sweep(&shapes.at[i], ray, hit);
  Shape block =
      shape_box(entity->transform, (Vec3){ROOT_BLOCK_SIZE, ROOT_BLOCK_SIZE, ROOT_BLOCK_SIZE});
  return (has_root_block(entity) && shape_sweep(&block, ray, hit)) || met;
}

Picked picker_pick(Picker *picker, const World *world, Moment moment, Sweep ray,
                   const Edit *except) {
  const Level *level = world->level;
  Picked picked = {0};
  int triangles = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++) {
    bool wanted = crosses(&ray, &picker->bounds[entity->index]);
    for (int i = 0; wanted && i < except->count; i++)
      wanted = except->at[i].uid != entity->uid;
    bool is_model = kind_of(entity)->placement != NULL;
    if (!wanted || (is_model && triangles >= PICK_MAX_TRIANGLES))
      continue;
    Hit hit;
    if (meets(picker, world, entity, moment, &ray, &hit))
      picked = (Picked){entity->uid, vec_step(ray.from, ray.direction, hit.distance), hit.normal};
    if (is_model)
      triangles += mesh_triangle_cost(&picker->preview.draw_list.solid);
  }
  return picked;
}
