// The report as a page. Whatever came from a server or a command line goes through
// markup_write_text.
#include "client/loadtest/markup.h"
#include "client/loadtest/numbers.h"
#include "client/loadtest/report.h"
#include "client/loadtest/report_plots.h"
#include "common/base/version.h"

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=en><meta charset=utf-8>\n"
    "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
    "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
    "'unsafe-inline'\">\n"
    "<title>Dragline load test</title>\n<style>\n"
    ":root{color-scheme:light dark;--page:#f5f4f0;--card:#fff;--ink:#1f2328;--soft:#656d76;"
    "--rule:#e3e2dd;--good:#1a7f37;--bad:#c62828;--warn:#9a6700;"
    "--line0:#1f6fd0;--line1:#dd7a0b;--line2:#a9a2bd}\n"
    "@media(prefers-color-scheme:dark){:root{--page:#14161a;--card:#1e2127;--ink:#e6e8eb;"
    "--soft:#9aa3ad;--rule:#32363e;--good:#56d364;--bad:#ff7b72;--warn:#e3b341;"
    "--line0:#6cb0ff;--line1:#ffab4d;--line2:#756f8a}}\n"
    "*{box-sizing:border-box}\n"
    "body{margin:0 auto;max-width:1160px;padding:28px 20px;background:var(--page);"
    "color:var(--ink);font:15px/1.45 system-ui,sans-serif;overflow-wrap:break-word}\n"
    "h1{margin:0;font-size:26px}h2{margin:28px 0 10px;font-size:18px}\n"
    "p{margin:4px 0 16px}small,th,.soft,.legend{color:var(--soft)}\n"
    ".verdict,.tiles div,figure,.card{background:var(--card);border:1px solid var(--rule);"
    "border-radius:8px;padding:12px 16px;margin:0}\n"
    ".verdict{border-left:6px solid;margin-bottom:12px}.verdict span{color:var(--ink)}\n"
    ".good{color:var(--good)}.bad{color:var(--bad)}.warn{color:var(--warn)}\n"
    ".tiles,.cards{display:grid;gap:12px}\n"
    ".tiles{grid-template-columns:repeat(auto-fit,minmax(min(150px,100%),1fr))}\n"
    ".tiles b{display:block;font-size:24px;line-height:1.2;white-space:nowrap}\n"
    ".tiles b small{font-size:14px}\n"
    ".cards{grid-template-columns:repeat(auto-fill,minmax(min(420px,100%),1fr))}\n"
    ".card{overflow-x:auto}table{width:100%;border-collapse:collapse}\n"
    "th,td{padding:5px 0 5px 12px;text-align:right;font-variant-numeric:tabular-nums}\n"
    "th{font-weight:500}td{border-top:1px solid var(--rule)}\n"
    "tr>:first-child{text-align:left;padding-left:0}.words{text-align:left;padding-left:24px}\n"
    ".legend{float:right;font-size:13px}\n"
    ".legend i{display:inline-block;width:14px;height:3px;margin:0 5px 3px 12px;"
    "background:currentColor}\n"
    ".line0{color:var(--line0)}.line1{color:var(--line1)}.line2{color:var(--line2)}\n"
    "svg{display:block;width:100%;margin-top:6px}text{fill:var(--soft);font-size:11px}\n"
    "path{fill:none}.grid{stroke:var(--rule)}.shade{fill:var(--soft);opacity:.08}\n"
    ".trace{stroke:currentColor;stroke-width:1.6;stroke-linejoin:round;stroke-linecap:round}\n"
    "path.limit{stroke:var(--bad);stroke-dasharray:5 4}\n"
    "text.limit{fill:var(--bad);stroke:var(--card);stroke-width:3;paint-order:stroke}\n"
    "</style>\n<h1>Dragline load test</h1>\n";

