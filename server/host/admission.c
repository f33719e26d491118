#include "server/host/admission.h"

#include "common/base/text.h"
#include "common/os/random.h"
#include "server/host/keeper.h"

#define refuse(refusal, why, ...)                                                                  \
  ((refusal)->reason = (why), text_format((refusal)->text, sizeof(refusal)->text, __VA_ARGS__),    \
   false)

typedef struct Knock {
  Host *host;
  const Hello *hello;
  uint32_t address;
  Room *room;           // The one that its code names...
  const Entry *sleeper; // ...or that, as it was before the restart.
  Refusal *refusal;
} Knock;

static bool is_returning(const Hello *hello) {
  return hello->token && !hello->spectate;
}

static Member *find_member(const Knock *knock) {
  for (int i = 0; knock->room && is_returning(knock->hello) && i < MEMBERS_MAX; i++)
    if (knock->room->members[i].token == knock->hello->token)
      return &knock->room->members[i];
  return NULL;
}

// Everything that could be guessed. A token stands in for the room's password.
static bool check_secrets(const Knock *knock) {
  const Hello *hello = knock->hello;
  if (!lock_opens(&knock->host->lock, hello->password))
    return refuse(knock->refusal, REFUSED_PASSWORD, "%s",
                  hello->password[0] ? "that is not the server's password"
                                     : "the server needs a password");
  if (is_returning(hello))
    return find_member(knock) ||
           (knock->sleeper && entry_has_token(knock->sleeper, hello->token)) ||
           refuse(knock->refusal, REFUSED_SEAT_LOST,
                  "your seat is no longer kept: the room has closed, or more than %d minutes have "
                  "passed",
                  SEAT_KEPT_SECONDS / 60);
  if (!hello->room[0])
    return true;
  if (!knock->room && !knock->sleeper)
    return refuse(knock->refusal, REFUSED_NO_ROOM, "no room has the code '%s'", hello->room);
  return lock_opens(knock->room ? &knock->room->lock : &knock->sleeper->room.lock,
                    hello->room_password) ||
         refuse(knock->refusal, REFUSED_ROOM_PASSWORD, "%s",
                hello->room_password[0] ? "that is not the room's password"
                                        : "the room needs a password");
}

// Out of tries, right and wrong get the same answer. Only one who holds a seat still gets in, so
// that a neighbour's guessing cannot cost it.
static bool check_try(const Knock *knock) {
  Host *host = knock->host;
  if (!origins_may_try(&host->origins, knock->address, host->tick) &&
      !(find_member(knock) && check_secrets(knock)))
    return refuse(
        knock->refusal, REFUSED_TOO_MANY,
        "too many wrong codes or passwords from your address (%d a minute); wait a little",
        host->origins.allowance);
  if (check_secrets(knock))
    return true;
  origins_count_wrong_try(&host->origins, knock->address, host->tick);
  return false;
}

static bool has_space(const Knock *knock, int seat_count) {
  const Rooms *rooms = &knock->host->rooms;
  return seat_count <= rooms->seats_left ||
         refuse(knock->refusal, REFUSED_SERVER_FULL, "the server is full (%d players)",
                rooms->max_players);
}

static bool wake_room(Knock *knock) {
  Error error;
  if (!has_space(knock, entry_seats_taken(knock->sleeper)))
    return false;
  knock->room = keeper_wake(knock->host, knock->hello->room, &error);
  knock->sleeper = NULL;
  return knock->room || refuse(knock->refusal, REFUSED_SEAT_LOST, "%s", error.text);
}

static bool is_private(const Hello *hello) {
  return hello->private_room || hello->room_password[0];
}

