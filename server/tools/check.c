// `check`: loads levels, dialogue, routes and templates, and prints server/review's warnings.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/content/level_files.h"
#include "common/content/model_files.h"
#include "common/level/group.h"
#include "common/options/options.h"
#include "common/os/files.h"
#include "server/review/review.h"
#include "server/tools/tools.h"

typedef struct Options {
  bool strict;
} Options;

static const Field fields[] = {
    FIELD(1, Options, strict, .help = "Exit with 1 if there is a warning.")};
static const FieldTable table = FIELD_TABLE(Options, fields);

// The check of one file.
typedef struct Check {
  char paths[IN_ROUTE + 1][PATH_SIZE]; // By FindingFile.
  FileNames model_names, level_names;
  const char *models[FILE_NAMES_MAX + 1], *levels[FILE_NAMES_MAX + 1];
  KnownNames known;
  Findings findings;
  char summary[128];
} Check;

static void find_names(Check *check, const char *path) {
  model_list_for_level(path, &check->model_names);
  level_list_near(path, &check->level_names);
  file_names_point(&check->model_names, check->models);
  file_names_point(&check->level_names, check->levels);
  check->known = (KnownNames){check->models, check->levels};
}

// Where ".what" is in a name such as "x.what.yaml", in either letter case; or NULL.
static const char *find_companion_mark(const char *path, const char *what) {
  const char *ending = strrchr(path, '.');
  size_t length = strlen(what);
  char mark[NAME_SIZE] = "";
  if (ending && (size_t)(ending - path) > length)
    text_format(mark, sizeof mark, "%.*s", (int)length, ending - length);
  return text_same_name(mark, what) ? ending - length : NULL;
}

static bool check_dialogue(Check *check, const Source *source, Error *error) {
  Dialogue dialogue = {0};
  bool is_read = dialogue_parse(&dialogue, *source, error);
  if (is_read)
    review_dialogue(&dialogue, check->known, &check->findings);
  text_format(check->summary, sizeof check->summary, "%d lines of dialogue", dialogue.count);
  dialogue_release(&dialogue);
  return is_read;
}

// A route is checked against the level of its name, if there is one.
static bool check_route(Check *check, const Source *source, const char *mark, Error *error) {
  Route route;
  bool is_read = route_parse(&route, *source, error);
  char stem[PATH_SIZE];
  char name[NAME_SIZE];
  char path[PATH_SIZE];
  text_format(stem, sizeof stem, "%.*s.yaml", (int)(mark - source->name), source->name);
  content_name_of(stem, name);

  Error why;
  if (is_read && route.like[0] && !level_locate_beside(stem, route.like, path, &why))
    findings_add_line(&check->findings, IN_ROUTE, 1, "like: %s; mend the name", why.text);
  Level *level =
      is_read && level_locate_beside(stem, name, path, &why) ? level_load(path, &why) : NULL;
  if (level)
    review_route(&route, level, &check->findings);
  else if (is_read)
    findings_add_line(&check->findings, IN_ROUTE, 1,
                      "its ids were not checked, since %s; put a sound level beside it", why.text);
  text_format(check->summary, sizeof check->summary, "a route of %d sections", route.count);
  level_destroy(level);
  route_release(&route);
  return is_read;
}

// A level loads without its route, so a broken route is only a warning here.
static void check_route_beside(Check *check, const Level *level) {
  Source source = {0};
  Route route = {0};
  Error error;
  if (!content_find_companion(check->paths[IN_LEVEL], "route", check->paths[IN_ROUTE]))
    return;
  if (source_read(&source, check->paths[IN_ROUTE], &error) && route_parse(&route, source, &error))
    review_route(&route, level, &check->findings);
  else
    findings_add_line(&check->findings, IN_LEVEL, 1,
                      "bots cannot play it until its route is mended: %s", error.text);
  route_release(&route);
  source_release(&source);
}

static bool check_level(Check *check, Error *error) {
  Level *level = level_load(check->paths[IN_LEVEL], error);
  if (!level)
    return false;
  content_find_companion(check->paths[IN_LEVEL], "dialogue", check->paths[IN_DIALOGUE]);
  review_level(level, check->known, &check->findings);
  check_route_beside(check, level);
  text_format(check->summary, sizeof check->summary, "%d seats, %d entities", level->seat_count,
              level->authored_count);
  level_destroy(level);
  return true;
}

