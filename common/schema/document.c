// Builds the tree from libyaml's events, which lets it stop as soon as a limit is passed.
#include "common/schema/document.h"

#include <assert.h>
#include <string.h>
#include <yaml.h>

#include "common/base/text.h"

// The size of a node, for the limits. An alias counts as the whole node that it refers to.
typedef struct NodeCost {
  int nodes;
  size_t bytes;
} NodeCost;

typedef struct Anchor {
  const char *name;
  const Node *node;
  NodeCost cost;
} Anchor;

// A list or a mapping whose end has not yet been read.
typedef struct OpenNode {
  Node *node, *last;
  const char *key; // Read, and waiting for its value.
  int key_line;
  const char *anchor;
  NodeCost before; // The whole tree's, when this node began.
} OpenNode;

typedef struct TreeBuilder {
  Document *document;
  OpenNode open[DOCUMENT_MAX_DEPTH];
  int depth;
  NodeCost cost;
  Anchor anchors[DOCUMENT_MAX_ANCHORS];
  int anchor_count;
} TreeBuilder;

static const char *copy_trimmed(TreeBuilder *builder, const yaml_char_t *text) {
  if (!text)
    return NULL;
  const char *start = (const char *)text + strspn((const char *)text, " \t\n");
  size_t length = strlen(start);
  while (length > 0 && strchr(" \t\n", start[length - 1]))
    length--;
  return memcpy(arena_alloc(&builder->document->arena, length + 1, 1), start, length);
}

static bool add_anchor(TreeBuilder *builder, const char *anchor, const Node *node, NodeCost before,
                       Error *error) {
  if (!anchor)
    return true;
  if (builder->anchor_count == DOCUMENT_MAX_ANCHORS)
    return error_set(error, "too many anchors; the limit is %d", DOCUMENT_MAX_ANCHORS);
  builder->anchors[builder->anchor_count++] = (Anchor){
      anchor, node, {builder->cost.nodes - before.nodes, builder->cost.bytes - before.bytes}};
  return true;
}

static bool add_cost(TreeBuilder *builder, NodeCost more, Error *error) {
  builder->cost.nodes += more.nodes;
  builder->cost.bytes += more.bytes;
  if (builder->cost.nodes > DOCUMENT_MAX_NODES)
    return error_set(error, "too many values; the limit is %d", DOCUMENT_MAX_NODES);
  return builder->cost.bytes <= DOCUMENT_MAX_BYTES ||
         error_set(error, "too large with its aliases written out; the limit is %d MiB",
                   DOCUMENT_MAX_BYTES >> 20);
}

static bool accept_key(OpenNode *parent, const Node *key, Error *error) {
  if (key->type != NODE_SCALAR)
    return error_set(error, "a key must be a plain word");
  if (parent->node->count == DOCUMENT_MAX_KEYS)
    return error_set(error, "too many keys in one mapping; the limit is %d", DOCUMENT_MAX_KEYS);
  for (const Node *sibling = parent->node->first; sibling; sibling = sibling->next)
    if (text_same_name(sibling->key, key->text))
      return error_set(error, "%.40s: is given twice (first on line %d)", key->text, sibling->line);
  parent->key = key->text;
  parent->key_line = key->line;
  return true;
}

// Makes a node like `model` and hangs it in the tree.
static Node *add_node(TreeBuilder *builder, Node model, NodeCost cost, Error *error) {
  if (!add_cost(builder, cost, error))
    return NULL;
  Node *node = arena_alloc(&builder->document->arena, 1, sizeof *node);
  *node = model;
  node->key = NULL;
  node->next = NULL;
  if (builder->depth == 0) {
    if (builder->document->root->type == NODE_EMPTY)
      builder->document->root = node;
    else if (node->type != NODE_EMPTY) {
      error_write(error, "a second YAML document starts here; a file holds one");
      return NULL;
    }
    return node;
  }
  OpenNode *parent = &builder->open[builder->depth - 1];
  assert(parent->node);
  if (parent->node->type == NODE_MAP) {
    if (!parent->key)
      return accept_key(parent, node, error) ? node : NULL;
    node->key = parent->key;
    node->line = parent->key_line;
    parent->key = NULL;
  }
  if (parent->last)
    parent->last->next = node;
  else
    parent->node->first = node;
  parent->last = node;
  parent->node->count++;
  return node;
}

