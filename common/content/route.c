#include "common/content/route.h"

#include "common/content/level_files.h"
#include "common/os/files.h"
#include "common/os/folders.h"

static const char *const condition_names[] = {"arrived",
                                              "past",
                                              "grounded",
                                              "airborne",
                                              "falling",
                                              "webbed",
                                              "launched",
                                              "riding",
                                              "carried",
                                              "taut",
                                              "window",
                                              "partner_near",
                                              "partner_past",
                                              "partner_grounded",
                                              "partner_webbed",
                                              "partner_free",
                                              "partner_braced",
                                              "partner_launched",
                                              "web",
                                              "braced",
                                              "bounced",
                                              "team_near",
                                              "tight",
                                              "wrapped",
                                              "hanging",
                                              NULL};

_Static_assert(COUNT_OF(condition_names) == CONDITION_COUNT + 1, "a name for each condition");

static const Field step_fields[] = {
    FIELD(1, RouteStep, to, ANY_PLACE),
    FIELD(2, RouteStep, on, .flags = FIELD_NAME),
    FIELD(3, RouteStep, fly, .initial = {false}),
    FIELD(4, RouteStep, hold, .choices = button_names, .flags = FIELD_SET),
    FIELD(5, RouteStep, tap, .choices = button_names, .flags = FIELD_SET),
    FIELD(6, RouteStep, aim, ANY_PLACE),
    FIELD(7, RouteStep, until, .choices = condition_names, .flags = FIELD_SET),
    FIELD(8, RouteStep, within, .initial = {0.4}, RANGE(0.05, 100)),
    FIELD(9, RouteStep, spot, ANY_PLACE),
    FIELD(10, RouteStep, spot_within, .initial = {2}, RANGE(0.05, 100)),
    FIELD(11, RouteStep, toward, .initial = {0, 0, 1}, RANGE(-1, 1)),
    FIELD(12, RouteStep, watch, .flags = FIELD_NAME),
    FIELD(13, RouteStep, reading, .flags = FIELD_NAME),
    FIELD(14, RouteStep, between, RANGE(-1e6, 1e6), .flags = FIELD_FLAT),
    FIELD(15, RouteStep, seconds, RANGE(0, 600)),
    FIELD(16, RouteStep, timeout, .initial = {20}, RANGE(0.1, 600)),
    FIELD(17, RouteStep, spread, RANGE(-100, 100)),
    FIELD(18, RouteStep, speed, RANGE(0, CHARACTER_MAX_SPEED)),
    FIELD(19, RouteStep, detour, .initial = {false}),
};
static const FieldTable step_table = FIELD_TABLE(RouteStep, step_fields);

static const Field section_fields[] = {FIELD(1, Section, from, .flags = FIELD_NAME)};
static const FieldTable section_table = FIELD_TABLE(Section, section_fields);

static bool expect_list(const Document *document, const Node *parent, const char *key, int most,
                        Error *error) {
  const Node *list = key ? node_find(parent, key) : parent;
  if (list && !document_expect(document, list, NODE_LIST, error))
    return false;
  if (list && list->count > 0 && list->count <= most)
    return true;
  error_write(error, "%s takes a list of 1 to %d", key ? key : "a seat", most);
  return document_blame(document, parent, error);
}

static bool read_steps(Route *route, const Document *document, const Node *list, RouteStep **steps,
                       Error *error) {
  if (!expect_list(document, list, NULL, ROUTE_MAX_STEPS, error))
    return false;
  RouteStep *step = *steps = arena_alloc(&route->arena, (size_t)list->count, sizeof **steps);
  for (const Node *node = list->first; node; node = node->next, step++) {
    if (!document_read(document, node, &(Binding){&step_table, step}, 1, NULL, error))
      return false;
    step->moves = node_find(node, "to") != NULL;
    step->line = node->line;
    if (step->watch[0])
      step->until |= 1 << UNTIL_WINDOW;
    if (!step->until && step->moves && step->seconds == 0)
      step->until = 1 << UNTIL_ARRIVED;
  }
  return true;
}

static bool read_shared_steps(Route *route, const Document *document, const Node *node,
                              Section *section, Error *error) {
  const Node *list = node_find(node, "everyone");
  if (node_find(node, "seats")) {
    error_write(error, "a section has either seats or everyone, not both");
    return document_blame(document, node, error);
  }
  if (!read_steps(route, document, list, &section->steps[0], error))
    return false;
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    section->steps[seat] = section->steps[0];
    section->step_counts[seat] = list->count;
  }
  return true;
}

