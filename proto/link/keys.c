#include "proto/link/keys.h"

#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"

enum { BASE64 = sodium_base64_VARIANT_URLSAFE_NO_PADDING };

void key_format(const uint8_t key[KEY_BYTES], char text[KEY_TEXT_SIZE]) {
  sodium_bin2base64(text, KEY_TEXT_SIZE, key, KEY_BYTES, BASE64);
}

static bool parse(const char *text, size_t length, const char *ignored, uint8_t key[KEY_BYTES]) {
  for (size_t i = 0; i < length; i++)
    if (text[i] & 0x80) // libsodium takes some of these for letters.
      return false;
  size_t size;
  return sodium_base642bin(key, KEY_BYTES, text, length, ignored, &size, NULL, BASE64) == 0 &&
         size == KEY_BYTES;
}

bool key_parse(const char *text, uint8_t key[KEY_BYTES]) {
  return parse(text, strlen(text), NULL, key);
}

void key_pair_make(uint8_t secret[KEY_BYTES], uint8_t public_key[KEY_BYTES]) {
  if (sodium_init() < 0) {
    fputs("dragline: libsodium cannot start\n", stderr);
    abort();
  }
  randombytes_buf(secret, KEY_BYTES);
  crypto_scalarmult_base(public_key, secret);
}

void server_key_make(ServerKey *key) {
  key_pair_make(key->secret, key->public);
}

static bool read_key(ServerKey *key, const char *path, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return false;
  ServerKey found;
  size_t mark = byte_order_mark_length(source.text);
  bool ok = parse(source.text + mark, source.size - mark, " \r\n", found.secret) &&
            crypto_scalarmult_base(found.public, found.secret) == 0;
  source_release(&source);
  if (!ok)
    return error_set(error, "%s is not a key; restore it, or delete it to get a new one", path);
  *key = found;
  return true;
}

static bool write_key(const ServerKey *key, const char *path, Error *error) {
  char line[KEY_TEXT_SIZE];
  key_format(key->secret, line);
  line[KEY_TEXT_SIZE - 1] = '\n';
  return file_create_private(path, line, sizeof line, error);
}

bool server_key_load(ServerKey *key, const char *data_folder, Error *error) {
  server_key_make(key);
  if (!data_folder[0])
    return error_set(error, "there is no data folder to keep the server's key in");
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/" SERVER_KEY_FILE, data_folder);
  return (file_exists(path) || write_key(key, path, error)) && read_key(key, path, error);
}
