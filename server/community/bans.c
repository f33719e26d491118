#include "server/community/bans.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/clock.h"
#include "proto/link/identity.h"

bool ban_target_parse(const char *text, char target[NAME_SIZE]) {
  IpRange range;
  if (!ip_range_parse(text, &range))
    return player_id_parse(text, target);
  ip_range_format(range, target);
  return range.first != 0 || range.mask != UINT32_MAX;
}

static BanEntry *find_target(const Bans *bans, const char *target) {
  for (int i = 0; i < bans->count; i++)
    if (strcmp(bans->at[i].target, target) == 0)
      return &bans->at[i];
  return NULL;
}

static BanEntry *append(Bans *bans) {
  bans->at = memory_reserve(bans->at, &bans->capacity, bans->count + 1, sizeof *bans->at);
  return &bans->at[bans->count++];
}

static void fill(BanEntry *entry, const char *target, const Ban *ban) {
  *entry = (BanEntry){.ban = *ban};
  text_copy(entry->target, sizeof entry->target, target);
  if (!ip_range_parse(target, &entry->range))
    entry->range = (IpRange){0};
}

void bans_load(Bans *bans, const char *target, const Ban *ban) {
  if (bans->count < BANS_MAX)
    fill(append(bans), target, ban);
}

bool bans_add(Bans *bans, const char *target, const Ban *ban, Error *error) {
  BanEntry *entry = find_target(bans, target);
  if (!entry && bans->count == BANS_MAX)
    return error_set(error, "the server has its %d bans; lift one first", BANS_MAX);
  fill(entry ? entry : append(bans), target, ban);

  StoreEntry *stored = entry_create(ENTRY_BAN, target);
  stored->ban = *ban;
  stored->logs_when_saved = true;
  store_put(bans->store, stored);
  return true;
}

static void remove_at(Bans *bans, int index) {
  store_delete(bans->store, ENTRY_BAN, bans->at[index].target);
  memmove(bans->at + index, bans->at + index + 1,
          (size_t)(--bans->count - index) * sizeof *bans->at);
}

bool bans_lift(Bans *bans, const char *target) {
  const BanEntry *found = find_target(bans, target);
  if (!found)
    return false;
  char player_id[PLAYER_ID_SIZE];
  text_copy(player_id, sizeof player_id, found->ban.player_id);
  for (int i = bans->count - 1; i >= 0; i--)
    if (strcmp(bans->at[i].target, target) == 0 ||
        (player_id[0] && strcmp(bans->at[i].ban.player_id, player_id) == 0))
      remove_at(bans, i);
  return true;
}

void bans_expire(Bans *bans, int64_t unix_seconds) {
  for (int i = bans->count - 1; i >= 0; i--)
    if (bans->at[i].ban.until && bans->at[i].ban.until <= unix_seconds)
      remove_at(bans, i);
}

void bans_release(Bans *bans) {
  free(bans->at);
}

const BanEntry *bans_find(const Bans *bans, const char *player_id, uint32_t address) {
  const BanEntry *found = find_target(bans, player_id);
  for (int i = 0; i < bans->count && !found && address; i++)
    if (bans->at[i].range.mask && ip_range_holds(bans->at[i].range, address))
      found = &bans->at[i];
  return found;
}

// Such as "2 January 2030, 02:06 UTC". It rounds up, so that the ban is over at the time shown.
static void describe_end(int64_t unix_seconds, char text[DATE_SIZE]) {
  static const char *const months[] = {"January",   "February", "March",    "April",
                                       "May",       "June",     "July",     "August",
                                       "September", "October",  "November", "December"};
  char iso[DATE_SIZE]; // "2030-01-02T02:06:00Z"
  clock_describe(unix_seconds + 59, iso);
  char *rest;
  long year = strtol(iso, &rest, 10);
  long month = strtol(rest + 1, &rest, 10);
  long day = strtol(rest + 1, &rest, 10);
  assert(month >= 1 && month <= COUNT_OF(months));
  text_format(text, DATE_SIZE, "%ld %s %ld, %.5s UTC", day, months[month - 1], year, rest + 1);
}

void ban_describe(const BanEntry *entry, char *text, size_t size) {
  char until[DATE_SIZE] = "";
  if (entry->ban.until)
    describe_end(entry->ban.until, until);
  text_format(text, size, "%s banned from this server%s%s%s%s",
              entry->range.mask ? "your address is" : "you are", until[0] ? " until " : "", until,
              entry->ban.reason[0] ? ": " : "", entry->ban.reason);
}
