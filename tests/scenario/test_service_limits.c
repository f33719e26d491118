// How long a dedicated server waits for its admin and for Agones. No test waits that long: each
// reads when the timer is due, and then sets it off.
#include <event2/event.h>
#include <stdlib.h>
#include <sys/time.h>

#include "common/content/level_files.h"
#include "common/os/local_socket.h"
#include "common/os/sockets.h"
#include "server/service/admin_socket.h"
#include "server/service/agones.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"
#include "tests/support/test_server.h"

static const double CLOCK_ERROR = 0.1; // libevent's clock is coarse.

static double seconds_of(struct timeval time) {
  return (double)time.tv_sec + (double)time.tv_usec / MICROSECONDS;
}

static double seconds_now(void) {
  struct timeval now;
  gettimeofday(&now, NULL);
  return seconds_of(now);
}

static int find_timer(const struct event_base *events, const struct event *event, void *found) {
  (void)events;
  *(const struct event **)found = event;
  return event_pending(event, EV_TIMEOUT, NULL) != 0;
}

// There must be a timer of this length, which was set at some time after `since`.
static void expire_timer(struct event_base *events, double since, double seconds) {
  struct event *timer;
  struct timeval due;
  assert_true(event_base_foreach_event(events, find_timer, &timer));
  event_pending(timer, EV_TIMEOUT, &due);
  assert_between(seconds_of(due) - seconds, since - CLOCK_ERROR, seconds_now() + CLOCK_ERROR);
  event_active(timer, EV_TIMEOUT, 0);
  event_base_loop(events, EVLOOP_NONBLOCK);
}

TEST(an_admin_call_that_stays_silent_is_dropped) {
  char folder[PATH_SIZE];
  text_copy(folder, sizeof folder, scratch_path(""));
  Error error;
  struct event_base *events = event_base_new();
  AdminSocket *admin = admin_open(events, (AdminTarget){.data = folder}, &error);
  assert_non_null(admin);
  double since = seconds_now();
  int caller = local_socket_ask(folder, "half a li", 1, &error);
  event_base_loop(events, EVLOOP_NONBLOCK);
  assert_true(admin_is_answering(admin));
  expire_timer(events, since, 5);
  assert_false(admin_is_answering(admin));
  socket_close(caller);
  admin_close(admin);
  event_base_free(events);
}

TEST(a_call_that_agones_does_not_answer_is_given_up) {
  char *text;
  size_t size;
  FILE *log = open_memstream(&text, &size);
  TestServer *server = test_server_begin_as((HostConfig){.level = EMPTY_LEVEL, .log = log}, 1);
  Error error;
  Config config = {0};
  int sidecar = socket_listen_tcp(0x7f000001, &config.sidecar, &error);
  assert_at_least(sidecar, 0);
  struct event_base *events = event_base_new();
  Agones *agones = agones_create(events, &config, server->host, NULL, NULL);
  double since = seconds_now();
  agones_update(agones, 0);
  event_base_loop(events, EVLOOP_NONBLOCK);
  expire_timer(events, since, 2);

  agones_destroy(agones);
  event_base_free(events);
  socket_close(sidecar);
  test_server_end(server);
  fclose(log);
  assert_holds(text, "sidecar does not answer");
  free(text);
}
