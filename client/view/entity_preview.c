#include "client/view/entity_preview.h"

#include "common/level/group.h"

enum { CYCLE_SAMPLES = 16 };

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

  // What moves is measured through its cycle. What is still needs its mesh only if it has no solid.
  int samples = solids.count > 0 ? 0 : 1;
  if (period > 0)
    samples = CYCLE_SAMPLES;
  for (int sample = 0; sample < samples; sample++) {
    Moment moment = {0, period * sample / CYCLE_SAMPLES};
    bounds = bounds_include_mesh(bounds, entity_preview_mesh(preview, entity, NULL, moment));
  }
  return bounds;
}
