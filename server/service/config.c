#include "server/service/config.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/clock.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/process.h"
#include "proto/listen/listener.h"
#include "server/community/boards.h"
#include "server/host/host.h"
#include "server/levels/level_sharing.h"
#include "server/service/commands.h"
#include "server/tools/tools.h"

#define VARIABLE_PREFIX "DRAGLINE_"

enum { CONFIG_FORMAT = 1 };

enum { TAG_DATA = 1, TAG_FILE, TAG_PASSWORD, TAG_PASSWORD_FILE, TAG_MAX_PLAYERS };

static const char *const log_formats[] = {"text", "json", NULL};

// The settings that `admin` and `health` share with the server.
#define DATA_FIELDS                                                                                \
  FIELD(TAG_DATA, Config, data, .unit = "DIR", .flags = FIELD_PATH,                                \
        .help = "The server's own folder. Default: ~/.local/share/dragline."),                     \
      FIELD_AS(TAG_FILE, "config", Config, file, .unit = "FILE", .flags = FIELD_PATH,              \
               .help = "A YAML file of options, such as 'max_players: 64'.")

static const Field fields[] = {
    DATA_FIELDS,
    FIELD(21, Config, name, .unit = "TEXT", .help = "What players see the server as."),
    FIELD(22, Config, motd, .unit = "TEXT", .flags = FIELD_ANY_TEXT,
          .help = "The message of the day, shown to each player who joins."),
    FIELD(6, Config, bind, .unit = "IP", .help = "The IPv4 address to listen on. Default: all."),
    FIELD(7, Config, port, .initial = {DEFAULT_PORT}, RANGE(0, UINT16_MAX),
          .help = "The UDP port; 0 picks a free one."),
    FIELD(8, Config, public_address, .unit = "HOST",
          .help = "The host[:port] in the invite. Default: this machine's."),
    FIELD(17, Config, web, .unit = "IP:PORT",
          .help = "Let browsers play: serve the page (TCP) and its game (UDP) here. Default: off."),
    FIELD(18, Config, web_url, .unit = "URL",
          .help = "The page's address in the link, if a proxy serves it."),
    FIELD(19, Config, upnp, .help = "Have the home router forward the ports, by UPnP or NAT-PMP."),
    FIELD(20, Config, upnp_lease_seconds, .initial = {DEFAULT_LEASE_SECONDS}, RANGE(3, DAY_SECONDS),
          .help = "How long the router forwards them after a crash."),
    FIELD(TAG_PASSWORD, Config, password, .unit = "TEXT", .help = "Players must give this."),
    FIELD(TAG_PASSWORD_FILE, Config, password_file, .unit = "FILE", .flags = FIELD_PATH,
          .help = "Read the password from here."),
    FIELD_AS(23, "private", Config, is_private,
             .help = "Admit only the allow list, even while it is empty."),
    FIELD(TAG_MAX_PLAYERS, Config, max_players, .initial = {256}, RANGE(1, LINK_MAX_PEERS),
          .help = "In all rooms. If it is not set, a larger --max-per-address raises it."),
    FIELD(9, Config, max_per_address, .initial = {DEFAULT_PER_ADDRESS}, RANGE(1, 1000000),
          .help = "Connections from one address; its other limits scale with this."),
    FIELD(10, Config, level, .unit = "LEVEL", .flags = FIELD_PATH,
          .help = "For players who name none. Default: " FIRST_LEVEL "."),
    FIELD(11, Config, refuse_levels, .help = "Players may not save levels on this server."),
    FIELD(24, Config, approve_levels,
          .help = "Players' levels are listed only once they are approved."),
    FIELD(25, Config, levels_per_player, .initial = {DEFAULT_LEVELS_PER_PLAYER},
          RANGE(1, LEVEL_LIST_MAX), .help = "How many levels each player may share."),
    FIELD(26, Config, level_megabytes, .initial = {DEFAULT_LEVEL_MEGABYTES}, RANGE(1, 4000),
          .help = "How much memory may keep levels loaded while nobody plays them."),
    FIELD(27, Config, record_megabytes, .initial = {DEFAULT_RECORD_MEGABYTES}, RANGE(0, 1000000),
          .help = "The disk that the boards' replays may take; 0 keeps no boards."),
    FIELD(28, Config, backup_hours, RANGE(0, 24 * 365),
          .help = "Back up the data folder this often; 0 never does."),
    FIELD(29, Config, backups_kept, .initial = {7}, RANGE(1, 1000),
          .help = "How many of those backups stay."),
    FIELD(12, Config, replay_megabytes, .initial = {100}, RANGE(0, 1000000),
          .help = "The disk that recordings of runs may take; 0 records none."),
    FIELD(13, Config, http, .unit = "IP:PORT",
          .help = "Serve /healthz, /metrics, /status and /records here. Default: off."),
    FIELD(14, Config, log_format, .choices = log_formats, .unit = "text|json",
          .help = "Of the log, which goes to standard output."),
    FIELD(15, Config, drain_seconds, .initial = {3600}, RANGE(1, DAY_SECONDS),
          .help = "The longest that a drain waits for games to finish."),
    FIELD(16, Config, claim_seconds, .initial = {60}, RANGE(1, DAY_SECONDS),
          .help = "On Agones, how long an allocation waits for a player."),
};
static const FieldTable table = FIELD_TABLE(Config, fields);

