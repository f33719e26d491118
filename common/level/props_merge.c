#include "common/level/props_merge.h"

#include "common/level/level_write.h"

static bool props_equal(const Prop *a, const Prop *b) {
  bool is_same = a->count == b->count;
  for (int i = 0; is_same && i < a->count; i++)
    is_same = prop_parts_equal(&a->parts[i], &b->parts[i]);
  return is_same;
}

static bool has_line_for_each_part(const Node *node, const Prop *old) {
  int line = node->line;
  for (const Node *item = node->first; item; line = item->line, item = item->next)
    if (item->line <= line || !node_find(item, "kind"))
      return false;
  return node->count == old->count;
}

static void merge_parts(LineEditor *editor, const Node *node, int end_line, const Prop *old,
                        const Prop *prop) {
  int written = 0;
  int read = 0;
  for (const Node *item = node->first; item; item = item->next, read++) {
    if (written < prop->count && prop_parts_equal(&old->parts[read], &prop->parts[written])) {
      written++;
      continue;
    }
    lines_copy_until(editor, item->line);
    lines_drop_until(editor, item->next ? item->next->line : end_line);
    if (old->count - read > prop->count - written)
      continue; // It was removed.
    Writer fresh = {0};
    Entity part = blueprint_entity(&prop->parts[written++]);
    entity_write(&fresh, lines_indent(editor, item->line), &part);
    lines_insert(editor, &fresh);
  }
}

static void merge_prop(LineEditor *editor, const Node *node, int end_line, const Prop *old,
                       const Prop *prop) {
  if (old && old->count >= prop->count && has_line_for_each_part(node, old)) {
    merge_parts(editor, node, end_line, old, prop);
    return;
  }
  Writer fresh = {0};
  prop_write(&fresh, lines_indent(editor, node->line), prop);
  lines_copy_until(editor, node->line);
  lines_drop_until(editor, end_line);
  lines_insert(editor, &fresh);
}

int props_merge(LineEditor *editor, const Node *root, const Props *old, const Props *props) {
  const Node *map = node_find(root, "props");
  const Node *after = map ? map->next : node_find(root, "entities");
  int end_line = after ? after->line : editor->line_count + 1;
  int rewritten = 0;
  for (const Node *node = map ? map->first : NULL; node; node = node->next) {
    const Prop *was = props_find(old, node->key);
    const Prop *prop = props_find(props, node->key);
    if (!prop || (was && props_equal(was, prop)))
      continue;
    merge_prop(editor, node, node->next ? node->next->line : end_line, was, prop);
    rewritten += was != NULL;
  }

  // New props go at the end.
  Writer fresh = {0};
  for (const Prop *prop = props->at; prop && prop < props->at + props->count; prop++) {
    if (props_find(old, prop->name) || (map && node_find(map, prop->name)))
      continue;
    if (!map && !fresh.text)
      writer_add(&fresh, "props:\n");
    prop_write(&fresh, map && map->first ? lines_indent(editor, map->first->line) : 2, prop);
  }
  lines_copy_until(editor, lines_content_end(editor, end_line));
  lines_insert(editor, &fresh);
  return rewritten;
}
