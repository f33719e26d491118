// Rewrites a YAML file from top to bottom, copying the lines that stay. Lines count from 1.
#pragma once

#include "common/base/source.h"
#include "common/schema/writer.h"

typedef struct LineEditor {
  const char **lines; // The start of each of the old file's lines, and then its end.
  int line_count;
  const char *newline; // As the old file writes it.
  int next_line;       // The first that has been neither copied nor dropped.
  int comments_dropped;
  Writer out;
} LineEditor;

// Whether YAML counts this text's lines as a LineEditor does.
bool lines_are_plain(Source source);

LineEditor lines_begin(Source old);
Writer lines_finish(LineEditor *editor); // Copies the rest, and returns the new text.

void lines_copy_until(LineEditor *editor, int line);
// Drops the lines before `line`, except the blank lines and comments just above it.
void lines_drop_until(LineEditor *editor, int line);
void lines_insert(LineEditor *editor, Writer *fresh); // With the old file's line ends. It frees it.

// The line after the last one before `line` that is more than blank or a comment.
int lines_content_end(const LineEditor *editor, int line);
int lines_indent(const LineEditor *editor, int line);
