// What the host remembers about each IPv4 address: its wrong guesses, its rooms, and whether it is
// banned. Address 0 is a client in the same process, which has no limits.
#pragma once

#include "common/base/rate_limiter.h"
#include "common/os/map.h"

enum { KNOWN_ADDRESSES_MAX = 65536, BANS_MAX = 4096, WRONG_TRY_PERIOD_SECONDS = 60 };

typedef struct AddressRecord {
  RateLimiter wrong_tries;
  int rooms;
  bool banned;
} AddressRecord;

typedef struct AddressLimits {
  int allowance;        // Of rooms, and of wrong tries in WRONG_TRY_PERIOD_SECONDS.
  Map known;            // From an address to its record.
  AddressRecord others; // Once KNOWN_ADDRESSES_MAX are known, all others share this record's tries.
  int ban_count;
  int sweep_slot;
} AddressLimits;

bool address_limits_may_try(const AddressLimits *limits, uint32_t address, int64_t tick);
void address_limits_count_wrong_try(AddressLimits *limits, uint32_t address, int64_t tick);

bool address_limits_may_open_room(const AddressLimits *limits, uint32_t address);
void address_limits_count_rooms(AddressLimits *limits, uint32_t address, int change);

bool address_limits_is_banned(const AddressLimits *limits, uint32_t address);
void address_limits_set_banned(AddressLimits *limits, uint32_t address, bool banned);

// Call it each tick. It looks at a few records, and frees those that have nothing to remember.
void address_limits_sweep(AddressLimits *limits, int64_t tick);
void address_limits_release(AddressLimits *limits);
