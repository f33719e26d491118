#include "proto/wire/edit_message.h"

#include "proto/wire/pack.h"

void edit_encode(Encoder *encoder, const Edit *edit) {
  Packer packer = pack_message(encoder, MESSAGE_EDIT, 2);
  msgpack_pack_array(&packer, (size_t)edit->count);
  for (int i = 0; i < edit->count; i++) {
    const Blueprint *blueprint = &edit->at[i];
    msgpack_pack_array(&packer, blueprint->kind ? 5 : 3);
    msgpack_pack_int(&packer, blueprint->uid);
    msgpack_pack_int(&packer, blueprint->is_new);
    msgpack_pack_int(&packer, blueprint->kind);
    if (!blueprint->kind)
      continue;
    pack_fields(&packer, &root_table, &blueprint->root);
    pack_fields(&packer, &kind_find(blueprint->kind)->params, blueprint->params);
  }
  msgpack_pack_array(&packer, edit->has_head ? 1 + SEATS_MAX : 0);
  if (edit->has_head)
    pack_fields(&packer, &level_info_table, &edit->info);
  for (int seat = 0; edit->has_head && seat < SEATS_MAX; seat++)
    pack_fields(&packer, &seat_table, &edit->seats[seat]);
}

static bool unpack_blueprint(const Value *value, Blueprint *blueprint, Error *error) {
  Items parts = items_of(value);
  *blueprint = (Blueprint){.uid = (int32_t)items_take_int(&parts, 0, INT32_MAX)};
  blueprint->is_new = items_take_int(&parts, 0, 1);
  blueprint->kind = (int32_t)items_take_int(&parts, 0, INT32_MAX);
  if (parts.faulty)
    return error_set(error, "an entity has the wrong form");
  if (!blueprint->kind)
    return true;
  if (!kind_find(blueprint->kind))
    return error_set(error, "there is no kind %d in this version", blueprint->kind);
  return unpack_fields(items_take(&parts), &root_table, &blueprint->root, error) &&
         unpack_fields(items_take(&parts), &kind_find(blueprint->kind)->params, blueprint->params,
                       error);
}

bool edit_decode(const Decoder *decoder, Edit *edit, Error *error) {
  *edit = (Edit){0};
  Items items = decoder_items(decoder);
  Items entities = items_of(items_take(&items));
  while (items_left(&entities)) {
    Blueprint blueprint;
    if (!unpack_blueprint(items_take(&entities), &blueprint, error) ||
        !edit_add(edit, &blueprint, error))
      return false;
  }
  Items head = items_of(items_take(&items));
  if (entities.faulty || head.faulty)
    return error_set(error, "the edit has the wrong form");
  edit->has_head = items_left(&head) > 0;
  bool ok =
      !edit->has_head || unpack_fields(items_take(&head), &level_info_table, &edit->info, error);
  for (int seat = 0; ok && edit->has_head && seat < SEATS_MAX; seat++)
    ok = unpack_fields(items_take(&head), &seat_table, &edit->seats[seat], error);
  return ok;
}
