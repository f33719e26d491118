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
typedef enum SdkCall {
  CALL_SHUTDOWN,
  CALL_HEALTH,
  CALL_ALLOCATE,
  CALL_COUNT,
  CALL_READY,
  CALL_GET_SERVER,
  CALL_NONE
} SdkCall;

static const struct {
  enum evhttp_cmd_type method;
  const char *path;
  int64_t pause_us; // After one that worked.
} calls[CALL_NONE] = {
    [CALL_SHUTDOWN] = {EVHTTP_REQ_POST, "/shutdown", 0},
    [CALL_HEALTH] = {EVHTTP_REQ_POST, "/health", 2 * MICROSECONDS},
    [CALL_ALLOCATE] = {EVHTTP_REQ_POST, "/allocate", 0},
    [CALL_COUNT] = {EVHTTP_REQ_PATCH, "/v1beta1/counters/rooms", MICROSECONDS / 2},
    [CALL_READY] = {EVHTTP_REQ_POST, "/ready", 0},
    [CALL_GET_SERVER] = {EVHTTP_REQ_GET, "/gameserver", 2 * MICROSECONDS},
};

typedef enum ServerState { STARTING, READY, ALLOCATED, SHUT_DOWN } ServerState;

typedef struct Counter {
  int count, capacity;
} Counter;

struct Agones {
  struct evhttp_connection *connection;
  Host *host;
  AgonesLocated *located; // NULL once it has been called.
  void *context;
  ServerState state;
  Counter reported, reporting;
  // An allocator claims a server, and adds to its counter, before any player arrives. If none does,
  // both must be undone.
  int64_t claim_us, differs_since_us; // The second is when Agones was first seen to differ, or 0.
  SdkCall pending;
  unsigned failing; // A bit for each SdkCall.
  int64_t now_us, due_us[CALL_NONE];
};

static const Counter UNREPORTED = {-1, -1};

static Counter count_rooms(Host *host) {
  HostStatus status = host_status(host);
  int space = status.is_draining ? 0 : status.seats_left / USUAL_SEATS;
  return (Counter){status.rooms, status.rooms + space};
}

static bool is_needed(const Agones *agones, SdkCall call) {
  Host *host = agones->host;
  if (host_status(host).is_stopped)
    return call == CALL_SHUTDOWN && agones->state != SHUT_DOWN;
  Counter counter = count_rooms(host);
  switch (call) {
  case CALL_ALLOCATE:
    return counter.count > 0 && agones->state != ALLOCATED;
  case CALL_READY:
    return counter.count == 0 && agones->state != READY && !host_status(host).is_draining;
  case CALL_COUNT:
    return counter.count != agones->reported.count || counter.capacity != agones->reported.capacity;
  default:
    return call != CALL_SHUTDOWN;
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
  const char *shown_state = json_string_value(json_object_get(status, "state"));
  json_t *counter = json_object_get(json_object_get(status, "counters"), "rooms");
  const char *count = json_string_value(json_object_get(counter, "count"));
  bool is_claimed = agones->state == READY && shown_state && strcmp(shown_state, "Allocated") == 0;
  bool is_miscounted = count && strtol(count, NULL, 10) != agones->reported.count;
  if (!is_claimed && !is_miscounted) {
    agones->differs_since_us = 0;
  } else if (!agones->differs_since_us) {
    agones->differs_since_us = agones->now_us;
  } else if (agones->now_us - agones->differs_since_us >= agones->claim_us) {
    agones->differs_since_us = 0;
    agones->reported = UNREPORTED;
    if (is_claimed)
      agones->state = ALLOCATED;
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
static void note_outcome(Agones *agones, SdkCall call, int code) {
  Log *log = host_log(agones->host);
  unsigned before = agones->failing;
  agones->failing = code == HTTP_OK ? before & ~(1U << call) : before | 1U << call;
  for (SdkCall other = 0; other < CALL_NONE; other++)
    if (other != call && !is_needed(agones, other))
      agones->failing &= ~(1U << other);
  if (!before && agones->failing && code == 0)
    log_write(log, LOG_WARNING, "Agones' sidecar does not answer; retrying");
  else if (!before && agones->failing)
    log_write(log, LOG_WARNING, "Agones' sidecar answered %s with %d; retrying", calls[call].path,
              code);
  else if (before && !agones->failing)
    log_write(log, LOG_INFO, "Agones' sidecar answers");
}

static void take_answer(struct evhttp_request *request, void *context) {
  Agones *agones = context;
  SdkCall call = agones->pending;
  int code = request ? evhttp_request_get_response_code(request) : 0;
  agones->pending = CALL_NONE;
  agones->due_us[call] = agones->now_us + (code == HTTP_OK ? calls[call].pause_us : RETRY_US);
  note_outcome(agones, call, code);
  if (code != HTTP_OK)
    return;
  if (call == CALL_READY)
    agones->state = READY;
  else if (call == CALL_ALLOCATE)
    agones->state = ALLOCATED;
  else if (call == CALL_SHUTDOWN)
    agones->state = SHUT_DOWN;
  else if (call == CALL_COUNT)
    agones->reported = agones->reporting;
  else if (call == CALL_GET_SERVER)
    take_description(agones, evhttp_request_get_input_buffer(request));
}

static void start(Agones *agones, SdkCall call) {
  struct evhttp_request *request = evhttp_request_new(take_answer, agones);
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  struct evbuffer *body = evhttp_request_get_output_buffer(request);
  agones->reporting = count_rooms(agones->host);
  if (call == CALL_COUNT)
    evbuffer_add_printf(body, "{\"count\": \"%d\", \"capacity\": \"%d\"}", agones->reporting.count,
                        agones->reporting.capacity);
  else if (call != CALL_GET_SERVER)
    evbuffer_add_printf(body, "{}");

  char length[32]; // libevent 2.1 leaves it out of a PATCH.
  text_format(length, sizeof length, "%zu", evbuffer_get_length(body));
  evhttp_add_header(headers, "Host", "localhost");
  evhttp_add_header(headers, "Content-Type", "application/json");
  evhttp_add_header(headers, "Content-Length", length);
  agones->pending = call;
  if (evhttp_make_request(agones->connection, request, calls[call].method, calls[call].path) != 0 &&
      agones->pending != CALL_NONE)
    take_answer(NULL, agones);
}

void agones_update(Agones *agones, int64_t now_us) {
  agones->now_us = now_us;
  for (SdkCall call = 0; call < CALL_NONE && agones->pending == CALL_NONE; call++)
    if (now_us >= agones->due_us[call] && is_needed(agones, call))
      start(agones, call);
}

bool agones_has_shut_down(const Agones *agones) {
  return agones->state == SHUT_DOWN;
}

Agones *agones_create(struct event_base *events, const Config *config, Host *host,
                      AgonesLocated *located, void *context) {
  Agones *agones = memory_alloc(1, sizeof *agones);
  *agones = (Agones){
      .connection = evhttp_connection_base_new(events, NULL, SIDECAR_IP, (uint16_t)config->sidecar),
      .host = host,
      .located = located,
      .context = context,
      .reported = UNREPORTED,
      .claim_us = config->claim_seconds * MICROSECONDS,
      .pending = CALL_NONE,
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
