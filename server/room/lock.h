// A password, kept only as a salted hash.
#pragma once

#include <stdbool.h>

enum { LOCK_SALT_LETTERS = 32, LOCK_HASH_LETTERS = 64 };

// A zeroed Lock is open to all.
typedef struct Lock {
  char text[LOCK_SALT_LETTERS + LOCK_HASH_LETTERS + 1]; // Salt, then hash, in hexadecimal.
} Lock;

Lock lock_make(const char *password); // An empty one makes an open lock.
// How long this takes says nothing of how near the guess was.
bool lock_opens(const Lock *lock, const char *password);

static inline bool lock_is_set(const Lock *lock) {
  return lock->text[0] != '\0';
}
