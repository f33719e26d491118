#include "common/level/level_merge.h"

#include <stdlib.h>
#include <string.h>

#include "common/level/level_align.h"
#include "common/level/level_equal.h"
#include "common/level/level_write.h"
#include "common/level/level_yaml.h"

typedef struct Merge {
  const Level *level;
  const Level *old_level;
  const char **lines; // The start of each of the old file's lines, from 1, and then its end.
  int line_count;
  const char *newline; // As the old file writes it.
  int next_line;       // The first that has been neither copied nor dropped.
  Writer *out;
  MergeLosses losses;
} Merge;

static void split_lines(Merge *merge, Source old) {
  int capacity = 0;
  const char *end = old.text + old.size;
  for (const char *at = old.text;;) {
    merge->lines = memory_reserve(merge->lines, &capacity, merge->line_count + 2, sizeof at);
    merge->lines[merge->line_count + 1] = at;
    if (at == end)
      break;
    merge->line_count++;
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    at = newline ? newline + 1 : end;
  }
  merge->newline = strstr(old.text, "\r\n") ? "\r\n" : "\n";
  merge->next_line = 1;
}

static void copy_until(Merge *merge, int line) {
  for (; merge->next_line < line && merge->next_line <= merge->line_count; merge->next_line++) {
    const char *start = merge->lines[merge->next_line];
    const char *end = merge->lines[merge->next_line + 1];
    writer_add(merge->out, "%.*s%s", (int)(end - start), start,
               end[-1] == '\n' ? "" : merge->newline);
  }
}

static bool is_blank_or_comment(const char *line) {
  return strchr("#\r\n", line[strspn(line, " \t")]) != NULL;
}

// Drops the lines before `line`, except the blank lines and comments just above it.
static void drop_until(Merge *merge, int line) {
  if (line > merge->line_count + 1)
    line = merge->line_count + 1;
  while (line > merge->next_line && is_blank_or_comment(merge->lines[line - 1]))
    line--;
  for (; merge->next_line < line; merge->next_line++) {
    const char *start = merge->lines[merge->next_line];
    for (const char *at = start; at < merge->lines[merge->next_line + 1]; at++)
      if (*at == '#' && (at == start || at[-1] == ' ' || at[-1] == '\t')) {
        merge->losses.comments++;
        break;
      }
  }
}

// Adds new text with the old file's line ends, and frees it.
static void insert(Merge *merge, Writer *fresh) {
  for (const char *at = fresh->text; at && *at; at += strcspn(at, "\n") + 1)
    writer_add(merge->out, "%.*s%s", (int)strcspn(at, "\n"), at, merge->newline);
  free(fresh->text);
  *fresh = (Writer){0};
}

static void insert_entities(Merge *merge, int indent, int from, int until) {
  Writer fresh = {0};
  for (int i = from; i < until; i++)
    entity_write(&fresh, indent, &merge->level->entities[i]);
  insert(merge, &fresh);
}

// The line after the last one before `line` that is more than blank or a comment.
static int content_end(const Merge *merge, int line) {
  while (line > merge->next_line && is_blank_or_comment(merge->lines[line - 1]))
    line--;
  return line;
}

static void merge_entities(Merge *merge, int end_line) {
  int count;
  FileItem *items = level_align(merge->old_level, merge->level, &count);
  int indent = (int)strspn(merge->lines[items[0].line], " ");

  int written = 0; // Of the level's entities.
  int next_kept = 0;
  for (int i = 0; i < count; i++) {
    const FileItem *item = &items[i];
    int item_end = i + 1 < count ? items[i + 1].line : end_line;
    if (item->kept_at >= 0) {
      insert_entities(merge, indent, written, item->kept_at);
      copy_until(merge, content_end(merge, item_end));
      written = item->kept_at + item->count;
      continue;
    }

    // The item was changed or removed. Its replacement goes in its place, under its comments.
    while (next_kept < count && (next_kept <= i || items[next_kept].kept_at < 0))
      next_kept++;
    int limit = next_kept < count ? items[next_kept].kept_at : merge->level->authored_count;
    int until = written + item->count < limit ? written + item->count : limit;
    copy_until(merge, item->line);
    drop_until(merge, item_end);
    insert_entities(merge, indent, written, until);
    merge->losses.props +=
        merge->old_level->entities[item->first].line != item->line && until > written;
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
    for (int i = 0; i < level->authored_count; i++)
      entity_write(fresh, 2, &level->entities[i]);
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
  insert(merge, &fresh);
}

static void merge_keys(Merge *merge, const Node *root) {
  for (const Node *node = root->first; node; node = node->next) {
    int end_line = node->next ? node->next->line : merge->line_count + 1;
    Writer fresh = {0};
    if (write_if_changed(merge, node->key, &fresh)) {
      copy_until(merge, node->line);
      drop_until(merge, end_line);
      insert(merge, &fresh);
    } else if (text_same_name(node->key, "entities") && merge->old_level->authored_count > 0) {
      copy_until(merge, node->line + 1);
      merge_entities(merge, end_line);
    }
  }
  copy_until(merge, merge->line_count + 1);

  for (const Field *field = level_info_table.fields; field < fields_end(&level_info_table); field++)
    add_if_missing(merge, root, field->name);
  add_if_missing(merge, root, "environment");
  add_if_missing(merge, root, "tuning");
  add_if_missing(merge, root, "entities");
}

static bool reads_back_as(const Writer *text, const Level *level, const ModelSource *models) {
  Writer dialogue = {0};
  dialogue_write(&dialogue, &level->dialogue);
  Error error;
  Level *read = level_from_yaml_with((Source){"", text->text, (size_t)text->size},
                                     &(Source){"", dialogue.text, (size_t)dialogue.size},
                                     &(LevelSources){.models = *models}, &error);
  bool is_same = read && level_equal(read, level);
  level_destroy(read);
  free(dialogue.text);
  return is_same;
}

// YAML also ends a line at a lone carriage return and at some rare characters, and a file may be
// UTF-16. Its line numbers would then not be those of split_lines.
static bool has_plain_lines(Source source) {
  for (const char *at = source.text; (at = strchr(at, '\r')); at++)
    if (at[1] != '\n')
      return false;
  return strlen(source.text) == source.size && !strstr(source.text, "\xc2\x85") &&
         !strstr(source.text, "\xe2\x80\xa8") && !strstr(source.text, "\xe2\x80\xa9");
}

MergeLosses level_merge(Writer *writer, const Level *level, Source old, const Source *old_dialogue,
                        const ModelSource *models) {
  Error ignored;
  Document document;
  Level *old_level =
      has_plain_lines(old)
          ? level_from_yaml_with(old, old_dialogue, &(LevelSources){.models = *models}, &ignored)
          : NULL;
  Merge merge = {.level = level, .old_level = old_level, .out = writer};
  if (old_level) {
    split_lines(&merge, old);
    if (document_parse(&document, old, &ignored))
      merge_keys(&merge, document.root);
    document_release(&document);
  }
  free(merge.lines);
  level_destroy(old_level);

  // Working by lines cannot follow every way of writing YAML, such as an alias of a changed item.
  // So the result is checked, and if it is wrong the level is written afresh.
  if (writer->size > 0 && reads_back_as(writer, level, models))
    return merge.losses;
  free(writer->text);
  *writer = (Writer){0};
  level_write(writer, level);
  return (MergeLosses){.whole_file = true};
}
