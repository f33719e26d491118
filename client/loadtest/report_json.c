// The report for scripts. docs/load-testing.md lists its fields.
#include <jansson.h>

#include "client/loadtest/report.h"

// JSON has no NAN or infinity.
static json_t *real_json(double value) {
  return isfinite(value) ? json_real(value) : json_null();
}

static void set_real(json_t *object, const char *key, double value) {
  json_object_set_new(object, key, real_json(value));
}

static json_t *failure_json(bool passed, const Error *why) {
  json_t *text = passed ? NULL : json_string(why->text);
  return text ? text : json_null();
}

static json_t *percentiles_json(const Histogram *histogram) {
  return json_pack("{sf sf sf sf}", "p50", histogram_percentile(histogram, 50), "p95",
                   histogram_percentile(histogram, 95), "p99", histogram_percentile(histogram, 99),
                   "max", histogram->max);
}

static json_t *server_json(const ServerMetrics *server) {
  json_t *ticks = json_object();
  set_real(ticks, "mean", server_tick_mean_ms(server));
  set_real(ticks, "p50", server_tick_percentile_ms(server, 50));
  set_real(ticks, "p95", server_tick_percentile_ms(server, 95));
  set_real(ticks, "p99", server_tick_percentile_ms(server, 99));
  set_real(ticks, "max", server_tick_percentile_ms(server, 100));
  json_t *object = json_pack("{so}", "tick_ms", ticks);
  set_real(object, "ticks_on_time_percent", server_ticks_on_time_percent(server));
  set_real(object, "cpu_percent", server_cpu_percent(server));
  set_real(object, "cpu_us_per_player_second", server_cpu_us_per_player_second(server));
  set_real(object, "memory_megabytes", server_memory_megabytes(server));
  return object;
}

static json_t *fields_json(const FieldTable *table, const void *object) {
  json_t *map = json_object();
  for (const Field *field = table->fields; field < fields_end(table); field++) {
    const void *value = field_of(field, object);
    json_t *json = NULL;
    if (field->type == FIELD_TEXT)
      json = json_string(value);
    else if (field->type == FIELD_REAL)
      json = real_json(*(const double *)value);
    else if (field->type == FIELD_BOOL)
      json = json_boolean(*(const bool *)value);
    else
      json = json_integer(field_get_whole(field, object));
    json_object_set_new(map, field->name, json);
  }
  return map;
}

static json_t *histogram_json(const Histogram *histogram) {
  json_t *buckets = json_array();
  json_t *counts = json_array();
  for (int bucket = 0; bucket < HISTOGRAM_BUCKETS; bucket++) {
    if (histogram->buckets[bucket] == 0)
      continue;
    json_array_append_new(buckets, json_integer(bucket));
    json_array_append_new(counts, json_integer(histogram->buckets[bucket]));
  }
  return json_pack("{sf so so}", "max", histogram->max, "buckets", buckets, "counts", counts);
}

static json_t *tick_times_json(const TickTimes *ticks) {
  json_t *bounds = json_array();
  json_t *within = json_array();
  for (int i = 0; i < ticks->bucket_count; i++) {
    json_array_append_new(bounds, real_json(ticks->bounds_ms[i]));
    json_array_append_new(within, json_integer((json_int_t)real_min(ticks->within[i], 0x1p53)));
  }
  return json_pack("{so so}", "bounds", bounds, "within", within);
}

static json_t *histograms_json(const Measurements *measured) {
  json_t *object = json_object();
  for (const NamedHistogram *named = measurements_histograms; named->name; named++)
    json_object_set_new(
        object, named->name,
        histogram_json((const Histogram *)((const char *)measured + named->offset)));
  if (measured->server.seconds > 0)
    json_object_set_new(object, "server_tick_ms", tick_times_json(&measured->server.ticks));
  return object;
}

