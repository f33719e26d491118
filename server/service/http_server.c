#include "server/service/http_server.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>

#include "server/service/pages.h"

#define RECORDS_PATH "/records/"

static void serve_health(struct evhttp_request *request, const MetricsMailbox *mailbox) {
  if (mailbox_is_stalled(mailbox))
    http_reply_in_words(request, HTTP_SERVUNAVAIL, "ticks have stalled");
  else
    http_reply_in_words(request, HTTP_OK, "ok");
}

static void serve_page(struct evhttp_request *request, MetricsMailbox *mailbox,
                       void (*write)(struct evbuffer *page, const Metrics *metrics),
                       const char *type) {
  Metrics metrics;
  mailbox_read(mailbox, &metrics);
  write(evhttp_request_get_output_buffer(request), &metrics);
  http_reply(request, HTTP_OK, type);
}

static void serve_records(struct evhttp_request *request, MetricsMailbox *mailbox,
                          const char *level) {
  char *records = mailbox_read_records(mailbox, level);
  if (records) {
    evbuffer_add_printf(evhttp_request_get_output_buffer(request), "%s\n", records);
    http_reply(request, HTTP_OK, "application/json");
  } else {
    http_reply_in_words(request, HTTP_NOTFOUND, "there is no public level of that name");
  }
  free(records);
}

static void serve(struct evhttp_request *request, void *mailbox) {
  const char *path = http_path(request);
  if (strcmp(path, "/healthz") == 0)
    serve_health(request, mailbox);
  else if (strcmp(path, "/metrics") == 0)
    serve_page(request, mailbox, metrics_page_write, "text/plain; version=0.0.4; charset=utf-8");
  else if (strcmp(path, "/status") == 0)
    serve_page(request, mailbox, status_page_write, "application/json");
  else if (strncmp(path, RECORDS_PATH, strlen(RECORDS_PATH)) == 0)
    serve_records(request, mailbox, path + strlen(RECORDS_PATH));
  else
    http_reply_in_words(request, HTTP_NOTFOUND,
                        "not found; there are /healthz, /metrics, /status and /records/LEVEL");
}

HttpListener *http_server_open(Endpoint *endpoint, MetricsMailbox *mailbox, Error *error) {
  uint32_t address;
  ip_parse(endpoint->ip, &address);
  int socket = socket_listen_tcp(address, &endpoint->port, error);
  if (socket >= 0)
    return http_listener_open(socket, (HttpConfig){serve, mailbox, 0}, error);
  error_write_before(error, "http: cannot listen on %s:%d: ", endpoint->ip, endpoint->port);
  return NULL;
}
