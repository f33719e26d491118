#include "client/loadtest/saved_report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(tag, member)                                                                         \
  FIELD_AS(tag, #member, Trial, counts.member, RANGE(0, 1e7), .flags = FIELD_REQUIRED)

static const double MOST_SAMPLES = 1e12; // In one bucket, so that no sum can overflow.

static const Field verdict_fields[] = {
    COUNT(1, bots),
    COUNT(2, predicting),
    COUNT(3, joined),
    COUNT(4, refused),
    COUNT(5, dropped),
    COUNT(6, reconnects),
    COUNT(7, churned),
    COUNT(8, finished),
    COUNT(9, rooms),
    FIELD(10, Trial, valid, .flags = FIELD_REQUIRED),
    FIELD(11, Trial, passed, .flags = FIELD_REQUIRED),
    FIELD_AS(12, "failure", Trial, why_failed.text, .flags = 0),
};
static const FieldTable verdict_table = FIELD_TABLE(Trial, verdict_fields);

static bool blame(const Document *document, const Node *node, const char *why, Error *error) {
  error_write(error, "%s", why);
  return document_blame(document, node, error);
}

static const Node *require(const Document *document, const Node *map, const char *key,
                           NodeType type, Error *error) {
  const Node *node = node_find(map, key);
  if (node)
    return document_expect(document, node, type, error) ? node : NULL;
  error_write(error, "it has no `%s`, so it is not a whole report of dragline-bots", key);
  document_blame(document, map, error);
  return NULL;
}

static bool read_known_fields(const Document *document, const Node *map, const FieldTable *table,
                              void *object, Error *error) {
  if (!document_expect(document, map, NODE_MAP, error))
    return false;
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    if (field->flags & FIELD_REQUIRED && !require(document, map, field->name, NODE_SCALAR, error))
      return false;
    const Node *node = node_find(map, field->name);
    if (node && !node_read(field, node, object, error))
      return document_blame(document, node, error);
  }
  return true;
}

static bool starts_as_an_object(Source source) {
  size_t at = source.size >= 3 ? byte_order_mark_length(source.text) : 0;
  while (at < source.size && isspace((unsigned char)source.text[at]))
    at++;
  return at < source.size && source.text[at] == '{';
}

static bool parse_json(Document *document, Source source, Error *error) {
  if (!starts_as_an_object(source))
    return error_set(error, "%s:1: this is not a JSON report; give a file that --report wrote",
                     source.name);
  if (document_parse(document, source, error))
    return true;
  char *complaint = strstr(error->text, "not valid YAML");
  if (complaint) {
    Error rest;
    error_write(&rest, "%s", complaint + strlen("not valid YAML"));
    *complaint = '\0';
    text_append(error->text, sizeof error->text, "not valid JSON");
    text_append(error->text, sizeof error->text, rest.text);
  }
  return false;
}

SavedReport *saved_report_parse(Source source, Error *error) {
  SavedReport *report = memory_alloc(1, sizeof *report);
  const Document *document = &report->document;
  if (parse_json(&report->document, source, error) &&
      read_known_fields(document, document->root, &verdict_table, &report->trial, error)) {
    const Node *run = node_find(document->root, "run");
    report->has_run = run != NULL;
    if (!run || read_known_fields(document, run, &run_description_table, &report->trial.run, error))
      return report;
  }
  saved_report_destroy(report);
  return NULL;
}

void saved_report_destroy(SavedReport *report) {
  if (!report)
    return;
  document_release(&report->document);
  free(report->parts);
  free(report);
}

static bool read_amount(const Document *document, const Node *node, double most, double *amount,
                        Error *error) {
  if (node->type == NODE_SCALAR && text_to_real(node->text, amount) && *amount >= 0 &&
      *amount <= most)
    return true;
  error_write(error, "expected a number from 0 to %g", most);
  return document_blame(document, node, error);
}

// Finds two lists of the same length, which is at most `most`.
static bool find_lists(const Document *document, const Node *map, const char *const keys[2],
                       int most, const Node *lists[2], Error *error) {
  for (int i = 0; i < 2; i++) {
    lists[i] = require(document, map, keys[i], NODE_LIST, error);
    if (!lists[i])
      return false;
  }
  if (lists[0]->count > most)
    return blame(document, lists[0], "there are too many", error);
  return lists[0]->count == lists[1]->count ||
         blame(document, lists[1], "there must be one for each bucket", error);
}

static bool read_histogram(const Document *document, const Node *map, Histogram *histogram,
                           Error *error) {
  const Node *lists[2];
  const Node *max = require(document, map, "max", NODE_SCALAR, error);
  if (!max || !read_amount(document, max, MOST_SAMPLES, &histogram->max, error) ||
      !find_lists(document, map, (const char *[]){"buckets", "counts"}, HISTOGRAM_BUCKETS, lists,
                  error))
    return false;

  for (const Node *a = lists[0]->first, *b = lists[1]->first; a; a = a->next, b = b->next) {
    double bucket = 0;
    double count = 0;
    if (!read_amount(document, a, HISTOGRAM_BUCKETS - 1, &bucket, error) ||
        !read_amount(document, b, MOST_SAMPLES, &count, error))
      return false;
    histogram->buckets[(int)bucket] += (int64_t)count;
    histogram->count += (int64_t)count;
  }
  return true;
}

