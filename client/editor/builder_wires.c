// Wiring something that sends a signal to something that obeys it.
#include "client/editor/builder.h"

static int count_ways_to_obey(const Entity *entity) {
  const FieldTable *params = &kind_of(entity)->params;
  int count = 0;
  for (const Field *field = params->fields; field < fields_end(params); field++)
    count += (field->flags & FIELD_LISTENS) != 0;
  return count;
}

void builder_connect(Builder *builder, const Field *field) {
  const Level *level = builder->game->replica->level;
  const Entity *from = level_find_uid(level, builder->wire_from);
  const Entity *to = level_find_uid(level, builder->wire_to);
  builder->wire_from = builder->wire_to = 0;
  if (!from || !to || !field)
    return;

  Blueprint ends[] = {blueprint_of(from), blueprint_of(to)};
  char *signal = field_in(kind_field_with(from->kind, FIELD_EMITS), ends[0].params);
  if (!signal[0])
    level_unused_name(level, "wire", signal);
  text_copy(field_in(field, ends[1].params), NAME_SIZE, signal);
  Edit edit = edit_copy(&(Edit){.at = ends, .count = COUNT_OF(ends)});
  builder_send(builder, &edit);
}

void builder_wire(Builder *builder) {
  const Entity *from = level_find_uid(builder->game->replica->level, builder->wire_from);
  const Entity *to = builder_target(builder);
  const Field *field = to ? kind_field_with(to->kind, from ? FIELD_LISTENS : FIELD_EMITS) : NULL;
  if (!field || from == to) {
    game_tell(builder->game,
              from ? "that obeys no signal; point at a gate, a mover or a trap"
                   : "a wire starts at something that sends a signal, such as a plate");
  } else if (!from) {
    builder->wire_from = to->uid;
  } else {
    builder->wire_to = to->uid;
    if (count_ways_to_obey(to) == 1)
      builder_connect(builder, field);
  }
}
