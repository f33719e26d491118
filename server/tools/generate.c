// `generate`: prints a blade run as a level.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/options/options.h"
#include "common/os/folders.h"
#include "server/generator/blade_run.h"
#include "server/tools/tools.h"

typedef struct Options {
  BladeRunSpec spec;
  char solution[PATH_SIZE];
} Options;

// Tick 0 is in the middle of a way, so the sprint starts at once.
static bool write_solution(const char *path) {
  FILE *file = fopen(path, "w");
  if (!file)
    return false;
  bool written =
      fputs("- {tick: 0, seat: 0, move: [0, 1]}\n- {tick: 0, seat: 1, move: [0, 1]}\n", file) >= 0;
  return fclose(file) == 0 && written;
}

int tool_generate(int argc, char **argv) {
  static const Field fields[] = {
      BLADE_RUN_SPEC_FIELDS(Options, spec.),
      FIELD(9, Options, solution, .unit = "TAPE", .flags = FIELD_PATH,
            .help = "Write a tape that reaches the finish."),
  };
  static const FieldTable table = FIELD_TABLE(Options, fields);
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server generate --blades N --ways K [--one-way] --seed S "
               "[--solution TAPE]\n\nPrints a level: a row of blades that lets a sprint through at "
               "just K moments of its cycle.",
      .table = &table,
  };
  Options options;
  options_parse(&command, &options, argc, argv);
  Writer yaml = {0};
  Error error;
  int status = EXIT_DONE;
  if (!blade_run_generate(&options.spec, NULL, &yaml, &error))
    status = program_fail(SERVER_PROGRAM, EXIT_FAILED, "%s", error.text);
  else if (options.solution[0] && !write_solution(options.solution))
    status = program_fail(SERVER_PROGRAM, EXIT_FAILED, "--solution: %s: %s", options.solution,
                          strerror(errno));
  else if (fputs(yaml.text, stdout) < 0 || fflush(stdout) != 0)
    status =
        program_fail(SERVER_PROGRAM, EXIT_FAILED, "cannot write the level: %s", strerror(errno));
  free(yaml.text);
  return status;
}
