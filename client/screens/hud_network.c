// The network overlay: a bar graph for each of a NetHistory's series.
#include "client/screens/hud.h"
#include "common/base/text.h"

static const struct {
  const char *name, *unit;
  int decimals;
  double least_scale;
} graphs[GRAPH_COUNT] = {
    [GRAPH_ROUND_TRIP] = {"round trip", "ms", 0, 100},
    [GRAPH_LOSS] = {"loss", "%", 1, 10},
    [GRAPH_BUFFER] = {"input buffer", "ticks", 0, 6},
    [GRAPH_CORRECTION] = {"correction", "units", 3, 0.25},
    [GRAPH_DOWN] = {"down", "kB/s", 1, 6},
    [GRAPH_UP] = {"up", "kB/s", 1, 6},
};

void hud_draw_network(const Ui *ui) {
  const double step = 1.75;
  const double pitch = 46;
  const double height = 22;
  Rect panel = hud_draw_side_panel(ui->canvas, 232, pitch * GRAPH_COUNT + 12);
  for (int graph = 0; graph < GRAPH_COUNT; graph++) {
    const double *samples = ui->game->network.samples[graph];
    double top = panel.y + 8 + graph * pitch;
    double scale = graphs[graph].least_scale;
    for (int i = 0; i < GRAPH_SAMPLES; i++)
      scale = real_max(scale, fabs(samples[i]));
    char value[32];
    text_format(value, sizeof value, "%.*f %s", graphs[graph].decimals, samples[GRAPH_SAMPLES - 1],
                graphs[graph].unit);
    canvas_text(ui->canvas, panel.x + 11, top + 8, (TextStyle){.size = 13, .rgba = FAINT_INK},
                graphs[graph].name);
    canvas_text(ui->canvas, panel.x + panel.width - 11, top + 8,
                (TextStyle){.size = 13, .rgba = INK, .align = ALIGN_RIGHT}, value);
    canvas_rect(ui->canvas, (Rect){panel.x + 11, top + 18, step * GRAPH_SAMPLES, height}, 2,
                0xffffff14);
    for (int i = 0; i < GRAPH_SAMPLES; i++) {
      double bar = height * fabs(samples[i]) / scale;
      // Late inputs hang from the top.
      double y = samples[i] < 0 ? top + 18 : top + 18 + height - bar;
      canvas_rect(ui->canvas, (Rect){panel.x + 11 + step * i, y, step, bar}, 0,
                  samples[i] < 0 ? 0xff6a50ff : 0x6fd6c8ff);
    }
  }
}
