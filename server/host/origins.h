// What the host remembers of each IPv4 address: its wrong tries, its rooms, and whether it is
// banned. Address 0 is a client in the same process, which has no limits.
#pragma once

#include <stdbool.h>

#include "common/os/map.h"

enum { ORIGINS_MAX = 65536, BANS_MAX = 4096, TRIES_RETURN_SECONDS = 60, IP_TEXT_SIZE = 16 };

typedef struct Origin {
  int64_t try_debt; // Runs ahead of the tick while it guesses.
  int rooms;
  bool banned;
} Origin;

typedef struct Origins {
  int allowance; // Of rooms, and of wrong tries in TRIES_RETURN_SECONDS.
  Map known;
  Origin others; // Once ORIGINS_MAX are known, the rest share these tries.
  int ban_count;
  int swept; // The slot that was looked at last.
} Origins;

bool origins_may_try(const Origins *origins, uint32_t address, int64_t tick);
void origins_count_wrong_try(Origins *origins, uint32_t address, int64_t tick);

bool origins_may_open_room(const Origins *origins, uint32_t address);
void origins_count_rooms(Origins *origins, uint32_t address, int change);

bool origins_is_banned(const Origins *origins, uint32_t address);
void origins_set_banned(Origins *origins, uint32_t address, bool banned);

void origins_sweep(Origins *origins, int64_t tick); // Forgets a few with nothing to remember.
void origins_release(Origins *origins);

void ip_format(uint32_t address, char text[IP_TEXT_SIZE]);
bool ip_parse(const char *text, uint32_t *address);
