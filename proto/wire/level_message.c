#include "proto/wire/level_message.h"

#include "common/level/level_finish.h"
#include "proto/wire/pack.h"
#include "proto/wire/pack_kind.h"
#include "proto/wire/record_tables.h"

static const Field key_fields[] = {FIELD(1, Level, key, .flags = FIELD_NAME),
                                   FIELD(2, Level, revision, RANGE(0, INT32_MAX))};
const FieldTable level_key_table = FIELD_TABLE(Level, key_fields);

void level_encode(Encoder *encoder, const Level *level) {
  Packer packer = pack_message(encoder, MESSAGE_LEVEL, 7);
  pack_fields(&packer, &level_key_table, level);
  pack_fields(&packer, &level_info_table, &level->info);
  pack_fields(&packer, &tuning_table, &level->tuning);
  msgpack_pack_array(&packer, (size_t)level->seat_count);
  for (int seat = 0; seat < level->seat_count; seat++)
    pack_fields(&packer, &seat_table, &level->seats[seat]);
  msgpack_pack_array(&packer, (size_t)level->entity_count);
  for (const Entity *entity = level->entities; entity < level->entities + level->entity_count;
       entity++) {
    int32_t shown = kind_for_older_clients(entity->kind);
    msgpack_pack_array(&packer, 4 + entity_tail_length(entity));
    msgpack_pack_int(&packer, shown);
    pack_fields(&packer, &root_table, &entity->root);
    pack_fields(&packer, &kind_of(entity)->params, entity->params);
    msgpack_pack_int(&packer, entity->uid);
    pack_entity_tail(&packer, entity);
  }
  msgpack_pack_array(&packer, (size_t)level->dialogue.count);
  for (int i = 0; i < level->dialogue.count; i++)
    pack_fields(&packer, &dialogue_line_table, &level->dialogue.lines[i]);
  pack_fields(&packer, &environment_table, &level->environment);
}

static bool unpack_seats(const Value *value, Level *level, Error *error) {
  ArrayReader seats = array_reader(value);
  if (seats.faulty || array_remaining(&seats) > SEATS_MAX)
    return error_set(error, "seats: wrong form");
  while (array_remaining(&seats))
    if (!unpack_fields(array_next(&seats), &seat_table, &level->seats[level->seat_count++], error))
      return false;
  return true;
}

static bool unpack_entities(const Value *value, Level *level, Error *error) {
  ArrayReader entities = array_reader(value);
  while (array_remaining(&entities)) {
    ArrayReader parts = array_reader(array_next(&entities));
    int32_t kind = unpack_kind(&parts, 3);
    if (!kind_find(kind))
      return error_set(
          error, "it has an entity of kind %d, which needs a newer version of the game", kind);
    void *params;
    Entity *entity = level_add(level, kind, &params, error);
    if (!entity || !unpack_fields(array_next(&parts), &root_table, &entity->root, error) ||
        !unpack_fields(array_next(&parts), &kind_of(entity)->params, params, error))
      return false;
    entity->uid =
        (int32_t)array_next_int(&parts, entity->index ? entity[-1].uid + INT64_C(1) : 1, INT32_MAX);
    if (parts.faulty)
      return error_set(error, "entities: their uids must rise");
    PropLink link;
    if (!unpack_entity_tail(&parts, &link, error))
      return false;
    level_link(level, entity, &link);
  }
  return !entities.faulty || error_set(error, "entities: wrong form");
}

static bool unpack_dialogue(const Value *value, Dialogue *dialogue, Error *error) {
  ArrayReader lines = array_reader(value);
  while (array_remaining(&lines)) {
    DialogueLine *line = dialogue_add(dialogue, error);
    if (!line || !unpack_fields(array_next(&lines), &dialogue_line_table, line, error))
      return false;
  }
  return !lines.faulty || error_set(error, "dialogue: wrong form");
}

Level *level_decode(const Decoder *decoder, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  Level *level = level_create();
  int line;
  if (unpack_fields(array_next(&items), &level_key_table, level, error) &&
      unpack_fields(array_next(&items), &level_info_table, &level->info, error) &&
      unpack_fields(array_next(&items), &tuning_table, &level->tuning, error) &&
      unpack_seats(array_next(&items), level, error) &&
      unpack_entities(array_next(&items), level, error) &&
      unpack_dialogue(array_next(&items), &level->dialogue, error) &&
      (!array_remaining(&items) ||
       unpack_fields(array_next(&items), &environment_table, &level->environment, error)) &&
      level_finish(level, &line, error))
    return level;
  level_destroy(level);
  error_write_before(error, "level: ");
  return NULL;
}

Level *level_from_message(Bytes message, Error *error) {
  Decoder *decoder = decoder_create();
  bool is_level = decoder_open(decoder, message.at, message.size, error) == MESSAGE_LEVEL ||
                  error_set(error, "it is not a level");
  Level *level = is_level ? level_decode(decoder, error) : NULL;
  decoder_destroy(decoder);
  return level;
}
