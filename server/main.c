// dragline-server: serves games, or runs one of the tools.
#include "common/base/choose.h"
#include "common/base/count.h"
#include "common/options/options.h"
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

int main(int argc, char **argv) {
  if (argc < 2 || argv[1][0] == '-')
    return command_serve(USAGE, argc - 1, argv + 1);
  const char *names[COUNT_OF(commands) + 1] = {0};
  for (int i = 0; i < COUNT_OF(commands); i++)
    names[i] = commands[i].name;
  Error error;
  int chosen = text_choose(argv[1], names, "command", &error);
  return chosen < 0 ? program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text)
                    : commands[chosen].run(argc - 2, argv + 2);
}
