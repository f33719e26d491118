#include "client/view/particles.h"

#include "common/base/count.h"

enum { MOTES = 70 };

static const double DRAG = 2.5;
static const double MOTE_CELL = 22; // Motes repeat in space this far apart.

void particles_burst(Particles *particles, const Burst *burst, Vec3 at, double now_seconds) {
  for (int i = 0; i < burst->count; i++) {
    Particle *particle = &particles->at[particles->next];
    particles->next = (particles->next + 1) % PARTICLES_MAX;
    Vec3 direction = rng_direction(&particles->rng);
    *particle = (Particle){
        *burst, at, vec_scale(direction, burst->speed * rng_between(&particles->rng, 0.3, 1)),
        now_seconds};
    if (!burst->rgb)
      particle->look.rgb = color_rgb(COLOR_RED + rng_below(&particles->rng, COLOR_PURPLE), 0);
  }
}

static void draw_motes(DrawList *draw_list) {
  Rng rng = {1};
  for (int i = 0; i < MOTES; i++) {
    Vec3 seed = rng_inside(&rng, bounds_around(VEC_ZERO, MOTE_CELL));
    Vec3 drift = vec_sub(vec_add(seed, (Vec3){sin(draw_list->seconds * 0.2 + i),
                                              -(0.12 + draw_list->downdraft) * draw_list->seconds,
                                              cos(draw_list->seconds * 0.15 + i)}),
                         draw_list->focus);
    Vec3 offset = {remainder(drift.x, MOTE_CELL), remainder(drift.y, MOTE_CELL),
                   remainder(drift.z, MOTE_CELL)};
    draw_list_add_glow(draw_list,
                       rgb_mix(color_rgb(draw_list->environment.motes, 0xc0a880), 0,
                               real_min(2 * vec_length(offset) / MOTE_CELL, 1)),
                       vec_add(draw_list->focus, offset), 0.07);
  }
}

void particles_draw(const Particles *particles, DrawList *draw_list) {
  draw_motes(draw_list);
  for (const Particle *particle = particles->at; particle < particles->at + PARTICLES_MAX;
       particle++) {
    const Burst *look = &particle->look;
    double age = draw_list->seconds - particle->born;
    if (age >= look->seconds)
      continue;
    double left = 1 - age / look->seconds;
    Vec3 at = vec_step(particle->start, particle->velocity, (1 - exp(-DRAG * age)) / DRAG);
    at.y -= look->gravity * age * age / 2;
    if (look->shards) {
      double size = look->size * sqrt(left);
      const Point2 flake[] = {{-size, -size / 2}, {size, -size / 3}, {0, size}};
      mesh_slab(&draw_list->solid, paint_glowing(look->rgb, 0.4),
                transform_rotated(at, vec_scale(particle->velocity, 60 * (1 + age))), flake,
                COUNT_OF(flake), 0.01);
    } else if (look->opacity > 0) {
      mesh_spot(&draw_list->see_through, look->rgb, real_max(look->opacity * left, 0.01), at,
                look->size * (2 - left), draw_list->lens.transform.origin);
    } else {
      draw_list_add_glow(draw_list, rgb_mix(0, look->rgb, left), at, look->size);
    }
  }
}
