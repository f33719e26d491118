#include "server/store/password_hash.h"

#include <sodium.h>
#include <string.h>

#include "common/os/random.h"

// BLAKE2b, keyed by the salt. A slow hash would let any stranger hold up the tick.
static void add_hash(PasswordHash *stored, const char *password) {
  unsigned char hash[PASSWORD_HASH_LETTERS / 2];
  crypto_generichash(hash, sizeof hash, (const unsigned char *)password, strlen(password),
                     (const unsigned char *)stored->text, PASSWORD_SALT_LETTERS);
  sodium_bin2hex(stored->text + PASSWORD_SALT_LETTERS, PASSWORD_HASH_LETTERS + 1, hash,
                 sizeof hash);
}

PasswordHash password_hash_make(const char *password) {
  PasswordHash stored = {0};
  if (!password[0])
    return stored;
  const uint64_t salt[] = {os_random(), os_random()};
  sodium_bin2hex(stored.text, PASSWORD_SALT_LETTERS + 1, (const unsigned char *)salt, sizeof salt);
  add_hash(&stored, password);
  return stored;
}

bool password_matches(const PasswordHash *stored, const char *password) {
  if (!password_is_set(stored))
    return true;
  PasswordHash tried = *stored;
  add_hash(&tried, password);
  return sodium_memcmp(tried.text, stored->text, sizeof tried.text) == 0;
}
