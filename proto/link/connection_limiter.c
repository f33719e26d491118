#include "proto/link/connection_limiter.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"

enum {
  OPENING_SECONDS = 4,
  CLOSING_SECONDS = 5,
  SWEEPS_PER_SECOND = 4,
  CONNECTS_PER_SECOND = 2000, // From all addresses together.
  // From one address, for each connection that it is allowed:
  HALF_OPEN_EACH = 2,
  CONNECTS_PER_SECOND_EACH = 2,
  BURST_SECONDS = 2, // Either rate can be saved up for this long.
};

void limiter_begin(ConnectionLimiter *limiter, ENetHost *host, LinkLimits limits) {
  limiter->limits = limits;
  limiter->host = host;
  limiter->slots = memory_alloc(host->peerCount, sizeof(Slot));
  randombytes_buf(limiter->salt, sizeof limiter->salt);
}

void limiter_end(ConnectionLimiter *limiter) {
  sodium_memzero(limiter->slots, limiter->host->peerCount * sizeof(Slot));
  free(limiter->slots);
}

static bool is_free(const ConnectionLimiter *limiter, size_t slot) {
  return limiter->host->peers[slot].state == ENET_PEER_STATE_DISCONNECTED;
}

static bool is_half_open(const ConnectionLimiter *limiter, size_t slot) {
  return limiter->slots[slot].stage != SLOT_OPEN && !is_free(limiter, slot);
}

static void set_deadline(ConnectionLimiter *limiter, size_t slot, SlotStage stage, int seconds) {
  limiter->slots[slot] =
      (Slot){.stage = stage, .deadline_us = limiter->now_us + seconds * MICROSECONDS};
  limiter->has_deadlines = true;
}

int limiter_advance(ConnectionLimiter *limiter, int64_t now_us) {
  limiter->now_us = now_us;
  if (!limiter->has_deadlines || now_us < limiter->next_sweep_us)
    return 0;
  limiter->next_sweep_us = now_us + MICROSECONDS / SWEEPS_PER_SECOND;
  limiter->has_deadlines = false;
  int never_opened = 0;
  for (size_t slot = 0; slot < limiter->host->peerCount; slot++) {
    if (!is_half_open(limiter, slot))
      continue;
    if (now_us < limiter->slots[slot].deadline_us) {
      limiter->has_deadlines = true;
      continue;
    }
    never_opened += limiter->slots[slot].stage != SLOT_CLOSING;
    enet_peer_reset(&limiter->host->peers[slot]);
  }
  return never_opened;
}

static bool try_connect(RateLimiter *rate, int64_t now_us, int64_t per_second) {
  return rate_limiter_try(rate, (Rate){per_second, MICROSECONDS, BURST_SECONDS * per_second},
                          now_us, 1);
}

static bool within_rates(ConnectionLimiter *limiter, enet_uint32 address) {
  uint64_t hash;
  crypto_shorthash((uint8_t *)&hash, (const uint8_t *)&address, sizeof address, limiter->salt);
  return try_connect(&limiter->address_connects[hash % LIMITER_ADDRESS_BUCKETS], limiter->now_us,
                     (int64_t)limiter->limits.per_address * CONNECTS_PER_SECOND_EACH) &&
         try_connect(&limiter->connects, limiter->now_us, CONNECTS_PER_SECOND);
}

// With every slot taken, the oldest that never answered makes way: its address may be forged.
static bool evict(ConnectionLimiter *limiter, size_t *freed) {
  const Slot *oldest = NULL;
  for (size_t slot = 0; slot < limiter->host->peerCount; slot++)
    if (limiter->host->peers[slot].state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
        (!oldest || limiter->slots[slot].deadline_us < oldest->deadline_us))
      oldest = &limiter->slots[slot];
  if (!oldest || oldest->deadline_us - limiter->now_us > (OPENING_SECONDS - 1) * MICROSECONDS)
    return false;
  *freed = (size_t)(oldest - limiter->slots);
  enet_peer_reset(&limiter->host->peers[*freed]);
  return true;
}

bool limiter_admits(ConnectionLimiter *limiter, enet_uint32 address) {
  if (!within_rates(limiter, address))
    return false;
  size_t count = limiter->host->peerCount;
  size_t first_free = count; // That is the one ENet will give it.
  int64_t half_open = 0;
  for (size_t slot = count; slot-- > 0;) {
    if (is_free(limiter, slot))
      first_free = slot;
    else
      half_open +=
          limiter->host->peers[slot].address.host == address && is_half_open(limiter, slot);
  }
  if (half_open >= (int64_t)limiter->limits.per_address * HALF_OPEN_EACH ||
      (first_free == count && !evict(limiter, &first_free)))
    return false;
  set_deadline(limiter, first_free, SLOT_CONNECTING, OPENING_SECONDS);
  return true;
}

RejectReason limiter_check_capacity(const ConnectionLimiter *limiter, enet_uint32 address) {
  int open = 0;
  int from_there = 0;
  for (size_t slot = 0; slot < limiter->host->peerCount; slot++) {
    if (limiter->slots[slot].stage != SLOT_OPEN || is_free(limiter, slot))
      continue;
    open++;
    from_there += limiter->host->peers[slot].address.host == address;
  }
  if (open >= limiter->limits.peers)
    return REJECT_FULL;
  return from_there >= limiter->limits.per_address ? REJECT_CROWDED_ADDRESS : REJECT_NONE;
}

void limiter_close_slot(ConnectionLimiter *limiter, int slot, RejectReason why) {
  set_deadline(limiter, (size_t)slot, SLOT_CLOSING, CLOSING_SECONDS);
  enet_peer_disconnect_later(&limiter->host->peers[slot], why);
}