static bool read_tick_times(const Document *document, const Node *map, TickTimes *ticks,
                            Error *error) {
  const Node *lists[2];
  if (!find_lists(document, map, (const char *[]){"bounds", "within"}, TICK_BUCKETS_MAX, lists,
                  error))
    return false;
  for (const Node *a = lists[0]->first, *b = lists[1]->first; a; a = a->next, b = b->next) {
    int i = ticks->bucket_count++;
    ticks->bounds_ms[i] = INFINITY;
    if ((a->type != NODE_EMPTY &&
         !read_amount(document, a, MOST_SAMPLES, &ticks->bounds_ms[i], error)) ||
        !read_amount(document, b, MOST_SAMPLES, &ticks->within[i], error))
      return false;
  }
  return true;
}

static bool read_events(const Document *document, const Node *map, Measurements *measured,
                        Error *error) {
  for (int type = 0; type < EVENT_TYPE_COUNT; type++) {
    const Node *node = node_find(map, event_names[type]);
    double count = 0;
    if (node && !read_amount(document, node, MOST_SAMPLES, &count, error))
      return false;
    measured->events[type] = (int64_t)count;
  }
  return true;
}

static bool read_measurements(const Document *document, const Node *map, Measurements *measured,
                              Error *error) {
  const Node *histograms = require(document, map, "histograms", NODE_MAP, error);
  const Node *totals = histograms ? require(document, map, "totals", NODE_MAP, error) : NULL;
  const Node *events = totals ? require(document, map, "events", NODE_MAP, error) : NULL;
  if (!events || !read_events(document, events, measured, error) ||
      !read_known_fields(document, totals, &measurements_totals_table, measured, error))
    return false;

  for (const NamedHistogram *named = measurements_histograms; named->name; named++) {
    const Node *node = require(document, histograms, named->name, NODE_MAP, error);
    if (!node ||
        !read_histogram(document, node, (Histogram *)((char *)measured + named->offset), error))
      return false;
  }
  const Node *ticks = node_find(histograms, "server_tick_ms");
  return !ticks || (document_expect(document, ticks, NODE_MAP, error) &&
                    read_tick_times(document, ticks, &measured->server.ticks, error));
}

static bool read_parts(SavedReport *report, Error *error) {
  const Document *document = &report->document;
  const Node *list = node_find(document->root, "merged_from");
  if (list && !document_expect(document, list, NODE_LIST, error))
    return false;
  report->is_merged = list && list->count > 0;
  report->parts = memory_alloc(report->is_merged ? (size_t)list->count : 1, sizeof *report->parts);
  if (!report->is_merged) {
    report->parts[report->part_count++] = report->trial.run;
    return true;
  }
  for (const Node *node = list->first; node; node = node->next)
    if (!read_known_fields(document, node, &run_description_table,
                           &report->parts[report->part_count++], error))
      return false;
  return true;
}

bool saved_report_read_histograms(SavedReport *report, Error *error) {
  const Document *document = &report->document;
  Trial *trial = &report->trial;
  if (!report->has_run)
    return blame(document, document->root,
                 "it has no histograms to merge, as version 0.1.0 wrote none; run the test again",
                 error);
  if (!read_parts(report, error) ||
      !read_measurements(document, document->root, &trial->whole, error))
    return false;

  const Node *after_ramp = node_find(document->root, "after_ramp");
  if (!after_ramp && trial->run.ramp == 0)
    trial->after_ramp = trial->whole;
  return !after_ramp || (document_expect(document, after_ramp, NODE_MAP, error) &&
                         read_measurements(document, after_ramp, &trial->after_ramp, error));
}

// Unlike node_find, it finds a null too.
static const Node *find_child(const Node *map, const char *key, size_t length) {
  for (const Node *child = map->first; child; child = child->next)
    if (strlen(child->key) == length && strncmp(child->key, key, length) == 0)
      return child;
  return NULL;
}

bool saved_report_has_empty_list(const SavedReport *report, const char *path) {
  const Node *node = report->document.root;
  while (*path && node && node->type == NODE_MAP) {
    size_t length = strcspn(path, ".");
    node = find_child(node, path, length);
    path += length + (path[length] == '.');
  }
  return !*path && node && node->type == NODE_LIST && node->count == 0;
}

bool saved_report_figure(const SavedReport *report, const char *path, double *figure,
                         Error *error) {
  const Document *document = &report->document;
  const Node *node = document->root;
  *figure = NAN;
  while (*path && node && node->type != NODE_EMPTY) {
    if (!document_expect(document, node, NODE_MAP, error))
      return false;
    size_t length = strcspn(path, ".");
    node = find_child(node, path, length);
    path += length + (path[length] == '.');
  }
  if (!node || *path)
    return true;
  *figure = INFINITY;
  return node->type == NODE_EMPTY || read_amount(document, node, 0x1p53, figure, error);
}
