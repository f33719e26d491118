// `admin` and `health`: the other end of the admin's socket.
#include <errno.h>
#include <event2/buffer.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/os/folders.h"
#include "server/service/commands.h"
#include "server/service/config.h"
#include "server/service/data_folder.h"
#include "server/service/orders.h"
#include "server/tools/tools.h"

enum { HEALTH_SECONDS = 3, ORDER_SECONDS = 10, BACKUP_SECONDS = 300 };

static bool exchange(const char *data, const char *line, int seconds, struct evbuffer *answer,
                     Error *error) {
  int socket = data_folder_connect(data, seconds, error);
  if (socket < 0)
    return false;
  ssize_t moved = send(socket, line, strlen(line), MSG_NOSIGNAL);
  while (moved > 0)
    moved = evbuffer_read(answer, socket, -1);
  bool timed_out = moved < 0 && errno == EAGAIN;
  close(socket);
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

static int call(const char *data, const char *name, const char *argument, int seconds) {
  char line[CALL_SIZE];
  Error error;
  text_format(line, sizeof line, "%s %s\n", name, argument);
  struct evbuffer *answer = evbuffer_new();
  int status = exchange(data, line, seconds, answer, &error)
                   ? print_answer(answer)
                   : program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s", error.text);
  evbuffer_free(answer);
  return status;
}

static void describe_orders(char *usage, size_t size) {
  text_copy(usage, size, "Usage: dragline-server admin [--data DIR] COMMAND...\n\nCommands:");
  for (const Order *order = orders; order->name; order++) {
    char form[NAME_SIZE];
    text_format(form, sizeof form, "%s %s", order->name, order->argument);
    text_format(usage + strlen(usage), size - strlen(usage), "\n  %-26s %s", form, order->help);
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

// The server's own working folder may be another.
static void make_absolute(char path[PATH_SIZE]) {
  char whole[PATH_SIZE];
  if (!path[0] || path[0] == '/' || !getcwd(whole, sizeof whole))
    return;
  text_append(whole, sizeof whole, "/");
  text_append(whole, sizeof whole, path);
  text_copy(path, PATH_SIZE, whole);
}

int command_admin(int argc, char **argv) {
  char usage[2048];
  char data[PATH_SIZE];
  describe_orders(usage, sizeof usage);
  Arguments arguments = config_read_data(data, usage, true, argc, argv);
  if (arguments.operand_count == 0)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "admin needs a command; see admin --help");

  char argument[PATH_SIZE];
  Error error;
  const Order *order =
      join_words(argument, arguments.operands + 1, arguments.operand_count - 1, &error)
          ? order_find(arguments.operands[0], argument, &error)
          : NULL;
  if (!order)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  bool is_backup = strcmp(order->name, "backup") == 0;
  if (is_backup)
    make_absolute(argument);
  return call(data, order->name, argument, is_backup ? BACKUP_SECONDS : ORDER_SECONDS);
}

int command_health(int argc, char **argv) {
  char data[PATH_SIZE];
  config_read_data(data,
                   "Usage: dragline-server health [--data DIR]\n\n"
                   "Exits with 0 if the server with that data folder is ticking.",
                   false, argc, argv);
  return call(data, "health", "", HEALTH_SECONDS);
}
