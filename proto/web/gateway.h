// The thread that browsers talk to. It owns the UDP socket, answers ICE, decides who gets a slot,
// and passes opened messages to and from the tick's thread.
#pragma once

#include "proto/link/secure_link.h"
#include "proto/web/dtls.h"
#include "proto/web/exchange.h"

typedef struct Gateway Gateway;

// What a browser must know to connect. None of it is secret.
typedef struct GatewayFacts {
  char fingerprint[FINGERPRINT_SIZE];
  char ice_password[33];
} GatewayFacts;

// Takes ownership of the socket. NULL on failure.
Gateway *gateway_start(int socket, const ServerKey *key, LinkLimits limits, Exchange *exchange,
                       GatewayFacts *facts, Error *error);
void gateway_stop(Gateway *gateway); // It first sends what is waiting. It may be NULL.
