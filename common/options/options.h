// A command line, read into a struct by its field table. The same table makes --help.
#pragma once

#include "common/schema/field.h"

enum { EXIT_DONE = 0, EXIT_FAILED = 1, EXIT_BAD_INPUT = 2 };

enum { OPTION_WARNINGS_MAX = 8 };

typedef struct Command {
  const char *program;
  const char *usage; // The lines that --help prints above the options.
  const FieldTable *table;
  bool reads_environment; // Each option is also DRAGLINE_<NAME>; a flag beats it.
  bool takes_operands;    // After "--", every word is one.
  uint64_t secrets;       // A bit for each tag whose value no message may show.
} Command;

typedef struct Arguments {
  char **operands; // The words that were not options.
  int operand_count;
  uint64_t given;                      // A bit for each tag that was set.
  uint64_t flags;                      // Those of them that a flag set.
  Error warnings[OPTION_WARNINGS_MAX]; // About variables that are probably not what was meant.
  int warning_count;
} Arguments;

// `argv` starts after the program's or the subcommand's name. This exits by itself for --help,
// --version and bad usage.
Arguments options_parse(const Command *command, void *options, int argc, char **argv);

// Reads a YAML file whose keys are the options' names, and `format`. It sets those that are not
// yet given.
bool options_read_file(const Command *command, void *options, Arguments *arguments,
                       const char *path, int newest_format, Error *error);

static inline bool option_given(const Arguments *arguments, int tag) {
  return arguments->given >> tag & 1;
}

// Prints "program: reason" as one line on standard error, and returns `status`.
int program_fail(const char *program, int status, const char *format, ...) PRINTF_LIKE(3);
