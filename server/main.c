// dragline-server: serves games, or runs one of the tools.
#include <string.h>

#include "common/base/text.h"
#include "common/base/version.h"
#include "common/system/clock.h"
#include "common/system/files.h"
#include "common/system/options.h"
#include "proto/link/secure_link.h"
#include "server/host/host.h"
#include "server/tools/tools.h"

enum { SPARE_PEERS = 32 }; // So that a full server can still say that it is.

typedef struct Options {
  char bind[64];
  int32_t port, max_players;
  char level[PATH_SIZE], data[PATH_SIZE];
} Options;

static const Field fields[] = {
    FIELD(1, Options, bind, .unit = "IP", .help = "The IPv4 address to listen on. Default: all."),
    FIELD(2, Options, port, .initial = {DEFAULT_PORT}, RANGE(0, UINT16_MAX),
          .help = "The UDP port; 0 picks a free one."),
    FIELD(3, Options, max_players, .initial = {256}, RANGE(1, LINK_MAX_PEERS - SPARE_PEERS),
          .help = "In all rooms together."),
    FIELD(4, Options, level, .unit = "LEVEL",
          .help = "For players who name none. Default: workbench."),
    FIELD(5, Options, data, .unit = "DIR", .help = "Where levels are saved."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static int serve(int argc, char **argv) {
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server [OPTION...]          host games\n"
               "       dragline-server check LEVEL...       say what is wrong with levels\n"
               "       dragline-server simulate LEVEL ...   run a level with no network\n"
               "       dragline-server generate ...        make a run of blades\n"
               "       dragline-server verify REPLAY         simulate a replay again\n"
               "       dragline-server reference            list every field of a level",
      .table = &table,
      .reads_environment = true,
  };
  Options options;
  options_parse(&command, &options, argc, argv);
  setvbuf(stdout, NULL, _IOLBF, 0);
  program_catch_stop();

  Error error;
  ServerKey key;
  server_key_load(&key, options.data, &error);
  int peers = options.max_players + SPARE_PEERS;
  Link *link =
      secure_link_listen(options.bind, &options.port, &key, (LinkLimits){peers, peers}, &error);
  if (!link)
    return program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s", error.text);
  HostConfig config = {.level = options.level[0] ? options.level : FIRST_LEVEL,
                       .max_players = options.max_players,
                       .data = options.data,
                       .log = stdout};
  Host *host = host_create(&config, link, &error);
  if (!host) {
    link_destroy(link);
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  }

  printf("%s %s listening on %s:%d (UDP)\n", SERVER_PROGRAM, DRAGLINE_VERSION,
         options.bind[0] ? options.bind : "0.0.0.0", options.port);
  while (!program_should_stop())
    clock_sleep_until(host_update(host, clock_now_us()));
  host_destroy(host);
  link_destroy(link);
  puts("stopped");
  return EXIT_DONE;
}

int main(int argc, char **argv) {
  static const char *const names[] = {"check", "simulate", "generate", "verify", "reference", NULL};
  static int (*const tools[])(int, char **) = {tool_check, tool_simulate, tool_generate,
                                               tool_verify, tool_reference};
  if (argc < 2 || argv[1][0] == '-')
    return serve(argc - 1, argv + 1);
  Error error;
  int tool = text_choose(argv[1], names, "command", &error);
  return tool < 0 ? program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text)
                  : tools[tool](argc - 2, argv + 2);
}
