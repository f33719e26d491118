// Sends a level to the server in parts. It keeps under the server's limit on messages, and only a
// few parts ahead of what has arrived, so that play goes on beside it even on a slow line.
#pragma once

#include "client/session/connection.h"
#include "common/level/level.h"

// A zeroed Uploader is idle.
typedef struct Uploader {
  bool is_busy; // Until the server says whether it has published the level.
  char name[NAME_SIZE];
  Encoder bytes; // The level's message, and then its models'.
  size_t level_bytes, sent, arrived;
  int64_t next_part_us;
} Uploader;

// `models` is a MESSAGE_MODELS, or empty. False if the level is too large.
bool uploader_start(Uploader *uploader, const Level *level, Bytes models, Error *error);
void uploader_update(Uploader *uploader, ServerConnection *connection);
void uploader_take_notice(Uploader *uploader, const Notice *notice);
void uploader_release(Uploader *uploader);

double uploader_fraction(const Uploader *uploader);
