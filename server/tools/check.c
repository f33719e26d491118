#include <stdio.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/level/level_check.h"
#include "common/options/options.h"
#include "server/tools/tools.h"

static void print_warning(void *name, int line, const char *text) {
  fprintf(stderr, "%s:%d: warning: %s\n", (const char *)name, line, text);
}

int tool_check(int argc, char **argv) {
  static const FieldTable no_options = {0};
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server check LEVEL...\n\nSays what is wrong with each level, if "
               "anything.",
      .table = &no_options,
      .takes_operands = true,
  };
  Arguments arguments = options_parse(&command, NULL, argc, argv);
  if (arguments.operand_count == 0)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "check needs a LEVEL: a name or a file");

  int status = EXIT_DONE;
  for (int i = 0; i < arguments.operand_count; i++) {
    char *name = arguments.operands[i];
    Error error;
    Level *level = level_load(name, &error);
    if (!level) {
      status = program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
      continue;
    }
    text_make_printable(name);
    level_warn(level, print_warning, name);
    printf("%s: ok, %d seats, %d entities\n", name, level->seat_count, level->authored_count);
    level_destroy(level);
  }
  return status;
}
