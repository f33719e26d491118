#include "proto/link/gate.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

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

void gate_begin(Gate *gate, ENetHost *host, LinkLimits limits) {
  gate->limits = limits;
  gate->host = host;
  gate->slots = memory_alloc(host->peerCount, sizeof(Slot));
  randombytes_buf(gate->salt, sizeof gate->salt);
}

void gate_end(Gate *gate) {
  sodium_memzero(gate->slots, gate->host->peerCount * sizeof(Slot));
  free(gate->slots);
}

static bool is_free(const Gate *gate, size_t slot) {
  return gate->host->peers[slot].state == ENET_PEER_STATE_DISCONNECTED;
}

static bool is_half_open(const Gate *gate, size_t slot) {
  return gate->slots[slot].stage != SLOT_OPEN && !is_free(gate, slot);
}

static void set_deadline(Gate *gate, size_t slot, SlotStage stage, int seconds) {
  gate->slots[slot] = (Slot){.stage = stage, .deadline_us = gate->now_us + seconds * MICROSECONDS};
  gate->unsettled = true;
}

int gate_advance(Gate *gate, int64_t now_us) {
  gate->now_us = now_us;
  if (!gate->unsettled || now_us < gate->next_sweep_us)
    return 0;
  gate->next_sweep_us = now_us + MICROSECONDS / SWEEPS_PER_SECOND;
  gate->unsettled = false;
  int never_opened = 0;
  for (size_t slot = 0; slot < gate->host->peerCount; slot++) {
    if (!is_half_open(gate, slot))
      continue;
    if (now_us < gate->slots[slot].deadline_us) {
      gate->unsettled = true;
      continue;
    }
    never_opened += gate->slots[slot].stage != SLOT_CLOSING;
    enet_peer_reset(&gate->host->peers[slot]);
  }
  return never_opened;
}

static bool spend(int64_t *earned_us, int64_t now_us, int64_t per_second) {
  int64_t then_us = (*earned_us > now_us ? *earned_us : now_us) + MICROSECONDS / per_second;
  if (then_us - now_us > BURST_SECONDS * MICROSECONDS)
    return false;
  *earned_us = then_us;
  return true;
}

static bool within_rates(Gate *gate, enet_uint32 address) {
  uint64_t hash;
  crypto_shorthash((uint8_t *)&hash, (const uint8_t *)&address, sizeof address, gate->salt);
  return spend(&gate->address_earned_us[hash % GATE_ADDRESS_BUCKETS], gate->now_us,
               (int64_t)gate->limits.per_address * CONNECTS_PER_SECOND_EACH) &&
         spend(&gate->earned_us, gate->now_us, CONNECTS_PER_SECOND);
}

// With every slot taken, the oldest that never answered makes way: its address may be forged.
static bool evict(Gate *gate, size_t *freed) {
  const Slot *oldest = NULL;
  for (size_t slot = 0; slot < gate->host->peerCount; slot++)
    if (gate->host->peers[slot].state == ENET_PEER_STATE_ACKNOWLEDGING_CONNECT &&
        (!oldest || gate->slots[slot].deadline_us < oldest->deadline_us))
      oldest = &gate->slots[slot];
  if (!oldest || oldest->deadline_us - gate->now_us > (OPENING_SECONDS - 1) * MICROSECONDS)
    return false;
  *freed = (size_t)(oldest - gate->slots);
  enet_peer_reset(&gate->host->peers[*freed]);
  return true;
}

bool gate_admits(Gate *gate, enet_uint32 address) {
  if (!within_rates(gate, address))
    return false;
  size_t count = gate->host->peerCount;
  size_t first_free = count; // That is the one ENet will give it.
  int64_t half_open = 0;
  for (size_t slot = count; slot-- > 0;) {
    if (is_free(gate, slot))
      first_free = slot;
    else
      half_open += gate->host->peers[slot].address.host == address && is_half_open(gate, slot);
  }
  if (half_open >= (int64_t)gate->limits.per_address * HALF_OPEN_EACH ||
      (first_free == count && !evict(gate, &first_free)))
    return false;
  set_deadline(gate, first_free, SLOT_CONNECTING, OPENING_SECONDS);
  return true;
}

Rebuff gate_judge(const Gate *gate, enet_uint32 address) {
  int open = 0;
  int from_there = 0;
  for (size_t slot = 0; slot < gate->host->peerCount; slot++) {
    if (gate->slots[slot].stage != SLOT_OPEN || is_free(gate, slot))
      continue;
    open++;
    from_there += gate->host->peers[slot].address.host == address;
  }
  if (open >= gate->limits.peers)
    return REBUFF_FULL;
  return from_there >= gate->limits.per_address ? REBUFF_CROWDED_ADDRESS : REBUFF_NONE;
}

void gate_close_slot(Gate *gate, int slot, Rebuff why) {
  set_deadline(gate, (size_t)slot, SLOT_CLOSING, CLOSING_SECONDS);
  enet_peer_disconnect_later(&gate->host->peers[slot], why);
}
