#include "common/level/level_equal.h"

#include <string.h>

bool entity_equal(const Entity *a, const Entity *b) {
  return a->kind == b->kind && fields_equal(&root_table, &a->root, &b->root) &&
         fields_equal(&kind_of(a)->params, a->params, b->params);
}

bool entity_is_close(const Entity *a, const Entity *b) {
  return a->kind == b->kind && strcmp(a->root.id, b->root.id) == 0 &&
         vec_within(a->root.at, b->root.at, 2 * PLACE_PRECISION) &&
         fabs(remainder(a->root.yaw - b->root.yaw, 360)) <= 2 * PLACE_PRECISION &&
         fields_equal(&kind_of(a)->params, a->params, b->params);
}

// Parts are numbered afresh whenever a file is read, so their numbers do not count.
bool entity_links_equal(const Entity *a, const Entity *b) {
  if (!a->link || !b->link)
    return a->link == b->link;
  return strcmp(a->link->prop, b->link->prop) == 0 && vec_equal(a->link->at, b->link->at) &&
         a->link->yaw == b->link->yaw && a->link->color == b->link->color;
}

bool level_seats_equal(const Level *a, const Level *b) {
  bool is_same = a->seat_count == b->seat_count;
  for (int i = 0; is_same && i < a->seat_count; i++)
    is_same = fields_equal(&seat_table, &a->seats[i], &b->seats[i]);
  return is_same;
}

bool dialogue_equal(const Dialogue *a, const Dialogue *b) {
  bool is_same = a->count == b->count;
  for (int i = 0; is_same && i < a->count; i++)
    is_same = fields_equal(&dialogue_line_table, &a->lines[i], &b->lines[i]);
  return is_same;
}

static bool compare(const Level *a, const Level *b, bool (*agree)(const Entity *, const Entity *)) {
  bool is_same = a->entity_count == b->entity_count &&
                 fields_equal(&level_info_table, &a->info, &b->info) &&
                 fields_equal(&environment_table, &a->environment, &b->environment) &&
                 fields_equal(&tuning_table, &a->tuning, &b->tuning) && level_seats_equal(a, b) &&
                 dialogue_equal(&a->dialogue, &b->dialogue);
  for (int i = 0; is_same && i < a->entity_count; i++)
    is_same = agree(&a->entities[i], &b->entities[i]);
  return is_same;
}

bool level_equal(const Level *a, const Level *b) {
  return compare(a, b, entity_equal);
}

bool level_is_close(const Level *a, const Level *b) {
  return compare(a, b, entity_is_close);
}