static json_t *measurements_json(const Measurements *measured) {
  json_t *events = json_object();
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    json_object_set_new(events, event_names[type], json_integer(measured->events[type]));
  json_t *object = json_pack("{sf so}", "seconds", measured->seconds, "events", events);
  json_object_set_new(object, "input_latency_ms", percentiles_json(&measured->latency_ms));
  json_object_set_new(object, "correction", percentiles_json(&measured->correction));
  json_object_set_new(object, "bot_lateness_ms", percentiles_json(&measured->lateness_ms));
  json_object_set_new(object, "join_ms", percentiles_json(&measured->join_ms));
  set_real(object, "late_inputs_percent", measurements_late_percent(measured));
  set_real(object, "snapshots_per_second", measurements_rate(measured, measured->snapshots));
  set_real(object, "bytes_down_per_second", measurements_rate(measured, measured->bytes_down));
  set_real(object, "bytes_up_per_second", measurements_rate(measured, measured->bytes_up));
  if (measured->server.seconds > 0)
    json_object_set_new(object, "server", server_json(&measured->server));
  json_object_set_new(object, "totals", fields_json(&measurements_totals_table, measured));
  json_object_set_new(object, "histograms", histograms_json(measured));
  return object;
}

static json_t *checks_json(const Checks *checks) {
  json_t *list = json_array();
  for (const Check *check = checks->at; check < checks->at + checks->count; check++)
    json_array_append_new(list,
                          json_pack("{ss sf so sb}", "flag", check->flag, "limit", check->limit,
                                    "value", real_json(check->value), "passed", check->passed));
  return list;
}

static json_t *timeline_json(const Timeline *timeline) {
  json_t *object = json_object();
  for (int series = 0; series < SERIES_COUNT; series++) {
    json_t *values = json_array();
    for (int i = 0; i < timeline->count; i++)
      json_array_append_new(values, real_json(timeline->points[i].values[series]));
    json_object_set_new(object, series_names[series], values);
  }
  return object;
}

static json_t *search_json(const CapacitySearch *search) {
  json_t *steps = json_array();
  for (const SearchStep *step = search->steps; step < search->steps + search->count; step++)
    json_array_append_new(steps,
                          json_pack("{si sb sb so so so so}", "bots", step->bots, "passed",
                                    step->passed, "valid", step->valid, "failure",
                                    failure_json(step->passed, &step->why_failed),
                                    "input_latency_p99_ms", real_json(step->latency_p99_ms),
                                    "snapshots_per_second", real_json(step->snapshots_per_second),
                                    "tick_p99_ms", real_json(step->tick_p99_ms)));
  const char *limit = search->bots_gave_out ? "bots" : "server";
  return json_pack("{si ss so}", "most_players", search->most_passed, "limited_by",
                   search->fewest_failed ? limit : "ceiling", "trials", steps);
}

static json_t *report_json(const Trial *trial, const CapacitySearch *search) {
  const Counts *counts = &trial->counts;
  json_t *report = json_pack(
      "{so si si si si si si si si si sb sb so}", "run",
      fields_json(&run_description_table, &trial->run), "bots", counts->bots, "predicting",
      counts->predicting, "joined", counts->joined, "refused", counts->refused, "dropped",
      counts->dropped, "reconnects", counts->reconnects, "churned", counts->churned, "finished",
      counts->finished, "rooms", counts->rooms, "valid", trial->valid, "passed", trial->passed,
      "failure", failure_json(trial->passed, &trial->why_failed));
  json_object_update_new(report, measurements_json(&trial->whole));
  set_real(report, "bytes_to_join", measurements_bytes_to_join(&trial->whole));
  if (trial_has_ramp(trial))
    json_object_set_new(report, "after_ramp", measurements_json(&trial->after_ramp));
  if (trial->config.metrics)
    json_object_set_new(report, "metrics_failures", json_integer(trial->metrics_failures));
  json_object_set_new(report, "thresholds", checks_json(&trial->checks));
  if (search)
    json_object_set_new(report, "search", search_json(search));
  json_object_set_new(report, "timeline", timeline_json(&trial->timeline));
  return report;
}

static bool write_and_free(json_t *report, FILE *out) {
  bool written = json_dumpf(report, out, JSON_INDENT(2) | JSON_REAL_PRECISION(8)) == 0 &&
                 fputc('\n', out) != EOF;
  json_decref(report);
  return written;
}

bool report_write_json(const Trial *trial, const CapacitySearch *search, FILE *out) {
  return write_and_free(report_json(trial, search), out);
}

bool report_write_merged_json(const Trial *merged, const RunDescription *runs, int count,
                              FILE *out) {
  json_t *report = report_json(merged, NULL);
  json_t *parts = json_array();
  for (int i = 0; i < count; i++)
    json_array_append_new(parts, fields_json(&run_description_table, &runs[i]));
  json_object_set_new(report, "merged_from", parts);
  return write_and_free(report, out);
}
