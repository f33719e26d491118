#include "server/service/web.h"

#include <arpa/inet.h>
#include <errno.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/base/memory.h"
#include "server/service/pages.h"

enum {
  IDLE_SECONDS = 5,
  HEADERS_MAX_BYTES = 8192,
  CONNECTIONS_MAX = 256, // So that the database and the admin always have descriptors left.
};

struct Web {
  Board *board;
  struct event_base *events;
  struct evhttp *http;
  struct evconnlistener *listener;
  struct event *stop_event;
  int stop_pipe[2];
  pthread_t thread;
};

static void reply(struct evhttp_request *request, int code, const char *type) {
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  evhttp_add_header(headers, "Content-Type", type);
  evhttp_add_header(headers, "Cache-Control", "no-store");
  if (evhttp_request_get_command(request) == EVHTTP_REQ_HEAD)
    evbuffer_drain(evhttp_request_get_output_buffer(request), SIZE_MAX);
  evhttp_send_reply(request, code, NULL, NULL);
}

static void reply_in_words(struct evhttp_request *request, int code, const char *words) {
  evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", words);
  reply(request, code, "text/plain; charset=utf-8");
}

static void serve_health(struct evhttp_request *request, void *context) {
  if (board_is_stalled(((Web *)context)->board))
    reply_in_words(request, HTTP_SERVUNAVAIL, "ticks have stalled");
  else
    reply_in_words(request, HTTP_OK, "ok");
}

static void serve_metrics(struct evhttp_request *request, void *context) {
  Figures figures;
  board_read(((Web *)context)->board, &figures);
  metrics_write(evhttp_request_get_output_buffer(request), &figures);
  reply(request, HTTP_OK, "text/plain; version=0.0.4; charset=utf-8");
}

static void serve_status(struct evhttp_request *request, void *context) {
  Figures figures;
  board_read(((Web *)context)->board, &figures);
  status_write(evhttp_request_get_output_buffer(request), &figures);
  reply(request, HTTP_OK, "application/json");
}

static void serve_nothing(struct evhttp_request *request, void *context) {
  (void)context;
  reply_in_words(request, HTTP_NOTFOUND, "not found; there are /healthz, /metrics and /status");
}

static void stop(evutil_socket_t pipe_end, short what, void *context) {
  (void)pipe_end;
  (void)what;
  event_base_loopbreak(((Web *)context)->events);
}

// libevent 2.1 does not count its connections, but each has an event waiting.
static void accept_if_there_is_space(Web *web) {
  if (event_base_get_num_events(web->events, EVENT_BASE_COUNT_ADDED) < CONNECTIONS_MAX)
    evconnlistener_enable(web->listener);
  else
    evconnlistener_disable(web->listener);
}

// Called for each newcomer, so that a burst of them cannot pass the limit. NULL asks for the usual.
static struct bufferevent *note_newcomer(struct event_base *events, void *web) {
  (void)events;
  accept_if_there_is_space(web);
  return NULL;
}

static void *run(void *context) {
  Web *web = context;
  while (event_base_loop(web->events, EVLOOP_ONCE) == 0 && !event_base_got_break(web->events))
    accept_if_there_is_space(web);
  return NULL;
}

static bool listen_at(Web *web, Endpoint *endpoint, Error *error) {
  struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons((uint16_t)endpoint->port)};
  socklen_t size = sizeof address;
  inet_pton(AF_INET, endpoint->ip, &address.sin_addr);
  web->listener =
      evconnlistener_new_bind(web->events, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_REUSEABLE,
                              -1, (struct sockaddr *)&address, (int)size);
  if (!web->listener)
    return error_set(error, "http: cannot listen on %s:%d: %s", endpoint->ip, endpoint->port,
                     strerror(errno));
  evhttp_bind_listener(web->http, web->listener);
  getsockname(evconnlistener_get_fd(web->listener), (struct sockaddr *)&address, &size);
  endpoint->port = ntohs(address.sin_port);
  return true;
}

static void release(Web *web) {
  if (web->stop_event)
    event_free(web->stop_event);
  if (web->http)
    evhttp_free(web->http);
  if (web->events)
    event_base_free(web->events);
  free(web);
}

static bool start_thread(Web *web, Error *error) {
  if (pipe(web->stop_pipe) != 0)
    return error_set(error, "http: %s", strerror(errno));
  web->stop_event = event_new(web->events, web->stop_pipe[0], EV_READ, stop, web);
  event_add(web->stop_event, NULL);
  return pthread_create(&web->thread, NULL, run, web) == 0 ||
         error_set(error, "http: cannot start a thread");
}

Web *web_open(Endpoint *endpoint, Board *board, Error *error) {
  Web *web = memory_alloc(1, sizeof *web);
  web->board = board;
  web->events = event_base_new();
  web->http = web->events ? evhttp_new(web->events) : NULL;
  if (!web->http) {
    error_write(error, "http: %s", strerror(errno));
    release(web);
    return NULL;
  }
  evhttp_set_allowed_methods(web->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
  evhttp_set_max_headers_size(web->http, HEADERS_MAX_BYTES);
  evhttp_set_max_body_size(web->http, 0);
  evhttp_set_timeout(web->http, IDLE_SECONDS);
  evhttp_set_cb(web->http, "/healthz", serve_health, web);
  evhttp_set_cb(web->http, "/metrics", serve_metrics, web);
  evhttp_set_cb(web->http, "/status", serve_status, web);
  evhttp_set_bevcb(web->http, note_newcomer, web);
  evhttp_set_gencb(web->http, serve_nothing, NULL);
  if (listen_at(web, endpoint, error) && start_thread(web, error))
    return web;
  release(web);
  return NULL;
}

void web_close(Web *web) {
  if (!web)
    return;
  int reading_end = web->stop_pipe[0];
  close(web->stop_pipe[1]);
  pthread_join(web->thread, NULL);
  release(web);
  close(reading_end);
}
