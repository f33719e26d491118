// Takes in the levels that players publish, and deletes them again. Everything that is uploaded is
// treated as hostile: it is bounded as it arrives, read on a worker, and saved only as the server's
// own writing of what it has read.
#pragma once

#include "server/host/host_state.h"

enum {
  UPLOADS_MAX = 8,
  UPLOADS_PER_ADDRESS = 2,
  UPLOAD_SILENCE_SECONDS = 20,
  UPLOAD_MAX_SECONDS = 600
};

// One part of an upload. Returns false if it is malformed.
bool publishing_receive(Host *host, Connection *connection, const Decoder *message, Error *error);
void publishing_drop_stalled(Host *host); // Once a second.

typedef void DeleteDone(void *context, const Error *error); // With NULL if it worked.
void publishing_delete(Host *host, LevelEntry *entry, DeleteDone *done, void *context);
