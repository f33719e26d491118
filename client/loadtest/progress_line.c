#include "client/loadtest/progress_line.h"

#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/process.h"

enum { TERMINAL_EVERY_US = 200000, LOG_EVERY_US = 9500000, LINE_SIZE = 200 };

static const char ERASE[] = "\r\033[K";

ProgressLine progress_line_make(FILE *out) {
  return (ProgressLine){
      .out = out, .columns = out ? process_terminal_columns(out) : 0, .shown_us = clock_now_us()};
}

static void describe(const Swarm *swarm, char text[LINE_SIZE]) {
  const Counts *counts = &swarm->counts;
  const Measurements *measured = &swarm->measured;
  char latency[32] = "no input applied";
  char tick[32] = "";
  char lost[32] = "";
  if (measured->latency_ms.count)
    text_format(latency, sizeof latency, "p99 %.0f ms",
                histogram_percentile(&measured->latency_ms, 99));
  if (!isnan(server_tick_mean_ms(&measured->server)))
    text_format(tick, sizeof tick, "  tick %.1f ms", server_tick_mean_ms(&measured->server));
  if (counts_have_failure(counts))
    text_format(lost, sizeof lost, "  %d lost", counts->dropped + counts->refused);
  text_format(text, LINE_SIZE, "%4.0f s  %d/%d playing  %.1f snapshots/s  %s%s%s%s",
              swarm_seconds(swarm), counts->playing, counts->bots,
              measurements_rate(measured, measured->snapshots), latency, tick, lost,
              measurements_is_valid(measured) ? "" : "  BOTS LATE");
}

void progress_line_show(ProgressLine *line, const Swarm *swarm) {
  int64_t now_us = clock_now_us();
  if (!line->out || now_us - line->shown_us < (line->columns ? TERMINAL_EVERY_US : LOG_EVERY_US))
    return;
  line->shown_us = now_us;
  char text[LINE_SIZE];
  describe(swarm, text);
  if (line->columns)
    fprintf(line->out, "%s%.*s", ERASE, line->columns - 1, text);
  else
    fprintf(line->out, "%s\n", text);
  line->is_showing = line->columns > 0;
  fflush(line->out);
}

void progress_line_clear(ProgressLine *line) {
  if (line->is_showing)
    fputs(ERASE, line->out);
  line->is_showing = false;
}
