// Admission control for a server's ENet slots: rates and limits for new connections, and deadlines
// for half-open ones. It scans the slots only when a newcomer asks, and for a few seconds
// afterwards.
#pragma once

#include "common/base/rate_limiter.h"
#include "proto/link/noise.h"
#include "proto/link/secure_link.h"
#include "proto/link/transport.h"

enum { LIMITER_ADDRESS_BUCKETS = 4096, LIMITER_SALT_BYTES = 16 };

typedef enum SlotStage {
  SLOT_CONNECTING,
  SLOT_GREETED, // It waits for its answer.
  SLOT_OPEN,
  SLOT_CLOSING,
} SlotStage;

// What goes with each of ENet's peers. It means nothing while that peer is disconnected.
typedef struct Slot {
  SlotStage stage;
  int64_t deadline_us; // Unless it is open.
  bool is_congested;   // It is open, but has left too much unread.
  Handshake handshake;
  Cipher cipher;
} Slot;

typedef struct ConnectionLimiter {
  LinkLimits limits;
  ENetHost *host;
  Slot *slots;
  int64_t now_us, next_sweep_us;
  bool has_deadlines; // Some slot may have a deadline.
  RateLimiter connects;
  RateLimiter address_connects[LIMITER_ADDRESS_BUCKETS];
  uint8_t salt[LIMITER_SALT_BYTES]; // So that nobody can choose whose bucket to share.
} ConnectionLimiter;

void limiter_begin(ConnectionLimiter *limiter, ENetHost *host, LinkLimits limits);
void limiter_end(ConnectionLimiter *limiter);

// Sets the time, and frees slots that are past their deadline. Returns how many never opened.
int limiter_advance(ConnectionLimiter *limiter, int64_t now_us);
// Whether ENet may see a request to connect. One that it does not see is soon sent again.
bool limiter_admits(ConnectionLimiter *limiter, enet_uint32 address);
// Whether there is room for one more open connection from there.
RejectReason limiter_check_capacity(const ConnectionLimiter *limiter, enet_uint32 address);
void limiter_close_slot(ConnectionLimiter *limiter, int slot, RejectReason why);
