#include "server/service/agones.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"

#define SIDECAR_IP "127.0.0.1"

enum { TIMEOUT_SECONDS = 2, RETRY_US = 500000, ANSWER_MAX_BYTES = 1 << 20, USUAL_SEATS = 2 };

// In order of urgency.
typedef enum Ask {
  ASK_SHUTDOWN,
  ASK_HEALTH,
  ASK_ALLOCATE,
  ASK_COUNT,
  ASK_READY,
  ASK_LOOK,
  ASK_NONE
} Ask;

static const struct {
  enum evhttp_cmd_type method;
  const char *path;
  int64_t pause_us; // After one that worked.
} vote[ASK_NONE] = {
    [ASK_SHUTDOWN] = {EVHTTP_REQ_POST, "/shutdown", 0},
    [ASK_HEALTH] = {EVHTTP_REQ_POST, "/health", 2 * MICROSECONDS},
    [ASK_ALLOCATE] = {EVHTTP_REQ_POST, "/allocate", 0},
    [ASK_COUNT] = {EVHTTP_REQ_PATCH, "/v1beta1/counters/rooms", MICROSECONDS / 2},
    [ASK_READY] = {EVHTTP_REQ_POST, "/ready", 0},
    [ASK_LOOK] = {EVHTTP_REQ_GET, "/gameserver", 2 * MICROSECONDS},
};

typedef enum Standing { STARTING, READY, ALLOCATED, SHUT_DOWN } Standing;

typedef struct Counter {
  int count, capacity;
} Counter;

struct Agones {
  struct evhttp_connection *connection;
  Host *host;
  AgonesLocated *located; // NULL once it has been called.
  void *context;
  Standing standing;
  Counter told, telling;
  // An allocator claims a server, and adds to its counter, before any player arrives. If none does,
  // both must be undone.
  int64_t claim_us, doubted_us; // The second is when Agones was first seen to differ, or 0.
  Ask asking;
  unsigned failing; // A bit for each Ask.
  int64_t now_us, due_us[ASK_NONE];
};

static const Counter UNTOLD = {-1, -1};

static Counter count_rooms(Host *host) {
  int space = host->draining ? 0 : host->rooms.seats_left / USUAL_SEATS;
  return (Counter){host->rooms.count, host->rooms.count + space};
}

static bool is_needed(const Agones *agones, Ask ask) {
  Host *host = agones->host;
  if (host->stopped)
    return ask == ASK_SHUTDOWN && agones->standing != SHUT_DOWN;
  Counter counter = count_rooms(host);
  switch (ask) {
  case ASK_ALLOCATE:
    return counter.count > 0 && agones->standing != ALLOCATED;
  case ASK_READY:
    return counter.count == 0 && agones->standing != READY && !host->draining;
  case ASK_COUNT:
    return counter.count != agones->told.count || counter.capacity != agones->told.capacity;
  default:
    return ask != ASK_SHUTDOWN;
  }
}

static void locate(Agones *agones, json_t *status) {
  const char *host = json_string_value(json_object_get(status, "address"));
  json_t *first_port = json_array_get(json_object_get(status, "ports"), 0);
  json_int_t port = json_integer_value(json_object_get(first_port, "port"));
  if (!agones->located || !host || !host[0] || !text_is_printable(host) || port < 1 ||
      port > UINT16_MAX)
    return;
  agones->located(agones->context, host, (int32_t)port);
  agones->located = NULL;
}

static void compare(Agones *agones, json_t *status) {
  const char *state = json_string_value(json_object_get(status, "state"));
  json_t *counter = json_object_get(json_object_get(status, "counters"), "rooms");
  const char *count = json_string_value(json_object_get(counter, "count"));
  bool is_claimed = agones->standing == READY && state && strcmp(state, "Allocated") == 0;
  bool is_miscounted = count && strtol(count, NULL, 10) != agones->told.count;
  if (!is_claimed && !is_miscounted) {
    agones->doubted_us = 0;
  } else if (!agones->doubted_us) {
    agones->doubted_us = agones->now_us;
  } else if (agones->now_us - agones->doubted_us >= agones->claim_us) {
    agones->doubted_us = 0;
    agones->told = UNTOLD;
    if (is_claimed)
      agones->standing = ALLOCATED;
  }
}

