// Escaping for the HTML and XML reports.
#pragma once

#include <stdio.h>

// Writes text of any origin so that a browser shows it, and does nothing else with it.
void markup_write_text(const char *text, FILE *out);
