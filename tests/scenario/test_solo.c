// One person wins the workbench: only one character is ever driven, each swap takes a moment, and
// the other does what a companion does.
#include <stdlib.h>

#include "client/game/companion.h"
#include "common/base/text.h"
#include "proto/link/memory_link.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

enum { SPIDER, MOTH, SWAP_TICKS = 18 };

static const struct {
  int seat;
  CompanionOrder other;
  const char *steps;
} turns[] = {
    {SPIDER, ORDER_FOLLOW,
     "{to: [1, 0.4, 4.2], until: past}, {to: [1, 1.3, 8], hold: jump, until: past}, {to: [0.5, "
     "0.4, 15]}, {aim: [0, 6, 19.9], tap: ability, until: web}, {to: [1, 0.4, 18]}"},
    {MOTH, ORDER_WAIT, "{to: [0, 6, 19.5], fly: true, until: webbed}"},
    {SPIDER, ORDER_WAIT,
     "{to: [0, 0.4, 5], until: launched}, {to: [0, 7.4, 23], until: [arrived, grounded]}"},
    {MOTH, ORDER_WAIT,
     "{tap: jump, hold: jump}, {to: [1, 8.6, 19], fly: true, within: 0.8}, {to: [1, 8.4, 23], fly: "
     "true, until: past}"},
    {SPIDER, ORDER_FOLLOW, "{to: [0, 7.4, 31.2], seconds: 3}"},
    {MOTH, ORDER_WAIT, "{to: [0, 11, 37], fly: true, until: webbed}"},
    {SPIDER, ORDER_WAIT, "{to: [0, 7.4, 33], until: past}"},
    {MOTH, ORDER_WAIT,
     "{until: partner_past, spot: [0, 0, 39]}, {tap: jump, hold: jump}, {to: [0.8, 5, 44], fly: "
     "true, until: past}"},
    {SPIDER, ORDER_FOLLOW,
     "{to: [0, 3.9, 53.4], seconds: 3}, {watch: blade, reading: cycle, between: [115, 125]}, {to: "
     "[-3.4, 3.9, 65.3], seconds: 3},"
     "{watch: ride, between: [256, 262]}, {on: ride, to: [0, 0.65, 0], tap: jump, hold: jump, "
     "until: riding},"
     "{on: ride, to: [0, 0.65, 0], watch: ride, between: [349, 355]}, {on: ride, to: [0, 0.65, "
     "0.3], tap: jump, hold: jump, seconds: 0.4, until: riding},"
     "{on: ride, to: [1, 0.65, -0.4], watch: ride, between: [80, 100]}, {to: [-3, 3.8, 88], tap: "
     "jump, hold: jump, until: past}, {to: [-2, 3.8, 97], seconds: 5}"},
};

typedef struct Player {
  int turn, pause_ticks;
  Route route;
  Bot bot;
  Companion companion;
  Input last;
} Player;

static void begin_turn(Player *player, int turn) {
  char yaml[2000];
  Error error;
  text_format(yaml, sizeof yaml, "sections: [{seats: [[%s], [%s]]}]", turns[turn].steps,
              turns[turn].steps);
  route_release(&player->route);
  assert_true(route_parse(&player->route, (Source){"turn", yaml, strlen(yaml)}, &error));
  player->turn = turn;
  player->pause_ticks = SWAP_TICKS;
  player->bot = bot_make(&player->route, turns[turn].seat, (Clumsiness){0}, 1);
  player->bot.log = getenv("BOT_LOG") ? stdout : NULL;
  companion_take_over(&player->companion, &player->last);
  if (turns[turn].other != ORDER_WAIT)
    companion_order(&player->companion, turns[turn].other);
}

static Input play(void *context, Session *session, int seat) {
  Player *player = context;
  if (seat == 0 && player->bot.section == 1 && player->turn + 1 < COUNT_OF(turns))
    begin_turn(player, player->turn + 1);
  const Character *characters = session_team(session)->characters;
  if (seat != turns[player->turn].seat)
    return companion_play(&player->companion, &characters[seat], &characters[1 - seat],
                          &session->replica.world.surroundings);
  Input input = player->pause_ticks-- > 0 ? (Input){0} : bot_play(&player->bot, session);
  if (player->bot.section == 0)
    player->last = input;
  return input;
}

TEST(the_workbench_is_won_by_driving_one_character_at_a_time) {
  TestServer *server = test_server_begin("workbench", 1);
  Player player = {0};
  begin_turn(&player, 0);
  Session *session = session_create(
      &(SessionConfig){.server = "", .predict = true, .hooks = {.context = &player, .input = play}},
      memory_link_client(server->link));
  while (!session->replica.progress.finish_tick && session->replica.progress.restores == 0 &&
         server->now_us < 120 * MICROSECONDS) {
    test_server_step(server);
    session_update(session, server->now_us);
  }
  assert_int_equal(player.turn, COUNT_OF(turns) - 1);
  assert_at_least(session->replica.progress.finish_tick, 1);
  session_destroy(session);
  route_release(&player.route);
  test_server_end(server);
}
