#include "server/service/admin_players.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "common/os/clock.h"
#include "proto/link/identity.h"

enum { DURATION_MAX_DAYS = 36500 };

// The name goes last, where nothing in it can be mistaken for another column.
void admin_list_players(AdminCall *call, const char *argument) {
  (void)argument;
  const Host *host = call->target->host;
  json_t *players = json_array();
  admin_print(call, "number  %-15s  %-12s  seats  rtt_ms  name\n", "address", "room");
  for (int peer = 0, limit = host_status(host).connection_limit; peer < limit; peer++) {
    PlayerInfo player;
    if (!host_player(host, peer, &player))
      continue;
    char address[IP_TEXT_SIZE];
    ip_format(player.address, address);
    admin_print(call, "%-6" PRId64 "  %-15s  %-12s  %-5d  %-6d  %s\n", player.number, address,
                player.room, player.seat_count, player.round_trip_ms, player.name);
    json_array_append_new(players,
                          json_pack("{s:I, s:s, s:o, s:s, s:s, s:i, s:i, s:b}", "number",
                                    (json_int_t)player.number, "name", player.name, "player_id",
                                    json_text_or_null(player.player_id), "address", address, "room",
                                    player.room, "seats", player.seat_count, "rtt_ms",
                                    player.round_trip_ms, "moderator", player.is_moderator));
  }
  admin_succeed(call, json_pack("{s:o}", "players", players));
}

void admin_kick(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  Error error;
  int peer = host_find_player(host, who, &error);
  PlayerInfo player;
  if (peer < 0 || !host_player(host, peer, &player)) {
    admin_fail(call, EXIT_FAILED, "%s", error.text);
    return;
  }
  char name[PLAYER_NAME_SIZE];
  text_copy(name, sizeof name, player.name);
  host_kick(host, peer, "the server's admin", call->request.reason);
  admin_report(call, "kicked %s", name);
}

// Such as "90s", "30m", "12h", "7d" or "2w".
static bool duration_parse(const char *text, int64_t *seconds, Error *error) {
  static const char UNITS[] = "smhdw";
  static const int64_t UNIT_SECONDS[] = {1, 60, HOUR_SECONDS, DAY_SECONDS,
                                         INT64_C(7) * DAY_SECONDS};
  char *end;
  int64_t count = strtoll(text, &end, 10);
  const char *unit = end[0] && !end[1] ? strchr(UNITS, tolower((unsigned char)end[0])) : NULL;
  if (!unit || count < 1 ||
      count > (int64_t)DURATION_MAX_DAYS * DAY_SECONDS / UNIT_SECONDS[unit - UNITS])
    return error_set(error, "--for: '%s' is not a time such as 30m, 12h, 7d or 2w, up to %dd", text,
                     DURATION_MAX_DAYS);
  *seconds = count * UNIT_SECONDS[unit - UNITS];
  return true;
}

// By id, by the number or the name of someone who is here, or by a name that belongs to someone.
static bool find_id(const Host *host, const char *who, char id[PLAYER_ID_SIZE], Error *error) {
  if (player_id_parse(who, id))
    return true;
  int peer = host_find_player(host, who, error);
  PlayerInfo player;
  const char *found = peer >= 0 && host_player(host, peer, &player)
                          ? player.player_id
                          : players_owner_of(host_players(host), who);
  if (!found)
    return false;
  text_copy(id, PLAYER_ID_SIZE, found);
  return id[0] || error_set(error, "'%s' is a guest, and so has no id", who);
}

void admin_ban(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  Error error;
  int64_t seconds = 0;
  if (call->request.duration[0] && !duration_parse(call->request.duration, &seconds, &error)) {
    admin_fail(call, EXIT_BAD_INPUT, "%s", error.text);
    return;
  }
  Ban ban = {.until = seconds ? clock_unix_seconds() + seconds : 0};
  text_copy(ban.reason, sizeof ban.reason, call->request.reason);

  char target[NAME_SIZE];
  PlayerInfo player;
  bool is_literal = ban_target_parse(who, target);
  int peer = is_literal ? -1 : host_find_player(host, who, &error);
  int closed = -1;
  if (peer >= 0 && host_player(host, peer, &player)) {
    ip_format(player.address, target);
    closed = host_ban_player(host, peer, ban, &error);
  } else if (is_literal || find_id(host, who, target, &error)) {
    text_copy(ban.name, sizeof ban.name, players_find(host_players(host), target).name);
    closed = host_ban(host, target, &ban, &error);
  }
  if (closed < 0 && !is_literal && peer < 0 && strchr(who, '/'))
    error_write(&error, "'%.60s' is neither a player nor a range such as 203.0.113.0/24", who);
  if (closed < 0)
    admin_fail(call, EXIT_FAILED, "%s", error.text);
  else
    admin_report(call, "banned %s; connections closed: %d", target, closed);
}

