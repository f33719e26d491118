#include "proto/wire/model_pack.h"

#include "proto/wire/pack.h"
#include "proto/wire/record_tables.h"

enum { TRIANGLE_BYTES = 6 };

_Static_assert(sizeof(PackedVertex) == 21, "its bytes are the protocol's");

static const Field model_fields[] = {
    FIELD(1, PackedModel, name, .flags = FIELD_NAME),
    FIELD(2, PackedModel, low, ANY_PLACE),
    FIELD(3, PackedModel, size, RANGE(0, WORLD_EXTENT)),
};
const FieldTable packed_model_table = FIELD_TABLE(PackedModel, model_fields);

static bool check_model(const PackedModel *model, Error *error) {
  if (!model->name[0] || model->vertices.size % sizeof(PackedVertex) != 0 ||
      model->indices.size % TRIANGLE_BYTES != 0 || model->pictures.size % PACK_PICTURE_BYTES != 0)
    return error_set(error, "it has no name, or a list that is cut short");

  size_t vertex_count = model->vertices.size / sizeof(PackedVertex);
  const PackedVertex *vertices = model->vertices.at;
  for (size_t i = 0; i < vertex_count; i++)
    if (vertices[i].picture > model->pictures.size / PACK_PICTURE_BYTES)
      return error_set(error, "a vertex names a texture that is not there");
  for (size_t at = 0; at < model->indices.size; at += 2)
    if (pair_read((const uint8_t *)model->indices.at + at) >= vertex_count)
      return error_set(error, "a triangle names a vertex that is not there");
  return true;
}

bool model_pack_check(const ModelPack *pack, Error *error) {
  size_t triangles = 0;
  size_t vertices = 0;
  size_t pictures = 0;
  for (const PackedModel *model = pack->at; model < pack->at + pack->count; model++) {
    triangles += model->indices.size / TRIANGLE_BYTES;
    vertices += model->vertices.size / sizeof(PackedVertex);
    pictures += model->pictures.size / PACK_PICTURE_BYTES;
  }
  if (triangles > PACK_MAX_TRIANGLES || vertices > PACK_MAX_VERTICES)
    return error_set(error,
                     "its models have %zu triangles and %zu vertices; the limits are %d and %d",
                     triangles, vertices, PACK_MAX_TRIANGLES, PACK_MAX_VERTICES);
  if (pictures > PACK_MAX_PICTURES)
    return error_set(error, "its models have %zu textures; the limit is %d", pictures,
                     PACK_MAX_PICTURES);

  for (const PackedModel *model = pack->at; model < pack->at + pack->count; model++)
    if (!check_model(model, error))
      return error_prefix(error, "the model '%s': ", model->name);
  return true;
}

void model_pack_encode(Encoder *encoder, const ModelPack *pack) {
  Packer packer = pack_message(encoder, MESSAGE_MODELS, 1);
  msgpack_pack_array(&packer, (size_t)pack->count);
  for (const PackedModel *model = pack->at; model < pack->at + pack->count; model++) {
    msgpack_pack_array(&packer, 4);
    pack_fields(&packer, &packed_model_table, model);
    pack_bytes(&packer, model->vertices);
    pack_bytes(&packer, model->indices);
    pack_bytes(&packer, model->pictures);
  }
}

bool model_pack_decode(const Decoder *decoder, ModelPack *pack, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  ArrayReader models = array_reader(array_next(&items));
  if (models.faulty || array_remaining(&models) > PACK_MAX_MODELS)
    return error_set(error, "models: it takes a list of up to %d", PACK_MAX_MODELS);

  for (pack->count = 0; array_remaining(&models); pack->count++) {
    PackedModel *model = &pack->at[pack->count];
    ArrayReader parts = array_reader(array_next(&models));
    if (!unpack_fields(array_next(&parts), &packed_model_table, model, error))
      return error_prefix(error, "models: ");
    model->vertices = array_next_bytes(&parts, PACK_MAX_BYTES);
    model->indices = array_next_bytes(&parts, PACK_MAX_BYTES);
    model->pictures = array_next_bytes(&parts, PACK_MAX_BYTES);
    if (parts.faulty)
      return error_set(error, "models: wrong form");
  }
  return model_pack_check(pack, error);
}

bool model_pack_open(Bytes message, ModelPack *pack, Error *error) {
  Decoder *decoder = decoder_create();
  bool is_open = (decoder_open(decoder, message.at, message.size, error) == MESSAGE_MODELS ||
                  error_set(error, "it is not a pack of models")) &&
                 model_pack_decode(decoder, pack, error);
  decoder_destroy(decoder);
  return is_open;
}
