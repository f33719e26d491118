#include "proto/link/identity.h"

#include <sodium.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"

#define LABEL "dragline player 1" // So that a proof can never be taken for another signature.

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING, ID_BYTES = (PLAYER_ID_SIZE - 1) / 2 };

_Static_assert(PROOF_SIZE == sodium_base64_ENCODED_LEN(crypto_sign_BYTES, BASE64) &&
                   (int)PLAYER_KEY_SIZE == (int)KEY_TEXT_SIZE,
               "a hello holds them as base64");

// What is signed.
typedef struct Challenge {
  char label[sizeof LABEL];
  uint8_t hash[HANDSHAKE_HASH_BYTES];
} Challenge;

static Challenge challenge_of(const uint8_t hash[HANDSHAKE_HASH_BYTES]) {
  Challenge challenge = {.label = LABEL};
  memcpy(challenge.hash, hash, sizeof challenge.hash);
  return challenge;
}

static void make_id(const uint8_t public_key[KEY_BYTES], char id[PLAYER_ID_SIZE]) {
  uint8_t hash[crypto_generichash_BYTES];
  crypto_generichash(hash, sizeof hash, public_key, KEY_BYTES, NULL, 0);
  sodium_bin2hex(id, PLAYER_ID_SIZE, hash, ID_BYTES);
}

static Identity from_seed(const uint8_t seed[KEY_BYTES]) {
  Identity identity;
  uint8_t public_key[KEY_BYTES];
  uint8_t secret[crypto_sign_SECRETKEYBYTES];
  memcpy(identity.seed, seed, KEY_BYTES);
  crypto_sign_seed_keypair(public_key, secret, seed);
  make_id(public_key, identity.id);
  return identity;
}

Identity identity_make(void) {
  uint8_t seed[KEY_BYTES];
  uint8_t unused[KEY_BYTES];
  key_pair_make(seed, unused); // It starts libsodium, and its secret is 32 random bytes.
  return from_seed(seed);
}

void identity_format(const Identity *identity, char text[SECRET_TEXT_SIZE]) {
  char seed[KEY_TEXT_SIZE];
  key_format(identity->seed, seed);
  text_format(text, SECRET_TEXT_SIZE, SECRET_PREFIX "%s", seed);
}

bool identity_find(Identity *identity, const char *text, Error *error) {
  const char *found = strstr(text, SECRET_PREFIX);
  if (!found)
    return error_set(error, "that is not a player's key, which starts with " SECRET_PREFIX);
  char letters[KEY_TEXT_SIZE];
  uint8_t seed[KEY_BYTES];
  text_copy(letters, sizeof letters, found + strlen(SECRET_PREFIX));
  if (!key_parse(letters, seed))
    return error_set(error, "the key is cut short or damaged");
  *identity = from_seed(seed);
  return true;
}

static bool create_file(const Identity *identity, const char *path, Error *error) {
  char line[SECRET_TEXT_SIZE];
  identity_format(identity, line);
  line[sizeof line - 1] = '\n';
  return file_create_private(path, line, sizeof line, error);
}

static bool read_file(Identity *identity, const char *path, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return false;
  bool is_read = identity_find(identity, source.text, error) ||
                 error_prefix(error, "%s: restore it, or delete it to get a new one: ", path);
  source_release(&source);
  return is_read;
}

bool identity_load(Identity *identity, Error *error) {
  char path[PATH_SIZE];
  user_path(path, USER_CONFIG, PLAYER_KEY_FILE);
  *identity = identity_make();
  return (file_exists(path) || create_file(identity, path, error)) &&
         read_file(identity, path, error);
}

bool identity_save(const Identity *identity, Error *error) {
  char path[PATH_SIZE];
  char kept[PATH_SIZE];
  Identity old = {.id = "damaged"};
  user_path(path, USER_CONFIG, PLAYER_KEY_FILE);
  read_file(&old, path, error);
  text_format(kept, sizeof kept, "%s.%s", path, old.id);
  return (!file_exists(path) || file_rename(path, kept, error)) &&
         create_file(identity, path, error);
}

void identity_prove(const Identity *identity, const uint8_t hash[HANDSHAKE_HASH_BYTES],
                    Hello *hello) {
  Challenge challenge = challenge_of(hash);
  uint8_t public_key[KEY_BYTES];
  uint8_t secret[crypto_sign_SECRETKEYBYTES];
  uint8_t signature[crypto_sign_BYTES];
  crypto_sign_seed_keypair(public_key, secret, identity->seed);
  crypto_sign_detached(signature, NULL, (const uint8_t *)&challenge, sizeof challenge, secret);
  key_format(public_key, hello->player_key);
  sodium_bin2base64(hello->proof, PROOF_SIZE, signature, sizeof signature, BASE64);
}

bool identity_check(const Hello *hello, const uint8_t hash[HANDSHAKE_HASH_BYTES],
                    char id[PLAYER_ID_SIZE]) {
  id[0] = '\0';
  if (!hello->player_key[0])
    return true;

  Challenge challenge = challenge_of(hash);
  uint8_t public_key[KEY_BYTES];
  uint8_t signature[crypto_sign_BYTES];
  size_t size;
  if (!key_parse(hello->player_key, public_key) ||
      sodium_base642bin(signature, sizeof signature, hello->proof, strlen(hello->proof), NULL,
                        &size, NULL, BASE64) != 0 ||
      size != sizeof signature ||
      crypto_sign_verify_detached(signature, (const uint8_t *)&challenge, sizeof challenge,
                                  public_key) != 0)
    return false;
  make_id(public_key, id);
  return true;
}

bool player_id_parse(const char *text, char id[PLAYER_ID_SIZE]) {
  if (strlen(text) != PLAYER_ID_SIZE - 1 || text[strspn(text, "0123456789abcdefABCDEF")])
    return false;
  text_copy(id, PLAYER_ID_SIZE, text);
  text_lower(id);
  return true;
}
