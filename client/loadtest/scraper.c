#include "client/loadtest/scraper.h"

#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/os/clock.h"
#include "common/os/signals.h"
#include "common/os/worker.h"

enum {
  PATIENCE_SECONDS = 3,
  RETRY_US = 200000,
  MOST_PAGE_BYTES = 1 << 20,
  MOST_HEADER_BYTES = 16 << 10
};

struct Scraper {
  Address address;
  Worker *worker;
  bool busy, has_reading;
  bool was_answered; // Even if not with a page of metrics.
  ServerReading last;
  ServerMetrics figures; // Not yet collected.
  int failures;
  Error error; // The last failure's.
};

typedef struct Scrape {
  Job job;
  Scraper *scraper;
  Address address;
  struct event_base *loop;
  bool is_answered, read;
  ServerReading reading;
  Error error;
} Scrape;

bool scraper_parse_address(Address *address, const char *text, Error *error) {
  static const char SCHEME[] = "http://";
  char bare[ADDRESS_SIZE];
  text_copy(bare, sizeof bare, text + (strncmp(text, SCHEME, strlen(SCHEME)) ? 0 : strlen(SCHEME)));
  if (text_ends_with(bare, "/metrics") || text_ends_with(bare, "/"))
    *strrchr(bare, '/') = '\0';
  if (strchr(bare, '/') || !strchr(bare, ':'))
    return error_set(error, "give the server's --http address, as host:port");
  return address_parse(address, bare, error);
}

static void take_answer(struct evhttp_request *request, void *context) {
  Scrape *scrape = context;
  event_base_loopbreak(scrape->loop);
  int code = request ? evhttp_request_get_response_code(request) : 0;
  scrape->is_answered = code != 0;
  if (code != HTTP_OK) {
    if (code)
      error_write(&scrape->error, "/metrics answers with status %d", code);
    return;
  }
  struct evbuffer *body = evhttp_request_get_input_buffer(request);
  size_t size = evbuffer_get_length(body);
  char *page = memory_alloc(size + 1, 1);
  evbuffer_remove(body, page, size);
  scrape->read = server_reading_parse(&scrape->reading, page, &scrape->error);
  scrape->reading.at_us = clock_now_us();
  free(page);
}

static void fetch(Scrape *scrape, struct evhttp_connection *connection) {
  evhttp_connection_set_family(connection, AF_INET);
  evhttp_connection_set_max_body_size(connection, MOST_PAGE_BYTES);
  evhttp_connection_set_max_headers_size(connection, MOST_HEADER_BYTES);
  struct evhttp_request *request = evhttp_request_new(take_answer, scrape);
  if (!request)
    return;
  evhttp_add_header(evhttp_request_get_output_headers(request), "Host", scrape->address.host);
  evhttp_add_header(evhttp_request_get_output_headers(request), "Connection", "close");
  if (evhttp_make_request(connection, request, EVHTTP_REQ_GET, "/metrics") != 0)
    return;
  event_base_loopexit(scrape->loop, &(struct timeval){.tv_sec = PATIENCE_SECONDS});
  event_base_dispatch(scrape->loop);
}

static void run(Job *job) {
  Scrape *scrape = (Scrape *)job;
  error_write(&scrape->error, "no usable answer; check that the server's --http is this address");
  scrape->loop = event_base_new();
  if (!scrape->loop)
    return;
  struct evhttp_connection *connection = evhttp_connection_base_new(
      scrape->loop, NULL, scrape->address.host, (uint16_t)scrape->address.port);
  if (connection) {
    fetch(scrape, connection);
    evhttp_connection_free(connection);
  }
  event_base_free(scrape->loop);
}

static void finish(Job *job) {
  const Scrape *scrape = (Scrape *)job;
  Scraper *scraper = scrape->scraper;
  scraper->busy = false;
  scraper->was_answered |= scrape->is_answered;
  if (!scrape->read) {
    scraper->failures++;
    scraper->error = scrape->error;
    return;
  }
  if (scraper->has_reading) {
    ServerMetrics figures = server_metrics_between(&scraper->last, &scrape->reading);
    server_metrics_merge(&scraper->figures, &figures);
  }
  scraper->last = scrape->reading;
  scraper->has_reading = true;
}

static void keep_quiet(int severity, const char *message) {
  (void)severity;
  (void)message;
}

Scraper *scraper_create(const Address *address, int64_t deadline_us, Error *error) {
  event_set_log_callback(keep_quiet); // A failure is reported in one line, by the caller.
  Scraper *scraper = memory_alloc(1, sizeof *scraper);
  scraper->address = *address;
  scraper->worker = worker_create();
  for (;;) {
    scraper->failures = 0;
    scraper_ask(scraper);
    worker_drain(scraper->worker);
    if (scraper->has_reading)
      return scraper;
    if (scraper->was_answered || clock_now_us() >= deadline_us || program_should_stop())
      break;
    clock_sleep_until(clock_now_us() + RETRY_US);
  }
  error_write(error, "%s:%d: %s", address->host, address->port, scraper->error.text);
  scraper_destroy(scraper);
  return NULL;
}

void scraper_destroy(Scraper *scraper) {
  if (!scraper)
    return;
  worker_destroy(scraper->worker);
  free(scraper);
}

void scraper_ask(Scraper *scraper) {
  if (scraper->busy)
    return;
  scraper->busy = true;
  Scrape *scrape = memory_alloc(1, sizeof *scrape);
  scrape->job = (Job){.run = run, .finish = finish};
  scrape->scraper = scraper;
  scrape->address = scraper->address;
  worker_add(scraper->worker, &scrape->job);
}

void scraper_collect(Scraper *scraper, ServerMetrics *into, bool wait) {
  if (wait)
    worker_drain(scraper->worker);
  worker_collect(scraper->worker);
  server_metrics_merge(into, &scraper->figures);
  scraper->figures = (ServerMetrics){0};
}

int scraper_failures(const Scraper *scraper) {
  return scraper->failures;
}
