// The shipped levels in the story's order, with what the player has done in each.
#include <string.h>

#include "client/game/game.h"
#include "client/game/records.h"
#include "client/screens/clock_text.h"
#include "client/screens/menus.h"
#include "common/content/level_files.h"
#include "common/level/fingerprint.h"

enum { CHAPTERS_MAX = 32 };

static const double MARGIN = 20;
static const double ROW_HEIGHT = 36;
static const double WIDEST = 440;

typedef struct Chapter {
  char key[NAME_SIZE];
  LevelInfo info;
  int64_t fingerprint;
  int crumb_count;
} Chapter;

typedef struct Chapters {
  Chapter at[CHAPTERS_MAX];
  int count;
} Chapters;

// Returns the name of the level after it, which is empty if it was not added.
static const char *add_chapter(Chapters *chapters, const char *name) {
  for (int i = 0; i < chapters->count; i++)
    if (strcmp(chapters->at[i].key, name) == 0)
      return "";
  Error error;
  Level *level = chapters->count < CHAPTERS_MAX && strcmp(name, EMPTY_LEVEL) != 0
                     ? level_load(name, &error)
                     : NULL;
  if (!level)
    return "";
  Chapter *chapter = &chapters->at[chapters->count++];
  *chapter = (Chapter){.info = level->info,
                       .fingerprint = level_fingerprint(level),
                       .crumb_count = level->crumb_count};
  text_copy(chapter->key, NAME_SIZE, name);
  level_destroy(level);
  return chapter->info.next;
}

static void describe_result(const Chapter *chapter, const Records *records, char *text,
                            size_t size) {
  int64_t earlier_ticks;
  Record record = records_sum_up(records, chapter->key, chapter->fingerprint, &earlier_ticks);
  text_copy(text, size, record.finished ? "done" : "");
  if (record.best_ticks)
    format_clock(text, size, record.best_ticks);
  else if (earlier_ticks)
    format_earlier_clock(text, size, earlier_ticks);
  Medal medal = medal_for(&chapter->info, record.best_ticks);
  if (medal)
    text_format(text + strlen(text), size - strlen(text), " %s", medal_name(medal));
}

static void list_chapters(Menu *menu, Ui *ui) {
  const Chapters *chapters = menu_state(menu);
  menu_title(menu, "Chapters");
  for (const Chapter *chapter = chapters->at; chapter < chapters->at + chapters->count; chapter++) {
    char result[64];
    describe_result(chapter, ui->records, result, sizeof result);
    if (menu_entry(menu, chapter->info.name, result))
      ui_command(ui, COMMAND_PLAY_LOCAL, chapter->key);
    menu_help(menu, chapter->info.about);
  }
  menu_command(menu, ui, "Credits", COMMAND_CREDITS);
  menu_back(menu, "Back");
}

// A medal's time, which is filled in once it has been beaten.
static void draw_medal(Canvas *canvas, Rect row, Medal medal, double seconds, bool is_won) {
  static const uint32_t colors[] = {
      [MEDAL_BRONZE] = 0xd08850, [MEDAL_SILVER] = 0xd0d8e0, [MEDAL_GOLD] = 0xffd040};
  char time[32];
  format_clock(time, sizeof time, ticks_from_seconds(seconds));
  double y = row.y + row.height / 2;
  canvas_rect(canvas, (Rect){row.x, y - 10, 20, 20}, 10, rgba_of(colors[medal], 1));
  if (!is_won)
    canvas_rect(canvas, (Rect){row.x + 2, y - 8, 16, 16}, 8, PANEL | 0xff);
  canvas_text(canvas, row.x + 34, y, (TextStyle){.size = 18, .rgba = is_won ? INK : FAINT_INK},
              medal_name(medal));
  canvas_text(canvas, row.x + row.width, y,
              (TextStyle){.size = 18, .rgba = is_won ? INK : FAINT_INK, .align = ALIGN_RIGHT},
              time);
}

static void draw_card(Menu *menu, Ui *ui, double left) {
  const Chapters *chapters = menu_state(menu);
  if (menu_chosen_row(menu) >= chapters->count)
    return;
  const Chapter *chapter = &chapters->at[menu_chosen_row(menu)];
  int64_t earlier_ticks;
  Record record = records_sum_up(ui->records, chapter->key, chapter->fingerprint, &earlier_ticks);

  Canvas *canvas = ui->canvas;
  double width = real_min(canvas_width(canvas) - left - 2 * MARGIN, WIDEST);
  Rect card = {canvas_width(canvas) - MARGIN - width, MARGIN, width,
               (chapter->crumb_count ? 5.5 : 4.5) * ROW_HEIGHT};
  Rect row = {card.x + MARGIN, card.y + ROW_HEIGHT / 4, width - 2 * MARGIN, ROW_HEIGHT};
  canvas_rect(canvas, card, 12, PANEL);
  canvas_text(canvas, row.x, row.y + ROW_HEIGHT / 2,
              (TextStyle){.size = 22, .rgba = INK, .width = row.width}, chapter->info.name);
  const double times[] = {0, chapter->info.bronze, chapter->info.silver, chapter->info.gold};
  for (Medal medal = MEDAL_GOLD; medal > MEDAL_NONE; medal--) {
    row.y += ROW_HEIGHT;
    if (times[medal] > 0)
      draw_medal(canvas, row, medal, times[medal],
                 medal_for(&chapter->info, record.best_ticks) >= medal);
  }

  char crumbs[48];
  text_format(crumbs, sizeof crumbs, "Crumbs: %d of %d",
              __builtin_popcount((unsigned)record.crumbs), chapter->crumb_count);
  if (chapter->crumb_count)
    canvas_text(canvas, row.x, row.y + 1.5 * ROW_HEIGHT, (TextStyle){.size = 18, .rgba = INK},
                crumbs);
}

Screen *chapters_menu(void) {
  Chapters chapters = {0};
  for (const char *next = FIRST_LEVEL; next[0];)
    next = add_chapter(&chapters, next);

  static FileNames shipped;
  level_list_shipped(&shipped);
  for (int i = 0; i < shipped.count; i++)
    add_chapter(&chapters, shipped.at[i]);
  return menu_create(list_chapters, (MenuStyle){.draw_beside = draw_card}, &chapters,
                     sizeof chapters);
}
