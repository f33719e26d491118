// The handshake: Noise_NX_25519_ChaChaPoly_SHA256, from revision 34 of the Noise specification.
//   -> e
//   <- e, ee, s, es
// It proves the server's key to the client. The client has no key, and stays anonymous.
#pragma once

#include "proto/link/cipher.h"

enum {
  NOISE_GREETING_BYTES = KEY_BYTES,
  NOISE_ANSWER_BYTES = KEY_BYTES + KEY_BYTES + TAG_BYTES + TAG_BYTES,
};

typedef struct Handshake {
  uint8_t hash[NOISE_HASH_BYTES], chaining_key[NOISE_HASH_BYTES];
  uint8_t ephemeral[KEY_BYTES]; // The client's key: secret on the client, public on the server.
} Handshake;

// The four steps, in order. Both sides send empty payloads, and ignore any that they are sent.
void noise_greet(Handshake *client, uint8_t greeting[NOISE_GREETING_BYTES]);
bool noise_take_greeting(Handshake *server, const uint8_t *greeting, size_t size); // It is cheap.
bool noise_answer(Handshake *server, const ServerKey *key, uint8_t answer[NOISE_ANSWER_BYTES],
                  Cipher *cipher);
// It decrypts `answer` in place.
bool noise_take_answer(Handshake *client, uint8_t *answer, size_t size,
                       uint8_t server_key[KEY_BYTES], Cipher *cipher);
