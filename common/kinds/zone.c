#include "common/kinds/zone.h"

const Field visits_fields[2] = {
    FIELD(1, Visits, seats, RANGE(0, 255)),
    FIELD(2, Visits, complete, .flags = FIELD_KEPT),
};

Shape zone_shape(const Entity *entity) {
  const Zone *zone = entity->params;
  return shape_box(entity->transform, zone->size);
}

Bounds zone_reach(const Entity *entity) {
  Shape shape = zone_shape(entity);
  return shape_bounds(&shape);
}
