#include "common/kinds/model.h"
#include "client/kinds/client_kind.h"

static void build(const Entity *entity, Mesh *mesh) {
  const ModelParams *model = entity->params;
  Transform transform =
      transform_compose(&entity->transform, transform_rotated(VEC_ZERO, model->rotate));
  mesh_model(mesh, model->name,
             transform_scaled(transform, (Vec3){model->scale, model->scale, model->scale}),
             color_rgb(model->color, 0));
}

const ClientKind model_client = {.build = build};