static const Field health_fields[] = {DATA_FIELDS};
static const Field admin_fields[] = {
    DATA_FIELDS,
    FIELD(60, Config, json, .help = "Print the answer as JSON."),
    FIELD_AS(61, "for", Config, duration, .unit = "TIME",
             .help = "How long a ban lasts, such as 30m, 12h or 7d. Default: for ever."),
    FIELD(62, Config, reason, .unit = "TEXT", .help = "For a ban or a kick. The player sees it."),
};
static const FieldTable health_table = FIELD_TABLE(Config, health_fields);
static const FieldTable admin_table = FIELD_TABLE(Config, admin_fields);

static const Command server_command = {.program = SERVER_PROGRAM,
                                       .table = &table,
                                       .reads_environment = true,
                                       .secrets = UINT64_C(1) << TAG_PASSWORD};

static bool read_file(Config *config, Arguments *arguments, Error *error) {
  if (!config->file[0])
    return true;
  // So that a `config` key shows up as newly given.
  char path[PATH_SIZE];
  text_copy(path, sizeof path, config->file);
  arguments->given &= ~(UINT64_C(1) << TAG_FILE);
  if (!options_read_file(&server_command, config, arguments, path, CONFIG_FORMAT, error))
    return false;
  return !option_given(arguments, TAG_FILE) ||
         error_set(error, "%s: config: one file cannot name another", path);
}

static bool read_password_file(Config *config, Error *error) {
  Source source;
  if (!source_read(&source, config->password_file, error))
    return false;
  const char *text = source.text + byte_order_mark_length(source.text);
  size_t length = source.size - (size_t)(text - source.text);
  while (length > 0 && (text[length - 1] == '\n' || text[length - 1] == '\r'))
    length--;
  bool read = length > 0 &&
              field_set_text(fields_find_tag(&table, TAG_PASSWORD), config, text, length, error);
  source_release(&source);
  return read || error_set(error, "%s must hold one line of UTF-8 text, of 1 to %d bytes",
                           config->password_file, PASSWORD_SIZE - 1);
}

// The precedence of a setting's source: 3 for a flag, 2 for the environment, and 1 for the file.
static int rank_of(int tag, const Arguments *before_file) {
  return 1 + option_given(before_file, tag) + (int)(before_file->flags >> tag & 1);
}

