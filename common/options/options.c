#include "common/options/options.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/base/version.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/schema/document.h"

enum { FLAG_SIZE = NAME_SIZE + 16 };

int program_fail(const char *program, int status, const char *format, ...) {
  char text[1024];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  text_make_printable(text);
  fprintf(stderr, "%s: %s\n", program, text);
  return status;
}

static void flag_name(char flag[FLAG_SIZE], const Field *field) {
  text_format(flag, FLAG_SIZE, "--%s", field->name);
  for (char *letter = flag; *letter; letter++)
    if (*letter == '_')
      *letter = '-';
}

static void print_help(const Command *command) {
  printf("%s\n\nOptions:\n", command->usage);
  for (const Field *field = command->table->fields; field < fields_end(command->table); field++) {
    char flag[FLAG_SIZE];
    char initial[64];
    flag_name(flag, field);
    if (field->type != FIELD_BOOL)
      text_format(flag + strlen(flag), sizeof flag - strlen(flag), " %s",
                  field->unit ? field->unit : "N");
    field_describe_default(field, initial, sizeof initial);
    printf("  %-26s %s", flag, field->help);
    printf(initial[0] && field->initial[0] != 0 ? " Default: %s.\n" : "\n", initial);
  }
  printf("  %-26s %s\n  %-26s %s\n", "--help", "Show this.", "--version", "Show the version.");
  if (command->reads_environment)
    puts("\nEach option is also DRAGLINE_<NAME> in the environment. A flag beats the environment.");
}

// A refusal quotes the bad value. For a secret, this replaces it with one that does not.
static void hide_secret(const Command *command, const Field *field, Error *error) {
  if (!(command->secrets >> field->tag & 1))
    return;
  char allowed[256];
  field_describe(field, allowed, sizeof allowed);
  error_write(error, "it takes %s", allowed);
}

static void expand_if_path(const Field *field, void *options) {
  if (field->flags & FIELD_PATH)
    path_expand_home(field_in(field, options), field->size);
}

static bool parse(const Command *command, const Field *field, void *options, const char *value,
                  Error *error) {
  if (field->flags & FIELD_ANY_TEXT) {
    char *text = field_in(field, options);
    text_copy(text, field->size, value);
    text_to_one_line(text);
    return true;
  }
  if (!field_parse(field, options, value, error)) {
    hide_secret(command, field, error);
    return false;
  }
  expand_if_path(field, options);
  return true;
}

static Error *add_warning(Arguments *arguments) {
  if (arguments->warning_count < OPTION_WARNINGS_MAX)
    arguments->warning_count++;
  return &arguments->warnings[arguments->warning_count - 1];
}

// Removes the carriage return and the quotes that an env file can leave on a value. Returns false
// if the variable is to be ignored: it is empty, or Kubernetes set it.
static bool clean_variable(const Field *field, const char *name, char *value,
                           Arguments *arguments) {
  size_t length = strlen(value);
  if (length > 0 && value[length - 1] == '\r') // From a file with CRLF line ends.
    value[--length] = '\0';

  if (field->type != FIELD_TEXT && text_is_service_link(value)) {
    error_write(add_warning(arguments),
                "%s is ignored: Kubernetes set it to %.60s, because a Service "
                "is called dragline",
                name, value);
    return false;
  }

  // Text with quotes round it may really be meant so, as a password might. A number cannot be.
  bool is_quoted = length >= 2 && strchr("\"'", value[0]) && value[length - 1] == value[0];
  if (is_quoted && field->type == FIELD_TEXT) {
    error_write(add_warning(arguments),
                "%s has quotes round it, and they count as part of it; "
                "remove them unless you mean that",
                name);
  } else if (is_quoted) {
    value[length - 1] = '\0';
    memmove(value, value + 1, length - 1);
  }
  return value[0] != '\0';
}

static bool read_environment(const Command *command, void *options, Arguments *arguments,
                             Error *error) {
  for (const Field *field = command->table->fields; field < fields_end(command->table); field++) {
    char name[FLAG_SIZE];
    text_format(name, sizeof name, "DRAGLINE_%s", field->name);
    for (char *letter = name; *letter; letter++)
      *letter = (char)toupper((unsigned char)*letter);
    if (!getenv(name) || option_given(arguments, field->tag))
      continue;

    char value[2 * PATH_SIZE];
    text_copy(value, sizeof value, getenv(name));
    if (!clean_variable(field, name, value, arguments))
      continue;
    if (!parse(command, field, options, value, error))
      return error_prefix(
          error, value[0] == '"' || value[0] == '\'' ? "%s (its quotes count): " : "%s: ", name);
    arguments->given |= UINT64_C(1) << field->tag;
  }
  return true;
}