static void take_description(Agones *agones, struct evbuffer *body) {
  size_t size = evbuffer_get_length(body);
  json_t *description = size ? json_loadb((char *)evbuffer_pullup(body, -1), size, 0, NULL) : NULL;
  locate(agones, json_object_get(description, "status"));
  compare(agones, json_object_get(description, "status"));
  json_decref(description);
}

// Trouble is logged when it begins and when it is over, and not at each try.
static void note_outcome(Agones *agones, Ask ask, int code) {
  Log *log = &agones->host->log;
  unsigned before = agones->failing;
  agones->failing = code == HTTP_OK ? before & ~(1U << ask) : before | 1U << ask;
  for (Ask other = 0; other < ASK_NONE; other++)
    if (other != ask && !is_needed(agones, other))
      agones->failing &= ~(1U << other);
  if (!before && agones->failing && code == 0)
    log_write(log, LOG_WARNING, "Agones' sidecar does not answer; retrying");
  else if (!before && agones->failing)
    log_write(log, LOG_WARNING, "Agones' sidecar answered %s with %d; retrying", vote[ask].path,
              code);
  else if (before && !agones->failing)
    log_write(log, LOG_INFO, "Agones' sidecar answers");
}

static void take_answer(struct evhttp_request *request, void *context) {
  Agones *agones = context;
  Ask ask = agones->asking;
  int code = request ? evhttp_request_get_response_code(request) : 0;
  agones->asking = ASK_NONE;
  agones->due_us[ask] = agones->now_us + (code == HTTP_OK ? vote[ask].pause_us : RETRY_US);
  note_outcome(agones, ask, code);
  if (code != HTTP_OK)
    return;
  if (ask == ASK_READY)
    agones->standing = READY;
  else if (ask == ASK_ALLOCATE)
    agones->standing = ALLOCATED;
  else if (ask == ASK_SHUTDOWN)
    agones->standing = SHUT_DOWN;
  else if (ask == ASK_COUNT)
    agones->told = agones->telling;
  else if (ask == ASK_LOOK)
    take_description(agones, evhttp_request_get_input_buffer(request));
}

static void start(Agones *agones, Ask ask) {
  struct evhttp_request *request = evhttp_request_new(take_answer, agones);
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  struct evbuffer *body = evhttp_request_get_output_buffer(request);
  agones->telling = count_rooms(agones->host);
  if (ask == ASK_COUNT)
    evbuffer_add_printf(body, "{\"count\": \"%d\", \"capacity\": \"%d\"}", agones->telling.count,
                        agones->telling.capacity);
  else if (ask != ASK_LOOK)
    evbuffer_add_printf(body, "{}");

  char length[32]; // libevent 2.1 leaves it out of a PATCH.
  text_format(length, sizeof length, "%zu", evbuffer_get_length(body));
  evhttp_add_header(headers, "Host", "localhost");
  evhttp_add_header(headers, "Content-Type", "application/json");
  evhttp_add_header(headers, "Content-Length", length);
  agones->asking = ask;
  if (evhttp_make_request(agones->connection, request, vote[ask].method, vote[ask].path) != 0 &&
      agones->asking != ASK_NONE)
    take_answer(NULL, agones);
}

void agones_update(Agones *agones, int64_t now_us) {
  agones->now_us = now_us;
  for (Ask ask = 0; ask < ASK_NONE && agones->asking == ASK_NONE; ask++)
    if (now_us >= agones->due_us[ask] && is_needed(agones, ask))
      start(agones, ask);
}

bool agones_has_shut_down(const Agones *agones) {
  return agones->standing == SHUT_DOWN;
}

Agones *agones_create(struct event_base *events, const Config *config, Host *host,
                      AgonesLocated *located, void *context) {
  Agones *agones = memory_alloc(1, sizeof *agones);
  *agones = (Agones){
      .connection = evhttp_connection_base_new(events, NULL, SIDECAR_IP, (uint16_t)config->sidecar),
      .host = host,
      .located = located,
      .context = context,
      .told = UNTOLD,
      .claim_us = config->claim_seconds * MICROSECONDS,
      .asking = ASK_NONE,
  };
  evhttp_connection_set_timeout(agones->connection, TIMEOUT_SECONDS);
  evhttp_connection_set_max_body_size(agones->connection, ANSWER_MAX_BYTES);
  return agones;
}

void agones_destroy(Agones *agones) {
  if (agones)
    evhttp_connection_free(agones->connection);
  free(agones);
}
