// One browser's connection, as the gateway has it. From the outside in: DTLS, SCTP, frames on the
// reliable channel, and Noise.
#pragma once

#include "common/base/rate_limiter.h"
#include "common/os/sockets.h"
#include "proto/link/frames.h"
#include "proto/link/noise.h"
#include "proto/web/channels.h"
#include "proto/web/dtls.h"

typedef enum WebStage { WEB_OPENING, WEB_OPEN, WEB_CLOSING, WEB_DEAD } WebStage;

typedef struct WebPeer WebPeer;

// What all of a gateway's peers share.
typedef struct WebOwner {
  void *context;
  int socket;
  ServerKey key;
  int64_t now_us;
  uint64_t bytes_out;
  RejectReason (*check_capacity)(void *context, const WebPeer *peer);
  bool (*report)(void *context, const LinkEvent *event); // False if there is no room for it.
} WebOwner;

struct WebPeer {
  WebOwner *owner;
  int number;
  UdpPath path;
  WebStage stage;
  int64_t deadline_us;
  Dtls dtls;
  Channels *channels; // NULL until DTLS is open.
  FrameQueue in, out;
  size_t longest_out; // Since `out` was last empty.
  Cipher cipher;
  RateLimiter packets, messages;
};

// Takes over a DTLS connection whose address has been proved.
WebPeer *web_peer_create(WebOwner *owner, int number, UdpPath path, Dtls *proved);
void web_peer_destroy(WebPeer *peer); // Once it is dead, or to end it at once.

void web_peer_receive(WebPeer *peer, const uint8_t *datagram, size_t size);
void web_peer_send(WebPeer *peer, Delivery delivery, const uint8_t *bytes, size_t size);
void web_peer_flush(WebPeer *peer);
void web_peer_close(WebPeer *peer); // After what was sent reliably has gone.
void web_peer_check_timers(WebPeer *peer);
