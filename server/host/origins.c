#include "server/host/origins.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/memory.h"
#include "common/base/text.h"
#include "common/base/tick.h"

// Debt is paid off at `allowance` a tick, so that many tries come back in TRIES_RETURN_SECONDS.
enum { TRY_COST = TRIES_RETURN_SECONDS * TICKS_PER_SECOND, SLOTS_PER_SWEEP = 64 };

static Origin *remember(Origins *origins, uint32_t address) {
  Origin *origin = map_find(&origins->known, address);
  if (!origin) {
    origin = memory_alloc(1, sizeof *origin);
    map_put(&origins->known, address, origin);
  }
  return origin;
}

static bool is_left_out(const Origins *origins, uint32_t address) {
  return origins->known.count >= ORIGINS_MAX && !map_find(&origins->known, address);
}

bool origins_may_try(const Origins *origins, uint32_t address, int64_t tick) {
  const Origin *origin =
      is_left_out(origins, address) ? &origins->others : map_find(&origins->known, address);
  return !address || !origin ||
         origin->try_debt + TRY_COST <= (tick + TRY_COST) * origins->allowance;
}

void origins_count_wrong_try(Origins *origins, uint32_t address, int64_t tick) {
  Origin *origin = is_left_out(origins, address) ? &origins->others : remember(origins, address);
  int64_t paid = tick * origins->allowance;
  origin->try_debt = (origin->try_debt > paid ? origin->try_debt : paid) + TRY_COST;
}

bool origins_may_open_room(const Origins *origins, uint32_t address) {
  const Origin *origin = map_find(&origins->known, address);
  return !address || !origin || origin->rooms < origins->allowance;
}

void origins_count_rooms(Origins *origins, uint32_t address, int change) {
  remember(origins, address)->rooms += change;
}

bool origins_is_banned(const Origins *origins, uint32_t address) {
  const Origin *origin = map_find(&origins->known, address);
  return origin && origin->banned;
}

void origins_set_banned(Origins *origins, uint32_t address, bool banned) {
  Origin *origin = remember(origins, address);
  origins->ban_count += banned - origin->banned;
  origin->banned = banned;
}

void origins_sweep(Origins *origins, int64_t tick) {
  for (int i = 0; i < SLOTS_PER_SWEEP && origins->known.count > 0; i++) {
    origins->swept = (origins->swept + 1) % origins->known.capacity;
    MapSlot slot = origins->known.slots[origins->swept];
    Origin *origin = slot.value;
    if (!origin || origin->rooms || origin->banned || origin->try_debt > tick * origins->allowance)
      continue;
    map_remove(&origins->known, slot.key);
    free(origin);
  }
}

void origins_release(Origins *origins) {
  for (int slot = 0; slot < origins->known.capacity; slot++)
    free(origins->known.slots[slot].value);
  map_release(&origins->known);
}

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]) {
  text_format(text, IP_TEXT_SIZE, "%u.%u.%u.%u", address >> 24, address >> 16 & UINT8_MAX,
              address >> 8 & UINT8_MAX, address & UINT8_MAX);
}

bool ip_parse(const char *text, uint32_t *address) {
  *address = 0;
  for (int part = 0; part < 4; part++) {
    size_t digits = strspn(text, "0123456789");
    unsigned long value = strtoul(text, NULL, 10);
    if (digits < 1 || digits > 3 || value > UINT8_MAX || text[digits] != (part < 3 ? '.' : '\0'))
      return false;
    *address = *address << 8 | (uint32_t)value;
    text += digits + 1;
  }
  return true;
}
