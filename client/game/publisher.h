// Publishes one of the player's own levels on the server. It first converts the player's own models
// that the level uses, one at a time and in a process of its own, while the game goes on.
#pragma once

#include "client/session/session.h"

typedef struct Publisher Publisher;

typedef enum PublisherStatus {
  PUBLISHER_WORKING,
  PUBLISHER_UPLOADING,
  PUBLISHER_FAILED
} PublisherStatus;

Publisher *publisher_start(const char *path, Error *error); // NULL if the level does not load.
// Call it each frame while it is working. Once it is uploading, the session does the rest.
PublisherStatus publisher_update(Publisher *publisher, Session *session, Error *error);
void publisher_destroy(Publisher *publisher); // It may be NULL.
