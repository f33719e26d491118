#include "server/room/lock.h"

#include <sodium.h>
#include <string.h>

#include "common/os/random.h"

// BLAKE2b, keyed by the salt. A slow hash would let any stranger hold up the tick.
static void add_hash(Lock *lock, const char *password) {
  unsigned char hash[LOCK_HASH_LETTERS / 2];
  crypto_generichash(hash, sizeof hash, (const unsigned char *)password, strlen(password),
                     (const unsigned char *)lock->text, LOCK_SALT_LETTERS);
  sodium_bin2hex(lock->text + LOCK_SALT_LETTERS, LOCK_HASH_LETTERS + 1, hash, sizeof hash);
}

Lock lock_make(const char *password) {
  Lock lock = {0};
  if (!password[0])
    return lock;
  const uint64_t salt[] = {os_random(), os_random()};
  sodium_bin2hex(lock.text, LOCK_SALT_LETTERS + 1, (const unsigned char *)salt, sizeof salt);
  add_hash(&lock, password);
  return lock;
}

bool lock_opens(const Lock *lock, const char *password) {
  if (!lock_is_set(lock))
    return true;
  Lock tried = *lock;
  add_hash(&tried, password);
  return sodium_memcmp(tried.text, lock->text, sizeof tried.text) == 0;
}