void admin_unban(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  const Bans *bans = host_bans(host);
  int count_before = bans->count;
  char target[NAME_SIZE] = "";
  for (int i = 0; i < bans->count; i++)
    if (strcmp(bans->at[i].ban.name, who) == 0)
      text_copy(target, sizeof target, bans->at[i].target);

  if (!ban_target_parse(who, target) && !target[0]) {
    admin_fail(
        call, EXIT_BAD_INPUT,
        "'%.60s' is not an IPv4 address, a range, an id or a banned player's name; see 'bans'",
        who);
  } else if (!host_unban(host, target)) {
    admin_fail(call, EXIT_FAILED, "%s is not banned by itself; 'bans' lists the ranges too",
               target);
  } else {
    log_write(host_log(host), LOG_INFO, "lifted the ban of %s", target);
    admin_report(call, "unbanned %s%s", target,
                 count_before - bans->count > 1 ? ", and the same player's other bans" : "");
  }
}

// A ban of the only sort that version 0.1.0 had is a bare address, as scripts for it expect.
static void print_ban(AdminCall *call, const BanEntry *entry) {
  const Ban *ban = &entry->ban;
  bool is_bare = entry->range.mask && !ban->until && !ban->by[0] && !ban->reason[0];
  char until[DATE_SIZE];
  clock_describe(ban->until, until);

  admin_print(call, "%s", entry->target);
  if (ban->name[0] && !is_bare)
    admin_print(call, "  \"%s\"", ban->name);
  if (ban->until)
    admin_print(call, "  until %s", until);
  if (ban->by[0])
    admin_print(call, "  by \"%s\"", ban->by);
  admin_print(call, "%s%s\n", ban->reason[0] ? "  because: " : "", ban->reason);
}

void admin_list_bans(AdminCall *call, const char *argument) {
  (void)argument;
  const Bans *bans = host_bans(call->target->host);
  json_t *list = json_array();
  for (int i = 0; i < bans->count; i++) {
    const BanEntry *entry = &bans->at[i];
    const Ban *ban = &entry->ban;
    print_ban(call, entry);
    json_array_append_new(list, json_pack("{s:s, s:o, s:o, s:o, s:o}", "target", entry->target,
                                          "name", json_text_or_null(ban->name), "until",
                                          json_date_or_null(ban->until), "reason",
                                          json_text_or_null(ban->reason), "by",
                                          json_text_or_null(ban->by)));
  }
  admin_succeed(call, json_pack("{s:o}", "bans", list));
}

void admin_set_role(AdminCall *call, const char *who) {
  Host *host = call->target->host;
  const char *command = call->request.command;
  char id[PLAYER_ID_SIZE];
  Error error;
  if (!find_id(host, who, id, &error)) {
    admin_fail(call, EXIT_FAILED, "%s", error.text);
    return;
  }

  Role role = text_ends_with(command, "allow") ? ROLE_ALLOWED : ROLE_MODERATOR;
  bool has_it = text_same_name(command, "allow") || text_same_name(command, "promote");
  bool was_private = host_status(host).is_private;
  host_set_role(host, id, role, has_it);
  const char *change = host_status(host).is_private ? "; the server is now private"
                                                    : "; the server is now open to everyone";
  admin_report(call, "%s is %s %s%s", id, has_it ? "now" : "not",
               role == ROLE_ALLOWED ? "on the allow list" : "a moderator",
               host_status(host).is_private == was_private ? "" : change);
}

void admin_list_roles(AdminCall *call, const char *argument) {
  (void)argument;
  const Map *players = &host_players(call->target->host)->by_id;
  json_t *list = json_array();
  admin_print(call, "%-24s  moderator  allowed  name\n", "id");
  for (int slot = 0; slot < players->capacity; slot++) {
    const PlayerRecord *record = players->slots[slot].value;
    if (!record || !(record->known.is_moderator || record->known.is_allowed))
      continue;
    const KnownPlayer *known = &record->known;
    admin_print(call, "%s  %-9s  %-7s  %s\n", record->id, known->is_moderator ? "yes" : "no",
                known->is_allowed ? "yes" : "no", known->name);
    json_array_append_new(list, json_pack("{s:s, s:o, s:b, s:b}", "player_id", record->id, "name",
                                          json_text_or_null(known->name), "moderator",
                                          known->is_moderator, "allowed", known->is_allowed));
  }
  admin_succeed(call, json_pack("{s:o}", "roles", list));
}
