#include "common/level/level_merge.h"

#include <stdlib.h>

#include "common/level/level_align.h"
#include "common/level/level_equal.h"
#include "common/level/level_write.h"
#include "common/level/props_merge.h"

typedef struct Merge {
  const Level *level;
  Props props;
  const LevelSources *sources;
  const Source *old_dialogue;

  // The text that is being rewritten.
  Level *old_level;
  Document document;
  LineEditor editor;
  MergeLosses losses;
} Merge;

static void insert_entities(Merge *merge, int indent, int from, int until) {
  Writer fresh = {0};
  entities_write(&fresh, indent, merge->level, &merge->props, from, until);
  lines_insert(&merge->editor, &fresh);
}

static EntityRun copy_at(const Merge *merge, int index) {
  return prop_copy_of(merge->level, &merge->level->entities[index]);
}

static void merge_entities(Merge *merge, int end_line) {
  int count;
  FileItem *items = level_align(merge->old_level, merge->level, &count);
  int indent = lines_indent(&merge->editor, items[count - 1].line);

  int written = 0; // Of the level's entities.
  int next_kept = 0;
  for (int i = 0; i < count; i++) {
    const FileItem *item = &items[i];
    int item_end = i + 1 < count ? items[i + 1].line : end_line;
    if (item->kept_at >= 0) {
      insert_entities(merge, indent, written, item->kept_at);
      lines_copy_until(&merge->editor, lines_content_end(&merge->editor, item_end));
      written = item->kept_at + item->count;
      continue;
    }

    // The item was changed or removed. Its replacement goes in its place, under its comments.
    while (next_kept < count && (next_kept <= i || items[next_kept].kept_at < 0))
      next_kept++;
    int limit = next_kept < count ? items[next_kept].kept_at : merge->level->authored_count;
    EntityRun next = written < limit ? copy_at(merge, written) : (EntityRun){0};
    bool is_prop = next.first && props_describe(&merge->props, next);
    int until = (int)real_min(written + (is_prop ? next.count : item->count), limit);
    lines_copy_until(&merge->editor, item->line);
    lines_drop_until(&merge->editor, item_end);
    insert_entities(merge, indent, written, until);
    merge->losses.props +=
        merge->old_level->entities[item->first].link && until > written && !is_prop;
    written = until;
  }
  insert_entities(merge, indent, written, merge->level->authored_count);
  free(items);
}

// Writes a top-level key afresh if the level's value differs from the file's. Returns whether it
// differs.
static bool write_if_changed(const Merge *merge, const char *key, Writer *fresh) {
  const Level *level = merge->level;
  const Level *old = merge->old_level;
  if (text_same_name(key, "seats") && !level_seats_equal(level, old)) {
    seats_write(fresh, level);
    return true;
  }
  if (text_same_name(key, "tuning") && !fields_equal(&tuning_table, &level->tuning, &old->tuning)) {
    tuning_write(fresh, &level->tuning);
    return true;
  }
  if (text_same_name(key, "environment") &&
      !fields_equal(&environment_table, &level->environment, &old->environment)) {
    environment_write(fresh, &level->environment);
    return true;
  }
  if (text_same_name(key, "entities") && old->authored_count == 0 && level->authored_count > 0) {
    writer_add(fresh, "entities:\n");
    entities_write(fresh, 2, level, &merge->props, 0, level->authored_count);
    return true;
  }
  for (const Field *field = level_info_table.fields; field < fields_end(&level_info_table); field++)
    if (text_same_name(key, field->name) && !field_equal(field, &level->info, &old->info)) {
      writer_add_field(fresh, field, &level->info);
      writer_add(fresh, "\n");
      return true;
    }
  return false;
}

static void add_if_missing(Merge *merge, const Node *root, const char *key) {
  for (const Node *node = root->first; node; node = node->next)
    if (text_same_name(node->key, key))
      return;
  Writer fresh = {0};
  write_if_changed(merge, key, &fresh);
  lines_insert(&merge->editor, &fresh);
}

static void merge_keys(Merge *merge, const Node *root) {
  for (const Node *node = root->first; node; node = node->next) {
    int end_line = node->next ? node->next->line : merge->editor.line_count + 1;
    Writer fresh = {0};
    if (write_if_changed(merge, node->key, &fresh)) {
      lines_copy_until(&merge->editor, node->line);
      lines_drop_until(&merge->editor, end_line);
      lines_insert(&merge->editor, &fresh);
    } else if (text_same_name(node->key, "entities") && merge->old_level->authored_count > 0) {
      lines_copy_until(&merge->editor, node->line + 1);
      merge_entities(merge, end_line);
    }
  }
  lines_copy_until(&merge->editor, merge->editor.line_count + 1);

  for (const Field *field = level_info_table.fields; field < fields_end(&level_info_table); field++)
    add_if_missing(merge, root, field->name);
  add_if_missing(merge, root, "environment");
  add_if_missing(merge, root, "tuning");
  add_if_missing(merge, root, "entities");
}

static bool reads_back(const Merge *merge, const Writer *text) {
  Writer dialogue = {0};
  dialogue_write(&dialogue, &merge->level->dialogue);
  Error error;
  Level *read = level_from_yaml_with((Source){"", text->text, (size_t)text->size},
                                     &(Source){"", dialogue.text, (size_t)dialogue.size},
                                     merge->sources, &error);
  bool is_same = read && level_is_close(read, merge->level);
  level_destroy(read);
  free(dialogue.text);
  return is_same;
}

static bool begin_pass(Merge *merge, const Writer *text) {
  Error ignored;
  Source source = {"", text->text, (size_t)text->size};
  merge->old_level = level_from_yaml_with(source, merge->old_dialogue, merge->sources, &ignored);
  if (!merge->old_level)
    return false;
  document_parse(&merge->document, source, &ignored);
  merge->editor = lines_begin(source);
  return true;
}

static void end_pass(Merge *merge, Writer *text) {
  Writer rewritten = lines_finish(&merge->editor);
  free(text->text);
  *text = rewritten;
  merge->losses.comments += merge->editor.comments_dropped;
  document_release(&merge->document);
  level_destroy(merge->old_level);
}

// Rewriting a prop also changes any that hold it, which the next pass then puts right.
static bool rewrite(Merge *merge, Writer *text) {
  for (int pass = 0, rewritten = merge->props.count; rewritten > 0 && pass < PROP_MAX_DEPTH;
       pass++) {
    if (!begin_pass(merge, text))
      return false;
    Props old = props_of(merge->old_level);
    rewritten = props_merge(&merge->editor, merge->document.root, &old, &merge->props);
    props_release(&old);
    end_pass(merge, text);
  }

  if (!begin_pass(merge, text))
    return false;
  merge_keys(merge, merge->document.root);
  end_pass(merge, text);
  return true;
}

MergeLosses level_merge(Writer *writer, const Level *level, Source old, const Source *old_dialogue,
                        const LevelSources *sources) {
  Merge merge = {
      .level = level, .props = props_of(level), .sources = sources, .old_dialogue = old_dialogue};
  writer_add(writer, "%s", old.text);

  // Working by lines cannot follow every way of writing YAML, such as an alias of a changed item.
  // So the result is checked, and if it is wrong the level is written afresh.
  bool is_merged = lines_are_plain(old) && rewrite(&merge, writer) && reads_back(&merge, writer);
  props_release(&merge.props);
  if (is_merged)
    return merge.losses;
  free(writer->text);
  *writer = (Writer){0};
  level_write(writer, level);
  return (MergeLosses){.whole_file = true};
}