// The password and its file are one setting, so the usual order decides between them.
static bool resolve_password(Config *config, const Arguments *before_file, Error *error) {
  int lead = rank_of(TAG_PASSWORD, before_file) - rank_of(TAG_PASSWORD_FILE, before_file);
  if (!config->password_file[0] || lead > 0)
    return true;
  if (lead == 0 && config->password[0])
    return error_set(error, "password and password_file are both set; give only one");
  return read_password_file(config, error) || error_prefix(error, "password_file: ");
}

static bool resolve_ip(char *text, size_t size, Error *error) {
  uint32_t address;
  if (text_same_name(text, "localhost"))
    text_copy(text, size, "127.0.0.1");
  return ip_parse(text, &address) ||
         error_set(error, "'%s' is not an IPv4 address, such as 127.0.0.1 or 0.0.0.0", text);
}

static bool resolve_endpoint(const char *text, Endpoint *endpoint, Error *error) {
  static const Field port_field = FIELD(1, Endpoint, port, RANGE(0, UINT16_MAX));
  char ip[64];
  text_copy(ip, sizeof ip, text);
  char *colon = strrchr(ip, ':');
  if (!colon || colon == ip)
    return error_set(error, "'%s' is not IP:PORT, such as 127.0.0.1:7461", text);
  *colon = '\0';
  if (!field_parse(&port_field, endpoint, colon + 1, error) || !resolve_ip(ip, sizeof ip, error))
    return false;
  text_copy(endpoint->ip, sizeof endpoint->ip, ip);
  return true;
}

static bool resolve_invite(Config *config, Error *error) {
  if (strpbrk(config->public_address, "/#"))
    return error_set(error, "'%s' is not host[:port]", config->public_address);
  if (!address_parse(&config->invite, config->public_address, error))
    return false;
  if (!strchr(config->public_address, ':'))
    config->invite.port = 0;
  return true;
}

static bool resolve_addresses(Config *config, Error *error) {
  static const Field sidecar_field = FIELD(1, Config, sidecar, RANGE(1, UINT16_MAX));
  const char *sidecar = getenv("AGONES_SDK_HTTP_PORT");
  if (config->bind[0] && !resolve_ip(config->bind, sizeof config->bind, error))
    return error_prefix(error, "bind: ");
  if (config->http[0] && !resolve_endpoint(config->http, &config->http_endpoint, error))
    return error_prefix(error, "http: ");
  if (config->web[0] && !resolve_endpoint(config->web, &config->web_endpoint, error))
    return error_prefix(error, "web: ");
  if (config->web_url[0] && !page_url_check(config->web_url, error))
    return error_prefix(error, "web_url: ");
  if (config->public_address[0] && !resolve_invite(config, error))
    return error_prefix(error, "public_address: ");
  if (sidecar && sidecar[0] && !field_parse(&sidecar_field, config, sidecar, error))
    return error_prefix(error, "AGONES_SDK_HTTP_PORT: ");
  return true;
}

// Version 0.1.0 took "~" for the name of a folder. A server that has its data there keeps it.
static void keep_literal_tilde(Config *config) {
  char home[PATH_SIZE] = "~";
  path_expand_home(home, sizeof home);
  if (strncmp(config->data, home, strlen(home)) != 0)
    return;
  char literal[PATH_SIZE];
  char old_key[PATH_SIZE];
  char new_key[PATH_SIZE];
  text_format(literal, sizeof literal, "./~%s", config->data + strlen(home));
  text_format(old_key, sizeof old_key, "%s/" SERVER_KEY_FILE, literal);
  text_format(new_key, sizeof new_key, "%s/" SERVER_KEY_FILE, config->data);
  if (!file_exists(old_key) || file_exists(new_key))
    return;

  error_write(&config->warnings[config->warning_count++],
              "using the data in %s, a folder that is really called ~; move it to %s", literal,
              config->data);
  text_copy(config->data, sizeof config->data, literal);
}

static bool resolve_data(Config *config, Error *error) {
  config->data_is_default = !config->data[0];
  if (config->data_is_default)
    user_path(config->data, USER_DATA, "");
  else
    keep_literal_tilde(config);
  return !file_exists(config->data) ||
         error_set(error, "data: %s is a file, not a folder", config->data);
}

