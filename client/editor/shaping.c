#include "client/editor/shaping.h"

#include <stdlib.h>

#include "common/level/group.h"
#include "common/level/level_equal.h"

double snap(double value, double grid) {
  return real_round(value / grid) * grid;
}

const Field *blueprint_size_field(const Blueprint *blueprint) {
  const Field *size = kind_field_with(blueprint->kind, FIELD_EXTENT);
  return size && size->type == FIELD_VEC ? size : NULL;
}

const Field *blueprint_path_field(const Blueprint *blueprint) {
  const FieldTable *params = &kind_find(blueprint->kind)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++)
    if (field->type == FIELD_POINTS)
      return field;
  return NULL;
}

Transform blueprint_frame(const Blueprint *blueprint) {
  const Field *tilt = kind_field_with(blueprint->kind, FIELD_TILT);
  Transform yawed = root_transform(&blueprint->root);
  return tilt ? transform_compose(&yawed, transform_rotated(VEC_ZERO, *(const Vec3 *)field_of(
                                                                          tilt, blueprint->params)))
              : yawed;
}

static double in_hundredths(double value) {
  return real_round(value * 100) / 100;
}

void blueprint_scale(Blueprint *blueprint, double factor) {
  const FieldTable *params = &kind_find(blueprint->kind)->params;
  for (const Field *field = params->fields; field < fields_end(params); field++) {
    double *numbers = field->flags & FIELD_EXTENT ? field_in(field, blueprint->params) : NULL;
    for (int axis = 0; numbers && axis < (field->type == FIELD_VEC ? 3 : 1); axis++)
      numbers[axis] = real_clamp(in_hundredths(numbers[axis] * factor), field->min, field->max);
  }
}

bool blueprint_move_face(Blueprint *blueprint, Vec3 normal, double distance) {
  const double thinnest = 0.05;
  const Field *size = blueprint_size_field(blueprint);
  if (!size)
    return false;
  Transform frame = blueprint_frame(blueprint);
  const Vec3 axes[] = {frame.x, frame.y, frame.z};
  int axis = 0;
  for (int other = 1; other < 3; other++)
    if (fabs(vec_dot(axes[other], normal)) > fabs(vec_dot(axes[axis], normal)))
      axis = other;

  double *extent = (double *)field_in(size, blueprint->params) + axis;
  double wanted = real_round((*extent + distance) * 1e6) / 1e6;
  wanted = real_clamp(wanted, real_max(size->min, real_min(thinnest, *extent)), size->max);
  PropLink link = blueprint->link; // Its copy stays where it is.
  blueprint_move(
      blueprint,
      vec_scale(axes[axis], (wanted - *extent) / 2 * copysign(1, vec_dot(axes[axis], normal))), 0);
  blueprint->link = link;
  *extent = wanted;
  return true;
}

// One thing to line up: a blueprint, or all those of one copy.
typedef struct Piece {
  int first, count;
  double low, high;
} Piece;

static int list_pieces(const Edit *group, const Bounds *bounds, int axis, Piece *pieces) {
  int count = 0;
  for (int i = 0; i < group->count; i++) {
    Entity entity = blueprint_entity(&group->at[i]);
    Entity before = blueprint_entity(&group->at[i > 0 ? i - 1 : 0]);
    if (i == 0 || !entity.link || !entity_links_equal(&before, &entity))
      pieces[count++] = (Piece){.first = i, .low = INFINITY, .high = -INFINITY};
    Piece *piece = &pieces[count - 1];
    piece->count++;
    piece->low = real_min(piece->low, vec_component(bounds[i].low, axis));
    piece->high = real_max(piece->high, vec_component(bounds[i].high, axis));
  }
  return count;
}

static double side_of(const Piece *piece, Side side) {
  return piece->low + (piece->high - piece->low) * (int)side / 2;
}

static void shift(Edit *group, const Piece *piece, int axis, double distance) {
  distance = real_round(distance * 1000) / 1000;
  Vec3 by = {axis == 0 ? distance : 0, axis == 1 ? distance : 0, axis == 2 ? distance : 0};
  group_move(&(Edit){.at = group->at + piece->first, .count = piece->count}, by, 0);
}

void group_align(Edit *group, const Bounds *bounds, int axis, Side side) {
  Piece pieces[EDIT_MAX_ENTITIES];
  int count = list_pieces(group, bounds, axis, pieces);
  Piece all = {.low = INFINITY, .high = -INFINITY};
  for (int i = 0; i < count; i++)
    all = (Piece){.low = real_min(all.low, pieces[i].low),
                  .high = real_max(all.high, pieces[i].high)};
  for (int i = 0; i < count; i++)
    shift(group, &pieces[i], axis, side_of(&all, side) - side_of(&pieces[i], side));
}

static int compare_middles(const void *a, const void *b) {
  double difference = side_of(a, SIDE_MIDDLE) - side_of(b, SIDE_MIDDLE);
  return (difference > 0) - (difference < 0);
}

void group_distribute(Edit *group, const Bounds *bounds, int axis) {
  Piece pieces[EDIT_MAX_ENTITIES];
  int count = list_pieces(group, bounds, axis, pieces);
  qsort(pieces, (size_t)count, sizeof *pieces, compare_middles);
  for (int i = 1; i < count - 1; i++) {
    double first = side_of(&pieces[0], SIDE_MIDDLE);
    double step = (side_of(&pieces[count - 1], SIDE_MIDDLE) - first) / (count - 1);
    shift(group, &pieces[i], axis, first + i * step - side_of(&pieces[i], SIDE_MIDDLE));
  }
}
