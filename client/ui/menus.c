#include "client/ui/menus.h"

#include <inttypes.h>

#include "common/base/text.h"
#include "common/system/files.h"

void format_clock(char *text, size_t size, int64_t ticks) {
  int64_t tenths = (ticks > 0 ? ticks : 0) * 10 / TICKS_PER_SECOND;
  text_format(text, size, "%" PRId64 ":%02d.%d", tenths / 600, (int)(tenths / 10 % 60),
              (int)(tenths % 10));
}

Screen *title_menu(void) {
  Menu menu = {.title = "Dragline",
               .body = "One spider, one moth, one thread. Swing, haul and catapult each other out "
                       "of the basement."};
  menu_add(&menu, "Play here", COMMAND_CHOOSE_LOCAL)->stays = true;
  menu_add(&menu, "Host for a friend", COMMAND_CHOOSE_HOSTED)->stays = true;
  menu_add(&menu, "Join a game", COMMAND_ASK_ADDRESS)->stays = true;
  menu_add(&menu, "Quit", COMMAND_QUIT);
  return menu_screen_create(&menu);
}

static void add_level(Menu *menu, const char *name, UiCommand play) {
  Error error;
  Level *level = level_load(name, &error);
  text_copy(menu_add(menu, level && level->info.name[0] ? level->info.name : name, play)->text,
            NAME_SIZE, name);
  level_destroy(level);
}

Screen *level_menu(UiCommand play) {
  Menu menu = {.title = "Choose a level",
               .body = "New here? The Workbench teaches every move.",
               .can_go_back = true};
  LevelNames names;
  level_list_shipped(&names);
  add_level(&menu, FIRST_LEVEL, play);
  for (int i = 0; i < names.count; i++)
    if (!text_same_name(names.at[i], FIRST_LEVEL))
      add_level(&menu, names.at[i], play);
  menu_add(&menu, "Back", COMMAND_BACK);
  return menu_screen_create(&menu);
}

Screen *address_menu(void) {
  Menu menu = {.title = "Join a game",
               .body = "Paste an invite with Ctrl+V, or type the server's address.",
               .field_hint = "dragline://host:7460/ROOM",
               .can_go_back = true};
  menu_add(&menu, "Join", COMMAND_JOIN);
  menu_add(&menu, "Back", COMMAND_BACK);
  return menu_screen_create(&menu);
}

Screen *pause_menu(const Session *session, const char *invite) {
  Menu menu = {.title = "Paused", .can_go_back = true};
  if (invite[0]) {
    text_copy(menu.title, sizeof menu.title, "Menu");
    text_format(menu.body, sizeof menu.body, "Online, the game goes on. The invite is %s", invite);
  }
  menu_add(&menu, "Resume", COMMAND_BACK);
  if (invite[0])
    menu_add(&menu, "Copy the invite", COMMAND_COPY_INVITE);
  if (session_has_team(session) && session->progress.finish_tick && session->level->info.next[0])
    menu_add(&menu, "Next level", COMMAND_NEXT_LEVEL);
  menu_add(&menu, "Back to the checkpoint", COMMAND_RESTORE);
  menu_add(&menu, "Start the level again", COMMAND_AGAIN);
  menu_add(&menu, "Leave", COMMAND_TITLE);
  return menu_screen_create(&menu);
}

Screen *finish_menu(const Session *session) {
  const Progress *progress = &session->progress;
  Menu menu = {.title = "Made it!", .can_go_back = true};
  char clock[32];
  format_clock(clock, sizeof clock, progress->finish_tick - progress->start_tick);
  text_format(menu.body, sizeof menu.body, "%s in %s, with %d death%s and %d launch%s.",
              session->level->info.name[0] ? session->level->info.name : "Finished", clock,
              progress->deaths, progress->deaths == 1 ? "" : "s", progress->launches,
              progress->launches == 1 ? "" : "es");
  if (session->level->info.next[0])
    menu_add(&menu, "Next level", COMMAND_NEXT_LEVEL);
  menu_add(&menu, "Play it again", COMMAND_AGAIN);
  menu_add(&menu, "Leave", COMMAND_TITLE);
  menu.about_run = true;
  return menu_screen_create(&menu);
}

Screen *trouble_menu(const char *what) {
  Menu menu = {.title = "That didn't work", .can_go_back = true};
  text_format(menu.body, sizeof menu.body, "%s.", what);
  menu_add(&menu, "OK", COMMAND_BACK);
  return menu_screen_create(&menu);
}
