// Prints the tag tables of docs/protocol.md from the field tables.
#include "server/tools/protocol_reference.h"

#include <stdio.h>

#include "common/level/level.h"
#include "common/level/progress.h"
#include "common/motion/rope.h"
#include "proto/wire/record_tables.h"
#include "proto/wire/records.h"

enum { CHOICE_LISTS_MAX = 64 };

typedef struct NamedTable {
  const char *name;
  const FieldTable *table;
} NamedTable;

// Many fields share a list, so each is printed once, at the end.
typedef struct ChoiceLists {
  const Field *first_users[CHOICE_LISTS_MAX];
  int count;
} ChoiceLists;

static const NamedTable MESSAGE_RECORDS[] = {
    {"hello", &hello_table},
    {"refusal", &refusal_table},
    {"welcome", &welcome_table},
    {"about", &about_table},
    {"keep-alive", &keep_alive_table},
    {"seat", &seat_info_table},
    {"event", &event_table},
    {"request", &request_table},
    {"notice", &notice_table},
    {"server request", &server_request_table},
    {"listing", &listing_table},
    {"level summary", &level_summary_table},
    {"room summary", &room_summary_table},
    {"board", &board_table},
    {"board line", &board_line_table},
    {"player line", &player_line_table},
    {"upload", &upload_part_table},
    {"model", &packed_model_table},
    {"edit's extras", &edit_extras_table},
};

static const NamedTable LEVEL_RECORDS[] = {
    {"key", &level_key_table},
    {"info", &level_info_table},
    {"tuning", &tuning_table},
    {"a level's seat", &seat_table},
    {"root", &root_table},
    {"prop link", &prop_link_table},
    {"dialogue line", &dialogue_line_table},
    {"environment", &environment_table},
    {"blade run", &blade_run_spec_table},
};

static const NamedTable SNAPSHOT_RECORDS[] = {
    {"progress", &progress_table}, {"character", &character_table}, {"rope", &rope_table}};

static int number_choices(ChoiceLists *lists, const Field *field) {
  for (int i = 0; i < lists->count; i++)
    if (lists->first_users[i]->choices == field->choices)
      return i + 1;
  if (lists->count < CHOICE_LISTS_MAX)
    lists->first_users[lists->count++] = field;
  return lists->count;
}

static void print_field(const Field *field, bool with_help, ChoiceLists *lists) {
  static const char *const TYPES[] = {
      [FIELD_BOOL] = "bool",    [FIELD_INT] = "int",    [FIELD_LONG] = "int",
      [FIELD_REAL] = "real",    [FIELD_VEC] = "vector", [FIELD_TEXT] = "text",
      [FIELD_POINTS] = "points"};
  printf("%d `%s` ", field->tag, field->name);
  if (field->choices)
    printf("%s list %d", field->flags & FIELD_SET ? "a bit for each of" : "from",
           number_choices(lists, field));
  else
    fputs(TYPES[field->type], stdout);

  const double *initial = field->initial;
  if (field->type == FIELD_VEC && (initial[0] != 0 || initial[1] != 0 || initial[2] != 0))
    printf(" = [%.15g, %.15g, %.15g]", initial[0], initial[1], initial[2]);
  else if (initial[0] != 0 && !(field->flags & FIELD_NEW_RULE))
    printf(" = %.15g", initial[0]);
  if (with_help && field->help)
    printf(" (%s)", field->help);
}

static void print_fields(const FieldTable *table, bool with_help, ChoiceLists *lists) {
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    fputs(field > table->fields ? "; " : "", stdout);
    print_field(field, with_help, lists);
  }
}

static void print_records(const char *title, const NamedTable *records, int count, bool with_help,
                          ChoiceLists *lists) {
  printf("\n| %s | tags |\n|---|---|\n", title);
  for (int i = 0; i < count; i++) {
    printf("| %s | ", records[i].name);
    print_fields(records[i].table, with_help, lists);
    puts(" |");
  }
}

static void print_kinds(ChoiceLists *lists) {
  puts("\n| kind | params | state |\n|---|---|---|");
  for (int32_t number = 1; number < KIND_LIMIT; number++) {
    const Kind *kind = kind_find(number);
    if (!kind)
      continue;
    printf("| %d %s | ", number, kind_name(number));
    print_fields(&kind->params, false, lists);
    fputs(" | ", stdout);
    print_fields(&kind->state, false, lists);
    puts(" |");
  }
}

static void print_words(const char *const *words) {
  for (int i = 0; words[i]; i++)
    printf("%s%d %s", i > 0 ? ", " : "", i, words[i]);
  puts(" |");
}

void protocol_reference_print(void) {
  ChoiceLists lists = {0};
  print_records("record", MESSAGE_RECORDS, COUNT_OF(MESSAGE_RECORDS), true, &lists);
  print_records("part of a level", LEVEL_RECORDS, COUNT_OF(LEVEL_RECORDS), false, &lists);
  print_records("part of a snapshot", SNAPSHOT_RECORDS, COUNT_OF(SNAPSHOT_RECORDS), false, &lists);
  print_kinds(&lists);

  fputs("\n| list | values |\n|---|---|\n| an event's `type` | ", stdout);
  print_words(event_names);
  for (int i = 0; i < lists.count; i++) {
    printf("| %d, as for `%s` | ", i + 1, lists.first_users[i]->name);
    print_words(lists.first_users[i]->choices);
  }
}
