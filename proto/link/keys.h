// A server's lasting identity: an X25519 key pair, whose public half goes into its invites.
#pragma once

#include <stdint.h>

#include "common/base/error.h"

#define SERVER_KEY_FILE "server.key"

enum { KEY_BYTES = 32, KEY_TEXT_SIZE = 44 };

typedef struct ServerKey {
  uint8_t secret[KEY_BYTES], public[KEY_BYTES];
} ServerKey;

void key_pair_make(uint8_t secret[KEY_BYTES], uint8_t public_key[KEY_BYTES]);
void server_key_make(ServerKey *key);
// Reads server.key in the folder, or makes it. If that fails, `key` is a fresh one all the same,
// which will last only as long as the process.
bool server_key_load(ServerKey *key, const char *data_folder, Error *error);

void key_format(const uint8_t key[KEY_BYTES], char text[KEY_TEXT_SIZE]); // As URL-safe base64.
bool key_parse(const char *text, uint8_t key[KEY_BYTES]);
