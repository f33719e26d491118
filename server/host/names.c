#include "server/host/names.h"

#include <string.h>

#include "common/os/clock.h"

static bool is_free(const Host *host, const Room *room, const char *player_id, const char *name) {
  uint64_t key = player_name_key(name);
  const char *owner = players_owner_of(&host->players, name);
  if (map_find(&host->names, key) || (owner && strcmp(owner, player_id) != 0))
    return false;

  // The room may be keeping a seat for someone who has no connection.
  for (int member = 0; member < MEMBERS_MAX; member++)
    if (room_member(room, member).name && player_name_key(room_member(room, member).name) == key)
      return false;
  return true;
}

// Records the visit, at most once a day, and the name that is now the player's. That may be NULL.
static void remember(Host *host, const Credentials *credentials, const char *own_name) {
  KnownPlayer known = players_find(&host->players, credentials->player_id);
  int64_t now = clock_unix_seconds();
  bool is_renamed = own_name && strcmp(known.name, own_name) != 0;
  if (!is_renamed && now - known.seen < DAY_SECONDS)
    return;
  if (!known.seen &&
      !address_limits_try(&host->address_limits, credentials->address, USE_NEW_PLAYER, host->tick))
    return;
  known.seen = now;
  if (is_renamed)
    text_copy(known.name, sizeof known.name, own_name);
  players_put(&host->players, credentials->player_id, known);
}

void names_choose(Host *host, const Room *room, const Credentials *credentials,
                  char name[PLAYER_NAME_SIZE]) {
  bool is_blank = text_is_blank(name);
  if (is_blank)
    text_copy(name, PLAYER_NAME_SIZE, "Player");
  char stem[PLAYER_NAME_SIZE - sizeof " (99999)" + 1];
  text_copy(stem, sizeof stem, name);
  int number = 1;
  while (!is_free(host, room, credentials->player_id, name))
    text_format(name, PLAYER_NAME_SIZE, "%s (%d)", stem, ++number);

  if (credentials->player_id[0] && !host->persistence.is_embedded)
    remember(host, credentials, number == 1 && !is_blank ? name : NULL);
}
