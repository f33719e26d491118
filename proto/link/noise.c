#include "proto/link/noise.h"

#include <sodium.h>
#include <string.h>

static const char PROTOCOL_NAME[] = "Noise_NX_25519_ChaChaPoly_SHA256";
static const char PROLOGUE[] = "dragline";
_Static_assert(sizeof PROTOCOL_NAME - 1 == NOISE_HASH_BYTES, "the name is the first hash as it is");

static void mix_hash(Handshake *handshake, const uint8_t *bytes, size_t size) {
  crypto_hash_sha256_state state;
  crypto_hash_sha256_init(&state);
  crypto_hash_sha256_update(&state, handshake->hash, NOISE_HASH_BYTES);
  crypto_hash_sha256_update(&state, bytes, size);
  crypto_hash_sha256_final(&state, handshake->hash);
}

// HKDF with two outputs. `first` may be the chaining key itself.
static void derive(const uint8_t *chaining_key, const uint8_t *material, size_t size,
                   uint8_t first[NOISE_HASH_BYTES], uint8_t second[NOISE_HASH_BYTES]) {
  uint8_t key[NOISE_HASH_BYTES];
  uint8_t block[NOISE_HASH_BYTES + 1] = {1};
  crypto_auth_hmacsha256(key, material, size, chaining_key);
  crypto_auth_hmacsha256(first, block, 1, key);
  memcpy(block, first, NOISE_HASH_BYTES);
  block[NOISE_HASH_BYTES] = 2;
  crypto_auth_hmacsha256(second, block, sizeof block, key);
  sodium_memzero(key, sizeof key);
  sodium_memzero(block, sizeof block);
}

// False for a public key of low order, which would make the shared secret no secret.
static bool mix_key(Handshake *handshake, const uint8_t *secret, const uint8_t *public_key,
                    uint8_t key[KEY_BYTES]) {
  uint8_t shared[KEY_BYTES];
  if (crypto_scalarmult(shared, secret, public_key) != 0)
    return false;
  derive(handshake->chaining_key, shared, sizeof shared, handshake->chaining_key, key);
  sodium_memzero(shared, sizeof shared);
  return true;
}

// In NX each handshake key is used once, so its nonce is always 0.
static const uint8_t FIRST_NONCE[crypto_aead_chacha20poly1305_IETF_NPUBBYTES] = {0};

static void encrypt_and_hash(Handshake *handshake, const uint8_t *key, const uint8_t *plain,
                             size_t size, uint8_t *sealed) {
  crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain, size, handshake->hash,
                                            NOISE_HASH_BYTES, NULL, FIRST_NONCE, key);
  mix_hash(handshake, sealed, size + TAG_BYTES);
}

static bool decrypt_and_hash(Handshake *handshake, const uint8_t *key, uint8_t *bytes,
                             size_t size) {
  uint8_t hash[NOISE_HASH_BYTES];
  memcpy(hash, handshake->hash, sizeof hash);
  mix_hash(handshake, bytes, size);
  return crypto_aead_chacha20poly1305_ietf_decrypt(bytes, NULL, NULL, bytes, size, hash,
                                                   sizeof hash, FIRST_NONCE, key) == 0;
}

static void split(const Handshake *handshake, bool is_server, Cipher *cipher) {
  *cipher = (Cipher){0};
  CipherHalf *from_client = is_server ? &cipher->in : &cipher->out;
  CipherHalf *from_server = is_server ? &cipher->out : &cipher->in;
  derive(handshake->chaining_key, handshake->hash, 0, from_client->key, from_server->key);
  memcpy(cipher->handshake_hash, handshake->hash, NOISE_HASH_BYTES);
}

static void begin(Handshake *handshake, const uint8_t *greeting, size_t size) {
  memcpy(handshake->hash, PROTOCOL_NAME, NOISE_HASH_BYTES);
  memcpy(handshake->chaining_key, PROTOCOL_NAME, NOISE_HASH_BYTES);
  mix_hash(handshake, (const uint8_t *)PROLOGUE, sizeof PROLOGUE - 1);
  mix_hash(handshake, greeting, KEY_BYTES);
  mix_hash(handshake, greeting + KEY_BYTES, size - KEY_BYTES);
}

void noise_greet(Handshake *client, uint8_t greeting[NOISE_GREETING_BYTES]) {
  key_pair_make(client->ephemeral, greeting);
  begin(client, greeting, NOISE_GREETING_BYTES);
}

bool noise_take_greeting(Handshake *server, const uint8_t *greeting, size_t size) {
  if (size < NOISE_GREETING_BYTES)
    return false;
  memcpy(server->ephemeral, greeting, KEY_BYTES);
  begin(server, greeting, size);
  return true;
}

bool noise_answer(Handshake *server, const ServerKey *key, uint8_t answer[NOISE_ANSWER_BYTES],
                  Cipher *cipher) {
  uint8_t ephemeral[KEY_BYTES];
  uint8_t step_key[KEY_BYTES];
  key_pair_make(ephemeral, answer);
  mix_hash(server, answer, KEY_BYTES);
  bool ok = mix_key(server, ephemeral, server->ephemeral, step_key);
  if (ok) {
    encrypt_and_hash(server, step_key, key->public, KEY_BYTES, answer + KEY_BYTES);
    ok = mix_key(server, key->secret, server->ephemeral, step_key);
  }
  if (ok) {
    encrypt_and_hash(server, step_key, answer, 0, answer + NOISE_ANSWER_BYTES - TAG_BYTES);
    split(server, true, cipher);
  }
  sodium_memzero(ephemeral, sizeof ephemeral);
  sodium_memzero(step_key, sizeof step_key);
  sodium_memzero(server, sizeof *server);
  return ok;
}

bool noise_take_answer(Handshake *client, uint8_t *answer, size_t size,
                       uint8_t server_key[KEY_BYTES], Cipher *cipher) {
  enum { PAYLOAD_AT = NOISE_ANSWER_BYTES - TAG_BYTES };

  if (size < NOISE_ANSWER_BYTES)
    return false;
  uint8_t step_key[KEY_BYTES];
  uint8_t *lasting = answer + KEY_BYTES;
  mix_hash(client, answer, KEY_BYTES);
  bool ok = mix_key(client, client->ephemeral, answer, step_key) &&
            decrypt_and_hash(client, step_key, lasting, KEY_BYTES + TAG_BYTES) &&
            mix_key(client, client->ephemeral, lasting, step_key) &&
            decrypt_and_hash(client, step_key, answer + PAYLOAD_AT, size - PAYLOAD_AT);
  if (ok) {
    memcpy(server_key, lasting, KEY_BYTES);
    split(client, false, cipher);
  }
  sodium_memzero(step_key, sizeof step_key);
  sodium_memzero(client, sizeof *client);
  return ok;
}
