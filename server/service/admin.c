#include "server/service/admin.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/service/data_folder.h"
#include "server/service/orders.h"

enum { CALLS_MAX = 16, IDLE_SECONDS = 5 };

typedef struct Line {
  Call call;                  // First, so that a call leads back to its line.
  struct bufferevent *stream; // NULL while the line is free.
} Line;

struct Admin {
  Post post;
  struct evconnlistener *listener;
  Line lines[CALLS_MAX];
};

static void hang_up(Line *line) {
  evbuffer_free(line->call.text);
  bufferevent_free(line->stream);
  line->stream = NULL;
}

static void hang_up_when_sent(struct bufferevent *stream, void *line) {
  (void)stream;
  hang_up(line);
}

static void hang_up_on_trouble(struct bufferevent *stream, short what, void *line) {
  (void)stream;
  (void)what;
  hang_up(line);
}

static void send_answer(Call *call, int status) {
  Line *line = (Line *)call;
  struct evbuffer *output = bufferevent_get_output(line->stream);
  // The order may have taken long, and that must not count as the caller's idle time.
  event_base_update_cache_time(bufferevent_get_base(line->stream));
  evbuffer_add_printf(output, "%d", status);
  evbuffer_add_buffer(output, call->text);
  bufferevent_setcb(line->stream, NULL, hang_up_when_sent, hang_up_on_trouble, line);
  bufferevent_enable(line->stream, EV_WRITE);
}

static void take_call(struct bufferevent *stream, void *context) {
  Line *line = context;
  struct evbuffer *input = bufferevent_get_input(stream);
  char *words = evbuffer_readln(input, NULL, EVBUFFER_EOL_CRLF);
  if (!words) {
    if (evbuffer_get_length(input) >= CALL_SIZE)
      hang_up(line);
    return;
  }
  // Nothing can hang up on it now until it is answered, however long that takes.
  bufferevent_disable(stream, EV_READ | EV_WRITE);
  const char *argument = order_split(words);
  order_carry_out(&line->call, words, argument);
  free(words);
}

static void pick_up(struct evconnlistener *listener, evutil_socket_t socket,
                    struct sockaddr *address, int size, void *context) {
  static const struct timeval IDLE = {.tv_sec = IDLE_SECONDS};
  (void)address;
  (void)size;
  Admin *admin = context;
  Line *line = admin->lines;
  while (line < admin->lines + CALLS_MAX && line->stream)
    line++;
  struct bufferevent *stream =
      line < admin->lines + CALLS_MAX
          ? bufferevent_socket_new(evconnlistener_get_base(listener), socket, BEV_OPT_CLOSE_ON_FREE)
          : NULL;
  if (!stream) {
    close(socket);
    return;
  }
  *line = (Line){{.post = &admin->post, .text = evbuffer_new(), .end = send_answer}, stream};
  bufferevent_setcb(stream, take_call, NULL, hang_up_on_trouble, line);
  bufferevent_set_timeouts(stream, &IDLE, &IDLE);
  bufferevent_enable(stream, EV_READ);
}

Admin *admin_open(struct event_base *events, Post post, Error *error) {
  int socket = data_folder_listen(post.data, error);
  if (socket < 0)
    return NULL;
  Admin *admin = memory_alloc(1, sizeof *admin);
  admin->post = post;
  admin->listener = evconnlistener_new(events, pick_up, admin, LEV_OPT_CLOSE_ON_FREE, 0, socket);
  return admin;
}

bool admin_is_answering(const Admin *admin) {
  for (int i = 0; admin && i < CALLS_MAX; i++)
    if (admin->lines[i].stream)
      return true;
  return false;
}

void admin_close(Admin *admin) {
  if (!admin)
    return;
  for (int i = 0; i < CALLS_MAX; i++)
    if (admin->lines[i].stream)
      hang_up(&admin->lines[i]);
  evconnlistener_free(admin->listener);
  data_folder_unlisten(admin->post.data);
  free(admin);
}
