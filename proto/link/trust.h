// Whether the key that a server has proved is the right one. An invite says which; a bare address
// is trusted on first use, and held to that key by known_servers in the user's config folder.
#pragma once

#include "proto/link/address.h"

typedef enum Trust {
  TRUST_REFUSED,        // The error says why, in words that follow the server's name.
  TRUST_NOT_REMEMBERED, // Accepted, but the error says why the file could not be written.
  TRUST_ACCEPTED,
} Trust;

// A key that matches the invite replaces the remembered one. The file is written only when it
// changes. Without `remember`, it is not even read.
Trust trust_server(const Address *address, const char *shown_key, bool remember, Error *error);
