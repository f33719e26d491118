#include "proto/web/http_listener.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"
#include "common/os/clock.h"
#include "common/os/signals.h"
#include "common/os/sockets.h"
#include "common/os/thread.h"

enum {
  IDLE_SECONDS = 5,
  LIFETIME_SECONDS = 180, // Enough for the page at 100 kbit/s.
  HEADERS_MAX_BYTES = 8192,
  READ_AHEAD_BYTES = 2 * HEADERS_MAX_BYTES,
  CONNECTIONS_MAX = 250, // So that the database and the admin always have descriptors left.
};

// libevent 2.1 has no callback for the end of a connection. So the listener keeps a reference to
// each stream, and `sweep` notices when libevent has cleared that stream's callbacks.
typedef struct Connection {
  struct bufferevent *stream;
  uint32_t address; // 0 until it has been looked at.
  int64_t ends_us;
} Connection;

struct HttpListener {
  HttpConfig config;
  struct event_base *events;
  struct evhttp *http;
  struct evconnlistener *accepter;
  struct event *stop_event;
  int stop_sockets[2];
  Thread *thread;
  Connection connections[CONNECTIONS_MAX];
  int count;
};

const char *http_path(struct evhttp_request *request) {
  const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
  return path ? path : "";
}

void http_reply(struct evhttp_request *request, int code, const char *type) {
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  evhttp_add_header(headers, "Content-Type", type);
  evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
  if (!evhttp_find_header(headers, "Cache-Control"))
    evhttp_add_header(headers, "Cache-Control", "no-store");
  if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
    evbuffer_drain(evhttp_request_get_output_buffer(request), SIZE_MAX);
  evhttp_send_reply(request, code, NULL, NULL);
}

void http_reply_in_words(struct evhttp_request *request, int code, const char *words) {
  evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", words);
  http_reply(request, code, "text/plain; charset=utf-8");
}

static void stop(evutil_socket_t socket, short what, void *listener) {
  (void)socket;
  (void)what;
  event_base_loopbreak(((HttpListener *)listener)->events);
}

// Called for each newcomer, so that a burst of them cannot pass the limit.
static struct bufferevent *add_connection(struct event_base *events, void *context) {
  HttpListener *listener = context;
  struct bufferevent *stream = bufferevent_socket_new(events, -1, BEV_OPT_CLOSE_ON_FREE);
  if (!stream || listener->count == CONNECTIONS_MAX)
    return stream;
  bufferevent_incref(stream);
  bufferevent_setwatermark(stream, EV_READ, 0, READ_AHEAD_BYTES);
  listener->connections[listener->count++] =
      (Connection){stream, 0, clock_now_us() + LIFETIME_SECONDS * MICROSECONDS};
  if (listener->count == CONNECTIONS_MAX)
    evconnlistener_disable(listener->accepter);
  return stream;
}

static bool is_crowded(const HttpListener *listener, uint32_t address) {
  int count = 0;
  for (int i = 0; i < listener->count; i++)
    count += listener->connections[i].address == address;
  return listener->config.per_address > 0 && count > listener->config.per_address;
}

static void sweep(HttpListener *listener) {
  int64_t now_us = clock_now_us();
  for (int i = listener->count - 1; i >= 0; i--) {
    Connection *connection = &listener->connections[i];
    void *user;
    bufferevent_getcb(connection->stream, NULL, NULL, NULL, &user);
    if (!user) {
      bufferevent_decref(connection->stream);
      *connection = listener->connections[--listener->count];
      continue;
    }
    int socket = bufferevent_getfd(connection->stream);
    bool is_new = !connection->address && (connection->address = socket_remote_address(socket));
    if (now_us > connection->ends_us || (is_new && is_crowded(listener, connection->address)))
      socket_hang_up(socket);
  }
}

static void run(void *context) {
  HttpListener *listener = context;
  while (event_base_loop(listener->events, EVLOOP_ONCE) == 0 &&
         !event_base_got_break(listener->events)) {
    sweep(listener);
    if (listener->count < CONNECTIONS_MAX)
      evconnlistener_enable(listener->accepter);
  }
}

HttpListener *http_listener_open(int socket, HttpConfig config, Error *error) {
  HttpListener *listener = memory_alloc(1, sizeof *listener);
  listener->config = config;
  listener->events = event_base_new();
  if (!listener->events || !socket_pair(listener->stop_sockets, error)) {
    error_write(error, "cannot serve HTTP; too many files may be open");
    if (listener->events)
      event_base_free(listener->events);
    socket_close(socket);
    free(listener);
    return NULL;
  }
  program_ignore_write_signals();
  struct evhttp *http = listener->http = evhttp_new(listener->events);
  evhttp_set_allowed_methods(http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
  evhttp_set_max_headers_size(http, HEADERS_MAX_BYTES);
  evhttp_set_max_body_size(http, 0);
  evhttp_set_timeout(http, IDLE_SECONDS);
  evhttp_set_bevcb(http, add_connection, listener);
  evhttp_set_gencb(http, config.serve, config.context);
  listener->accepter =
      evconnlistener_new(listener->events, NULL, NULL, LEV_OPT_CLOSE_ON_FREE, 0, socket);
  evhttp_bind_listener(http, listener->accepter);

  listener->stop_event =
      event_new(listener->events, listener->stop_sockets[0], EV_READ, stop, listener);
  event_add(listener->stop_event, NULL);
  listener->thread = thread_start(run, listener);
  return listener;
}

void http_listener_close(HttpListener *listener) {
  if (!listener)
    return;
  socket_close(listener->stop_sockets[1]);
  thread_join(listener->thread);
  event_free(listener->stop_event);
  evhttp_free(listener->http);
  sweep(listener);
  event_base_free(listener->events);
  socket_close(listener->stop_sockets[0]);
  free(listener);
}
