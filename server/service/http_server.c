#include "server/service/http_server.h"

#include <errno.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/os/sockets.h"
#include "common/os/thread.h"
#include "server/service/pages.h"

enum {
  IDLE_SECONDS = 5,
  HEADERS_MAX_BYTES = 8192,
  CONNECTIONS_MAX = 256, // So that the database and the admin always have descriptors left.
};

struct HttpServer {
  MetricsMailbox *mailbox;
  struct event_base *events;
  struct evhttp *http;
  struct evconnlistener *listener;
  struct event *stop_event;
  int stop_sockets[2];
  Thread *thread;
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
  if (mailbox_is_stalled(((HttpServer *)context)->mailbox))
    reply_in_words(request, HTTP_SERVUNAVAIL, "ticks have stalled");
  else
    reply_in_words(request, HTTP_OK, "ok");
}

static void serve_metrics(struct evhttp_request *request, void *context) {
  Metrics metrics;
  mailbox_read(((HttpServer *)context)->mailbox, &metrics);
  metrics_page_write(evhttp_request_get_output_buffer(request), &metrics);
  reply(request, HTTP_OK, "text/plain; version=0.0.4; charset=utf-8");
}

static void serve_status(struct evhttp_request *request, void *context) {
  Metrics metrics;
  mailbox_read(((HttpServer *)context)->mailbox, &metrics);
  status_page_write(evhttp_request_get_output_buffer(request), &metrics);
  reply(request, HTTP_OK, "application/json");
}

static void serve_nothing(struct evhttp_request *request, void *context) {
  (void)context;
  reply_in_words(request, HTTP_NOTFOUND, "not found; there are /healthz, /metrics and /status");
}

static void stop(evutil_socket_t socket, short what, void *context) {
  (void)socket;
  (void)what;
  event_base_loopbreak(((HttpServer *)context)->events);
}

// libevent 2.1 does not count its connections, but each has an event waiting.
static void accept_if_there_is_space(HttpServer *server) {
  if (event_base_get_num_events(server->events, EVENT_BASE_COUNT_ADDED) < CONNECTIONS_MAX)
    evconnlistener_enable(server->listener);
  else
    evconnlistener_disable(server->listener);
}

// Called for each newcomer, so that a burst of them cannot pass the limit. NULL asks for the usual.
static struct bufferevent *on_new_connection(struct event_base *events, void *server) {
  (void)events;
  accept_if_there_is_space(server);
  return NULL;
}

static void run(void *context) {
  HttpServer *server = context;
  while (event_base_loop(server->events, EVLOOP_ONCE) == 0 && !event_base_got_break(server->events))
    accept_if_there_is_space(server);
}

static bool listen_at(HttpServer *server, Endpoint *endpoint, Error *error) {
  uint32_t address;
  ip_parse(endpoint->ip, &address);
  int socket = socket_listen_tcp(address, &endpoint->port, error);
  if (socket < 0)
    return error_prefix(error, "http: cannot listen on %s:%d: ", endpoint->ip, endpoint->port);
  server->listener =
      evconnlistener_new(server->events, NULL, NULL, LEV_OPT_CLOSE_ON_FREE, 0, socket);
  evhttp_bind_listener(server->http, server->listener);
  return true;
}

static void release(HttpServer *server) {
  if (server->stop_event)
    event_free(server->stop_event);
  if (server->http)
    evhttp_free(server->http);
  if (server->events)
    event_base_free(server->events);
  free(server);
}

static bool start_thread(HttpServer *server, Error *error) {
  if (!socket_pair(server->stop_sockets, error))
    return error_prefix(error, "http: ");
  server->stop_event = event_new(server->events, server->stop_sockets[0], EV_READ, stop, server);
  event_add(server->stop_event, NULL);
  server->thread = thread_start(run, server);
  return true;
}

HttpServer *http_server_open(Endpoint *endpoint, MetricsMailbox *mailbox, Error *error) {
  HttpServer *server = memory_alloc(1, sizeof *server);
  server->mailbox = mailbox;
  server->events = event_base_new();
  server->http = server->events ? evhttp_new(server->events) : NULL;
  if (!server->http) {
    error_write(error, "http: %s", strerror(errno));
    release(server);
    return NULL;
  }
  evhttp_set_allowed_methods(server->http, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD);
  evhttp_set_max_headers_size(server->http, HEADERS_MAX_BYTES);
  evhttp_set_max_body_size(server->http, 0);
  evhttp_set_timeout(server->http, IDLE_SECONDS);
  evhttp_set_cb(server->http, "/healthz", serve_health, server);
  evhttp_set_cb(server->http, "/metrics", serve_metrics, server);
  evhttp_set_cb(server->http, "/status", serve_status, server);
  evhttp_set_bevcb(server->http, on_new_connection, server);
  evhttp_set_gencb(server->http, serve_nothing, NULL);
  if (listen_at(server, endpoint, error) && start_thread(server, error))
    return server;
  release(server);
  return NULL;
}

void http_server_close(HttpServer *server) {
  if (!server)
    return;
  int reading_end = server->stop_sockets[0];
  socket_close(server->stop_sockets[1]);
  thread_join(server->thread);
  release(server);
  socket_close(reading_end);
}
