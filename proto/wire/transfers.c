#include "proto/wire/transfers.h"

#include "proto/wire/pack.h"
#include "proto/wire/record_tables.h"

static const Field part_fields[] = {
    FIELD(1, UploadPart, name, .flags = FIELD_NAME),
    FIELD(2, UploadPart, level_bytes, RANGE(0, INT32_MAX)),
    FIELD(3, UploadPart, models_bytes, RANGE(0, INT32_MAX)),
    FIELD(4, UploadPart, offset, RANGE(0, INT32_MAX)),
};
const FieldTable upload_part_table = FIELD_TABLE(UploadPart, part_fields);

void upload_part_encode(Encoder *encoder, const UploadPart *part) {
  Packer packer = pack_message(encoder, MESSAGE_UPLOAD, 2);
  pack_fields(&packer, &upload_part_table, part);
  pack_bytes(&packer, part->bytes);
}

bool upload_part_decode(const Decoder *decoder, UploadPart *part, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  if (!unpack_fields(array_next(&items), &upload_part_table, part, error))
    return false;
  part->bytes = array_next_bytes(&items, UPLOAD_PART_BYTES);
  return !items.faulty ||
         error_set(error, "upload: a part takes up to %d bytes", UPLOAD_PART_BYTES);
}

void replay_file_encode(Encoder *encoder, Bytes file) {
  Packer packer = pack_message(encoder, MESSAGE_REPLAY_FILE, 1);
  pack_bytes(&packer, file);
}

bool replay_file_decode(const Decoder *decoder, Bytes *file, Error *error) {
  ArrayReader items = decoder_reader(decoder);
  *file = array_next_bytes(&items, REPLAY_FILE_MAX_BYTES);
  return !items.faulty || error_set(error, "replay: wrong form");
}
