#include "client/view/portrait.h"

#include "client/render/model.h"
#include "client/view/figure.h"
#include "common/base/choose.h"

static const Vec3 SIGHT = {-0.3, -0.15, -1};

static void add_species(Mesh *mesh, int32_t species) {
  Character character = {
      .species = species, .health = HEALTH_FULL, .grounded = true, .ground_normal = VEC_UP};
  Figure figure;
  figure_reset(&figure, &character, 0);
  figure.seconds = 1; // Between blinks.
  figure.gaze = vec_scale(SIGHT, -10);

  figure_draw_whole(&figure, &character, mesh);
}

// The face of a model is taken to be in its front half, and in the upper part of that.
static TextImage draw_model(const Mesh *mesh, int pixels) {
  Bounds bounds = bounds_include(mesh_bounds(mesh), VEC_ZERO);
  double radius =
      0.001 + 0.52 * real_min(bounds.high.y - bounds.low.y, 0.9 * (bounds.high.x - bounds.low.x));
  Vec3 face = {0, bounds.high.y - 0.85 * radius, bounds.high.z / 3};
  return thumbnail_draw(mesh, transform_facing(face, SIGHT), radius, pixels);
}

TextImage portrait_draw(const void *models, const char *name, int pixels) {
  static const char *const species[] = {SPECIES_LIST(SPECIES_NAME) NULL};
  Error not_a_species;
  int found = text_choose(name, species, "species", &not_a_species);
  Mesh mesh = {.library = models};
  if (found >= 0)
    add_species(&mesh, found);
  else
    mesh_model(&mesh, name, transform_at(VEC_ZERO), 0);

  TextImage image =
      found >= 0
          ? thumbnail_draw(&mesh, transform_facing((Vec3){0, 0.07, 0.15}, SIGHT), 0.46, pixels)
          : draw_model(&mesh, pixels);
  mesh_release(&mesh);
  return image;
}
