#include "server/host/dispatch.h"

#include <stdlib.h>
#include <string.h>

#include "server/host/admission.h"
#include "server/host/connections.h"
#include "server/host/publishing.h"
#include "server/host/server_requests.h"

enum { MESSAGE_COST_BYTES = 512 }; // A longer message counts as several.

// The period is in ticks. Messages past this rate are ignored.
static const Rate MESSAGE_RATE = {.count = 4, .period = 1, .burst = 1000};

static void try_to_join(Host *host, int peer, Hello *hello) {
  Connection *connection = &host->connections[peer];
  Membership in;
  Refusal refusal;
  Admission admission = admit(host, hello, &connection->credentials, &in, &refusal);
  if (admission == ADMITTED)
    connection_join(host, peer, hello, in);
  else if (admission == REFUSED)
    connection_refuse(host, peer, &refusal);
  else
    connection->waiting_hello = memcpy(memory_alloc(1, sizeof *hello), hello, sizeof *hello);
}

void dispatch_waiting_hellos(Host *host) {
  bool has_turn = host->any_awaits_download && host->tick >= host->next_download_tick;
  if (host->loads_seen == host->catalogue.loads_finished && !has_turn)
    return;
  host->loads_seen = host->catalogue.loads_finished;
  host->any_awaits_download = false;

  int first = host->first_to_retry;
  for (int i = 0; i < host->connection_limit; i++) {
    int peer = (first + i) % host->connection_limit;
    Hello *hello = host->connections[peer].waiting_hello;
    host->connections[peer].waiting_hello = NULL;
    if (hello)
      try_to_join(host, peer, hello);
    if (hello && host->connections[peer].in.room)
      host->first_to_retry = peer + 1;
    free(hello);
  }
}

// This and handle_message return false if the message is malformed.
static bool handle_hello(Host *host, const LinkEvent *event, Error *error) {
  Decoder *decoder = host->rooms.services.decoder;
  int type = decoder_open(decoder, event->bytes, event->size, error);
  if (type != MESSAGE_HELLO)
    return type != 0 && error_set(error, "the first message must be a hello");

  int32_t version = hello_version(decoder);
  if (version != PROTOCOL_VERSION) {
    Refusal refusal = {.reason = REFUSED_VERSION};
    text_format(
        refusal.text, sizeof refusal.text,
        "the server speaks protocol version %d and the client version %d; update the older one",
        PROTOCOL_VERSION, version);
    connection_refuse(host, event->peer, &refusal);
    return true;
  }

  Hello hello;
  if (!hello_decode(decoder, &hello, error))
    return false;
  Connection *connection = &host->connections[event->peer];
  if (!identity_check(&hello, connection->handshake_hash, connection->credentials.player_id))
    return error_set(error, "the proof of the player's key is wrong");
  try_to_join(host, event->peer, &hello);
  return true;
}

static bool handle_message(Host *host, const LinkEvent *event, Error *error) {
  Connection *connection = &host->connections[event->peer];
  int64_t cost = 1 + (int64_t)(event->size / MESSAGE_COST_BYTES);
  if (!connection->is_open ||
      !rate_limiter_try(&connection->messages, MESSAGE_RATE, host->tick, cost))
    return true;
  if (event->size > MESSAGE_MAX_FROM_CLIENT)
    return error_set(error, "longer than %d bytes", MESSAGE_MAX_FROM_CLIENT);
  int type = message_peek_type(event->bytes, event->size);
  if (!connection->in.room)
    return connection->waiting_hello || type == MESSAGE_KEEP_ALIVE ||
           handle_hello(host, event, error);

  connection->heard_tick = host->tick;
  if (type != MESSAGE_SERVER_REQUEST && type != MESSAGE_UPLOAD) {
    room_receive(connection->in.room, connection->in.member, event->bytes, event->size);
    return true;
  }
  Decoder *decoder = host->rooms.services.decoder;
  return decoder_open(decoder, event->bytes, event->size, error) &&
         (type == MESSAGE_UPLOAD ? publishing_receive(host, connection, decoder, error)
                                 : server_requests_handle(host, connection, decoder, error));
}

void dispatch_event(Host *host, const LinkEvent *event) {
  Error error;
  if (event->type == LINK_MESSAGE) {
    if (!handle_message(host, event, &error))
      connection_refuse_malformed(host, event->peer, &error);
    return;
  }

  // A link may open a peer again without reporting that it closed.
  connection_lose(host, event->peer, "connection lost");
  if (event->type == LINK_OPENED)
    connection_open(host, event);
}
