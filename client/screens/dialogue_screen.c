#include "client/screens/dialogue_screen.h"

#include <limits.h>
#include <string.h>

#include "client/render/model.h"
#include "client/screens/hud.h"
#include "client/view/portrait.h"

enum { BLIP_LETTERS = 6, TEXT_SIZE = 2 * sizeof((DialogueLine *)0)->text };

static const double TYPING_SPEED = 70; // Bytes a second.
static const double MARGIN = 20;
static const double WIDEST = 500;
static const double PORTRAIT_SIZE = 76;
static const double FADE_RATE = 8; // 1/s
static const double FAINTEST = 0.2;

typedef struct DialogueScreen {
  Screen screen;
  bool is_on_right;
  bool covers_action;   // Either corner would hide a character, so the story fades.
  double faded;         // From 0 to 1.
  double heard_seconds; // Of the line that is shown.
} DialogueScreen;

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  (void)screen;
  int device;
  return hub_action(ui->hub, event, &device) == ACTION_SKIP && story_skip(&ui->game->story);
}

// A blip for every few letters that are typed out. A speaker's colour sets their voice.
static void speak(const DialogueLine *line, double since, double seconds, Cues *cues) {
  static const int voices[COLOR_COUNT] = {
      [COLOR_RED] = -6,   [COLOR_ORANGE] = 9, [COLOR_YELLOW] = 12,  [COLOR_GREEN] = 5,
      [COLOR_TEAL] = -2,  [COLOR_BLUE] = -7,  [COLOR_PURPLE] = -12, [COLOR_BROWN] = -9,
      [COLOR_WHITE] = 14, [COLOR_GREY] = 2,   [COLOR_BLACK] = -11};
  size_t letter = (size_t)((since + seconds) * TYPING_SPEED);
  if (letter < strlen(line->text) &&
      letter / BLIP_LETTERS != (size_t)(since * TYPING_SPEED) / BLIP_LETTERS)
    cues_add(cues,
             (Cue){.sound = SOUND_VOICE,
                   .pitch = voices[color_nearest_named(line->color)] + (line->text[letter] & 3),
                   .flat = true});
}

static void update(Screen *screen, Ui *ui, double seconds) {
  DialogueScreen *self = (DialogueScreen *)screen;
  const Story *story = &ui->game->story;
  if (story->shown.text[0] && isfinite(story->shown_seconds) &&
      story->shown_seconds > self->heard_seconds)
    speak(&story->shown, self->heard_seconds, story->shown_seconds - self->heard_seconds,
          &ui->cues);
  self->heard_seconds = story->shown_seconds;
  self->faded = real_toward(self->faded, self->covers_action, FADE_RATE * seconds);
}

static uint32_t faded(uint32_t rgba, double opacity) {
  return rgba_of(rgba >> 8, opacity * (rgba & 0xff) / 255);
}

static uint32_t speaker_color(const DialogueLine *line, double opacity) {
  return rgba_of(rgb_mix(color_rgb(line->color, 0xffc857), 0xffffff, 0.25), opacity);
}

