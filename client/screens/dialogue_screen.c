#include "client/screens/dialogue_screen.h"

#include <string.h>

#include "client/game/game.h"
#include "client/screens/ui.h"
#include "common/base/choose.h"
#include "common/base/text.h"

enum { BLIP_LETTERS = 6 };

static const double TYPING_SPEED = 70; // Bytes a second.
static const double READING_SPEED = 17;
static const double PAUSE_SECONDS = 1.3;
// A line is not cut off sooner than this by a new conversation.
static const double LEAST_SECONDS = 1.5;

typedef struct DialogueScreen {
  Screen screen;
  int line; // In the level's dialogue, or -1.
  int32_t run;
  double seconds;
} DialogueScreen;

static int place_of_species(const Game *game, const char *species) {
  const Team *team = game_team(game);
  for (int seat = 0; seat < team->count; seat++)
    if (replica_plays(game->replica, seat) &&
        text_same_name(species_names[team->characters[seat].species], species))
      return local_players_place_of(&game->players, seat);
  return hub_lead_place(game->players.hub);
}

static bool name_key(char *name, size_t size, char *placeholder, const Game *game) {
  char *colon = strchr(placeholder, ':');
  if (colon)
    *colon = '\0';
  const char *word = colon ? colon + 1 : placeholder;
  Error unknown;
  int action = text_same_name(word, "move") ? ACTION_FORWARD
                                            : text_choose(word, action_names, "action", &unknown);
  if (action >= 0)
    hub_name_key(game->players.hub, place_of_species(game, colon ? placeholder : ""),
                 (Action)action, name, size);
  return action >= 0;
}

void dialogue_fill_in_keys(char *to, size_t size, const char *text, const Game *game) {
  to[0] = '\0';
  while (*text) {
    char placeholder[2 * NAME_SIZE];
    char key[64];
    int length = (int)strcspn(text + 1, "{}") + 1;
    text_format(placeholder, sizeof placeholder, "%.*s", length - 1, text + 1);
    bool is_key =
        text[0] == '{' && text[length] == '}' && name_key(key, sizeof key, placeholder, game);
    if (is_key)
      text_format(to + strlen(to), size - strlen(to), "[%s]", key);
    else
      text_format(to + strlen(to), size - strlen(to), "%.*s", length, text);
    text += length + is_key;
  }
}

static const DialogueLine *current(const DialogueScreen *self, const Game *game) {
  bool stale = !game_is_visible(game) || self->run != game->replica->welcome.run;
  return stale || self->line < 0 || self->line >= game->replica->level->dialogue.count
             ? NULL
             : &game->replica->level->dialogue.lines[self->line];
}

static void next_line(DialogueScreen *self, const Game *game) {
  const DialogueLine *line = current(self, game);
  bool goes_on = self->line + 1 < game->replica->level->dialogue.count &&
                 strcmp(line[1].conversation, line->conversation) == 0;
  self->line = goes_on ? self->line + 1 : -1;
  self->seconds = 0;
}

static bool handle(Screen *screen, Ui *ui, const DeviceEvent *event) {
  DialogueScreen *self = (DialogueScreen *)screen;
  int device;
  bool skips = current(self, ui->game) && hub_action(ui->hub, event, &device) == ACTION_SKIP;
  if (skips)
    next_line(self, ui->game);
  return skips;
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
    cues_add(cues, (Cue){.sound = SOUND_VOICE,
                         .pitch = voices[line->color] + (line->text[letter] & 3),
                         .flat = true});
}

// A team that hurries on hears about where it is now, not about where it was.
static void update(Screen *screen, Ui *ui, double seconds) {
  DialogueScreen *self = (DialogueScreen *)screen;
  Game *game = ui->game;
  const DialogueLine *line = current(self, game);
  if (line)
    speak(line, self->seconds, seconds, &ui->cues);
  self->seconds += seconds;
  if (game_is_visible(game) && game->replica->welcome.waiting) // The story waits for the run.
    game->conversation[0] = '\0';
  if (game_is_visible(game) && game->conversation[0] && (!line || self->seconds > LEAST_SECONDS)) {
    *self = (DialogueScreen){*screen,
                             dialogue_find(&game->replica->level->dialogue, game->conversation),
                             game->replica->welcome.run, 0};
    game->conversation[0] = '\0';
  } else if (line && self->seconds > PAUSE_SECONDS + (double)strlen(line->text) / READING_SPEED) {
    next_line(self, game);
  }
}

static void draw(Screen *screen, Ui *ui) {
  const DialogueScreen *self = (DialogueScreen *)screen;
  const DialogueLine *line = current(self, ui->game);
  if (!line)
    return;
  Canvas *canvas = ui->canvas;
  char text[2 * sizeof line->text];
  char skip[64];
  dialogue_fill_in_keys(text, sizeof text, line->text, ui->game);
  dialogue_fill_in_keys(skip, sizeof skip, "{skip} next", ui->game);

  double width = real_min(620, canvas_width(canvas) - 40);
  TextStyle style = {.size = 21, .rgba = INK, .width = width - 44};
  double height = 46 + canvas_paragraph(canvas, 0, 0, style, text, 0) * style.size * LINE_SPACING;
  Rect box = {(canvas_width(canvas) - width) / 2, canvas_height(ui->canvas) - 22 - height, width,
              height};
  uint32_t color = rgba_of(rgb_mix(color_rgb(line->color, 0xffc857), 0xffffff, 0.25), 1);
  canvas_rect(canvas, (Rect){box.x - 3, box.y - 3, box.width + 6, box.height + 6}, 19, color);
  canvas_rect(canvas, box, 16, PANEL | 0xff);
  canvas_rect(canvas,
              (Rect){box.x + 18, box.y - 17,
                     real_min(canvas_measure(canvas, 19, line->speaker), 300) + 28, 30},
              15, color);
  canvas_text(canvas, box.x + 32, box.y - 2,
              (TextStyle){.size = 19, .rgba = DARK_INK, .width = 300}, line->speaker);
  canvas_paragraph(canvas, box.x + 22, box.y + 35, style, text,
                   (int)(self->seconds * TYPING_SPEED));
  canvas_text(canvas, box.x + box.width - 14, box.y + box.height - 13,
              (TextStyle){.size = 13, .rgba = FAINT_INK, .align = ALIGN_RIGHT}, skip);
}

Screen *dialogue_screen_create(void) {
  static const ScreenType type = {handle, update, draw};
  DialogueScreen *self = memory_alloc(1, sizeof *self);
  *self = (DialogueScreen){.screen = {.type = &type}, .line = -1};
  return &self->screen;
}
