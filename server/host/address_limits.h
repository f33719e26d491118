// What the host remembers about each IPv4 address: how often it has done each limited thing, and
// its rooms. Address 0 is a client in the same process, which has no limits.
#pragma once

#include "common/base/rate_limiter.h"
#include "common/os/map.h"

enum { KNOWN_ADDRESSES_MAX = 65536, ADDRESS_PERIOD_SECONDS = 60 };

// Each has an allowance of its own.
typedef enum AddressUse {
  USE_WRONG_TRY,  // Of a code or a password.
  USE_NEW_PLAYER, // A key that the server must remember.
  USE_TRANSFER,   // A level that is published or deleted, or a replay that is fetched.
  ADDRESS_USE_COUNT
} AddressUse;

typedef struct AddressRecord {
  RateLimiter uses[ADDRESS_USE_COUNT];
  int rooms;
} AddressRecord;

typedef struct AddressLimits {
  int allowance;        // Of rooms, and of each use in ADDRESS_PERIOD_SECONDS.
  Map known;            // From an address to its record.
  AddressRecord others; // Once KNOWN_ADDRESSES_MAX are known, all others share this record's tries.
  int sweep_slot;
} AddressLimits;

bool address_limits_allow(const AddressLimits *limits, uint32_t address, AddressUse use,
                          int64_t tick);
void address_limits_count(AddressLimits *limits, uint32_t address, AddressUse use, int64_t tick);
// Counts the use if it is allowed, and returns whether it was.
bool address_limits_try(AddressLimits *limits, uint32_t address, AddressUse use, int64_t tick);

bool address_limits_may_open_room(const AddressLimits *limits, uint32_t address);
void address_limits_count_rooms(AddressLimits *limits, uint32_t address, int change);

// Call it each tick. It looks at a few records, and frees those that have nothing to remember.
void address_limits_sweep(AddressLimits *limits, int64_t tick);
void address_limits_release(AddressLimits *limits);
