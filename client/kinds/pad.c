// A rubber disc. Rings rise from one that lifts, and arrows run over one that boosts.
#include "common/kinds/pad.h"
#include "client/kinds/client_kind.h"

enum { PULSES = 3 };

static uint32_t rgb_of(const PadParams *pad) {
  return pad->stiff ? 0xffc838 : 0xff70a0;
}

static void build(const Entity *entity, Mesh *mesh) {
  const PadParams *pad = entity->params;
  Transform face = transform_scaled(pad_pose(entity), (Vec3){pad->radius, 1, pad->radius});
  mesh_model(mesh, "pad", face, rgb_of(pad));
  if (pad->stiff)
    mesh_model(mesh, "pad_weight", face, 0);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  (void)now;
  const PadParams *pad = entity->params;
  Transform face = pad_pose(entity);
  double radius = pad->radius;
  for (int pulse = 0; pulse < PULSES; pulse++) {
    double life = fmod(draw_list->seconds * 0.8 + (double)pulse / PULSES, 1);
    Paint light = paint_glowing(rgb_mix(rgb_of(pad), 0, life), 1);
    if (pad->lift > 0) {
      Transform ring =
          transform_shifted(&face, (Vec3){0, life * 1.4, life * 1.4 * pad->boost / pad->lift});
      mesh_ring(&draw_list->see_through, light, ring, radius * (0.85 - 0.35 * life), 0.035);
      continue;
    }
    Vec3 tip = {0, 0.08, radius * (2.4 * life - 0.3)};
    for (int side = -1; side <= 1; side += 2)
      mesh_rod(&draw_list->see_through, light, transform_point(&face, tip),
               transform_point(&face, vec_step(tip, (Vec3){side, 0, -1}, radius / 2)), 0.06);
  }
}

const ClientKind pad_client = {.build = build, .draw = draw};
