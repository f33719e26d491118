#include "client/bot/report.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

typedef struct Totals {
  int rooms, reconnects;
  double snapshots, bytes_down, bytes_up; // For each bot and connected second.
} Totals;

static Totals add_up(const Swarm *swarm) {
  Totals totals = {0};
  double seconds = 0;
  for (const Runner *runner = swarm->runners; runner < swarm->runners + swarm->config.bot_count;
       runner++) {
    if (!runner->joined)
      continue;
    const Session *session = runner->session;
    const Runner *first = swarm->runners;
    while (!first->joined || strcmp(first->session->welcome.room, session->welcome.room) != 0)
      first++;
    totals.rooms += first == runner;
    totals.reconnects += session->stats.reconnects;
    totals.snapshots += (double)session->stats.snapshots;
    totals.bytes_down += (double)session->link->bytes_in;
    totals.bytes_up += (double)session->link->bytes_out;
    seconds += (double)runner->connected_us / MICROSECONDS;
  }
  double per_second = seconds > 0 ? 1 / seconds : 0;
  totals.snapshots *= per_second;
  totals.bytes_down *= per_second;
  totals.bytes_up *= per_second;
  return totals;
}

static void print_spread(FILE *out, const char *name, const Histogram *histogram) {
  fprintf(out, "%-20s %9.3f %9.3f %9.3f %9.3f\n", name, histogram_percentile(histogram, 50),
          histogram_percentile(histogram, 95), histogram_percentile(histogram, 99), histogram->max);
}

void report_print(const Swarm *swarm, FILE *out) {
  Totals totals = add_up(swarm);
  fprintf(out, "%d of %d bots joined, in %d room%s; %d dropped; %d finished; %.1f s\nevents:",
          swarm->joined, swarm->config.bot_count, totals.rooms, totals.rooms == 1 ? "" : "s",
          swarm->dropped, swarm->finished, swarm_seconds(swarm));
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    if (swarm->events[type])
      fprintf(out, " %s %" PRId64, event_names[type], swarm->events[type]);
  fprintf(out, "\n%-20s %9s %9s %9s %9s\n", "", "p50", "p95", "p99", "max");
  print_spread(out, "input latency, ms", &swarm->latency_ms);
  print_spread(out, "correction, units", &swarm->correction);
  print_spread(out, "bot lateness, ms", &swarm->lateness_ms);
  fprintf(out, "each bot, each second: %.1f snapshots, %.0f bytes down, %.0f bytes up\n",
          totals.snapshots, totals.bytes_down, totals.bytes_up);
}

static json_t *spread_json(const Histogram *histogram) {
  return json_pack("{sf sf sf sf}", "p50", histogram_percentile(histogram, 50), "p95",
                   histogram_percentile(histogram, 95), "p99", histogram_percentile(histogram, 99),
                   "max", histogram->max);
}

bool report_write_json(const Swarm *swarm, FILE *out) {
  Totals totals = add_up(swarm);
  json_t *events = json_object();
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    json_object_set_new(events, event_names[type], json_integer(swarm->events[type]));
  json_t *report = json_pack(
      "{si si si si si sf so so so so sf sf sf}", "bots", swarm->config.bot_count, "joined",
      swarm->joined, "dropped", swarm->dropped, "reconnects", totals.reconnects, "rooms",
      totals.rooms, "seconds", swarm_seconds(swarm), "events", events, "input_latency_ms",
      spread_json(&swarm->latency_ms), "correction", spread_json(&swarm->correction),
      "bot_lateness_ms", spread_json(&swarm->lateness_ms), "snapshots_per_second", totals.snapshots,
      "bytes_down_per_second", totals.bytes_down, "bytes_up_per_second", totals.bytes_up);
  bool written = json_dumpf(report, out, JSON_INDENT(2) | JSON_REAL_PRECISION(6)) == 0 &&
                 fputc('\n', out) != EOF;
  json_decref(report);
  return written;
}