static bool read_section(Route *route, const Document *document, const Node *node, Error *error) {
  static const char *const others[] = {"seats", "everyone", NULL};
  Section *section = &route->sections[route->count++];
  if (!document_read(document, node, &(Binding){&section_table, section}, 1, others, error))
    return false;
  section->line = node->line;
  if (node_find(node, "everyone"))
    return read_shared_steps(route, document, node, section, error);
  if (!expect_list(document, node, "seats", SEATS_MAX, error))
    return false;
  int seat = 0;
  for (const Node *list = node_find(node, "seats")->first; list; list = list->next, seat++) {
    if (!read_steps(route, document, list, &section->steps[seat], error))
      return false;
    section->step_counts[seat] = list->count;
  }
  return true;
}

static bool read_like_or_sections(Route *route, const Document *document, Error *error) {
  const Node *like = node_find(document->root, "like");
  if (like && !document_expect(document, like, NODE_SCALAR, error))
    return false;
  if (like && like->text[0]) {
    text_copy(route->like, NAME_SIZE, like->text);
    return true;
  }

  if (!expect_list(document, document->root, "sections", ROUTE_MAX_SECTIONS, error))
    return false;
  for (const Node *node = node_find(document->root, "sections")->first; node; node = node->next)
    if (!read_section(route, document, node, error))
      return false;
  return true;
}

bool route_parse(Route *route, Source source, Error *error) {
  static const char *const keys[] = {"format", "sections", "like", NULL};
  *route = (Route){0};
  route->sections = arena_alloc(&route->arena, ROUTE_MAX_SECTIONS, sizeof(Section));
  Document document;
  bool ok = document_parse(&document, source, error) &&
            document_check_format(&document, ROUTE_FORMAT, error) &&
            document_read(&document, document.root, NULL, 0, keys, error) &&
            read_like_or_sections(route, &document, error);
  document_release(&document);
  return ok;
}

static bool load_beside(Route *route, const char *level_path, Error *error) {
  char path[PATH_SIZE];
  Source source;

  // A user's own copy of a shipped level may have no route of its own.
  char shipped[PATH_SIZE];
  char name[NAME_SIZE];
  content_name_of(level_path, name);
  if (!content_find_companion(level_path, "route", path) && level_locate_shipped(name, shipped))
    content_find_companion(shipped, "route", path);

  if (!source_read(&source, path, error))
    return error_prefix(error, "bots need a route for this level: ");
  bool ok = route_parse(route, source, error);
  source_release(&source);
  return ok;
}

bool route_load(Route *route, const char *level_name_or_path, Error *error) {
  *route = (Route){0};
  char path[PATH_SIZE];
  if (!level_locate(level_name_or_path, path, error) || !load_beside(route, path, error))
    return false;
  if (!route->like[0])
    return true;

  char base[PATH_SIZE];
  bool is_found = level_locate_beside(path, route->like, base, error);
  route_release(route);
  return is_found && load_beside(route, base, error) &&
         (!route->like[0] ||
          error_set(error, "%s: its route is like one that is itself like another", path));
}

void route_release(Route *route) {
  arena_release(&route->arena);
  *route = (Route){0};
}

static bool has_id(const Level *level, const char *id, Error *error) {
  return !id[0] || level_find(level, id) ||
         error_set(error, "%s has no entity with the id '%s'", level->key, id);
}

bool route_step_fits(const RouteStep *step, const Level *level, Error *error) {
  return has_id(level, step->on, error) && has_id(level, step->watch, error);
}

bool route_fits(const Route *route, const Level *level, Error *error) {
  for (const Section *section = route->sections;
       section && section < route->sections + route->count; section++) {
    if (!has_id(level, section->from, error))
      return error_prefix(error, "route: from: ");
    for (int seat = 0; seat < SEATS_MAX; seat++)
      for (int i = 0; i < section->step_counts[seat]; i++) {
        const RouteStep *step = &section->steps[seat][i];
        if (!step->detour && !route_step_fits(step, level, error))
          return error_prefix(error, "route, line %d: ", step->line);
      }
  }
  return true;
}
