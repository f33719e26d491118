// What a trial found, for people and for scripts. `search` is NULL unless the trial was its answer.
#pragma once

#include <stdio.h>

#include "client/loadtest/search.h"

void report_print(const Trial *trial, const CapacitySearch *search, FILE *out);
bool report_write_json(const Trial *trial, const CapacitySearch *search, FILE *out);
// One page that needs no script, and no other file.
bool report_write_html(const Trial *trial, const CapacitySearch *search, FILE *out);