// Each of these two draws upward from `area`'s y, and returns the height that it takes. With an
// opacity of 0, they only measure.
static double draw_line(const Ui *ui, Rect area, double opacity) {
  const Story *story = &ui->game->story;
  const DialogueLine *line = &story->shown;
  Canvas *canvas = ui->canvas;
  char text[TEXT_SIZE];
  key_hints_fill_in(text, sizeof text, line->text, &ui->game->players);
  double indent = line->portrait[0] ? PORTRAIT_SIZE + 6 : 0;
  TextStyle style = {.size = 19, .rgba = faded(INK, opacity), .width = area.width - 36 - indent};
  double height = 44 + canvas_paragraph(canvas, 0, 0, style, text, 0) * style.size * LINE_SPACING;
  height = real_max(height, indent + 20);
  if (opacity == 0)
    return height + 26;

  char skip[64];
  key_hints_fill_in(skip, sizeof skip, "{skip} next", &ui->game->players);
  Rect box = {area.x, area.y - height, area.width, height};
  uint32_t color = speaker_color(line, opacity);
  canvas_rect(canvas, (Rect){box.x - 3, box.y - 3, box.width + 6, box.height + 6}, 19,
              faded(color, opacity));
  canvas_rect(canvas, box, 16, faded(PANEL | 0xff, opacity));
  canvas_rect(canvas,
              (Rect){box.x + 16, box.y - 16,
                     real_min(canvas_measure(canvas, 18, line->speaker), 240) + 28, 28},
              14, color);
  canvas_text(canvas, box.x + 30, box.y - 2,
              (TextStyle){.size = 18, .rgba = faded(DARK_INK, opacity), .width = 240},
              line->speaker);
  if (line->portrait[0]) {
    Rect frame = {box.x + 12, box.y + 17, PORTRAIT_SIZE, PORTRAIT_SIZE};
    canvas_rect(canvas, frame, 10, faded(color, 0.35));
    canvas_picture(canvas, frame, opacity, line->portrait, models_changes(ui->models),
                   portrait_draw, ui->models);
  }
  canvas_paragraph(canvas, box.x + 18 + indent, box.y + 32, style, text,
                   (int)real_min(story->shown_seconds * TYPING_SPEED, TEXT_SIZE));
  canvas_text(canvas, box.x + box.width - 14, box.y + box.height - 13,
              (TextStyle){.size = 13, .rgba = faded(FAINT_INK, opacity), .align = ALIGN_RIGHT},
              skip);
  return height + 26;
}

static double draw_lesson(const Ui *ui, const DialogueLine *line, Rect area, double opacity) {
  char text[TEXT_SIZE];
  key_hints_fill_in(text, sizeof text, line->text, &ui->game->players);
  TextStyle style = {.size = 15, .rgba = faded(INK, opacity), .width = area.width - 30};
  double height =
      10 + canvas_paragraph(ui->canvas, 0, 0, style, text, 0) * style.size * LINE_SPACING;
  if (opacity > 0) {
    canvas_rect(ui->canvas, (Rect){area.x, area.y - height, area.width, height}, 8,
                faded(PANEL, opacity));
    canvas_rect(ui->canvas, (Rect){area.x + 6, area.y - height + 6, 4, height - 12}, 2,
                speaker_color(line, opacity));
    canvas_paragraph(ui->canvas, area.x + 18, area.y - height + 15, style, text, INT_MAX);
  }
  return height + 4;
}

// Returns the space that it takes.
static Rect draw_story(const Ui *ui, bool on_right, double opacity) {
  const Story *story = &ui->game->story;
  double width = real_min(WIDEST, canvas_width(ui->canvas) * 0.42);
  double bottom = canvas_height(ui->canvas) - MARGIN;
  Rect area = {on_right ? canvas_width(ui->canvas) - MARGIN - width : MARGIN, bottom, width, 0};
  if (story->shown.text[0])
    area.y -= draw_line(ui, area, opacity);
  for (int i = story->lesson_count; i-- > 0;)
    area.y -= draw_lesson(ui, &story->lessons[i], area, opacity);
  area.height = bottom - area.y;
  return area;
}

static void draw(Screen *screen, Ui *ui) {
  DialogueScreen *self = (DialogueScreen *)screen;
  if (!game_is_visible(ui->game) || ui->game->flying)
    return;
  self->covers_action = hud_covers_action(ui, draw_story(ui, self->is_on_right, 0));
  if (self->covers_action && !hud_covers_action(ui, draw_story(ui, !self->is_on_right, 0))) {
    self->is_on_right = !self->is_on_right;
    self->covers_action = false;
  }
  draw_story(ui, self->is_on_right, 1 - (1 - FAINTEST) * self->faded);
}

Screen *dialogue_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  DialogueScreen *self = memory_alloc(1, sizeof *self);
  self->screen.type = &type;
  return &self->screen;
}