static bool add_scalar(TreeBuilder *builder, const yaml_event_t *event, int line, Error *error) {
  if (strlen((const char *)event->data.scalar.value) != event->data.scalar.length)
    return error_set(error, "text may not hold a zero byte");
  if (event->data.scalar.length > DOCUMENT_MAX_TEXT)
    return error_set(error, "a value is too long; the limit is %d bytes", DOCUMENT_MAX_TEXT);
  NodeCost before = builder->cost;
  const char *text = copy_trimmed(builder, event->data.scalar.value);
  bool empty = event->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
               (!text[0] || strcmp(text, "~") == 0 || text_same_name(text, "null"));
  Node *node = add_node(
      builder,
      (Node){.type = empty ? NODE_EMPTY : NODE_SCALAR, .line = line, .text = empty ? "" : text},
      (NodeCost){1, event->data.scalar.length}, error);
  return node &&
         add_anchor(builder, copy_trimmed(builder, event->data.scalar.anchor), node, before, error);
}

// An alias shares its anchor's children, so no chain of aliases can grow the tree.
static bool add_alias(TreeBuilder *builder, const char *name, int line, Error *error) {
  for (int i = builder->anchor_count - 1; i >= 0; i--)
    if (strcmp(builder->anchors[i].name, name) == 0) {
      assert(builder->anchors[i].node);
      Node copy = *builder->anchors[i].node;
      copy.line = line;
      return add_node(builder, copy, builder->anchors[i].cost, error) != NULL;
    }
  return error_set(error, "*%.40s names no earlier anchor", name);
}

static bool open_container(TreeBuilder *builder, NodeType type, const yaml_char_t *anchor, int line,
                           Error *error) {
  if (builder->depth == DOCUMENT_MAX_DEPTH)
    return error_set(error, "nested too deeply; the limit is %d levels", DOCUMENT_MAX_DEPTH);
  NodeCost before = builder->cost;
  Node *node = add_node(builder, (Node){.type = type, .line = line, .text = ""},
                        (NodeCost){.nodes = 1}, error);
  if (node)
    builder->open[builder->depth++] =
        (OpenNode){.node = node, .anchor = copy_trimmed(builder, anchor), .before = before};
  return node != NULL;
}

static bool has_key(const Node *map, const char *key) {
  const Node *node = map->first;
  while (node && !text_same_name(node->key, key))
    node = node->next;
  return node != NULL;
}

// YAML's merge key: `<<: *other` gives a mapping those of the other's entries that it lacks.
static bool apply_merge_key(TreeBuilder *builder, Node *map, Error *error) {
  Node **place = &map->first;
  while (*place && strcmp((*place)->key, "<<") != 0)
    place = &(*place)->next;
  const Node *merged = *place;
  if (!merged)
    return true;
  *place = merged->next;
  map->count--;

  bool is_list = merged->type == NODE_LIST;
  for (const Node *from = is_list ? merged->first : merged; from;
       from = is_list ? from->next : NULL) {
    if (from->type != NODE_MAP)
      return error_set(error, "<<: it takes a mapping, such as *name, or a list of them");
    for (const Node *entry = from->first; entry; entry = entry->next) {
      if (has_key(map, entry->key))
        continue;
      if (map->count++ == DOCUMENT_MAX_KEYS)
        return error_set(error, "too many keys in one mapping; the limit is %d", DOCUMENT_MAX_KEYS);
      Node *copy = arena_alloc(&builder->document->arena, 1, sizeof *copy);
      *copy = *entry;
      copy->line = merged->line;
      copy->next = *place;
      *place = copy;
      place = &copy->next;
    }
  }
  return true;
}

static bool close_container(TreeBuilder *builder, Error *error) {
  const OpenNode *open = &builder->open[--builder->depth];
  assert(open->node);
  return (open->node->type != NODE_MAP || apply_merge_key(builder, open->node, error)) &&
         add_anchor(builder, open->anchor, open->node, open->before, error);
}

static bool refuse_directives(Error *error) {
  return error_set(error, "too many %%TAG lines; the limit is %d", DOCUMENT_MAX_DIRECTIVES);
}

static bool take_event(TreeBuilder *builder, const yaml_event_t *event, int line, Error *error) {
  switch (event->type) {
  case YAML_DOCUMENT_START_EVENT:
    return event->data.document_start.tag_directives.end -
                   event->data.document_start.tag_directives.start <=
               DOCUMENT_MAX_DIRECTIVES ||
           refuse_directives(error);
  case YAML_SCALAR_EVENT:
    return add_scalar(builder, event, line, error);
  case YAML_ALIAS_EVENT:
    return add_alias(builder, (const char *)event->data.alias.anchor, line, error);
  case YAML_SEQUENCE_START_EVENT:
    return open_container(builder, NODE_LIST, event->data.sequence_start.anchor, line, error);
  case YAML_MAPPING_START_EVENT:
    return open_container(builder, NODE_MAP, event->data.mapping_start.anchor, line, error);
  case YAML_SEQUENCE_END_EVENT:
  case YAML_MAPPING_END_EVENT:
    return close_container(builder, error);
  default:
    return true;
  }
}

