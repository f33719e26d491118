// Prints docs/level-reference.md from the field tables, so that it cannot go out of date.
#include <stdio.h>

#include "common/level/level.h"
#include "common/options/options.h"
#include "server/tools/protocol_reference.h"
#include "server/tools/tools.h"

static void print_table(const char *heading, const char *about, const FieldTable *table) {
  printf("\n%s\n\n%s\n\n| field | takes | default | meaning |\n|---|---|---|---|\n", heading,
         about);
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    char takes[256];
    char initial[64];
    field_describe(field, takes, sizeof takes);
    field_describe_default(field, initial, sizeof initial);
    printf("| `%s` | %s | %s | %s |\n", field->name, takes,
           field->flags & FIELD_REQUIRED ? "required" : initial, field->help);
  }
}

typedef struct Options {
  bool protocol;
} Options;

int tool_reference(int argc, char **argv) {
  static const Field fields[] = {
      FIELD(1, Options, protocol, .help = "Print the wire protocol's tags instead.")};
  static const FieldTable table = FIELD_TABLE(Options, fields);
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage = "Usage: dragline-server reference [--protocol]\n\nPrints every field that a level "
               "may have, as "
               "Markdown.",
      .table = &table,
  };
  Options options;
  options_parse(&command, &options, argc, argv);
  if (options.protocol) {
    protocol_reference_print();
    return EXIT_DONE;
  }

  puts("# Level reference\n\n`dragline-server reference` prints this page. [Making "
       "levels](levels.md) explains the file.");
  print_table("## The level", "Beside `seats`, `entities`, `props`, `environment` and `tuning`.",
              &level_info_table);
  print_table("## A seat", "Neighbours are tied together.", &seat_table);
  print_table("## Every entity", "Beside `kind`.", &root_table);
  for (int32_t number = 1; number < KIND_LIMIT; number++) {
    if (!kind_find(number))
      continue;
    char heading[64];
    snprintf(heading, sizeof heading, "### %s", kind_name(number));
    print_table(heading, kind_find(number)->help, &kind_find(number)->params);
  }
  print_table("## Environment",
              "Under `environment`: how the place looks and sounds. A colour that is `natural` is "
              "that of a dim, warm room.",
              &environment_table);
  print_table("## Tuning", "Under `tuning`. The server sends these to its clients.", &tuning_table);
  return EXIT_DONE;
}
