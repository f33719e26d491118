// The game joining a real server over loopback, and hosting one.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)

#include <dlfcn.h>
#include <netdb.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/ui/menu_state.h"
#include "common/os/clock.h"
#include "proto/link/secure_link.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_app.h"
#include "tests/support/test_server.h"

#define ENTER KEYBOARD(RETURN)

enum { PATIENCE_FRAMES = 20000 };

// This program's name server knows no names, and says so only when it is allowed to.
static _Atomic bool name_server_answers;

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int getaddrinfo(const char *name, const char *service, const struct addrinfo *hints,
                struct addrinfo **found) {
  int (*system_lookup)(const char *, const char *, const struct addrinfo *, struct addrinfo **) =
      dlsym(RTLD_NEXT, "getaddrinfo");
  if (strcmp(name, "127.0.0.1") == 0)
    return system_lookup(name, service, hints, found);
  while (!name_server_answers)
    usleep(1000);
  return EAI_NONAME;
}

static TestApp *begin(void) {
  TestApp *test_app = getenv("PICTURES") ? test_app_begin(1280, 720, QUALITY_HIGH, false)
                                         : test_app_begin(160, 90, QUALITY_LOW, false);
  app_show_title(test_app->app);
  return test_app;
}

static void type_address(TestApp *test_app, const char *text) {
  test_app_choose(test_app, "Join a game", ENTER);
  test_app_type(test_app, text);
  test_app_press(test_app, ENTER);
}

static bool shows_menu(const TestApp *test_app, const char *title) {
  return screens_modal(&test_app->app->screens) &&
         strcmp(test_app_menu(test_app)->title, title) == 0;
}

// `server` may be NULL.
static void run_until_menu(TestApp *test_app, TestServer *server, const char *title) {
  for (int frame = 0; !shows_menu(test_app, title); frame++) {
    assert_at_most(frame, PATIENCE_FRAMES);
    if (server)
      test_server_step(server);
    app_update(test_app->app, 1000);
    usleep(1000);
  }
}

TEST(a_slow_name_lookup_leaves_the_window_live_and_can_be_cancelled) {
  TestApp *test_app = begin();
  type_address(test_app, "slow.example");
  assert_holds(test_app_menu(test_app)->text, "Looking for slow.example");
  test_app_screenshot(test_app, "lookup");
  test_app_press(test_app, KEYBOARD(ESCAPE));
  assert_true(shows_menu(test_app, "Join a game") && !test_app->app->lookup);

  test_app_press(test_app, ENTER);
  name_server_answers = true;
  run_until_menu(test_app, NULL, "That didn't work");
  assert_holds(test_app_menu(test_app)->text, "cannot find the server 'slow.example'");
  test_app_end(test_app);
}

TEST(a_bare_address_warns_before_a_password_and_its_invite_gains_the_key) {
  TestServer *server =
      test_server_begin_on_loopback((HostConfig){.level = "workbench", .password = "sesame"});
  TestApp *test_app = begin();
  char address[64];
  text_format(address, sizeof address, "\"127.0.0.1:%d\".", server->address.port);
  type_address(test_app, address);
  run_until_menu(test_app, server, "Password");
  assert_holds(test_app_menu(test_app)->text, "does not prove who will receive it");
  test_app_screenshot(test_app, "password-warning");
  test_app_type(test_app, "sesame");
  assert_string_equal(test_app_menu(test_app)->rows[0].value, "••••••");
  test_app_press(test_app, ENTER);
  run_until_menu(test_app, server, "Lobby");

  Address invite;
  Error error;
  assert_true(address_parse(&invite, test_app->app->ui.invite, &error));
  assert_int_equal(strlen(invite.key), KEY_TEXT_SIZE - 1);
  test_app_end(test_app);
  test_server_end(server);
}

static Input stand_still(void *context, Session *session, int seat) {
  (void)context, (void)session, (void)seat;
  return (Input){0};
}

static Session *join_as_guest(const TestApp *test_app) {
  Address address;
  Error error;
  assert_true(address_parse(&address, test_app->app->ui.invite, &error));
  SessionConfig config = {
      .server = "the host", .hello = {.seats = 1, .name = "Bo"}, .hooks = {.input = stand_still}};
  text_copy(config.hello.room, NAME_SIZE, address.room);
  return session_create(&config, secure_link_client(&address, &error));
}

// The hosting game gets no frame while its guest receives a second's snapshots.
TEST(a_hosting_game_with_one_frame_a_second_does_not_hold_up_its_guests) {
  setenv("DRAGLINE_PORT", "0", 1);
  TestApp *test_app = begin();
  test_app->embedded.waits_for_jobs = false;
  test_app_choose(test_app, "Host for friends", ENTER);
  test_app_choose(test_app, "On this network", ENTER);
  run_until_menu(test_app, NULL, "Lobby");

  Session *guest = join_as_guest(test_app);

  int64_t first_us = 0;
  for (int second = 1; second <= 5; second++) {
    for (int tries = 0; guest->replica.snapshots < INT64_C(30) * second; tries++) {
      assert_at_most(tries, PATIENCE_FRAMES);
      session_update(guest, clock_now_us());
      usleep(2000);
    }
    first_us = first_us ? first_us : clock_now_us();
    app_update(test_app->app, MICROSECONDS);
  }
  print_message("%.1f snapshots a second\n", 120e6 / (double)(clock_now_us() - first_us));
  assert_int_equal(guest->connection.status, SESSION_PLAYING);
  assert_null(game_failure(test_app->app->ui.game));
  session_destroy(guest);
  test_app_end(test_app);
}

TEST(a_host_is_asked_before_leaving_and_the_guest_is_told_why_the_game_ended) {
  setenv("DRAGLINE_PORT", "0", 1);
  TestApp *test_app = begin();
  test_app_choose(test_app, "Host for friends", ENTER);
  test_app_choose(test_app, "On this network", ENTER);
  run_until_menu(test_app, NULL, "Lobby");
  Session *guest = join_as_guest(test_app);
  for (int tries = 0; !test_app->app->ui.game->replica->seats[1].name[0]; tries++) {
    assert_at_most(tries, PATIENCE_FRAMES);
    session_update(guest, clock_now_us());
    app_update(test_app->app, 2000);
    usleep(2000);
  }

  test_app_choose(test_app, "Leave", ENTER);
  assert_holds(test_app_menu(test_app)->text, "ends the game for everyone");
  test_app_choose(test_app, "End the game", ENTER);
  for (int tries = 0; !guest->connection.refusal; tries++) {
    assert_at_most(tries, PATIENCE_FRAMES);
    session_update(guest, clock_now_us());
    usleep(2000);
  }
  assert_int_equal(guest->connection.refusal, REFUSED_HOST_LEFT);
  session_destroy(guest);
  test_app_end(test_app);
}
