#include "common/kinds/model.h"
#include "client/kinds/looks.h"

static void build(const Entity *entity, Mesh *mesh) {
  const ModelParams *model = entity->params;
  Frame frame = frame_compose(&entity->frame, frame_turned(VEC_ZERO, model->rotate));
  mesh_model(mesh, model->name,
             frame_stretched(frame, (Vec3){model->scale, model->scale, model->scale}),
             color_rgb(model->color, 0));
}

const ClientKind model_client = {.build = build};
