#include "common/level/findings.h"

#include <stdarg.h>
#include <stdio.h>

static void add(Findings *findings, Finding finding, const char *format, va_list arguments) {
  vsnprintf(finding.text, sizeof finding.text, format, arguments);
  text_make_printable(finding.text);
  if (findings->count < FINDINGS_MAX)
    findings->at[findings->count++] = finding;
}

void findings_add(Findings *findings, const Entity *entity, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(findings, (Finding){.line = entity->line, .uid = entity->uid}, format, arguments);
  va_end(arguments);
}

void findings_add_line(Findings *findings, FindingFile file, int line, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  add(findings, (Finding){.file = file, .line = line}, format, arguments);
  va_end(arguments);
}
