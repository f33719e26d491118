#include "server/host/address_limits.h"

#include <stdlib.h>

#include "common/base/memory.h"
#include "common/base/tick.h"

enum { SLOTS_PER_SWEEP = 64 };

static Rate rate_of(const AddressLimits *limits) {
  return (Rate){.count = limits->allowance,
                .period = (int64_t)ADDRESS_PERIOD_SECONDS * TICKS_PER_SECOND,
                .burst = limits->allowance};
}

static AddressRecord *remember(AddressLimits *limits, uint32_t address) {
  AddressRecord *record = map_find(&limits->known, address);
  if (!record) {
    record = memory_alloc(1, sizeof *record);
    map_put(&limits->known, address, record);
  }
  return record;
}

static bool has_no_own_record(const AddressLimits *limits, uint32_t address) {
  return limits->known.count >= KNOWN_ADDRESSES_MAX && !map_find(&limits->known, address);
}

bool address_limits_allow(const AddressLimits *limits, uint32_t address, AddressUse use,
                          int64_t tick) {
  const AddressRecord *record =
      has_no_own_record(limits, address) ? &limits->others : map_find(&limits->known, address);
  return !address || !record || rate_limiter_allows(&record->uses[use], rate_of(limits), tick);
}

void address_limits_count(AddressLimits *limits, uint32_t address, AddressUse use, int64_t tick) {
  AddressRecord *record =
      has_no_own_record(limits, address) ? &limits->others : remember(limits, address);
  rate_limiter_spend(&record->uses[use], rate_of(limits), tick, 1);
}

bool address_limits_try(AddressLimits *limits, uint32_t address, AddressUse use, int64_t tick) {
  bool is_allowed = address_limits_allow(limits, address, use, tick);
  if (is_allowed)
    address_limits_count(limits, address, use, tick);
  return is_allowed;
}

bool address_limits_may_open_room(const AddressLimits *limits, uint32_t address) {
  const AddressRecord *record = map_find(&limits->known, address);
  return !address || !record || record->rooms < limits->allowance;
}

void address_limits_count_rooms(AddressLimits *limits, uint32_t address, int change) {
  remember(limits, address)->rooms += change;
}

static bool is_idle(const AddressLimits *limits, const AddressRecord *record, int64_t tick) {
  for (int use = 0; use < ADDRESS_USE_COUNT; use++)
    if (!rate_limiter_is_idle(&record->uses[use], rate_of(limits), tick))
      return false;
  return record->rooms == 0;
}

void address_limits_sweep(AddressLimits *limits, int64_t tick) {
  for (int i = 0; i < SLOTS_PER_SWEEP && limits->known.count > 0; i++) {
    limits->sweep_slot = (limits->sweep_slot + 1) % limits->known.capacity;
    MapSlot slot = limits->known.slots[limits->sweep_slot];
    AddressRecord *record = slot.value;
    if (!record || !is_idle(limits, record, tick))
      continue;
    map_remove(&limits->known, slot.key);
    free(record);
  }
}

void address_limits_release(AddressLimits *limits) {
  for (int slot = 0; slot < limits->known.capacity; slot++)
    free(limits->known.slots[slot].value);
  map_release(&limits->known);
}
