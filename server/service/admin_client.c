// `admin` and `health`: the other end of the admin's socket.
#include <errno.h>
#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/local_socket.h"
#include "common/os/sockets.h"
#include "server/service/admin_commands.h"
#include "server/service/commands.h"
#include "server/service/config.h"
#include "server/tools/tools.h"

enum { HEALTH_SECONDS = 3, COMMAND_SECONDS = 10, SLOW_COMMAND_SECONDS = 300 };

static bool exchange(const char *data, const char *line, int seconds, struct evbuffer *answer,
                     Error *error) {
  int socket = local_socket_ask(data, line, seconds, error);
  if (socket < 0)
    return false;
  int moved;
  do
    moved = evbuffer_read(answer, socket, -1);
  while (moved > 0);
  bool timed_out = moved < 0 && errno == EAGAIN;
  socket_close(socket);
  if (timed_out)
    return error_set(error, "the server has not answered in %d s; its ticks may have stalled",
                     seconds);
  return (moved == 0 && evbuffer_get_length(answer) > 0) ||
         error_set(error, "the server hung up without an answer");
}

static int print_answer(struct evbuffer *answer) {
  evbuffer_add(answer, "", 1);
  const char *text = (const char *)evbuffer_pullup(answer, -1);
  int status = text[0] - '0';
  text++;
  if (status != EXIT_DONE)
    return program_fail(SERVER_PROGRAM, status == EXIT_BAD_INPUT ? status : EXIT_FAILED, "%.*s",
                        (int)strcspn(text, "\n"), text);
  fputs(text, stdout);
  return EXIT_DONE;
}

static int call(const char *data, const AdminRequest *request, int seconds) {
  char line[ADMIN_LINE_SIZE];
  Error error;
  admin_request_format(request, line);
  struct evbuffer *answer = evbuffer_new();
  int status = exchange(data, line, seconds, answer, &error)
                   ? print_answer(answer)
                   : program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s", error.text);
  evbuffer_free(answer);
  return status;
}

static void describe_commands(char *usage, size_t size) {
  text_copy(usage, size,
            "Usage: dragline-server admin [--data DIR] [--json] COMMAND...\n\nCommands:");
  for (const AdminCommand *command = admin_commands; command->name; command++) {
    char form[NAME_SIZE];
    text_format(form, sizeof form, "%s %s", command->name, command->argument);
    text_format(usage + strlen(usage), size - strlen(usage), "\n  %-26s %s", form, command->help);
  }
}

static bool join_words(char argument[PATH_SIZE], char **words, int count, Error *error) {
  argument[0] = '\0';
  for (int i = 0; i < count; i++) {
    if (strlen(argument) + strlen(words[i]) + 1 >= PATH_SIZE)
      return error_set(error, "the command is too long; the limit is %d bytes", PATH_SIZE - 2);
    text_append(argument, PATH_SIZE, i ? " " : "");
    text_append(argument, PATH_SIZE, words[i]);
  }
  return text_is_printable(argument) ||
         error_set(error, "a command must be one line of printable UTF-8 text");
}

static int back_up(const char *data, AdminRequest *request) {
  char *folder = request->argument;
  path_expand_home(folder, PATH_SIZE);
  path_make_absolute(folder); // The server's working folder may be another.
  int status = call(data, request, SLOW_COMMAND_SECONDS);

  // The server may see other files than this program does. Under systemd it has a /tmp of its own,
  // which is deleted when it stops.
  char database[PATH_SIZE];
  text_format(database, sizeof database, "%s/" DATABASE_FILE, folder);
  if (status == EXIT_DONE && folder[0] && !file_exists(database))
    return program_fail(
        SERVER_PROGRAM, EXIT_FAILED,
        "the backup is not in %s: the server has a private folder of that name, "
        "which may vanish when it stops. Give no folder, and copy the one it prints",
        folder);
  return status;
}

int command_admin(int argc, char **argv) {
  char usage[4096];
  describe_commands(usage, sizeof usage);
  Config config;
  Arguments arguments = config_read_for_client(&config, usage, true, argc, argv);
  if (arguments.operand_count == 0)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "admin needs a command; see admin --help");

  AdminRequest request = {.json = config.json};
  text_copy(request.command, sizeof request.command, arguments.operands[0]);
  text_copy(request.duration, sizeof request.duration, config.duration);
  text_copy(request.reason, sizeof request.reason, config.reason);
  Error error;
  const AdminCommand *command =
      join_words(request.argument, arguments.operands + 1, arguments.operand_count - 1, &error)
          ? admin_command_find(&request, &error)
          : NULL;
  if (!command)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  if (strcmp(command->name, "backup") == 0)
    return back_up(config.data, &request);
  bool is_slow = strcmp(command->name, "reload") == 0 || strcmp(command->name, "remove") == 0;
  return call(config.data, &request, is_slow ? SLOW_COMMAND_SECONDS : COMMAND_SECONDS);
}

int command_health(int argc, char **argv) {
  Config config;
  config_read_for_client(&config,
                         "Usage: dragline-server health [--data DIR]\n\n"
                         "Exits with 0 if the server with that data folder is ticking.",
                         false, argc, argv);
  return call(config.data, &(AdminRequest){.command = "health"}, HEALTH_SECONDS);
}
