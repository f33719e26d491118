#include "server/service/agones.h"

#include <event2/buffer.h>
#include <event2/http.h>
#include <jansson.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "server/service/claims.h"

#define SIDECAR_IP "127.0.0.1"

#define COUNTER_PATH "/v1beta1/counters/rooms"

enum {
  TIMEOUT_SECONDS = 2,
  RETRY_US = 500000,
  HEALTH_INTERVAL_US = 2 * MICROSECONDS,
  ROUND_INTERVAL_US = MICROSECONDS / 2,
  ANSWER_MAX_BYTES = 1 << 20,
};

// The calls to the sidecar. The first three are made whenever they are due. The rest are made in
// rounds, in this order, so that the server always reads what the allocator has done just before it
// changes anything.
typedef enum SdkCall {
  CALL_SHUTDOWN,
  CALL_HEALTH,
  CALL_ALLOCATE,
  CALL_GET_SERVER,
  CALL_GET_COUNTER,
  CALL_UPDATE_COUNTER,
  CALL_READY,
  CALL_NONE
} SdkCall;

static const struct {
  enum evhttp_cmd_type method;
  const char *path;
} calls[CALL_NONE] = {
    [CALL_SHUTDOWN] = {EVHTTP_REQ_POST, "/shutdown"},
    [CALL_HEALTH] = {EVHTTP_REQ_POST, "/health"},
    [CALL_ALLOCATE] = {EVHTTP_REQ_POST, "/allocate"},
    [CALL_GET_SERVER] = {EVHTTP_REQ_GET, "/gameserver"},
    [CALL_GET_COUNTER] = {EVHTTP_REQ_GET, COUNTER_PATH},
    [CALL_UPDATE_COUNTER] = {EVHTTP_REQ_PATCH, COUNTER_PATH},
    [CALL_READY] = {EVHTTP_REQ_POST, "/ready"},
};

typedef enum ServerState { STARTING, READY, ALLOCATED, SHUT_DOWN } ServerState;

struct Agones {
  struct evhttp_connection *connection;
  Host *host;
  AgonesLocated *located; // NULL once it has been called.
  void *context;
  ServerState state;

  // The counter is shared with the allocator, which adds to it. So the server never sets the count.
  // It treats any rise that it did not make as claims, and sends only differences.
  RoomCounter shown;  // As last read or written.
  RoomCounter wanted; // As of this round.
  bool has_counter;   // It was read in this round.
  Claims claims;
  int64_t claim_us;
  int64_t rooms_opened;    // The host's total, when the claims were last settled.
  char last_allocated[64]; // The annotation that changes at each allocation...
  bool was_allocated;      // ...and whether it changed in this round.

  SdkCall pending;
  SdkCall next_in_round;
  unsigned failing; // A bit for each SdkCall.
  int64_t now_us, due_us[CALL_NONE];
};

