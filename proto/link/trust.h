// Whether the key that a server has proved is the right one. An invite says which; a bare address
// is trusted on first use, and held to that key by known_servers in the user's config folder.
#pragma once

#include "proto/link/address.h"
#include "proto/link/link.h"

typedef enum Trust {
  TRUST_REFUSED,        // The error says why, in words that follow the server's name.
  TRUST_NOT_REMEMBERED, // Accepted, but the error says why the file could not be written.
  TRUST_ACCEPTED,
} Trust;

// A key that matches the invite replaces the remembered one. The file is written only when it
// changes. Without `remember`, it is not even read.
Trust trust_server(const Address *address, const char *shown_key, bool remember, Error *error);

// What a client's end of a link holds its server to, from one dial to the next.
typedef struct ServerCheck {
  Address address;
  bool remembers;                   // As for trust_server.
  char accepted_key[KEY_TEXT_SIZE]; // Empty until the first handshake.
  Error failure, warning;
} ServerCheck;

// Both say what they find in the link's `failure`, `warning` and `server_key`.
bool server_check_key(ServerCheck *check, Link *link, const uint8_t key[KEY_BYTES]);
void server_check_rejection(const ServerCheck *check, Link *link, RejectReason why);