static void write_subject(const Trial *trial, FILE *out) {
  const SwarmConfig *swarm = &trial->config.swarm;
  const Impairment *network = &swarm->impairment;
  fprintf(out, "<p class=soft>%s bots played ", number_of(swarm->bot_count).text);
  markup_write_text(trial->run.level[0] ? trial->run.level : "nothing", out);
  fputs(" on ", out);
  markup_write_text(swarm->server, out);
  fprintf(out, " for %s s", number_of(trial->whole.seconds).text);
  if (swarm->ramp_seconds > 0)
    fprintf(out, ", arriving over the first %s s", number_of(swarm->ramp_seconds).text);
  if (swarm->churn_seconds > 0)
    fprintf(out, ", each replaced after about %s s", number_of(swarm->churn_seconds).text);
  fprintf(out, ". %s of them predicted.", number_of(trial->counts.predicting).text);
  if (network->rtt_ms > 0 || network->jitter_ms > 0 || network->loss_percent > 0)
    fprintf(out, " Added to the network: %g ms round trip, %g ms jitter, %g%% loss.",
            network->rtt_ms, network->jitter_ms, network->loss_percent);
  fprintf(out, " Seed %llu, version %s.</p>\n", (unsigned long long)swarm->seed, DRAGLINE_VERSION);
}

static void write_verdict(const char *mood, const char *word, const char *text, FILE *out) {
  fprintf(out, "<div class=\"verdict %s\"><b>%s</b> <span>", mood, word);
  markup_write_text(text, out);
  fputs("</span></div>\n", out);
}

static void write_verdicts(const Trial *trial, const CapacitySearch *search, FILE *out) {
  if (search) {
    char answer[160];
    search_describe(search, answer, sizeof answer);
    write_verdict(search->most_passed ? "good" : "bad", "Capacity:", answer, out);
  }
  if (!trial->passed)
    write_verdict("bad", "Failed:", trial->why_failed.text, out);
  else if (trial->valid && !search)
    write_verdict("good", "Passed:",
                  trial->checks.count ? "nobody was dropped, and every threshold held."
                                      : "every bot joined, and nobody was dropped.",
                  out);
  if (!trial->valid)
    write_verdict("warn", "Not valid:",
                  "the bots themselves fell behind, so these figures are not the server's.", out);
  if (trial->metrics_failures > 0)
    write_verdict("warn", "Gaps:", "some readings of the server's metrics failed.", out);
}

static void write_tile(double value, const char *unit, const char *label, FILE *out) {
  fprintf(out, "<div><b>%s<small> %s</small></b><small>%s</small></div>\n", number_of(value).text,
          unit, label);
}

static void write_tiles(const Trial *trial, FILE *out) {
  const Measurements *measured = &trial->whole;
  fputs("<div class=tiles>\n", out);
  write_tile(trial->counts.joined, "", "bots joined", out);
  write_tile(histogram_percentile_or_nan(&measured->latency_ms, 99), "ms", "p99 input latency",
             out);
  write_tile(measurements_rate(measured, measured->snapshots), "/s", "snapshots to each", out);
  write_tile(measurements_rate(measured, measured->bytes_down) / 1000, "KB/s", "sent to each", out);
  if (measured->server.seconds > 0) {
    fprintf(out, "<div><b>%.2f<small> %%</small></b><small>ticks on time</small></div>\n",
            server_ticks_on_time_percent(&measured->server));
    write_tile(server_cpu_us_per_player_second(&measured->server), "µs", "CPU per player-second",
               out);
  }
  fputs("</div>\n", out);
}

static void write_checks(const Checks *checks, FILE *out) {
  if (checks->count == 0)
    return;
  fputs("<h2>Thresholds</h2>\n<div class=card><table>\n"
        "<tr><th>flag<th class=words>figure<th>limit<th>measured<th>\n",
        out);
  for (const Check *check = checks->at; check < checks->at + checks->count; check++)
    fprintf(out, "<tr><td>%s<td class=words>%s, %s<td>%s<td>%s<td class=%s><b>%s</b>\n",
            check->flag, check->figure, check->unit, number_of(check->limit).text,
            number_of(check->value).text, check->passed ? "good" : "bad",
            check->passed ? "pass" : "fail");
  fputs("</table></div>\n", out);
}

