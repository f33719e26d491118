// The target that takes an admin's commands, one on each line, for a server with two players.
#include <event2/buffer.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "proto/link/memory_link.h"
#include "server/host/host.h"
#include "server/service/admin_commands.h"
#include "tests/fuzz/targets.h"
#include "tests/support/scratch.h"

enum { TICK_US = 16667, PLAYERS = 2, QUICK_LINES = 4 };

typedef struct Server {
  Link *link, *players[PLAYERS];
  Host *host;
  int64_t tick;
} Server;

static int last_status;

static void run_tick(Server *server) {
  host_update(server->host, ++server->tick * TICK_US);
}

static Server start_server(void) {
  static const Hello HELLOS[PLAYERS] = {
      {.version = PROTOCOL_VERSION, .name = "one", .seats = 1, .lobby = true},
      {.version = PROTOCOL_VERSION, .name = "two", .seats = 1, .lobby = true}};
  Error error;
  HostConfig config = {.level = fuzz_bare_level_path(), .max_players = 6, .waits_for_jobs = true};
  Server server = {.link = memory_link_listen(PLAYERS)};
  server.host = host_create(&config, server.link, &error);
  Encoder hello = {0};
  for (int i = 0; i < PLAYERS; i++) {
    link_dial(server.players[i] = memory_link_client(server.link));
    hello_encode(&hello, &HELLOS[i]);
    link_send(server.players[i], 0, DELIVER_RELIABLY, hello.bytes, hello.size);
  }
  encoder_release(&hello);
  run_tick(&server);
  return server;
}

static void stop_server(Server *server) {
  host_destroy(server->host);
  for (int i = 0; i < PLAYERS; i++)
    link_destroy(server->players[i]);
  link_destroy(server->link);
  *server = (Server){0};
}

static void end_call(AdminCall *call, int status) {
  last_status = status;
  fuzz_check(status >= 0 && status <= 2, "an exit status");
  call->end = NULL;
}

// Returns whether the command was carried out.
static bool run_command(Server *server, const char *line) {
  Error error;
  AdminRequest request = admin_request_parse(line);
  const AdminCommand *command = admin_command_find(&request, &error);
  if (command && strcmp(command->name, "backup") == 0) // It writes wherever the input says.
    return false;

  Metrics metrics = metrics_make(0);
  AdminTarget target = {server->host, &metrics, scratch_path("server"), "an invite", ""};
  AdminCall call = {&target, evbuffer_new(), end_call, request};
  admin_command_run(&call);
  bool has_run = call.end || last_status == EXIT_DONE;
  for (int i = 0; has_run && i < 2; i++)
    run_tick(server);
  fuzz_check(!call.end, "every command is answered");
  evbuffer_free(call.text);
  return has_run;
}

void fuzz_admin(const uint8_t *bytes, size_t size) {
  // Starting a server takes most of the time, so one serves until it has carried out a command.
  static Server server;
  if (!server.host)
    server = start_server();

  char *text = memcpy(memory_alloc(size + 1, 1), bytes, size);
  char *rest;
  char *line = strtok_r(text, "\n", &rest);
  bool has_changed = false;
  for (int count = 0; line && (fuzz_is_thorough || count < QUICK_LINES); count++) {
    has_changed |= run_command(&server, line);
    line = strtok_r(NULL, "\n", &rest);
  }
  free(text);
  if (has_changed)
    stop_server(&server);
}
