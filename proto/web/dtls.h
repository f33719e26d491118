// DTLS 1.2, which WebRTC puts around everything, on datagrams that the caller carries.
// The certificate is made afresh at each start: it is the game's own Noise session, inside, that
// proves who the server is.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "common/base/error.h"

enum { FINGERPRINT_SIZE = 32 * 3, DTLS_DATAGRAM_BYTES = 1172 };

typedef struct DtlsContext DtlsContext;
typedef void DatagramSender(void *context, const uint8_t *bytes, size_t size);

// One connection. Its owner sets the first four members.
typedef struct Dtls {
  DatagramSender *send;
  void *send_context;
  uint64_t remote; // Its address and port.
  int64_t now_us;  // Only dtls_listen needs it.

  struct ssl_st *ssl;
  const uint8_t *received; // The datagram that is being read.
  size_t received_size;
} Dtls;

DtlsContext *dtls_context_create(Error *error);
void dtls_context_destroy(DtlsContext *context);
// The certificate's SHA-256, as SDP writes it: "AB:CD:...".
void dtls_context_fingerprint(const DtlsContext *context, char text[FINGERPRINT_SIZE]);

// OpenSSL keeps a pointer to `dtls`, so from now on only dtls_move may move it.
void dtls_begin(Dtls *dtls, DtlsContext *context);
void dtls_move(Dtls *to, Dtls *from);
void dtls_end(Dtls *dtls); // Tells the other end, if the connection is open.

// For a datagram from a stranger. A first hello is answered with a cookie, which is shorter, and
// nothing is remembered. True once a hello brings its cookie back, which proves its address.
bool dtls_listen(Dtls *dtls, const uint8_t *bytes, size_t size);

// Give it each datagram, and then read until the result is not positive: 0 if there is no more, and
// -1 if the connection is over. Reading also carries the handshake on.
void dtls_feed(Dtls *dtls, const uint8_t *bytes, size_t size);
int dtls_read(Dtls *dtls, uint8_t *bytes, size_t size);
void dtls_write(Dtls *dtls, const uint8_t *bytes, size_t size);
bool dtls_is_open(const Dtls *dtls);
void dtls_resend_if_due(Dtls *dtls); // During the handshake.