static void write_search(const Trial *trial, const CapacitySearch *search, FILE *out) {
  fputs("<h2>Trials</h2>\n<div class=card><table>\n<tr><th>bots<th>p99 latency, ms"
        "<th>snapshots a second<th>p99 tick, ms<th class=words>result\n",
        out);
  for (const SearchStep *step = search->steps; step < search->steps + search->count; step++) {
    fprintf(out, "<tr><td>%s<td>%s<td>%s<td>%s<td class=\"words %s\">", number_of(step->bots).text,
            number_of(step->latency_p99_ms).text, number_of(step->snapshots_per_second).text,
            number_of(step->tick_p99_ms).text, step->passed ? "good" : "bad");
    markup_write_text(step->passed ? "passed" : step->why_failed.text, out);
    fputc('\n', out);
  }
  fputs("</table></div>\n<p></p>\n<div class=cards>\n", out);
  report_plot_search(trial, search, out);
  fputs("</div>\n", out);
}

static const double PERCENTS[] = {50, 95, 99, 99.9, 100};

static void write_percentiles(const char *name, const Histogram *histogram, FILE *out) {
  fprintf(out, "<tr><td>%s", name);
  for (int i = 0; i < COUNT_OF(PERCENTS); i++)
    fprintf(out, "<td>%s", number_of(histogram_percentile_or_nan(histogram, PERCENTS[i])).text);
  fputc('\n', out);
}

static void write_percentile_table(const char *title, const Measurements *measured, FILE *out) {
  fprintf(out, "<div class=card><table>\n<tr><th>%s<th>p50<th>p95<th>p99<th>p99.9<th>max\n", title);
  write_percentiles("input latency, ms", &measured->latency_ms, out);
  write_percentiles("correction, units", &measured->correction, out);
  write_percentiles("time to join, ms", &measured->join_ms, out);
  write_percentiles("bot lateness, ms", &measured->lateness_ms, out);
  if (measured->server.seconds > 0) {
    fputs("<tr><td>server tick, ms within", out);
    for (int i = 0; i < COUNT_OF(PERCENTS); i++)
      fprintf(out, "<td>%s",
              number_of(server_tick_percentile_ms(&measured->server, PERCENTS[i])).text);
  }
  fputs("</table></div>\n", out);
}

static void write_count(const char *name, double count, FILE *out) {
  fprintf(out, "<tr><td>%s<td>%s\n", name, number_of(count).text);
}

static void write_counts(const Trial *trial, FILE *out) {
  const Counts *counts = &trial->counts;
  fputs("<div class=card><table>\n<tr><th>bots<th>\n", out);
  write_count("joined", counts->joined, out);
  write_count("predicted", counts->predicting, out);
  write_count("finished the level", counts->finished, out);
  write_count("refused", counts->refused, out);
  write_count("dropped", counts->dropped, out);
  write_count("reconnects", counts->reconnects, out);
  write_count("replaced by churn", counts->churned, out);
  write_count("rooms", counts->rooms, out);
  write_count("bytes to join, each", measurements_bytes_to_join(&trial->whole), out);
  fputs("</table></div>\n<div class=card><table>\n<tr><th>events, once for each room<th>\n", out);
  for (int type = 0; type < EVENT_TYPE_COUNT; type++)
    write_count(event_names[type], (double)trial->whole.events[type], out);
  fputs("</table></div>\n", out);
}

bool report_write_html(const Trial *trial, const CapacitySearch *search, FILE *out) {
  fputs(HEAD, out);
  write_subject(trial, out);
  write_verdicts(trial, search, out);
  write_tiles(trial, out);
  if (search)
    write_search(trial, search, out);
  write_checks(&trial->checks, out);
  fputs("<h2>The run</h2>\n<p class=soft>Latency runs from when an input was due until a snapshot "
        "shows it applied.",
        out);
  fputs(trial->config.swarm.ramp_seconds > 0 ? " The ramp is shaded.</p>\n" : "</p>\n", out);
  fputs("<div class=cards>\n", out);
  report_plot_timeline(trial, out);
  report_plot_percentiles(trial, out);
  fputs("</div>\n<h2>Figures</h2>\n<div class=cards>\n", out);
  write_percentile_table("whole run", &trial->whole, out);
  if (trial_has_ramp(trial))
    write_percentile_table("after the ramp", &trial->after_ramp, out);
  fputs("</div>\n<h2>Counts</h2>\n<div class=cards>\n", out);
  write_counts(trial, out);
  fputs("</div>\n</html>\n", out);
  return !ferror(out);
}
