#include "common/level/level_equal.h"

bool entity_equal(const Entity *a, const Entity *b) {
  return a->kind == b->kind && fields_equal(&root_table, &a->root, &b->root) &&
         fields_equal(&kind_of(a)->params, a->params, b->params);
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

bool level_equal(const Level *a, const Level *b) {
  bool is_same = a->entity_count == b->entity_count &&
                 fields_equal(&level_info_table, &a->info, &b->info) &&
                 fields_equal(&environment_table, &a->environment, &b->environment) &&
                 fields_equal(&tuning_table, &a->tuning, &b->tuning) && level_seats_equal(a, b) &&
                 dialogue_equal(&a->dialogue, &b->dialogue);
  for (int i = 0; is_same && i < a->entity_count; i++)
    is_same = entity_equal(&a->entities[i], &b->entities[i]);
  return is_same;
}
