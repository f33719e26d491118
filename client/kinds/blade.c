// A crescent on a rod. The meshes hang on blade_head_pose, as the server's bodies do.
#include "common/kinds/blade.h"
#include "client/kinds/client_kind.h"

static const double WHOOSH_LEAD = 0.25; // Seconds from the start of its sound to the loudest.

static void build(const Entity *entity, Mesh *mesh) {
  mesh_model(mesh, "blade_pivot", entity->transform, 0);
}

static void draw(const Entity *entity, const DrawContext *now, DrawList *draw_list) {
  Transform head = blade_head_pose(entity, now->state, now->moment);
  mesh_rod(&draw_list->solid, paint_of(MATERIAL_METAL, COLOR_BLACK), entity->root.at, head.origin,
           BLADE_ROD_RADIUS);
  mesh_model(&draw_list->solid, "blade", head, 0);
}

// It is loudest at the bottom of its swing, and each direction has its own pitch.
static void listen(const Entity *entity, const DrawContext *now, Moment before, Cues *cues) {
  const BladeParams *blade = entity->params;
  double lead = 360 * WHOOSH_LEAD / cycle_seconds(&blade->cycle, now->state) + 90;
  int pass = (int)((cycle_degrees(&blade->cycle, now->state, now->moment) + lead) / 180) % 2;
  if (pass != (int)((cycle_degrees(&blade->cycle, now->state, before) + lead) / 180) % 2)
    cues_add(cues, (Cue){.sound = SOUND_BLADE,
                         .pitch = 3 * pass,
                         .at = vec_step(entity->root.at, VEC_UP, -blade->length)});
}

const ClientKind blade_client = {
    .is_danger = true, .build = build, .draw = draw, .listen = listen, .is_blade = true};
