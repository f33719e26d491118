#include "proto/wire/edit_message.h"

#include "proto/wire/pack.h"
#include "proto/wire/pack_kind.h"
#include "proto/wire/record_tables.h"

static const Field request_fields[] = {
    FIELD(1, Edit, seat_count, RANGE(0, SEATS_MAX)),
    FIELD(2, Edit, conversation, .flags = FIELD_NAME),
};
const FieldTable edit_extras_table = FIELD_TABLE(Edit, request_fields);

static Packer pack_edit(Encoder *encoder, const Edit *edit, int value_count) {
  Packer packer = pack_message(encoder, MESSAGE_EDIT, value_count);
  msgpack_pack_array(&packer, (size_t)edit->count);
  for (int i = 0; i < edit->count; i++) {
    const Blueprint *blueprint = &edit->at[i];
    int32_t shown = kind_for_older_clients(blueprint->kind);
    Entity entity = blueprint_entity(blueprint);
    msgpack_pack_array(&packer, blueprint->kind ? 5 + entity_tail_length(&entity) : 3);
    msgpack_pack_int(&packer, blueprint->uid);
    msgpack_pack_int(&packer, blueprint->is_new);
    msgpack_pack_int(&packer, shown);
    if (!blueprint->kind)
      continue;
    pack_fields(&packer, &root_table, &blueprint->root);
    pack_fields(&packer, &kind_find(blueprint->kind)->params, blueprint->params);
    pack_entity_tail(&packer, &entity);
  }
  msgpack_pack_array(&packer, edit->has_header ? 1U + SEATS_MAX + edit->has_environment : 0);
  if (edit->has_header)
    pack_fields(&packer, &level_info_table, &edit->info);
  for (int seat = 0; edit->has_header && seat < SEATS_MAX; seat++)
    pack_fields(&packer, &seat_table, &edit->seats[seat]);
  if (edit->has_environment)
    pack_fields(&packer, &environment_table, &edit->environment);
  return packer;
}

void edit_encode(Encoder *encoder, const Edit *edit) {
  pack_edit(encoder, edit, 2);
}

void edit_encode_request(Encoder *encoder, const Edit *edit) {
  Packer packer = pack_edit(encoder, edit, 4);
  pack_fields(&packer, &edit_extras_table, edit);
  msgpack_pack_array(&packer, (size_t)edit->lines.count);
  for (int i = 0; i < edit->lines.count; i++)
    pack_fields(&packer, &dialogue_line_table, &edit->lines.lines[i]);
}

static bool unpack_blueprint(const Value *value, Blueprint *blueprint, Error *error) {
  ArrayReader parts = array_reader(value);
  *blueprint = (Blueprint){.uid = (int32_t)array_next_int(&parts, 0, INT32_MAX)};
  blueprint->is_new = array_next_int(&parts, 0, 1);
  blueprint->kind = unpack_kind(&parts, 2);
  if (parts.faulty)
    return error_set(error, "an entity has the wrong form");
  if (!blueprint->kind)
    return true;
  if (!kind_find(blueprint->kind))
    return error_set(error, "there is no kind %d in this version", blueprint->kind);
  return unpack_fields(array_next(&parts), &root_table, &blueprint->root, error) &&
         unpack_fields(array_next(&parts), &kind_find(blueprint->kind)->params, blueprint->params,
                       error) &&
         unpack_entity_tail(&parts, &blueprint->link, error);
}

bool edit_decode(const Decoder *decoder, Edit *edit, Error *error) {
  *edit = (Edit){0};
  ArrayReader items = decoder_reader(decoder);
  ArrayReader entities = array_reader(array_next(&items));
  while (array_remaining(&entities)) {
    Blueprint blueprint;
    if (!unpack_blueprint(array_next(&entities), &blueprint, error) ||
        !edit_add(edit, &blueprint, error))
      return false;
  }
  ArrayReader head = array_reader(array_next(&items));
  if (entities.faulty || head.faulty)
    return error_set(error, "the edit has the wrong form");
  edit->has_header = array_remaining(&head) > 0;
  bool ok =
      !edit->has_header || unpack_fields(array_next(&head), &level_info_table, &edit->info, error);
  for (int seat = 0; ok && edit->has_header && seat < SEATS_MAX; seat++)
    ok = unpack_fields(array_next(&head), &seat_table, &edit->seats[seat], error);
  edit->has_environment = array_remaining(&head) > 0;
  return ok && (!edit->has_environment ||
                unpack_fields(array_next(&head), &environment_table, &edit->environment, error));
}

bool edit_decode_request(const Decoder *decoder, Edit *edit, Error *error) {
  if (!edit_decode(decoder, edit, error))
    return false;
  text_trim(edit->info.name);
  text_trim(edit->info.about);

  // The first release's requests end after the entities and the header.
  ArrayReader items = decoder_reader(decoder);
  if (array_remaining(&items) < 4)
    return true;
  array_next(&items);
  array_next(&items);
  if (!unpack_fields(array_next(&items), &edit_extras_table, edit, error))
    return false;
  edit->seat_count = edit->has_header ? edit->seat_count : 0;
  edit->lines_place = DIALOGUE_MAX_LINES;

  ArrayReader lines = array_reader(array_next(&items));
  if (lines.faulty || array_remaining(&lines) > EDIT_MAX_LINES)
    return error_set(error, "a conversation that is edited takes up to %d lines", EDIT_MAX_LINES);
  while (array_remaining(&lines)) {
    DialogueLine *line = dialogue_add(&edit->lines, error);
    if (!unpack_fields(array_next(&lines), &dialogue_line_table, line, error))
      return false;
    if (text_is_blank(line->speaker) || text_is_blank(line->text))
      return error_set(error, "each line of dialogue needs a speaker and some words");
    text_trim(line->speaker);
    text_trim(line->text);
    text_copy(line->conversation, NAME_SIZE, edit->conversation);
  }
  return true;
}
