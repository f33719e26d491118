#include "server/host/rooms.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/random.h"

// No vowels, so no words; and nothing that is mistaken for something else when read aloud or typed.
static const char CODE_LETTERS[] = "BCDFGHJKLMNPQRSTVWXZ";

Room *rooms_find(const Rooms *rooms, const char *code) {
  Room *room = map_find(&rooms->by_code, map_key_of(code));
  return room && text_same_name(room->code, code) ? room : NULL;
}

// Not even a seat is kept.
static bool room_is_empty(const Room *room) {
  return room_seats_taken(room) + room_spectators(room) == 0;
}

bool room_is_attended(const Room *room) {
  for (const Member *member = room->members; member < room->members + MEMBERS_MAX; member++)
    if (member->link && member->seats)
      return true;
  return false;
}

// Strangers may join it.
static bool is_open(const Room *room, int seat_count) {
  return !room->is_private && !room->sim->progress.finish_tick &&
         room_free_seats(room) >= seat_count && room_is_attended(room);
}

Room *rooms_find_open(const Rooms *rooms, const Offer *offer, int seat_count) {
  Room *const *list = seat_count ? rooms->vacant : rooms->at;
  int count = seat_count ? rooms->vacant_count : rooms->count;
  for (int i = 0; i < count; i++)
    if ((!offer || list[i]->offer == offer) && is_open(list[i], seat_count))
      return list[i];
  return NULL;
}

void room_code_make(char *code, int length) {
  uint64_t bits = os_random(); // Enough for 14 letters.
  for (int i = 0; i < length; i++, bits /= sizeof CODE_LETTERS - 1)
    code[i] = CODE_LETTERS[bits % (sizeof CODE_LETTERS - 1)];
  code[length] = '\0';
}

static void add_vacant(Rooms *rooms, Room *room) {
  rooms->vacant = memory_reserve(rooms->vacant, &rooms->vacant_capacity, rooms->vacant_count + 1,
                                 sizeof(Room *));
  rooms->vacant[rooms->vacant_count++] = room;
}

Room *rooms_open(Rooms *rooms, Offer *offer, const char *code, uint32_t opener) {
  Room *room = room_create(rooms->catalogue, &rooms->seats_left, offer, code);
  room->opener = opener;
  room->is_hosts_own = rooms->first_is_hosts_own;
  rooms->first_is_hosts_own = false;
  origins_count_rooms(rooms->origins, opener, 1);
  rooms->at = memory_reserve(rooms->at, &rooms->capacity, rooms->count + 1, sizeof(Room *));
  rooms->at[rooms->count++] = room;
  map_put(&rooms->by_code, map_key_of(code), room);
  add_vacant(rooms, room);
  return room;
}

static void add_card(Listing *listing, const Room *room) {
  RoomSummary *card = &listing->rooms[listing->count++];
  *card = (RoomSummary){.taken = room_seats_taken(room), .seats = room->sim->level->seat_count};
  text_copy(card->code, sizeof card->code, room->code);
  text_copy(card->level, sizeof card->level, room->sim->level->key);
  text_copy(card->owner, sizeof card->owner, room_owner(room)->name);
}

void rooms_list(const Rooms *rooms, Listing *listing) {
  *listing =
      (Listing){.version = PROTOCOL_VERSION, .players = rooms->max_players - rooms->seats_left};
  for (int i = 0; i < rooms->vacant_count && listing->count < LISTING_MAX_ROOMS; i++)
    if (is_open(rooms->vacant[i], 1))
      add_card(listing, rooms->vacant[i]);
  for (int i = 0; i < rooms->count && listing->count < LISTING_MAX_ROOMS; i++) // To be watched.
    if (room_free_seats(rooms->at[i]) == 0 && is_open(rooms->at[i], 0))
      add_card(listing, rooms->at[i]);
}

void rooms_recount(Rooms *rooms) {
  rooms->seats_left = rooms->max_players;
  rooms->vacant_count = 0;
  int kept = 0;
  for (int i = 0; i < rooms->count; i++) {
    Room *room = rooms->at[i];
    int taken = room_seats_taken(room);
    if (taken == 0 && room_is_empty(room)) {
      origins_count_rooms(rooms->origins, room->opener, -1);
      map_remove(&rooms->by_code, map_key_of(room->code));
      room_destroy(room);
      continue;
    }
    rooms->at[kept++] = room;
    rooms->seats_left -= taken;
    if (taken < room->offer->level->seat_count && is_open(room, 1))
      add_vacant(rooms, room);
  }
  rooms->count = kept;
}

void rooms_release(Rooms *rooms) {
  for (int i = 0; i < rooms->count; i++)
    room_destroy(rooms->at[i]);
  free(rooms->at);
  free(rooms->vacant);
  map_release(&rooms->by_code);
  *rooms = (Rooms){0};
}
