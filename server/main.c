// dragline-server: serves games, or runs one of the tools.
#include <string.h>

#include "common/base/choose.h"
#include "common/base/count.h"
#include "common/base/text.h"
#include "common/options/options.h"
#include "server/service/admin_commands.h"
#include "server/service/commands.h"
#include "server/tools/tools.h"

static const char USAGE[] =
    "Usage: dragline-server [OPTION...]          host games\n"
    "       dragline-server admin COMMAND...     control a running server\n"
    "       dragline-server health               say whether it is ticking\n"
    "       dragline-server settings             list these options as Markdown\n"
    "       dragline-server check LEVEL...       say what is wrong with levels\n"
    "       dragline-server simulate LEVEL ...   run a level with no network\n"
    "       dragline-server shortcuts LEVEL      search for ways to skip its sections\n"
    "       dragline-server generate ...         make a run of blades\n"
    "       dragline-server verify REPLAY        simulate a replay again\n"
    "       dragline-server reference            list every field of a level";

static const struct {
  const char *name;
  int (*run)(int argc, char **argv);
} commands[] = {
    {"admin", command_admin}, {"health", command_health},    {"settings", command_settings},
    {"check", tool_check},    {"simulate", tool_simulate},   {"generate", tool_generate},
    {"verify", tool_verify},  {"reference", tool_reference}, {"shortcuts", tool_shortcuts},
};

static bool is_admin_command(const char *word) {
  for (const AdminCommand *command = admin_commands; command->name; command++)
    if (text_same_name(word, command->name))
      return true;
  return false;
}

// `--data DIR admin status` is an easy slip. A word after a flag may be its value, so it is left.
static const char *misplaced_command(int argc, char **argv) {
  for (int i = 2; i < argc; i++)
    for (int command = 0; command < COUNT_OF(commands); command++)
      if (argv[i - 1][0] != '-' && strcmp(argv[i], commands[command].name) == 0)
        return argv[i];
  return NULL;
}

int main(int argc, char **argv) {
  if (argc < 2 || argv[1][0] == '-') {
    const char *late = misplaced_command(argc, argv);
    return late ? program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT,
                               "'%s' must come first, before any option", late)
                : command_serve(USAGE, argc - 1, argv + 1);
  }

  const char *names[COUNT_OF(commands) + 1] = {0};
  for (int i = 0; i < COUNT_OF(commands); i++)
    names[i] = commands[i].name;
  Error error;
  int chosen = text_choose(argv[1], names, "command", &error);
  if (chosen >= 0)
    return commands[chosen].run(argc - 2, argv + 2);
  if (is_admin_command(argv[1]))
    error_write(&error, "unknown command '%s'; try: dragline-server admin %s", argv[1], argv[1]);
  return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
}
