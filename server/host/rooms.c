#include "server/host/rooms.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/system/clock.h"

// No vowels, so no words; and nothing that is mistaken for something else when read aloud or typed.
static const char CODE_LETTERS[] = "BCDFGHJKLMNPQRSTVWXZ";

#define refuse(refusal, why, ...)                                                                  \
  ((refusal)->reason = (why), text_format((refusal)->text, sizeof(refusal)->text, __VA_ARGS__),    \
   false)

static Room *find_by_code(const Rooms *rooms, const char *code) {
  for (int i = 0; i < rooms->count; i++)
    if (text_same_name(rooms->at[i]->code, code))
      return rooms->at[i];
  return NULL;
}

// Strangers may join it.
static bool is_open(const Room *room, int seat_count) {
  bool attended = false;
  for (int member = 0; member < MEMBERS_MAX; member++)
    attended |= room->members[member].link && room->members[member].seats;
  return attended && !room->is_private && !room->sim->progress.finish_tick &&
         room_free_seats(room) >= seat_count;
}

static Room *find_free_seats(const Rooms *rooms, const Offer *offer, int seat_count) {
  for (int i = 0; i < rooms->count; i++)
    if ((!offer || rooms->at[i]->offer == offer) && is_open(rooms->at[i], seat_count))
      return rooms->at[i];
  return NULL;
}

static Room *open_room(Rooms *rooms, Offer *offer) {
  char code[ROOM_CODE_LENGTH + 1] = "";
  while (!code[0] || find_by_code(rooms, code)) {
    uint64_t bits = system_random();
    for (int i = 0; i < ROOM_CODE_LENGTH; i++, bits /= sizeof CODE_LETTERS - 1)
      code[i] = CODE_LETTERS[bits % (sizeof CODE_LETTERS - 1)];
  }
  rooms->at = memory_reserve(rooms->at, &rooms->capacity, rooms->count + 1, sizeof(Room *));
  return rooms->at[rooms->count++] = room_create(rooms->catalogue, &rooms->seats_left, offer, code);
}

static bool readmit(const Rooms *rooms, const Hello *hello, Place *place, Refusal *refusal) {
  Room *room = find_by_code(rooms, hello->room);
  for (int i = 0; room && i < MEMBERS_MAX; i++)
    if (room->members[i].token == hello->token) {
      *place = (Place){room, &room->members[i]};
      return true;
    }
  return refuse(
      refusal, REFUSED_SEAT_LOST,
      "your seat is no longer kept: the server has restarted, or more than %d minutes have passed",
      SEAT_KEPT_SECONDS / 60);
}

static int count_players(const Rooms *rooms) {
  int count = 0;
  for (int i = 0; i < rooms->count; i++)
    count += room_seats_taken(rooms->at[i]);
  return count;
}

static bool has_space(const Rooms *rooms, int seat_count, Refusal *refusal) {
  return count_players(rooms) + seat_count <= rooms->max_players ||
         refuse(refusal, REFUSED_SERVER_FULL, "the server is full (%d players)",
                rooms->max_players);
}

static Place admit(Room *room, const Hello *hello, int seat_count) {
  int64_t token = (int64_t)(system_random() >> 1) | 1;
  return (Place){room, room_admit(room, hello, seat_count, token)};
}

static bool admit_spectator(Room *room, const Hello *hello, Place *place, Refusal *refusal) {
  if (!room)
    return refuse(refusal, REFUSED_NO_ROOM, "there is no open game to watch");
  if (room_spectators(room) == SPECTATORS_MAX)
    return refuse(refusal, REFUSED_ROOM_FULL, "room %s is full: it has %d spectators", room->code,
                  SPECTATORS_MAX);
  *place = admit(room, hello, 0);
  return true;
}

bool rooms_admit(Rooms *rooms, const Hello *hello, Place *place, Refusal *refusal) {
  if (hello->token && !hello->spectate)
    return readmit(rooms, hello, place, refusal);
  Error error;
  Offer *offer = catalogue_find(rooms->catalogue, hello->level, &error);
  if (!offer)
    return refuse(refusal, REFUSED_NO_LEVEL, "%s", error.text);

  Room *room = NULL;
  if (hello->room[0]) {
    room = find_by_code(rooms, hello->room);
    if (!room)
      return refuse(refusal, REFUSED_NO_ROOM, "no room has the code '%s'", hello->room);
    offer = room->offer;
  }
  const Offer *wanted = hello->level[0] ? offer : NULL;
  if (hello->spectate)
    return admit_spectator(room ? room : find_free_seats(rooms, wanted, 0), hello, place, refusal);
  int seat_count = hello->seats ? hello->seats : level_min_players(offer->level);
  if (room && room_free_seats(room) < seat_count)
    return refuse(refusal, REFUSED_ROOM_FULL, "room %s is full: %d of its %d seats are taken",
                  room->code, room_seats_taken(room), offer->level->seat_count);
  if (seat_count > offer->level->seat_count)
    return refuse(refusal, REFUSED_ROOM_FULL, "%s has only %d seats", offer->level->key,
                  offer->level->seat_count);
  if (!has_space(rooms, seat_count, refusal))
    return false;

  if (!room && !hello->private_room && !hello->creative && hello->seats)
    room = find_free_seats(rooms, wanted, seat_count);
  if (!room) {
    room = open_room(rooms, offer);
    room->is_private = hello->private_room;
    room->is_hosts_own = rooms->first_is_hosts_own;
    rooms->first_is_hosts_own = false;
  }
  *place = admit(room, hello, seat_count);
  return true;
}

void rooms_list(const Rooms *rooms, Listing *listing) {
  *listing = (Listing){.version = PROTOCOL_VERSION, .players = count_players(rooms)};
  for (int i = 0; i < rooms->count && listing->count < ROOM_CARDS_MAX; i++) {
    const Room *room = rooms->at[i];
    if (!is_open(room, 1))
      continue;
    RoomCard *card = &listing->rooms[listing->count++];
    *card = (RoomCard){.taken = room_seats_taken(room), .seats = room->sim->level->seat_count};
    text_copy(card->code, sizeof card->code, room->code);
    text_copy(card->level, sizeof card->level, room->sim->level->key);
    text_copy(card->owner, sizeof card->owner, room_owner(room)->name);
  }
}

void rooms_tick(Rooms *rooms) {
  rooms->seats_left = rooms->max_players;
  int kept = 0;
  for (int i = 0; i < rooms->count; i++) {
    Room *room = rooms->at[i];
    room_tick(room);
    rooms->seats_left -= room_seats_taken(room);
    if (room_seats_taken(room) + room_spectators(room) > 0)
      rooms->at[kept++] = room;
    else
      room_destroy(room);
  }
  rooms->count = kept;
}

void rooms_release(Rooms *rooms) {
  for (int i = 0; i < rooms->count; i++)
    room_destroy(rooms->at[i]);
  free(rooms->at);
  *rooms = (Rooms){0};
}
