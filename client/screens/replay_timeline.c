#include "client/screens/replay_timeline.h"

#include "client/screens/clock_text.h"
#include "client/ui/screen.h"
#include "common/base/text.h"

static const double LEAD_TICKS = 2 * TICKS_PER_SECOND; // A jump to an event lands this early.
static const double NEAREST_MARKS = 3; // Of one type. Any nearer would be drawn over each other.

// Each is a few strokes in a square from -1 to 1, so that none is told by its colour alone.
typedef struct MarkerStyle {
  const char *label;
  uint32_t rgba;
  int count;
  double strokes[4][4];
} MarkerStyle;

static const MarkerStyle SIGNS[EVENT_TYPE_COUNT] = {
    [EVENT_LAUNCH] = {"launch", ACCENT, 2, {{-1, 0.7, 0, -0.7}, {0, -0.7, 1, 0.7}}},
    [EVENT_HIT] = {"hit", WARNING, 1, {{0, -0.6, 0, 0.6}}},
    [EVENT_DEATH] = {"death", 0xff7060ff, 2, {{-1, -1, 1, 1}, {-1, 1, 1, -1}}},
    [EVENT_CHECKPOINT] = {"checkpoint",
                          0x8ee0a0ff,
                          4,
                          {{-1, 0, 0, -1}, {0, -1, 1, 0}, {1, 0, 0, 1}, {0, 1, -1, 0}}},
    [EVENT_FINISH] = {"finish",
                      INK,
                      3,
                      {{-0.6, 1, -0.6, -1}, {-0.6, -1, 1, -0.4}, {1, -0.4, -0.6, 0.2}}},
};

static Rect panel_of(const Canvas *canvas) {
  return (Rect){20, canvas_height(canvas) - 96, canvas_width(canvas) - 40, 76};
}

static Rect bar_of(const Canvas *canvas) {
  Rect panel = panel_of(canvas);
  return (Rect){panel.x + 72, panel.y + 30, panel.width - 96, 8};
}

bool timeline_holds(const Canvas *canvas, double x, double y) {
  return rect_holds(panel_of(canvas), x, y) && !timeline_button_holds(canvas, x, y);
}

bool timeline_button_holds(const Canvas *canvas, double x, double y) {
  return rect_holds(panel_of(canvas), x, y) && x < bar_of(canvas).x - 12;
}

double timeline_tick_at(const Canvas *canvas, const Playback *playback, double x) {
  const Replay *replay = playback->replay;
  Rect bar = bar_of(canvas);
  return (double)replay->first_tick +
         (x - bar.x) / bar.width * (double)(replay->last_tick - replay->first_tick);
}

static double x_of(Rect bar, const Replay *replay, double tick) {
  double length = real_max((double)(replay->last_tick - replay->first_tick), 1);
  return bar.x + bar.width * real_clamp((tick - (double)replay->first_tick) / length, 0, 1);
}

double timeline_next_mark(const Playback *playback, int way) {
  const Replay *replay = playback->replay;
  double least = way > 0 ? 1 : LEAD_TICKS; // Going back twice passes the event just seen.
  for (int i = way > 0 ? 0 : replay->mark_count - 1; i >= 0 && i < replay->mark_count; i += way) {
    double tick = (double)replay->marks[i].tick - LEAD_TICKS;
    if (SIGNS[replay->marks[i].event_type].label && (tick - playback->tick) * way > least)
      return tick;
  }
  return way > 0 ? INFINITY : 0;
}

static void draw_sign(Canvas *canvas, const MarkerStyle *sign, double x, double y) {
  const double half = 5;
  for (int i = 0; i < sign->count; i++) {
    const double *stroke = sign->strokes[i];
    canvas_line(canvas, x + half * stroke[0], y + half * stroke[1], x + half * stroke[2],
                y + half * stroke[3], 2.2, sign->rgba);
  }
}

static void draw_marks(Canvas *canvas, const Replay *replay, Rect bar) {
  double last_x[EVENT_TYPE_COUNT] = {0};
  for (int i = 0; i < replay->mark_count; i++) {
    const ReplayMarker *mark = &replay->marks[i];
    double x = x_of(bar, replay, (double)mark->tick);
    if (x < last_x[mark->event_type] + NEAREST_MARKS)
      continue;
    last_x[mark->event_type] = x;
    draw_sign(canvas, &SIGNS[mark->event_type], x, bar.y - 14);
  }
  double x = bar.x + bar.width;
  for (int type = EVENT_TYPE_COUNT - 1; type >= 0; type--) {
    if (!SIGNS[type].label)
      continue;
    x -= 10 + canvas_text(canvas, x, bar.y + 27,
                          (TextStyle){.size = 13, .rgba = FAINT_INK, .align = ALIGN_RIGHT},
                          SIGNS[type].label);
    draw_sign(canvas, &SIGNS[type], x, bar.y + 27);
    x -= 20;
  }
}

static void draw_button(Canvas *canvas, double x, double y, bool is_still) {
  for (int side = -1; !is_still && side <= 1; side += 2)
    canvas_rect(canvas, (Rect){x + 6 * side - 3.5, y - 11, 7, 22}, 2, INK);
  for (int column = 0; is_still && column < 20; column++) // A triangle.
    canvas_line(canvas, x - 8 + column, y - 0.6 * (20 - column), x - 8 + column,
                y + 0.6 * (20 - column), 2, INK);
}

void timeline_draw(Canvas *canvas, const Playback *playback) {
  const Replay *replay = playback->replay;
  Rect panel = panel_of(canvas);
  Rect bar = bar_of(canvas);
  double x = x_of(bar, replay, playback->tick);
  canvas_rect(canvas, panel, 16, PANEL);
  draw_button(canvas, panel.x + 34, panel.y + panel.height / 2,
              playback->paused || playback_is_at_end(playback));
  canvas_rect(canvas, bar, 4, 0xffffff30);
  canvas_rect(canvas, (Rect){bar.x, bar.y, x - bar.x, bar.height}, 4, ACCENT);
  canvas_rect(canvas, (Rect){x - 8, bar.y - 4, 16, 16}, 8, INK);
  draw_marks(canvas, replay, bar);

  char now[32];
  char length[32];
  char text[128];
  format_clock(now, sizeof now, (int64_t)playback->tick - replay->first_tick);
  format_clock(length, sizeof length, replay->last_tick - replay->first_tick);
  text_format(text, sizeof text, "%s of %s%s   ·   speed %g", now, length,
              replay->contents.cut_short ? " (cut short)" : "", playback->speed);
  canvas_text(canvas, bar.x, bar.y + 27, (TextStyle){.size = 16, .rgba = INK}, text);
}
