#include "proto/link/keys.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "proto/link/noise.h"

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

void server_key_make(ServerKey *key) {
  noise_make_key(key->secret, key->public);
}

static bool read_key(ServerKey *key, const char *path, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return false;
  ServerKey found;
  bool ok = parse(source.text, source.size, " \r\n", found.secret) &&
            crypto_scalarmult_base(found.public, found.secret) == 0;
  source_release(&source);
  if (!ok)
    return error_set(error, "%s is not a key; restore it, or delete it to get a new one", path);
  *key = found;
  return true;
}

// The file appears whole or not at all, and never replaces one that another process made first.
static bool offer_key(const ServerKey *key, const char *path, Error *error) {
  char draft[PATH_SIZE];
  char line[KEY_TEXT_SIZE];
  text_format(draft, sizeof draft, "%s.XXXXXX", path);
  key_format(key->secret, line);
  line[KEY_TEXT_SIZE - 1] = '\n';
  int file = mkstemp(draft); // Mode 0600.
  if (file < 0)
    return error_set(error, "cannot save %s: %s", path, strerror(errno));
  errno = ENOSPC; // What a short write means.
  bool saved = write(file, line, sizeof line) == (ssize_t)sizeof line && fsync(file) == 0;
  if (saved && link(draft, path) != 0 && errno != EEXIST) // Some file systems have no hard links.
    saved = file_exists(path) || rename(draft, path) == 0;
  if (!saved)
    error_write(error, "cannot save %s: %s", path, strerror(errno));
  close(file);
  unlink(draft);
  return saved;
}

static void sync_folder(const char *folder) {
  int entry = open(folder, O_RDONLY);
  if (entry < 0)
    return;
  fsync(entry);
  close(entry);
}

bool server_key_load(ServerKey *key, const char *data_folder, Error *error) {
  server_key_make(key);
  if (!data_folder[0])
    return error_set(error, "there is no data folder to keep the server's key in");
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/" SERVER_KEY_FILE, data_folder);
  if (!file_exists(path)) {
    if (!folder_make(data_folder, error) || !offer_key(key, path, error))
      return false;
    sync_folder(data_folder);
  }
  return read_key(key, path, error);
}
