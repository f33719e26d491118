#include "server/host/room_list.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/os/random.h"

// No vowels, so no words; and nothing that is mistaken for something else when read aloud or typed.
static const char CODE_LETTERS[] = "BCDFGHJKLMNPQRSTVWXZ";

void room_code_make(char *code, int length) {
  uint64_t bits = os_random(); // Enough for 14 letters.
  for (int i = 0; i < length; i++, bits /= sizeof CODE_LETTERS - 1)
    code[i] = CODE_LETTERS[bits % (sizeof CODE_LETTERS - 1)];
  code[length] = '\0';
}

Room *room_list_find(const RoomList *rooms, const char *code) {
  Room *room = map_find(&rooms->by_code, map_key_of(code));
  return room && text_same_name(room_settings(room)->code, code) ? room : NULL;
}

static bool is_open_to_strangers(const Room *room, int seat_count) {
  return room_free_seats(room) >= seat_count && !room_settings(room)->is_private &&
         room_phase(room) != ROOM_PAUSED && !room_sim(room)->progress.finish_tick;
}

// A level that is hidden, or awaits approval, is for those whom its players invite.
static bool has_open_level(const RoomList *rooms, const Room *room) {
  const LevelEntry *entry =
      catalogue_entry(rooms->services.catalogue, room_level(room)->level->key);
  return !entry || level_entry_is_open_to(entry, (Viewer){.player_id = ""});
}

static bool matches(const RoomList *rooms, const Room *room, const RoomSearch *search) {
  return is_open_to_strangers(room, search->seat_count) &&
         !(room_level(room)->level->needs & ~search->capabilities) &&
         !room_keeps_out(room, search->credentials) &&
         (search->level ? room_level(room) == search->level : has_open_level(rooms, room));
}

Room *room_list_find_public(const RoomList *rooms, const RoomSearch *search) {
  Room *const *list = search->seat_count ? rooms->vacant : rooms->at;
  int count = search->seat_count ? rooms->vacant_count : rooms->count;
  for (int i = 0; i < count; i++)
    if (matches(rooms, list[i], search))
      return list[i];
  return NULL;
}

static void add_vacant(RoomList *rooms, Room *room) {
  rooms->vacant = memory_reserve(rooms->vacant, &rooms->vacant_capacity, rooms->vacant_count + 1,
                                 sizeof(Room *));
  rooms->vacant[rooms->vacant_count++] = room;
}

Room *room_list_open(RoomList *rooms, LoadedLevel *level, RoomSettings settings) {
  assert(!room_list_find(rooms, settings.code));
  settings.is_hosts_own = rooms->next_is_hosts_own;
  rooms->next_is_hosts_own = false;
  Room *room = room_create(&rooms->services, level, &settings);

  address_limits_count_rooms(rooms->address_limits, settings.opener, 1);
  rooms->at = memory_reserve(rooms->at, &rooms->capacity, rooms->count + 1, sizeof(Room *));
  rooms->at[rooms->count++] = room;
  rooms->opened++;
  map_put(&rooms->by_code, map_key_of(settings.code), room);
  add_vacant(rooms, room);
  return room;
}

Listing room_list_listing(const RoomList *rooms) {
  Listing listing = {.version = PROTOCOL_VERSION,
                     .players = rooms->max_players - rooms->services.seats_left};

  // First the rooms that can be joined, and then those that can only be watched.
  for (int i = 0; i < rooms->vacant_count && listing.count < LISTING_MAX_ROOMS; i++)
    if (is_open_to_strangers(rooms->vacant[i], 1))
      listing.rooms[listing.count++] = room_summary(rooms->vacant[i]);
  for (int i = 0; i < rooms->count && listing.count < LISTING_MAX_ROOMS; i++)
    if (room_free_seats(rooms->at[i]) == 0 && is_open_to_strangers(rooms->at[i], 0))
      listing.rooms[listing.count++] = room_summary(rooms->at[i]);
  return listing;
}

static void close_room(RoomList *rooms, Room *room) {
  const RoomSettings *settings = room_settings(room);
  address_limits_count_rooms(rooms->address_limits, settings->opener, -1);
  map_remove(&rooms->by_code, map_key_of(settings->code));
  room_destroy(room);
}

void room_list_recount(RoomList *rooms) {
  rooms->needs_recount = false;
  rooms->services.seats_left = rooms->max_players;
  rooms->vacant_count = 0;
  int kept = 0;
  for (int i = 0; i < rooms->count; i++) {
    Room *room = rooms->at[i];
    int taken = room_seats_taken(room);
    if (taken == 0 && room_is_empty(room)) {
      close_room(rooms, room);
      continue;
    }

    rooms->at[kept++] = room;
    rooms->services.seats_left -= taken;
    if (is_open_to_strangers(room, 1))
      add_vacant(rooms, room);
  }
  rooms->count = kept;
}

void room_list_release(RoomList *rooms) {
  for (int i = 0; i < rooms->count; i++)
    room_destroy(rooms->at[i]);
  free(rooms->at);
  free(rooms->vacant);
  map_release(&rooms->by_code);
  outbox_release(&rooms->services.outbox);
  encoder_release(&rooms->services.encoder);
  decoder_destroy(rooms->services.decoder);
  *rooms = (RoomList){0};
}
