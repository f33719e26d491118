#include "client/session/uploader.h"

#include "proto/wire/level_message.h"
#include "proto/wire/transfers.h"

enum { PART_INTERVAL_US = 200000, BYTES_AHEAD = 4 * UPLOAD_PART_BYTES };

void uploader_release(Uploader *uploader) {
  encoder_release(&uploader->bytes);
  *uploader = (Uploader){0};
}

bool uploader_start(Uploader *uploader, const Level *level, Bytes models, Error *error) {
  uploader_release(uploader);
  level_encode(&uploader->bytes, level);
  uploader->level_bytes = uploader->bytes.size;
  if (uploader->level_bytes > UPLOAD_MAX_LEVEL_BYTES)
    return error_set(error, "%s is too large to publish; the limit is %d MiB", level->key,
                     UPLOAD_MAX_LEVEL_BYTES >> 20);
  if (models.size > 0)
    encoder_append(&uploader->bytes, models.at, models.size);
  text_copy(uploader->name, sizeof uploader->name, level->key);
  uploader->is_busy = true;
  return true;
}

void uploader_update(Uploader *uploader, ServerConnection *connection) {
  if (connection->status != SESSION_PLAYING) {
    uploader->sent = uploader->arrived = 0; // It starts again on the next connection.
    return;
  }
  size_t left = uploader->bytes.size - uploader->sent;
  if (!uploader->is_busy || left == 0 || uploader->sent >= uploader->arrived + BYTES_AHEAD ||
      connection->now_us < uploader->next_part_us)
    return;

  UploadPart part = {.level_bytes = (int32_t)uploader->level_bytes,
                     .models_bytes = (int32_t)(uploader->bytes.size - uploader->level_bytes),
                     .offset = (int32_t)uploader->sent,
                     .bytes = {uploader->bytes.bytes + uploader->sent,
                               left < UPLOAD_PART_BYTES ? left : UPLOAD_PART_BYTES}};
  text_copy(part.name, sizeof part.name, uploader->name);
  upload_part_encode(&connection->encoder, &part);
  connection_send(connection, DELIVER_RELIABLY);
  uploader->sent += part.bytes.size;
  uploader->next_part_us = connection->now_us + PART_INTERVAL_US;
}

void uploader_take_notice(Uploader *uploader, const Notice *notice) {
  if (notice->type == NOTICE_UPLOAD && (size_t)notice->value <= uploader->sent)
    uploader->arrived = (size_t)notice->value;
  if (notice->type == NOTICE_ANSWER &&
      (notice->code == ANSWER_PUBLISHED || notice->code == ANSWER_NOT_PUBLISHED))
    uploader_release(uploader);
}

double uploader_fraction(const Uploader *uploader) {
  return uploader->is_busy ? (double)uploader->arrived / (double)uploader->bytes.size : 0;
}