static const Field *find_flag(const Command *command, const char *word, Error *error) {
  char flags[FIELDS_MAX][FLAG_SIZE];
  const char *names[FIELDS_MAX + 1] = {0};
  for (int i = 0; i < command->table->count; i++) {
    flag_name(flags[i], &command->table->fields[i]);
    names[i] = flags[i];
  }
  char typed[FLAG_SIZE];
  text_format(typed, sizeof typed, "%.*s", (int)strcspn(word, "="), word);
  int found = text_choose(typed, names, "option", error);
  return found < 0 ? NULL : &command->table->fields[found];
}

static bool read_flags(const Command *command, void *options, int argc, char **argv,
                       Arguments *arguments, Error *error) {
  bool only_operands = false;
  for (int i = 0; i < argc; i++) {
    const char *word = argv[i];
    if (!only_operands && command->takes_operands && strcmp(word, "--") == 0) {
      only_operands = true;
      continue;
    }
    if (only_operands || word[0] != '-' || !word[1]) {
      if (!command->takes_operands)
        return error_set(error, "unexpected '%.60s'; see --help", word);
      argv[arguments->operand_count++] = argv[i];
      continue;
    }
    const Field *field = find_flag(command, word, error);
    if (!field)
      return false;
    const char *value = strchr(word, '=');
    if (value)
      value++;
    else if (field->type == FIELD_BOOL)
      value = "true";
    else if (i + 1 < argc && strncmp(argv[i + 1], "--", 2) != 0)
      value = argv[++i];
    else
      return error_set(error, "%s needs a value", word);
    if (!parse(command, field, options, value, error))
      return error_prefix(error, "%.*s: ", (int)strcspn(word, "="), word);
    arguments->flags = arguments->given |= UINT64_C(1) << field->tag;
  }
  return true;
}

static bool check_required(const Command *command, const Arguments *arguments, Error *error) {
  for (const Field *field = command->table->fields; field < fields_end(command->table); field++)
    if (field->flags & FIELD_REQUIRED && !option_given(arguments, field->tag)) {
      char flag[FLAG_SIZE];
      flag_name(flag, field);
      return error_set(error, "%s is required; see --help", flag);
    }
  return true;
}

Arguments options_parse(const Command *command, void *options, int argc, char **argv) {
  for (int i = 0; i < argc && strcmp(argv[i], "--") != 0; i++) {
    if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
      print_help(command);
    else if (strcmp(argv[i], "--version") == 0)
      printf("%s %s\n", command->program, DRAGLINE_VERSION);
    else
      continue;
    exit(EXIT_DONE);
  }
  if (options)
    memset(options, 0, command->table->size); // Members that have no flag, too.
  fields_reset(command->table, options);
  Arguments arguments = {.operands = argv};
  Error error;
  if (!read_flags(command, options, argc, argv, &arguments, &error) ||
      (command->reads_environment && !read_environment(command, options, &arguments, &error)) ||
      !check_required(command, &arguments, &error))
    exit(program_fail(command->program, EXIT_BAD_INPUT, "%s", error.text));
  return arguments;
}

// A key that a flag or a variable overrides is still checked, by reading it into `spare`.
static bool read_keys(const Command *command, const Document *document, void *options, void *spare,
                      Arguments *arguments, Error *error) {
  const FieldTable *table = command->table;
  const char *names[FIELDS_MAX + 2] = {0};
  for (int i = 0; i < table->count; i++)
    names[i] = table->fields[i].name;
  names[table->count] = "format";
  for (const Node *node = document->root->first; node; node = node->next) {
    int key = text_choose(node->key, names, "key", error);
    if (key < 0)
      return error_prefix(error, "%s:%d: ", document->name, node->line);
    if (key == table->count)
      continue;
    const Field *field = &table->fields[key];

    // YAML takes a password that starts with # for a comment, which must not leave a server open.
    if (node->type == NODE_EMPTY && command->secrets >> field->tag & 1) {
      error_write(error, "it is empty; put it in quotes, or remove the line");
      return document_blame(document, node, error);
    }
    if (node->type == NODE_EMPTY && field->type == FIELD_TEXT)
      continue;
    if (!node_read(field, node, option_given(arguments, field->tag) ? spare : options, error)) {
      hide_secret(command, field, error);
      return document_blame(document, node, error);
    }
    expand_if_path(field, options);
    arguments->given |= UINT64_C(1) << field->tag;
  }
  return true;
}

bool options_read_file(const Command *command, void *options, Arguments *arguments,
                       const char *path, int newest_format, Error *error) {
  Source source;
  if (!source_read(&source, path, error))
    return false;
  Document document;
  void *spare = memory_alloc(1, command->table->size);
  bool read = document_parse(&document, source, error) &&
              (document.root->type == NODE_EMPTY ||
               (document_expect(&document, document.root, NODE_MAP, error) &&
                document_check_format(&document, newest_format, error) &&
                read_keys(command, &document, options, spare, arguments, error)));
  free(spare);
  document_release(&document);
  source_release(&source);
  return read;
}