static bool is_needed(const Agones *agones, SdkCall call) {
  HostStatus status = host_status(agones->host);
  if (status.is_stopped)
    return call == CALL_SHUTDOWN && agones->state != SHUT_DOWN;
  switch (call) {
  case CALL_ALLOCATE:
    return status.rooms > 0 && agones->state != ALLOCATED;
  case CALL_UPDATE_COUNTER:
    return agones->has_counter && (agones->wanted.count != agones->shown.count ||
                                   agones->wanted.capacity != agones->shown.capacity);
  case CALL_READY:
    return status.rooms + agones->claims.count == 0 && agones->state != READY &&
           !status.is_draining;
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

static void take_description(Agones *agones, json_t *description) {
  locate(agones, json_object_get(description, "status"));
  json_t *annotations = json_object_get(json_object_get(description, "object_meta"), "annotations");
  const char *allocated =
      json_string_value(json_object_get(annotations, "agones.dev/last-allocated"));
  if (!allocated ||
      strncmp(allocated, agones->last_allocated, sizeof agones->last_allocated - 1) == 0)
    return;
  text_copy(agones->last_allocated, sizeof agones->last_allocated, allocated);
  agones->was_allocated = true;
  agones->state = ALLOCATED;
}

// The sidecar writes 64-bit numbers as strings, and may leave out a zero.
static int read_number(json_t *object, const char *key) {
  const char *text = json_string_value(json_object_get(object, key));
  long number = text ? strtol(text, NULL, 10) : 0;
  return number < 0 ? 0 : number > INT_MAX / 2 ? INT_MAX / 2 : (int)number;
}

// `counter` is NULL if it could not be read.
static void settle_claims(Agones *agones, json_t *counter) {
  int added = 0;
  agones->has_counter = counter != NULL;
  if (counter) {
    RoomCounter shown = {read_number(counter, "count"), read_number(counter, "capacity")};
    added = shown.count - agones->shown.count;
    agones->shown = shown;
  }

  // An allocation need not touch the counter. It is a claim all the same.
  int64_t expires_us = agones->now_us + agones->claim_us;
  for (int i = 0; i < added && i < CLAIMS_MAX; i++)
    claims_add(&agones->claims, (Claim){expires_us, .is_counted = true});
  if (agones->was_allocated && added <= 0)
    claims_add(&agones->claims, (Claim){expires_us, .is_counted = false});
  agones->was_allocated = false;

  HostStatus status = host_status(agones->host);
  claims_use(&agones->claims, status.rooms_opened - agones->rooms_opened);
  claims_expire(&agones->claims, agones->now_us);
  agones->rooms_opened = status.rooms_opened;
  agones->wanted = claims_room_counter(&agones->claims, &status);
}

static json_t *read_body(struct evhttp_request *request) {
  struct evbuffer *body = evhttp_request_get_input_buffer(request);
  size_t size = evbuffer_get_length(body);
  return size ? json_loadb((char *)evbuffer_pullup(body, -1), size, 0, NULL) : NULL;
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
  note_outcome(agones, call, code);

  json_t *body = code == HTTP_OK ? read_body(request) : NULL;
  if (call == CALL_GET_COUNTER)
    settle_claims(agones, body);
  if (code != HTTP_OK) {
    agones->due_us[call] = agones->now_us + RETRY_US;
    if (call == CALL_GET_SERVER) // The rest of the round would go by stale facts.
      agones->next_in_round = CALL_NONE;
  } else if (call == CALL_SHUTDOWN) {
    agones->state = SHUT_DOWN;
  } else if (call == CALL_HEALTH) {
    agones->due_us[call] = agones->now_us + HEALTH_INTERVAL_US;
  } else if (call == CALL_ALLOCATE || call == CALL_READY) {
    agones->state = call == CALL_READY ? READY : ALLOCATED;
  } else if (call == CALL_GET_SERVER) {
    take_description(agones, body);
  } else if (call == CALL_UPDATE_COUNTER) {
    agones->shown = agones->wanted;
  }
  json_decref(body);
}

static void start(Agones *agones, SdkCall call) {
  struct evhttp_request *request = evhttp_request_new(take_answer, agones);
  struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
  struct evbuffer *body = evhttp_request_get_output_buffer(request);
  if (call == CALL_UPDATE_COUNTER)
    evbuffer_add_printf(body, "{\"countDiff\": \"%d\", \"capacity\": \"%d\"}",
                        agones->wanted.count - agones->shown.count, agones->wanted.capacity);
  else if (calls[call].method == EVHTTP_REQ_POST)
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
  for (SdkCall call = 0; call < CALL_GET_SERVER && agones->pending == CALL_NONE; call++)
    if (now_us >= agones->due_us[call] && is_needed(agones, call))
      start(agones, call);

  if (agones->next_in_round == CALL_NONE && now_us >= agones->due_us[CALL_GET_SERVER]) {
    agones->next_in_round = CALL_GET_SERVER;
    agones->due_us[CALL_GET_SERVER] = now_us + ROUND_INTERVAL_US;
  }
  while (agones->pending == CALL_NONE && agones->next_in_round != CALL_NONE) {
    SdkCall call = agones->next_in_round++;
    if (is_needed(agones, call))
      start(agones, call);
  }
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
      .claim_us = config->claim_seconds * MICROSECONDS,
      .pending = CALL_NONE,
      .next_in_round = CALL_NONE,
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