static bool check_template(Check *check, const Source *source, Error *error) {
  Edit group = {0};
  bool is_read = group_from_yaml(&group, *source, error);
  Level *parts = is_read ? level_parts_from_yaml(*source, TEMPLATE_FORMAT, error) : NULL;
  if (parts)
    review_template(parts, check->known, &check->findings);
  text_format(check->summary, sizeof check->summary,
              "a template of %d entities (a level has seats)", group.count);
  level_destroy(parts);
  edit_release(&group);
  return is_read;
}

// The server reads no meshes, so it can check only a model's collision shapes.
static bool check_model(Check *check, const Document *document, Error *error) {
  ModelSolids solids = {0};
  bool is_read = model_solids_read(document, &solids, error);
  text_format(check->summary, sizeof check->summary,
              "a model with %d collision shapes; only the game checks its parts", solids.count);
  return is_read;
}

static bool is_model(const Node *root) {
  return !node_find(root, "entities") && !node_find(root, "seats") &&
         (node_find(root, "parts") || node_find(root, "solids"));
}

// It has entities, and none of the keys that only a level has.
static bool is_template(const Node *root) {
  bool is_one = node_find(root, "entities");
  for (const Node *node = root->first; is_one && node; node = node->next)
    is_one = text_same_name(node->key, "entities") || text_same_name(node->key, "props") ||
             text_same_name(node->key, "format");
  return is_one;
}

// Levels, templates and models are named alike, so their keys tell them apart.
static bool check_by_keys(Check *check, const Source *source, Error *error) {
  Document document;
  bool is_parsed = document_parse(&document, *source, error);
  bool is_read;
  if (is_parsed && is_model(document.root))
    is_read = check_model(check, &document, error);
  else if (is_parsed && is_template(document.root))
    is_read = check_template(check, source, error);
  else
    is_read = check_level(check, error);
  document_release(&document);
  return is_read;
}

static bool check_file(Check *check, const char *name, Error *error) {
  char path[PATH_SIZE];
  Source source;
  if (!level_locate(name, path, error) || !source_read(&source, path, error))
    return false;
  for (int file = 0; file < COUNT_OF(check->paths); file++)
    text_copy(check->paths[file], PATH_SIZE, path);
  find_names(check, path);

  const char *route_mark = find_companion_mark(path, ".route");
  bool is_read;
  if (route_mark)
    is_read = check_route(check, &source, route_mark, error);
  else if (find_companion_mark(path, ".dialogue"))
    is_read = check_dialogue(check, &source, error);
  else
    is_read = check_by_keys(check, &source, error);
  source_release(&source);
  return is_read;
}

int tool_check(int argc, char **argv) {
  static const Command command = {
      .program = SERVER_PROGRAM,
      .usage =
          "Usage: dragline-server check [--strict] FILE...\n\n"
          "Says what is wrong with each level, dialogue, route, template or model, if anything.\n"
          "Exits with 2 if one cannot be read. What is only likely to be a mistake is a warning.",
      .table = &table,
      .takes_operands = true,
  };
  Options options;
  Arguments arguments = options_parse(&command, &options, argc, argv);
  if (arguments.operand_count == 0)
    return program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "check needs a LEVEL: a name or a file");

  int status = EXIT_DONE;
  for (int i = 0; i < arguments.operand_count; i++) {
    char *name = arguments.operands[i];
    Check *check = memory_alloc(1, sizeof *check);
    Error error;
    if (!check_file(check, name, &error)) {
      status = program_fail(SERVER_PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
      free(check);
      continue;
    }

    const Findings *findings = &check->findings;
    for (const Finding *finding = findings->at; finding < findings->at + findings->count;
         finding++) {
      text_make_printable(check->paths[finding->file]);
      fprintf(stderr, "%s:%d: warning: %s\n", check->paths[finding->file], finding->line,
              finding->text);
    }
    text_make_printable(name);
    printf("%s: ok, %s\n", name, check->summary);
    if (options.strict && findings->count > 0 && status == EXIT_DONE)
      status = EXIT_FAILED;
    free(check);
  }
  return status;
}
