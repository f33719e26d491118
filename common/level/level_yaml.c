#include "common/level/level_yaml.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/kinds/palette.h"
#include "common/level/level_finish.h"

// One placing of a prop: a named group of entities that the file defines once.
typedef struct PropUse {
  char prop[NAME_SIZE];
  int32_t color;
} PropUse;

static const Field prop_fields[] = {
    FIELD(1, PropUse, prop, .flags = FIELD_NAME | FIELD_REQUIRED),
    FIELD(2, PropUse, color, ANY_COLOR),
};
static const FieldTable prop_table = FIELD_TABLE(PropUse, prop_fields);

typedef struct Reader {
  const Document *document;
  Level *level;
  const LevelSources *sources;
  const Node *props;
  int prop_uses;
  int item_line;
  PropLink link; // For the next part of the prop that is being placed.
  Error *error;
} Reader;

// Where the entities of a prop go, and the colour of those that name none.
typedef struct Placement {
  Vec3 at;
  double yaw;
  int32_t color;
  int depth;
} Placement;

static bool read_entities(Reader *reader, const Node *list, Placement placement);

static bool blame(const Reader *reader, const Node *node) {
  return document_blame(reader->document, node, reader->error);
}

static bool place(const Reader *reader, const Node *node, Root *root, Placement placement) {
  if (placement.depth == 0)
    return true;
  Transform transform = transform_rotated(placement.at, (Vec3){0, placement.yaw, 0});
  root->yaw = fmod(root->yaw + placement.yaw, 360);
  return field_set_vec(fields_find_tag(&root_table, 2), root, transform_point(&transform, root->at),
                       reader->error) ||
         blame(reader, node_find(node, "at"));
}

static const Node *find_prop(const Reader *reader, const char *name) {
  const char *names[DOCUMENT_MAX_KEYS + 1] = {0};
  const Node *nodes[DOCUMENT_MAX_KEYS];
  int count = 0;
  for (const Node *node = reader->props ? reader->props->first : NULL; node; node = node->next) {
    nodes[count] = node;
    names[count++] = node->key;
  }
  int found = text_choose(name, names, "prop", reader->error);
  return found < 0 ? NULL : nodes[found];
}

static bool read_prop_use(Reader *reader, const Node *node, Placement outer) {
  Root root;
  PropUse use;
  const Binding bindings[] = {{&root_table, &root}, {&prop_table, &use}};
  if (!document_read(reader->document, node, bindings, COUNT_OF(bindings), NULL, reader->error) ||
      !place(reader, node, &root, outer))
    return false;
  const Node *parts = find_prop(reader, use.prop);
  if (!parts)
    return blame(reader, node_find(node, "prop"));
  if (outer.depth == PROP_MAX_DEPTH || ++reader->prop_uses > LEVEL_MAX_ENTITIES) {
    error_write(reader->error, "props may nest %d deep, and be placed %d times", PROP_MAX_DEPTH,
                LEVEL_MAX_ENTITIES);
    return blame(reader, node_find(node, "prop"));
  }
  if (outer.depth == 0) {
    reader->link = (PropLink){.at = root.at, .yaw = root.yaw, .color = use.color};
    text_copy(reader->link.prop, NAME_SIZE, use.prop);
  }
  return read_entities(
      reader, parts,
      (Placement){root.at, root.yaw, use.color ? use.color : outer.color, outer.depth + 1});
}

static void inherit_color(const Kind *kind, void *params, int32_t color) {
  for (int i = 0; i < kind->params.count; i++)
    if (kind->params.fields[i].flags & FIELD_COLOR)
      *(int32_t *)field_in(&kind->params.fields[i], params) = color;
}

static bool read_entity(Reader *reader, const Node *node, Placement placement) {
  static const char *const others[] = {"kind", NULL};
  if (!document_expect(reader->document, node, NODE_MAP, reader->error))
    return false;
  const Node *name = node_find(node, "kind");
  if (!name && node_find(node, "prop"))
    return read_prop_use(reader, node, placement);
  int32_t number = kind_choose(name ? name->text : "", reader->error);
  if (!name)
    error_write_before(reader->error, "kind: is missing: ");
  if (!name || !number)
    return blame(reader, name ? name : node);

  void *params;
  Entity *entity = level_add(reader->level, number, &params, reader->error);
  if (!entity)
    return blame(reader, node);
  entity->line = node->line;
  entity->item_line = reader->item_line;
  if (placement.depth > 0) {
    level_link(reader->level, entity, &reader->link);
    reader->link.part++;
  }
  const Binding bindings[] = {{&root_table, &entity->root}, {&kind_of(entity)->params, params}};
  if (!document_read(reader->document, node, bindings, COUNT_OF(bindings), others, reader->error))
    return false;
  if (placement.color && !node_find(node, "color"))
    inherit_color(kind_of(entity), params, placement.color);
  return place(reader, node, &entity->root, placement);
}

static bool read_entities(Reader *reader, const Node *list, Placement placement) {
  if (!document_expect(reader->document, list, NODE_LIST, reader->error))
    return false;
  for (const Node *node = list->first; node; node = node->next) {
    if (placement.depth == 0)
      reader->item_line = node->line;
    if (!read_entity(reader, node, placement))
      return false;
  }
  return true;
}