static bool open_room(Knock *knock, Offer *offer) {
  Host *host = knock->host;
  if (host->strain.is_strained)
    return refuse(knock->refusal, REFUSED_SERVER_FULL,
                  "the server is full: its processor has no time for another room");
  if (!origins_may_open_room(&host->origins, knock->address))
    return refuse(knock->refusal, REFUSED_TOO_MANY,
                  "too many rooms from your address (%d); an abandoned one closes after %d minutes",
                  host->origins.allowance, SEAT_KEPT_SECONDS / 60);
  char code[PRIVATE_CODE_LENGTH + 1];
  do
    room_code_make(code, is_private(knock->hello) ? PRIVATE_CODE_LENGTH : ROOM_CODE_LENGTH);
  while (rooms_find(&host->rooms, code) || keeper_find_sleeper(host, code));
  knock->room = rooms_open(&host->rooms, offer, code, knock->address);
  knock->room->is_private = is_private(knock->hello);
  knock->room->lock = lock_make(knock->hello->room_password);
  return true;
}

static bool find_view(Knock *knock, const Offer *wanted) {
  if (!knock->room)
    knock->room = rooms_find_open(&knock->host->rooms, wanted, 0);
  if (!knock->room)
    return refuse(knock->refusal, REFUSED_NO_ROOM, "there is no open game to watch");
  return room_spectators(knock->room) < SPECTATORS_MAX ||
         refuse(knock->refusal, REFUSED_ROOM_FULL, "room %s is full: it has %d spectators",
                knock->room->code, SPECTATORS_MAX);
}

static bool find_seats(Knock *knock, Offer *offer, int seat_count) {
  const Hello *hello = knock->hello;
  const Room *room = knock->room;
  if (room && room_free_seats(room) < seat_count)
    return refuse(knock->refusal, REFUSED_ROOM_FULL,
                  "room %s is full: %d of its %d seats are taken", room->code,
                  room_seats_taken(room), offer->level->seat_count);
  if (seat_count > offer->level->seat_count)
    return refuse(knock->refusal, REFUSED_ROOM_FULL, "%s has only %d seats", offer->level->key,
                  offer->level->seat_count);
  if (!has_space(knock, seat_count))
    return false;
  if (!room && !is_private(hello) && !hello->creative && hello->seats)
    knock->room = rooms_find_open(&knock->host->rooms, hello->level[0] ? offer : NULL, seat_count);
  return knock->room || open_room(knock, offer);
}

static bool admit_newcomer(Knock *knock, Place *place) {
  const Hello *hello = knock->hello;
  Error error;
  Offer *offer = catalogue_find(&knock->host->catalogue, hello->level, &error);
  if (!offer)
    return refuse(knock->refusal, REFUSED_NO_LEVEL, "%s", error.text);
  if (knock->room)
    offer = knock->room->offer;
  int seat_count = hello->seats ? hello->seats : level_min_players(offer->level);
  if (hello->spectate)
    seat_count = 0;
  if (hello->spectate ? !find_view(knock, hello->level[0] ? offer : NULL)
                      : !find_seats(knock, offer, seat_count))
    return false;
  int64_t token = (int64_t)(os_random() >> 1) | 1;
  *place = (Place){knock->room, room_admit(knock->room, hello, seat_count, token)};
  knock->host->rooms.seats_left -= seat_count;
  return true;
}

bool admit(Host *host, const Hello *hello, uint32_t address, Place *place, Refusal *refusal) {
  Knock knock = {host,
                 hello,
                 address,
                 rooms_find(&host->rooms, hello->room),
                 keeper_find_sleeper(host, hello->room),
                 refusal};
  if (origins_is_banned(&host->origins, address))
    return refuse(refusal, REFUSED_BANNED, "your address is banned from this server");
  if (!check_try(&knock))
    return false;
  if (host->draining && !find_member(&knock))
    return refuse(refusal, REFUSED_DRAINING, "the server is closing, and takes no new players");
  if (knock.sleeper && !wake_room(&knock))
    return false;
  if (!is_returning(hello))
    return admit_newcomer(&knock, place);
  *place = (Place){knock.room, find_member(&knock)};
  return true;
}