void config_read(Config *config, const char *usage, int argc, char **argv) {
  Command command = server_command;
  command.usage = usage;
  const Arguments before_file = options_parse(&command, config, argc, argv);
  Arguments arguments = before_file;
  Error error;
  if (!read_file(config, &arguments, &error) || !resolve_password(config, &before_file, &error) ||
      !resolve_addresses(config, &error) || !resolve_data(config, &error))
    exit(program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text));

  for (int i = 0; i < arguments.warning_count; i++)
    config->warnings[config->warning_count++] = arguments.warnings[i];
  if (option_given(&arguments, TAG_PASSWORD) && !config->password[0])
    error_write(&config->warnings[config->warning_count++],
                "the password is empty, so anyone can join");
  if (!config->level[0])
    text_copy(config->level, sizeof config->level, FIRST_LEVEL);
  if (!option_given(&arguments, TAG_MAX_PLAYERS) && config->max_players < config->max_per_address)
    config->max_players =
        config->max_per_address < LINK_MAX_PEERS ? config->max_per_address : LINK_MAX_PEERS;
}

bool config_check_file(Config *config, const char *path, Error *error) {
  *config = (Config){0};
  fields_reset(&table, config);
  text_copy(config->file, sizeof config->file, path);
  return read_file(config, &(Arguments){0}, error) && resolve_addresses(config, error);
}

Arguments config_read_for_client(Config *config, const char *usage, bool is_admin, int argc,
                                 char **argv) {
  const Command command = {.program = SERVER_PROGRAM,
                           .usage = usage,
                           .table = is_admin ? &admin_table : &health_table,
                           .reads_environment = true,
                           .takes_operands = is_admin};
  *config = (Config){0};
  Arguments arguments = options_parse(&command, config, argc, argv);
  Error error;
  if ((!config->data[0] && !read_file(config, &arguments, &error)) || !resolve_data(config, &error))
    exit(program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text));
  return arguments;
}

static bool is_known_variable(const char *name) {
  static const char *const others[] = {"assets", "lan"};
  for (int i = 0; i < COUNT_OF(others); i++)
    if (text_same_name(name, others[i]))
      return true;
  for (int i = 0; i < table.count; i++)
    if (text_same_name(name, fields[i].name))
      return true;
  return false;
}

void config_list_unknown_variables(void (*warn)(void *context, const char *name), void *context) {
  for (char *const *variable = process_environment(); *variable; variable++) {
    char name[2 * NAME_SIZE];
    text_format(name, sizeof name, "%.*s", (int)strcspn(*variable, "="), *variable);
    if (strncmp(name, VARIABLE_PREFIX, strlen(VARIABLE_PREFIX)) == 0 &&
        !is_known_variable(name + strlen(VARIABLE_PREFIX)))
      warn(context, name);
  }
}

static void print_settings(void) {
  puts(
      "# Server settings\n\n"
      "`dragline-server settings` prints this page. [Hosting](hosting.md) explains them.\n\n"
      "The key `max_players` in the config file is `DRAGLINE_MAX_PLAYERS` in the environment, and\n"
      "`--max-players` as a flag. A flag beats the environment, which beats the file.\n\n"
      "| key | takes | default | meaning |\n|---|---|---|---|");
  for (const Field *field = fields; field < fields + table.count; field++) {
    char takes[256];
    char initial[64];
    field_describe(field, takes, sizeof takes);
    field_describe_default(field, initial, sizeof initial);
    printf("| `%s` | %s | %s | %s |\n", field->name,
           field->type == FIELD_TEXT ? field->unit : takes, initial, field->help);
  }
}

int command_settings(int argc, char **argv) {
  static const FieldTable no_options = {0};
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage =
          "Usage: dragline-server settings\n\nPrints every setting of the server, as Markdown.",
      .table = &no_options,
  };
  options_parse(&command, NULL, argc, argv);
  print_settings();
  return EXIT_DONE;
}
