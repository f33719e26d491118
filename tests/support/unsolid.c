#include "tests/support/unsolid.h"

#include <stdio.h>

#include "client/kinds/client_kind.h"
#include "client/render/model.h"
#include "client/view/entity_preview.h"
#include "common/base/rng.h"

static const double NEAR_ROUTE = 6;
static const double CLOSE_TO_SOLID = 0.35;
static const double LOWEST = 0.45, HIGHEST = 1.6; // Above the floor.
static const double MOST_AREA = 1.5; // Of one entity's surface. Grass and string have less.
static const double SAMPLE_SPACING = 0.4;

static bool is_near_a_solid(const Terrain *terrain, Vec3 at) {
  for (BvhQuery near = bvh_query(&terrain->bvh, bounds_around(at, CLOSE_TO_SOLID));
       bvh_next(&near);)
    if (shape_nearest(&terrain->solids[near.id].shape, at).distance < CLOSE_TO_SOLID)
      return true;
  return false;
}

static bool is_over_a_floor(const Terrain *terrain, Vec3 at) {
  Sweep down = {at, {0, -1, 0}, HIGHEST, 0};
  Hit hit = {0};
  for (BvhQuery near = bvh_query(&terrain->bvh, sweep_bounds(&down)); bvh_next(&near);)
    shape_sweep(&terrain->solids[near.id].shape, &down, &hit);
  return hit.distance > LOWEST && hit.normal.y > WALKABLE;
}

static bool is_walked_through(const Level *level, Vec3 at, const Vec3 *places, int place_count) {
  if (!is_over_a_floor(&level->terrain, at) || is_near_a_solid(&level->terrain, at))
    return false;
  for (int i = 0; i < place_count; i++)
    if (vec_within(at, places[i], NEAR_ROUTE) && fabs(at.y - places[i].y) < 2)
      return true;
  return false;
}

static double unsolid_area(const Level *level, const Mesh *mesh, const Vec3 *places,
                           int place_count) {
  double total = 0;
  Rng rng = {1};
  for (int first = 0; first < mesh->index_count; first += 3) {
    Vec3 corners[3];
    for (int i = 0; i < 3; i++) {
      const float *at = mesh->vertices[mesh->indices[first + i]].position;
      corners[i] = (Vec3){at[0], at[1], at[2]};
    }
    double area =
        vec_length(vec_cross(vec_sub(corners[1], corners[0]), vec_sub(corners[2], corners[0]))) / 2;
    int samples = (int)real_clamp(area / (SAMPLE_SPACING * SAMPLE_SPACING), 1, 200);
    for (int i = 0; i < samples; i++) {
      Vec3 on_edge = vec_mix(corners[1], corners[2], rng_between(&rng, 0, 1));
      total += area / samples *
               is_walked_through(level, vec_mix(corners[0], on_edge, sqrt(rng_between(&rng, 0, 1))),
                                 places, place_count);
    }
  }
  return total;
}

int unsolid_count(const Level *level, const Vec3 *places, int place_count) {
  Models *models = models_create(true);
  EntityPreview preview = {.draw_list.solid = {.library = models, .coarse = true}};
  int count = 0;
  for (const Entity *entity = level->entities; entity < level->entities + level->authored_count;
       entity++) {
    if (!fields_find_name(&kind_of(entity)->params, "solid"))
      continue;
    double area = unsolid_area(level, entity_preview_mesh(&preview, entity, NULL, (Moment){0, 0}),
                               places, place_count);
    if (area < MOST_AREA)
      continue;
    printf("%s:%d: the %s %s can be walked through, over an area of %.1f\n", level->key,
           entity->line, kind_name(entity->kind),
           kind_of(entity)->placement ? kind_of(entity)->placement(entity).name : "", area);
    count++;
  }
  draw_list_release(&preview.draw_list);
  models_destroy(models);
  return count;
}
