// A dedicated server's settings. One table reads them from flags, the environment and a file, and
// makes --help and docs/server-settings.md.
#pragma once

#include "common/options/options.h"
#include "common/os/folders.h"
#include "common/os/sockets.h"
#include "proto/link/address.h"
#include "proto/wire/records.h"

typedef enum LogFormat { LOG_AS_TEXT, LOG_AS_JSON } LogFormat;

typedef struct Config {
  char bind[64], http[64], web[64], public_address[256], web_url[PAGE_URL_SIZE];
  char data[PATH_SIZE], level[PATH_SIZE], file[PATH_SIZE];
  char password[PASSWORD_SIZE], password_file[PATH_SIZE];
  int32_t port, max_players, max_per_address, replay_megabytes;
  int32_t log_format, drain_seconds, claim_seconds, upnp_lease_seconds;
  bool refuse_levels, upnp;
  char name[SERVER_NAME_SIZE], motd[CHAT_SIZE];
  bool is_private, approve_levels;
  int32_t levels_per_player, level_megabytes, record_megabytes, backups_kept;
  double backup_hours;

  // Only `admin` has these.
  bool json;
  char duration[NAME_SIZE], reason[CHAT_SIZE];

  // These are derived from the settings above.
  bool data_is_default;
  Error warnings[OPTION_WARNINGS_MAX + 2]; // For the log.
  int warning_count;
  Endpoint http_endpoint; // Its `ip` is empty if there is to be no HTTP.
  Endpoint web_endpoint;  // Likewise.
  Address invite;         // Its host is empty, and its port 0, unless a setting gives them.
  int32_t sidecar;        // The port of Agones' sidecar, or 0.
} Config;

// Both exit by themselves for --help and for a bad setting.
void config_read(Config *config, const char *usage, int argc, char **argv);
// For a command that talks to a running server, and so needs only to find its data folder.
Arguments config_read_for_client(Config *config, const char *usage, bool is_admin, int argc,
                                 char **argv);

// Checks one config file, without opening any file that it names. The fuzzer uses it.
bool config_check_file(Config *config, const char *path, Error *error);

// Calls `warn` for each DRAGLINE_ variable that nothing reads.
void config_list_unknown_variables(void (*warn)(void *context, const char *name), void *context);