typedef struct ParserInput {
  const yaml_parser_t *parser;
  Source rest;
  bool is_stopped;
} ParserInput;

// libyaml takes quadratic time over %TAG lines, and makes no event until it has read them all. So
// their limit is enforced here, by cutting off its input.
static int feed_parser(void *context, unsigned char *buffer, size_t size, size_t *given) {
  ParserInput *feed = context;
  feed->is_stopped = feed->parser->tag_directives.top - feed->parser->tag_directives.start >
                     DOCUMENT_MAX_DIRECTIVES;
  *given = size < feed->rest.size ? size : feed->rest.size;
  if (*given > 0) {
    memcpy(buffer, feed->rest.text, *given);
    feed->rest.text += *given;
    feed->rest.size -= *given;
  }
  return !feed->is_stopped;
}

// Whether `part` is on that line, counted from 0. libyaml's own offsets are not in bytes.
static bool line_holds(Source source, size_t line, const char *part) {
  size_t length = strlen(part);
  for (size_t i = 0, here = 0; i + length <= source.size && here <= line;
       here += source.text[i++] == '\n')
    if (here == line && memcmp(source.text + i, part, length) == 0)
      return true;
  return false;
}

// Turns libyaml's error into ours, with a hint for the commonest mistakes. Always false.
static bool explain_syntax(const ParserInput *feed, Source source, Error *error) {
  const yaml_parser_t *parser = feed->parser;
  if (feed->is_stopped)
    return refuse_directives(error) || error_prefix(error, "%s:1: ", source.name);
  if (parser->error == YAML_READER_ERROR) {
    int line = 1;
    for (size_t i = 0; i < parser->problem_offset && i < source.size; i++)
      line += source.text[i] == '\n';
    return error_set(error, "%s:%d: %s; save the file as UTF-8 text", source.name, line,
                     parser->problem);
  }

  char context[128] = "";
  size_t at = parser->problem_mark.line;
  size_t before = at > 0 ? at - 1 : 0; // A key with no space after it runs on into the next line.
  if (parser->error == YAML_SCANNER_ERROR && line_holds(source, at, "\t"))
    text_copy(context, sizeof context, " (a tab: indent with spaces)");
  else if (line_holds(source, at, ":\u00a0") || line_holds(source, before, ":\u00a0"))
    text_copy(context, sizeof context, " (a no-break space after a colon: type a plain one)");
  else if (line_holds(source, at, ": #") || line_holds(source, before, ": #"))
    text_copy(context, sizeof context, " (a # starts a comment: write a colour without it)");
  else if (line_holds(source, at, ": {") && line_holds(source, at, "- "))
    text_copy(context, sizeof context, " (put quotes round text that starts with a brace)");
  else if (parser->problem && strstr(parser->problem, "mapping values are not allowed"))
    text_copy(context, sizeof context,
              " (put quotes round text that has a colon, or mend the indent)");
  else if (parser->context)
    text_format(context, sizeof context, " (%s that starts on line %zu)", parser->context,
                parser->context_mark.line + 1);
  return error_set(error, "%s:%zu: not valid YAML: %s%s", source.name,
                   parser->problem_mark.line + 1,
                   parser->problem ? parser->problem : "out of memory", context);
}

bool document_parse(Document *document, Source source, Error *error) {
  *document = (Document){.name = source.name};
  document->root = arena_alloc(&document->arena, 1, sizeof(Node));
  *document->root = (Node){.line = 1, .text = ""};
  if (source.size > DOCUMENT_MAX_BYTES)
    return error_set(error, "%s: too large; the limit is %d MiB", source.name,
                     DOCUMENT_MAX_BYTES >> 20);

  yaml_parser_t parser;
  if (!yaml_parser_initialize(&parser))
    return error_set(error, "%s: out of memory", source.name);
  ParserInput feed = {.parser = &parser, .rest = source};
  yaml_parser_set_input(&parser, feed_parser, &feed);
  TreeBuilder builder = {.document = document};
  bool ok = true;
  for (bool ended = false; ok && !ended;) {
    yaml_event_t event;
    if (!yaml_parser_parse(&parser, &event)) {
      ok = explain_syntax(&feed, source, error);
      break;
    }
    int line = (int)event.start_mark.line + 1;
    ok = take_event(&builder, &event, line, error) ||
         error_prefix(error, "%s:%d: ", source.name, line);
    ended = event.type == YAML_STREAM_END_EVENT;
    yaml_event_delete(&event);
  }
  yaml_parser_delete(&parser);
  return ok;
}

void document_release(Document *document) {
  arena_release(&document->arena);
}
