#include "server/host/control.h"

#include <inttypes.h>
#include <string.h>

#include "common/base/text.h"
#include "server/room/replication.h"

enum { CELEBRATION_TICKS = 5 * TICKS_PER_SECOND };

void host_say(Host *host, const char *text) {
  for (int peer = 0; peer < host->visitor_limit; peer++) {
    Place place = host->visitors[peer].place;
    if (place.member)
      replicate_answer(place.room, place.member, text);
  }
}

int host_find_player(const Host *host, const char *who, Error *error) {
  int found = -1;
  int namesakes = 0;
  for (int peer = 0; peer < host->visitor_limit; peer++) {
    const Visitor *visitor = &host->visitors[peer];
    if (!visitor->place.member)
      continue;
    char number[NAME_SIZE];
    text_format(number, sizeof number, "%" PRId64, visitor->number);
    if (strcmp(who, number) == 0)
      return peer;
    if (strcmp(who, visitor->place.member->name) == 0) {
      found = peer;
      namesakes++;
    }
  }
  if (namesakes == 1)
    return found;
  if (namesakes == 0)
    error_write(error, "no player has the number or name '%s'; see 'players'", who);
  else
    error_write(error, "%d players are called '%s'; give a number from 'players'", namesakes, who);
  return -1;
}

void host_kick(Host *host, int peer) {
  visitor_refuse(host, peer, &(Refusal){REFUSED_KICKED, "the server's admin has removed you"});
}

static void set_banned(Host *host, uint32_t address, bool banned) {
  origins_set_banned(&host->origins, address, banned);
  if (!host->store)
    return;
  char text[IP_TEXT_SIZE];
  ip_format(address, text);
  Entry *entry = entry_create(ENTRY_BAN, text);
  entry->is_news = banned;
  entry->is_gone = !banned;
  store_put(host->store, entry);
}

int host_ban(Host *host, uint32_t address, Error *error) {
  if (host->origins.ban_count >= BANS_MAX && !origins_is_banned(&host->origins, address)) {
    error_write(error, "the server has its %d bans; lift one first", BANS_MAX);
    return -1;
  }
  set_banned(host, address, true);
  int count = 0;
  for (int peer = 0; peer < host->visitor_limit; peer++)
    if (host->visitors[peer].open && host->visitors[peer].address == address) {
      visitor_refuse(host, peer,
                     &(Refusal){REFUSED_BANNED, "your address is banned from this server"});
      count++;
    }
  return count;
}

bool host_unban(Host *host, uint32_t address) {
  bool was_banned = origins_is_banned(&host->origins, address);
  if (was_banned)
    set_banned(host, address, false);
  return was_banned;
}

void host_drain(Host *host) {
  if (host->draining)
    return;
  host->draining = true;
  for (int i = 0; i < host->rooms.count; i++)
    host->rooms.at[i]->last_run = host->rooms.at[i]->run;
  host_say(host, "The server will close when this run is over.");
}

void host_close_if_over(Host *host, Room *room) {
  static const Refusal CLOSING = {REFUSED_DRAINING, "the server is closing"};
  int64_t finish_tick = room->sim->progress.finish_tick;
  bool has_finished = finish_tick && room->sim->tick > finish_tick + CELEBRATION_TICKS;
  if (!room->waiting && room->run == room->last_run && !has_finished)
    return;
  for (Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
    if (member->link)
      visitor_send_away(host, member->peer, &CLOSING);
    *member = (Member){0};
  }
  host_log(host, "room %s: closed", room->code);
}

Census host_census(const Host *host) {
  Census census = {.rooms = host->rooms.count, .connections = host->open_count};
  for (int i = 0; i < host->rooms.count; i++) {
    const Room *room = host->rooms.at[i];
    for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++) {
      *(member->link ? &census.players : &census.seats_kept) += member_seat_count(member);
      census.spectators += member->link && !member->seats;
    }
  }
  return census;
}
