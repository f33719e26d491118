#include "proto/link/trust.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/schema/writer.h"

// Each line after this one is "host:port key".
static const char HEADER[] = "dragline known servers, format 1";

typedef struct KnownServers {
  char key[KEY_TEXT_SIZE]; // The one remembered for the server in question, or empty.
  Writer others;           // The file without that server's line.
} KnownServers;

static bool read_known(KnownServers *known, const char *path, const char *prefix, Error *error) {
  writer_add(&known->others, "%s\n", HEADER);
  Source source;
  if (!file_exists(path))
    return true;
  if (!source_read(&source, path, error))
    return false;
  char *rest;
  char *line = strtok_r((char *)source.text, "\r\n", &rest);
  bool ok = !line || strcmp(line, HEADER) == 0 ||
            error_set(error, "%s is damaged, or from a newer version of the game", path);
  while (ok && line && (line = strtok_r(NULL, "\r\n", &rest))) {
    if (strncmp(line, prefix, strlen(prefix)) == 0)
      text_copy(known->key, sizeof known->key, line + strlen(prefix));
    else
      writer_add(&known->others, "%s\n", line);
  }
  source_release(&source);
  return ok;
}

static Trust check_known_servers(KnownServers *known, const Address *address, const char *shown_key,
                                 Error *error) {
  char path[PATH_SIZE];
  char prefix[ADDRESS_SIZE];
  user_path(path, USER_CONFIG, "known_servers");
  text_format(prefix, sizeof prefix, "%s:%d ", address->host, address->port);
  if (!read_known(known, path, prefix, error)) {
    if (address->key[0])
      return TRUST_NOT_REMEMBERED;
    error_write_before(error, "can be joined only by an invite, since its key cannot be checked: ");
    return TRUST_REFUSED;
  }
  if (strcmp(known->key, shown_key) == 0)
    return TRUST_ACCEPTED;
  if (known->key[0] && !address->key[0]) {
    error_write(error,
                "has another key than last time: it was set up afresh, or someone is posing as it. "
                "To accept the new key, join once by a new invite from its host, or delete the "
                "server's line in %s",
                path);
    return TRUST_REFUSED;
  }
  writer_add(&known->others, "%s%s\n", prefix, shown_key);
  return file_save(path, known->others.text, (size_t)known->others.size, error)
             ? TRUST_ACCEPTED
             : TRUST_NOT_REMEMBERED;
}

Trust trust_server(const Address *address, const char *shown_key, bool remember, Error *error) {
  if (address->key[0] && strcmp(address->key, shown_key) != 0) {
    error_write(error, "has another key than the one in the invite: it was set up afresh, or "
                       "someone is posing as it. Ask its host for a new invite");
    return TRUST_REFUSED;
  }
  if (!remember)
    return TRUST_ACCEPTED;
  KnownServers known = {0};
  Trust trust = check_known_servers(&known, address, shown_key, error);
  free(known.others.text);
  return trust;
}

bool server_check_key(ServerCheck *check, Link *link, const uint8_t key[KEY_BYTES]) {
  char shown[KEY_TEXT_SIZE];
  key_format(key, shown);
  if (strcmp(shown, check->accepted_key) == 0)
    return true;
  if (check->accepted_key[0]) {
    link->failure = "came back with another key, so it may not be the same server; join it afresh";
    return false;
  }
  Trust trust = trust_server(&check->address, shown, check->remembers, &check->failure);
  if (trust == TRUST_REFUSED) {
    link->failure = check->failure.text;
    return false;
  }
  if (trust == TRUST_NOT_REMEMBERED) {
    check->warning = check->failure;
    link->warning = check->warning.text;
  }
  text_copy(check->accepted_key, KEY_TEXT_SIZE, shown);
  link->server_key = check->accepted_key;
  return true;
}

// A player who is coming back keeps trying: their own dead connection may be what is in the way.
void server_check_rejection(const ServerCheck *check, Link *link, RejectReason why) {
  if (check->accepted_key[0])
    return;
  if (why == REJECT_FULL)
    link->failure = "is full; try again later";
  else if (why == REJECT_CROWDED_ADDRESS)
    link->failure =
        "has too many connections from this address; its host can raise --max-per-address";
}
