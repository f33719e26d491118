// A password, kept only as a salted hash.
#pragma once

#include <stdbool.h>

enum { PASSWORD_SALT_LETTERS = 32, PASSWORD_HASH_LETTERS = 64 };

// A zeroed PasswordHash means that there is no password.
typedef struct PasswordHash {
  char text[PASSWORD_SALT_LETTERS + PASSWORD_HASH_LETTERS + 1]; // Salt, then hash, in hexadecimal.
} PasswordHash;

PasswordHash password_hash_make(const char *password); // An empty password is no password.
// True if there is no password. It compares in constant time, so its speed gives nothing away.
bool password_matches(const PasswordHash *stored, const char *password);

static inline bool password_is_set(const PasswordHash *stored) {
  return stored->text[0] != '\0';
}
