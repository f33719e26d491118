// A YAML file as a tree that remembers its line numbers, and the reading of its mappings into
// structs by their field tables. Levels, tapes, routes and dialogue all come in through here.
#pragma once

#include "common/base/memory.h"
#include "common/base/source.h"
#include "common/schema/field.h"

enum {
  DOCUMENT_MAX_BYTES = SOURCE_MAX_BYTES,
  DOCUMENT_MAX_DEPTH = 16,
  DOCUMENT_MAX_NODES = 2000000,
  DOCUMENT_MAX_TEXT = 4096, // Bytes of one value or key.
  DOCUMENT_MAX_DIRECTIVES = 16,
  DOCUMENT_MAX_ANCHORS = 256,
  DOCUMENT_MAX_KEYS = 256, // In one mapping.
};

typedef enum NodeType { NODE_EMPTY, NODE_SCALAR, NODE_LIST, NODE_MAP } NodeType;

typedef struct Node {
  NodeType type;
  int line;
  int count;        // Of children.
  const char *key;  // Set if the node is a value in a mapping.
  const char *text; // Of a scalar; otherwise empty.
  struct Node *first, *next;
} Node;

typedef struct Document {
  const char *name; // For messages: the file's path.
  Node *root;
  Arena arena;
} Document;

// Release the document whether or not this succeeds.
bool document_parse(Document *document, Source source, Error *error);
void document_release(Document *document);

// The value under `key` in any letter case, or NULL if it is missing or empty.
const Node *node_find(const Node *map, const char *key);

// Puts "file:line: field: " before the error, and returns false.
bool document_blame(const Document *document, const Node *node, Error *error);

// Checks that `node` is of this type. An empty node passes for an empty list.
bool document_expect(const Document *document, const Node *node, NodeType type, Error *error);

// Refuses a file whose `format` is later than this build reads.
bool document_check_format(const Document *document, int newest, Error *error);

// Sets one field from one node.
bool node_read(const Field *field, const Node *node, void *object, Error *error);

// A struct to fill, and the table that describes it.
typedef struct Binding {
  const FieldTable *table;
  void *object;
} Binding;

// Fills the bound structs from a mapping, defaults first. A key that is neither a field nor one of
// `others` (ending with NULL, and left for the caller to read) is an error. `others` may be NULL.
bool document_read(const Document *document, const Node *map, const Binding *bindings,
                   int binding_count, const char *const *others, Error *error);
