// The rows and the status line that several menus have. menus.h declares them.
#include "client/game/game.h"
#include "client/platform/clipboard.h"
#include "client/screens/menus.h"

static bool is_good_news(const Answer *answer) {
  static const AnswerCode NEWS[] = {ANSWER_SAVED,     ANSWER_ANNOUNCEMENT, ANSWER_DONE,
                                    ANSWER_PUBLISHED, ANSWER_RANKED,       ANSWER_LOADING};
  for (int i = 0; i < COUNT_OF(NEWS); i++)
    if (answer->code == (int32_t)NEWS[i])
      return true;
  return false;
}

const Answer *menu_claim_answer(const Menu *menu, const Ui *ui) {
  if (!menu_is_on_top(menu))
    return NULL;
  return notice_log_claim_answer(&ui->game->notices, ui->game->view->seconds, menu_id(menu));
}

void menu_show_answer(Menu *menu, const Ui *ui) {
  const Answer *answer = menu_claim_answer(menu, ui);
  if (answer && is_good_news(answer))
    menu_show_news(menu, answer->text);
  else if (answer)
    menu_show_message(menu, answer->text);
}

void menu_bot_partner(Menu *menu, Ui *ui) {
  if (ui->hub->place_count < 2)
    return;
  if (menu_stepper(menu, "Bot partner", ui->settings->bot_partner ? "on" : "off")) {
    ui->settings->bot_partner = !ui->settings->bot_partner;
    ui_command(ui, COMMAND_KEEP_SETTINGS, "");
  }
  const LocalPlayers *players = &ui->game->players;
  bool has_no_route = players->wants_bot && !players->route &&
                      players->levels_seen == ui->game->replica->levels_seen;
  menu_help(menu, has_no_route
                      ? "This level has no route for a bot to follow."
                      : "A bot plays whoever you are not playing. Swap to take over from it.");
}

static void list_copy(Menu *menu, const char *label, const char *value, const char *text) {
  if (menu_entry(menu, label, value)) {
    clipboard_write(text);
    menu_show_news(menu, "Copied. Send it to your friends.");
  }
  menu_help(menu, text);
}

static void list_other_server(Menu *menu, Ui *ui) {
  Address known;
  Error error;
  if (!address_parse(&known, ui->settings->recent[0], &error))
    return;
  if (menu_entry(menu, "Use a private room", known.host)) {
    ui->entry = (Hello){.seats = 1, .private_room = true};
    ui_command(ui, COMMAND_JOIN, ui->settings->recent[0]);
  }
  menu_help(menu, "Ends this game, and opens a room on the server where you last played.");
}

static void list_reach(Menu *menu, Ui *ui) {
  static const char *const states[] = {[REACH_ASKING] = "asking the router",
                                       [REACH_OPEN] = "can join",
                                       [REACH_CLOSED] = "cannot join"};
  if (ui->reach.state == REACH_NOT_ASKED)
    return;
  menu_entry(menu, "Friends outside", states[ui->reach.state]);
  if (ui->reach.state == REACH_OPEN) {
    menu_help(menu,
              "Your router has opened the port. A firewall on this machine could still stop them.");
    list_copy(menu, "Copy it for this network", "", ui->home_invite);
  } else if (ui->reach.state == REACH_CLOSED) {
    char help[MENU_TEXT_SIZE];
    text_format(help, sizeof help, "Only this network can, since %s.", ui->reach.why_closed.text);
    menu_help(menu, help);
    list_other_server(menu, ui);
  }
}

void menu_invite(Menu *menu, Ui *ui) {
  if (!ui->invite[0])
    return;
  list_copy(menu, "Copy the invite", ui->game->replica->welcome.room,
            ui->link[0] ? ui->link : ui->invite);
  list_reach(menu, ui);
}
