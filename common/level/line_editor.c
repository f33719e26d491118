#include "common/level/line_editor.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"

// YAML also ends a line at a lone carriage return and at some rare characters, and a file may be
// UTF-16. Its line numbers would then not be those of lines_begin.
bool lines_are_plain(Source source) {
  for (const char *at = source.text; (at = strchr(at, '\r')); at++)
    if (at[1] != '\n')
      return false;
  return strlen(source.text) == source.size && !strstr(source.text, "\xc2\x85") &&
         !strstr(source.text, "\xe2\x80\xa8") && !strstr(source.text, "\xe2\x80\xa9");
}

LineEditor lines_begin(Source old) {
  LineEditor editor = {.newline = strstr(old.text, "\r\n") ? "\r\n" : "\n", .next_line = 1};
  int capacity = 0;
  const char *end = old.text + old.size;
  for (const char *at = old.text;;) {
    editor.lines = memory_reserve(editor.lines, &capacity, editor.line_count + 2, sizeof at);
    editor.lines[editor.line_count + 1] = at;
    if (at == end)
      break;
    editor.line_count++;
    const char *newline = memchr(at, '\n', (size_t)(end - at));
    at = newline ? newline + 1 : end;
  }
  return editor;
}

void lines_copy_until(LineEditor *editor, int line) {
  for (; editor->next_line < line && editor->next_line <= editor->line_count; editor->next_line++) {
    const char *start = editor->lines[editor->next_line];
    const char *end = editor->lines[editor->next_line + 1];
    writer_add(&editor->out, "%.*s%s", (int)(end - start), start,
               end[-1] == '\n' ? "" : editor->newline);
  }
}

static bool is_blank_or_comment(const char *line) {
  return strchr("#\r\n", line[strspn(line, " \t")]) != NULL;
}

void lines_drop_until(LineEditor *editor, int line) {
  if (line > editor->line_count + 1)
    line = editor->line_count + 1;
  line = lines_content_end(editor, line);
  for (; editor->next_line < line; editor->next_line++) {
    const char *start = editor->lines[editor->next_line];
    for (const char *at = start; at < editor->lines[editor->next_line + 1]; at++)
      if (*at == '#' && (at == start || at[-1] == ' ' || at[-1] == '\t')) {
        editor->comments_dropped++;
        break;
      }
  }
}

void lines_insert(LineEditor *editor, Writer *fresh) {
  for (const char *at = fresh->text; at && *at; at += strcspn(at, "\n") + 1)
    writer_add(&editor->out, "%.*s%s", (int)strcspn(at, "\n"), at, editor->newline);
  free(fresh->text);
  *fresh = (Writer){0};
}

int lines_content_end(const LineEditor *editor, int line) {
  while (line > editor->next_line && is_blank_or_comment(editor->lines[line - 1]))
    line--;
  return line;
}

int lines_indent(const LineEditor *editor, int line) {
  return (int)strspn(editor->lines[line], " ");
}

Writer lines_finish(LineEditor *editor) {
  lines_copy_until(editor, editor->line_count + 1);
  free(editor->lines);
  return editor->out;
}
