// From a document's mappings to structs, with messages that give file, line and field.
#include <assert.h>

#include "common/base/choose.h"
#include "common/base/text.h"
#include "common/schema/document.h"

enum { KEYS_MAX = 2 * FIELDS_MAX, CHOICES_MAX = 64 };

const Node *node_find(const Node *map, const char *key) {
  for (const Node *node = map->type == NODE_MAP ? map->first : NULL; node; node = node->next)
    if (text_same_name(node->key, key))
      return node->type == NODE_EMPTY ? NULL : node;
  return NULL;
}

bool document_blame(const Document *document, const Node *node, Error *error) {
  if (node->key)
    error_write_before(error, "%.40s: ", node->key);
  return error_prefix(error, "%s:%d: ", document->name, node->line);
}

bool document_expect(const Document *document, const Node *node, NodeType type, Error *error) {
  static const char *const words[] = {[NODE_EMPTY] = "nothing",
                                      [NODE_SCALAR] = "a single value",
                                      [NODE_LIST] = "a list",
                                      [NODE_MAP] = "a mapping of 'field: value'"};
  if (node->type == type || (node->type == NODE_EMPTY && type == NODE_LIST))
    return true;
  error_write(error, "expected %s, but found %s", words[type], words[node->type]);
  return document_blame(document, node, error);
}

bool document_check_format(const Document *document, int newest, Error *error) {
  const Node *node = node_find(document->root, "format");
  double format;
  if (!node || (text_to_real(node->text, &format) && format >= 1 && format <= newest &&
                format == floor(format)))
    return true;
  error_write(error, "'%.20s' is not allowed; the newest format that this version reads is %d",
              node->text, newest);
  return document_blame(document, node, error);
}

static bool refuse_shape(const Field *field, Error *error) {
  char allowed[256];
  field_describe(field, allowed, sizeof allowed);
  return error_set(error, "has the wrong form; it takes %s%s", allowed,
                   field->flags & FIELD_COLOR ? ". A # starts a comment, so leave it out" : "");
}

static bool read_vector(const Field *field, const Node *list, Vec3 *vector, Error *error) {
  bool flat = field->flags & FIELD_FLAT;
  if (list->type != NODE_LIST || list->count != (flat ? 2 : 3))
    return refuse_shape(field, error);
  double parts[3] = {0};
  int i = 0;
  for (const Node *part = list->first; part; part = part->next)
    if (!text_to_real(part->text, &parts[i++])) {
      refuse_shape(field, error);
      return error_prefix(error, "'%.40s' is not a number, so it ", part->text);
    }
  *vector = flat ? (Vec3){parts[0], 0, parts[1]} : (Vec3){parts[0], parts[1], parts[2]};
  return true;
}

bool node_read(const Field *field, const Node *node, void *object, Error *error) {
  Vec3 vector;
  if (field->type == FIELD_VEC)
    return read_vector(field, node, &vector, error) && field_set_vec(field, object, vector, error);
  if (node->type == NODE_SCALAR)
    return field_parse(field, object, node->text, error);
  if (node->type != NODE_LIST || !(field->type == FIELD_POINTS || field->flags & FIELD_SET))
    return refuse_shape(field, error);
  if (field->flags & FIELD_SET && node->count > CHOICES_MAX)
    return error_set(error, "the list is too long; the limit is %d", CHOICES_MAX);
  for (const Node *item = node->first; item; item = item->next) {
    bool ok = field->type == FIELD_POINTS ? read_vector(field, item, &vector, error) &&
                                                field_add_point(field, object, vector, error)
                                          : field_parse(field, object, item->text, error);
    if (!ok)
      return false;
  }
  return true;
}

bool document_read(const Document *document, const Node *map, const Binding *bindings,
                   int binding_count, const char *const *others, Error *error) {
  if (!document_expect(document, map, NODE_MAP, error))
    return false;

  // List the keys that are allowed, and set every field to its default.
  const char *names[KEYS_MAX + 1] = {0};
  const Field *fields[KEYS_MAX] = {0};
  void *objects[KEYS_MAX] = {0};
  int count = 0;
  for (; others && others[count]; count++)
    names[count] = others[count];
  for (int index = 0; index < binding_count; index++) {
    const Binding *binding = &bindings[index];
    fields_reset(binding->table, binding->object);
    for (int i = 0; i < binding->table->count; i++, count++) {
      assert(count < KEYS_MAX);
      fields[count] = &binding->table->fields[i];
      names[count] = fields[count]->name;
      objects[count] = binding->object;
    }
  }

  // Read the keys that are given.
  for (const Node *node = map->first; node; node = node->next) {
    int key = text_choose(node->key, names, "field", error);
    if (key < 0)
      return error_prefix(error, "%s:%d: ", document->name, node->line);
    if (!fields[key])
      continue;
    bool needs_value = fields[key]->type != FIELD_TEXT && !(fields[key]->flags & FIELD_SET);
    if ((node->type != NODE_EMPTY || needs_value) &&
        !node_read(fields[key], node, objects[key], error))
      return document_blame(document, node, error);
  }

  // Check that none that is required was left out.
  for (int key = 0; key < count; key++)
    if (fields[key] && fields[key]->flags & FIELD_REQUIRED && !node_find(map, names[key])) {
      char allowed[256];
      field_describe(fields[key], allowed, sizeof allowed);
      return error_set(error, "%s:%d: %s: is missing; it takes %s", document->name, map->line,
                       names[key], allowed);
    }
  return true;
}
