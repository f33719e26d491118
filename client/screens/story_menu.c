// The log of what has been said, newest first. The chosen line is shown in full below the list.
#include "client/game/game.h"
#include "client/screens/menus.h"

static void list_story(Menu *menu, Ui *ui) {
  const Story *story = &ui->game->story;
  menu_title(menu, "What was said");
  menu_text(menu, story->log_count ? "The newest line is first." : "Nothing yet.");
  menu_back(menu, "Back");
  for (int i = story->log_count; i-- > 0;) {
    char text[2 * sizeof story->log[i].text];
    key_hints_fill_in(text, sizeof text, story->log[i].text, &ui->game->players);
    menu_entry(menu, story->log[i].speaker, text);
    menu_help(menu, text);
  }
}

Screen *story_menu(void) {
  return menu_create(list_story, (MenuStyle){.pauses = true}, NULL, 0);
}