static bool read_seats(Reader *reader, const Node *list) {
  Level *level = reader->level;
  if (!list)
    return error_set(reader->error,
                     "%s:%d: seats: is missing; it takes a list of 1 to %d of {character, at}",
                     reader->document->name, reader->document->root->line, SEATS_MAX);
  if (!document_expect(reader->document, list, NODE_LIST, reader->error))
    return false;
  if (list->count < 1 || list->count > SEATS_MAX) {
    error_write(reader->error, "%d is not allowed; a level has 1 to %d", list->count, SEATS_MAX);
    return blame(reader, list);
  }
  for (const Node *node = list->first; node; node = node->next) {
    Seat *seat = &level->seats[level->seat_count++];
    seat->line = node->line;
    if (!document_read(reader->document, node, &(Binding){&seat_table, seat}, 1, NULL,
                       reader->error))
      return false;
  }
  return true;
}

static bool read_parts(Reader *reader) {
  const Document *document = reader->document;
  const Node *entities = node_find(document->root, "entities");
  reader->props = node_find(document->root, "props");
  return (!reader->props || document_expect(document, reader->props, NODE_MAP, reader->error)) &&
         (!entities || read_entities(reader, entities, (Placement){0}));
}

Level *level_parts_from_yaml(Source source, int newest, Error *error) {
  static const char *const keys[] = {"format", "entities", "props", NULL};
  Document document;
  Reader reader = {.document = &document, .level = level_create(), .error = error};
  if (!document_parse(&document, source, error) ||
      !document_check_format(&document, newest, error) ||
      !document_read(&document, document.root, NULL, 0, keys, error) || !read_parts(&reader)) {
    level_destroy(reader.level);
    reader.level = NULL;
  }
  document_release(&document);
  return reader.level;
}

// Starts the level as a copy of the one that it is `like`.
static bool copy_base(Reader *reader, const Node *like) {
  Level *level = reader->level;
  const LevelSources *sources = reader->sources;
  if (!sources || !sources->load_base) {
    error_write(reader->error, "it must name a level that is not itself like another");
    return blame(reader, like);
  }
  Level *base = sources->load_base(sources->context, like->text, reader->error);
  if (!base)
    return blame(reader, like);

  level->info = base->info;
  level->environment = base->environment;
  level->tuning = base->tuning;
  for (int i = 0, count = level->dialogue.count ? 0 : base->dialogue.count; i < count; i++)
    *dialogue_add(&level->dialogue, reader->error) = base->dialogue.lines[i];
  if (!node_find(reader->document->root, "seats")) {
    level->seat_count = base->seat_count;
    memcpy(level->seats, base->seats, sizeof level->seats);
  }
  for (const Entity *from = base->entities; from < base->entities + base->authored_count; from++) {
    void *params;
    Entity *entity = level_add(level, from->kind, &params, reader->error);
    entity->root = from->root;
    level_link(level, entity, from->link);
    entity->line = entity->item_line = like->line;
    memcpy(params, from->params, kind_of(from)->params.size);
  }
  level_destroy(base);
  return true;
}

// Sets the fields that the mapping gives, and leaves the others as they are. `map` may be NULL.
static bool read_over(const Reader *reader, const Node *map, const FieldTable *table, void *object,
                      const char *const *others) {
  void *given = memory_alloc(1, table->size);
  bool is_read = !map || document_read(reader->document, map, &(Binding){table, given}, 1, others,
                                       reader->error);
  for (const Field *field = table->fields; map && is_read && field < fields_end(table); field++)
    if (node_find(map, field->name))
      memcpy(field_in(field, object), field_of(field, given), field->size);
  free(given);
  return is_read;
}

static int line_of(const Node *map, const char *key) {
  return node_find(map, key) ? node_find(map, key)->line : map->line;
}

static bool read_level(Reader *reader) {
  static const char *const sections[] = {"seats",       "entities", "props", "tuning",
                                         "environment", "like",     NULL};
  const Document *document = reader->document;
  const Node *root = document->root;
  const Node *like = node_find(root, "like");
  Level *level = reader->level;
  Error *error = reader->error;
  bool read =
      document_check_format(document, LEVEL_FORMAT, error) && (!like || copy_base(reader, like)) &&
      read_over(reader, root, &level_info_table, &level->info, sections) &&
      read_over(reader, node_find(root, "tuning"), &tuning_table, &level->tuning, NULL) &&
      read_over(reader, node_find(root, "environment"), &environment_table, &level->environment,
                NULL) &&
      read_parts(reader) && (level->seat_count > 0 || read_seats(reader, node_find(root, "seats")));
  level->next_line = line_of(root, "next");
  level->medals_line = (int)real_max(line_of(root, "silver"), line_of(root, "bronze"));
  int line = 1;
  return read && ((level_add_model_solids(level, reader->sources ? &reader->sources->models : NULL,
                                          &line, error) &&
                   level_finish(level, &line, error)) ||
                  error_prefix(error, "%s:%d: ", document->name, line));
}

Level *level_from_yaml(Source source, const Source *dialogue, Error *error) {
  return level_from_yaml_with(source, dialogue, NULL, error);
}

Level *level_from_yaml_with(Source source, const Source *dialogue, const LevelSources *sources,
                            Error *error) {
  Document document;
  Reader reader = {
      .document = &document, .sources = sources, .level = level_create(), .error = error};
  if (!document_parse(&document, source, error) ||
      (dialogue && !dialogue_parse(&reader.level->dialogue, *dialogue, error)) ||
      !read_level(&reader)) {
    level_destroy(reader.level);
    reader.level = NULL;
  }
  document_release(&document);
  return reader.level;
}
