#include "client/loadtest/plot.h"

#include "client/loadtest/markup.h"
#include "client/loadtest/numbers.h"
#include "common/base/count.h"
#include "common/base/text.h"
#include "common/base/vec.h"

enum { WIDTH = 520, HEIGHT = 200, LEFT = 46, RIGHT = 502, TOP = 8, BOTTOM = 176 };

enum { MOST_Y_STEPS = 5, MOST_X_STEPS = 8 };

static const double HEADROOM = 1.05;

// The least of 1, 2, 5, 10, 20… that is no less than `rough`.
static double round_step(double rough) {
  double power = pow(10, floor(log10(rough)));
  static const double multiples[] = {1, 2, 5};
  for (int i = 0; i < COUNT_OF(multiples); i++)
    if (multiples[i] * power >= rough)
      return multiples[i] * power;
  return 10 * power;
}

static void add_marks(Plot *plot, double scale, double least_step, const char *unit) {
  double end = plot->x_end / scale;
  double step = real_max(round_step(end / MOST_X_STEPS), least_step);
  for (int i = 0; i * step <= end && i < PLOT_MAX_MARKS; i++) {
    PlotMark *mark = &plot->marks[plot->mark_count++];
    mark->x = i * step * scale;
    text_format(mark->label, sizeof mark->label, "%g%s", i * step, unit);
  }
}

void plot_mark_counts(Plot *plot) {
  add_marks(plot, 1, 1, "");
}

void plot_mark_times(Plot *plot) {
  static const struct {
    double seconds;
    const char *name;
  } units[] = {{3600, " h"}, {60, " min"}, {1, " s"}};

  int unit = 0;
  while (unit < COUNT_OF(units) - 1 && plot->x_end < 4 * units[unit].seconds)
    unit++;
  add_marks(plot, units[unit].seconds, 0, units[unit].name);
}

// -1 if there are no values.
static double highest_value(const Plot *plot) {
  double highest = -1;
  for (int line = 0; line < PLOT_MAX_LINES && plot->lines[line].name; line++)
    for (int i = 0; i < plot->count; i++)
      if (!isnan(plot->lines[line].ys[i]))
        highest = real_max(highest, isinf(plot->lines[line].ys[i]) ? 0 : plot->lines[line].ys[i]);
  return highest;
}

static double x_place(const Plot *plot, double x) {
  return LEFT + (RIGHT - LEFT) * real_min(x / plot->x_end, 1);
}

static double y_place(double y, double y_end) {
  return BOTTOM - (BOTTOM - TOP) * real_min(y / y_end, 1);
}

static void write_caption(const Plot *plot, bool is_cut, FILE *out) {
  fputs("<figcaption><b>", out);
  markup_write_text(plot->title, out);
  fputs("</b> <small>", out);
  markup_write_text(plot->unit, out);
  fputs(is_cut ? ", peaks cut off" : "", out);
  fputs("</small><span class=legend>", out);
  for (int line = 0; plot->lines[1].name && line < PLOT_MAX_LINES && plot->lines[line].name;
       line++) {
    fprintf(out, "<i class=line%d></i>", line);
    markup_write_text(plot->lines[line].name, out);
  }
  fputs("</span></figcaption>\n", out);
}

static void write_axes(const Plot *plot, double y_step, int y_steps, FILE *out) {
  if (plot->shaded_until > 0)
    fprintf(out, "<rect class=shade x=%d y=%d width=%.1f height=%d><title>%s</title></rect>\n",
            LEFT, TOP, x_place(plot, plot->shaded_until) - LEFT, BOTTOM - TOP, plot->shade_name);
  for (int i = 0; i <= y_steps; i++) {
    double y = y_place(i, y_steps);
    fprintf(out,
            "<path class=grid d=\"M%d %.1fH%d\"/><text x=%d y=%.1f text-anchor=end>%s</text>\n",
            LEFT, y, RIGHT, LEFT - 6, y + 4, number_of(i * y_step).text);
  }
  for (const PlotMark *mark = plot->marks; mark < plot->marks + plot->mark_count; mark++) {
    double x = x_place(plot, mark->x);
    fprintf(out, "<path class=grid d=\"M%.1f %dv4\"/><text x=%.1f y=%d text-anchor=middle>", x,
            BOTTOM, x, HEIGHT - 6);
    markup_write_text(mark->label, out);
    fputs("</text>\n", out);
  }
}

// Each stretch begins with a line of no length, so that a lone point shows as a dot.
static void write_line(const Plot *plot, int line, double y_end, FILE *out) {
  const double *ys = plot->lines[line].ys;
  fprintf(out, "<path class=\"trace line%d\" d=\"", line);
  for (int i = 0; i < plot->count; i++) {
    bool begins = i == 0 || isnan(ys[i - 1]);
    if (!isnan(ys[i]))
      fprintf(out, begins ? "M%.1f %.1fh0" : "L%.1f %.1f", x_place(plot, plot->xs[i]),
              y_place(ys[i], y_end));
  }
  fputs("\"/>\n", out);
}

static void write_limit(const Plot *plot, double y_end, FILE *out) {
  double y = y_place(plot->limit, y_end);
  fprintf(out,
          "<path class=limit d=\"M%d %.1fH%d\"/><text class=limit x=%d y=%.1f text-anchor=end>",
          LEFT, y, RIGHT, RIGHT, y < TOP + 16 || plot->limit_is_least ? y + 13 : y - 5);
  markup_write_text(plot->limit_name, out);
  fputs("</text>\n", out);
}

void plot_write(const Plot *plot, FILE *out) {
  double highest = highest_value(plot);
  if (highest < 0)
    return;
  bool is_cut = plot->ceiling > 0 && highest > plot->ceiling;
  highest = is_cut ? plot->ceiling : real_max(highest, plot->limit) * HEADROOM;
  double y_step = highest > 0 ? round_step(highest / MOST_Y_STEPS) : 1;
  int y_steps = (int)real_max(ceil(highest / y_step), 1);

  fputs("<figure>", out);
  write_caption(plot, is_cut, out);
  fprintf(out, "<svg viewBox=\"0 0 %d %d\" role=img aria-label=\"", WIDTH, HEIGHT);
  markup_write_text(plot->title, out);
  fputs("\">\n", out);
  write_axes(plot, y_step, y_steps, out);
  for (int line = PLOT_MAX_LINES - 1; line >= 0; line--)
    if (plot->lines[line].name)
      write_line(plot, line, y_step * y_steps, out);
  if (plot->limit > 0)
    write_limit(plot, y_step * y_steps, out);
  fputs("</svg></figure>\n", out);
}
