#include "server/host/admission.h"

#include "common/base/text.h"
#include "common/os/random.h"
#include "server/host/names.h"

enum { DOWNLOAD_BYTES_PER_TICK = 256 << 10 };

typedef struct JoinAttempt {
  Host *host;
  Hello *hello;
  const Credentials *credentials;
  Room *room;              // The open room that its code names...
  const StoreEntry *saved; // ...or the room with that code from before the restart.
  Refusal *refusal;
  bool must_wait;
} JoinAttempt;

// Fills in the refusal and evaluates to false, so that a failing function can `return refuse(...)`.
#define refuse(attempt, why, ...)                                                                  \
  ((attempt)->refusal->reason = (why),                                                             \
   text_format((attempt)->refusal->text, sizeof(attempt)->refusal->text, __VA_ARGS__), false)

static bool is_returning(const Hello *hello) {
  return hello->token && !hello->spectate;
}

static int returning_member(const JoinAttempt *attempt) {
  return attempt->room && is_returning(attempt->hello)
             ? room_find_member(attempt->room, attempt->hello->token)
             : NO_MEMBER;
}

// Checks everything that could be guessed. A token takes the place of the room's password.
static bool check_secrets(const JoinAttempt *attempt) {
  const Hello *hello = attempt->hello;
  if (!password_matches(&attempt->host->password, hello->password))
    return refuse(attempt, REFUSED_PASSWORD, "%s",
                  hello->password[0] ? "that is not the server's password"
                                     : "the server needs a password");

  if (is_returning(hello))
    return returning_member(attempt) != NO_MEMBER ||
           (attempt->saved && saved_room_has_token(&attempt->saved->room, hello->token)) ||
           refuse(attempt, REFUSED_SEAT_LOST,
                  "your seat is no longer kept: the room has closed, or more than %d minutes have "
                  "passed",
                  SEAT_KEPT_SECONDS / 60);

  if (!hello->room[0])
    return true;
  if (!attempt->room && !attempt->saved)
    return refuse(attempt, REFUSED_NO_ROOM, "no room has the code '%s'", hello->room);
  const PasswordHash *password =
      attempt->room ? &room_settings(attempt->room)->password : &attempt->saved->room.password;
  return password_matches(password, hello->room_password) ||
         refuse(attempt, REFUSED_ROOM_PASSWORD, "%s",
                hello->room_password[0] ? "that is not the room's password"
                                        : "the room needs a password");
}

// Once an address has used up its tries, right and wrong guesses get the same answer. A player who
// holds a seat still gets in, so that a neighbour's guessing cannot cost them the seat.
static bool check_guess(const JoinAttempt *attempt) {
  AddressLimits *limits = &attempt->host->address_limits;
  int64_t tick = attempt->host->tick;
  if (!address_limits_allow(limits, attempt->credentials->address, USE_WRONG_TRY, tick) &&
      !(returning_member(attempt) != NO_MEMBER && check_secrets(attempt)))
    return refuse(
        attempt, REFUSED_TOO_MANY,
        "too many wrong codes or passwords from your address (%d a minute); wait a little",
        limits->allowance);

  if (check_secrets(attempt))
    return true;
  address_limits_count(limits, attempt->credentials->address, USE_WRONG_TRY, tick);
  return false;
}

static bool check_server_seats(const JoinAttempt *attempt, int seat_count) {
  const RoomList *rooms = &attempt->host->rooms;
  return seat_count <= rooms->services.seats_left ||
         refuse(attempt, REFUSED_SERVER_FULL, "the server is full (%d players)",
                rooms->max_players);
}

static bool check_capabilities(const JoinAttempt *attempt, const Level *level) {
  return !(level->needs & ~(unsigned)attempt->hello->capabilities) ||
         refuse(attempt, REFUSED_VERSION,
                "your game is too old for the level %s; update it to a newer version to join",
                level->key);
}

// Encrypting and queueing a large level takes milliseconds, so those who want one take turns.
static bool take_download_turn(JoinAttempt *attempt, const LoadedLevel *level) {
  int64_t size = (int64_t)(level->message.size + (level->models ? level->models->message.size : 0));
  if (size <= DOWNLOAD_BYTES_PER_TICK / 2)
    return true;
  Host *host = attempt->host;
  attempt->must_wait = host->tick < host->next_download_tick;
  host->any_awaits_download |= attempt->must_wait;
  if (!attempt->must_wait)
    host->next_download_tick = host->tick + 1 + size / DOWNLOAD_BYTES_PER_TICK;
  return !attempt->must_wait;
}

// Returns NULL if the level is still being read from the disk, or cannot be read.
static LoadedLevel *use_level(JoinAttempt *attempt, LevelEntry *entry) {
  LoadedLevel *level = catalogue_use(&attempt->host->catalogue, entry);
  attempt->must_wait = !level && entry->is_loading;
  if (!level)
    (void)refuse(attempt, REFUSED_NO_LEVEL, "the server cannot read the level %s", entry->key);
  return level;
}

static bool reopen_room(JoinAttempt *attempt) {
  Host *host = attempt->host;
  LevelEntry *entry = saved_rooms_level_of(&host->catalogue, attempt->saved);
  if (entry && !use_level(attempt, entry) && attempt->must_wait)
    return false;
  if (!check_server_seats(attempt, __builtin_popcount(saved_room_seats(&attempt->saved->room))))
    return false;
  Error error;
  attempt->room = saved_rooms_reopen(&host->persistence.saved_rooms, attempt->hello->room,
                                     &host->rooms, &host->log, &error);
  attempt->saved = NULL;
  return attempt->room || refuse(attempt, REFUSED_SEAT_LOST, "%s", error.text);
}

static bool wants_private_room(const Hello *hello) {
  return hello->private_room || hello->room_password[0];
}

static bool open_room(JoinAttempt *attempt, LoadedLevel *level) {
  Host *host = attempt->host;
  if (host->cpu_load.is_overloaded)
    return refuse(attempt, REFUSED_SERVER_FULL,
                  "the server is full: its processor has no time for another room");
  if (!address_limits_may_open_room(&host->address_limits, attempt->credentials->address))
    return refuse(attempt, REFUSED_TOO_MANY,
                  "too many rooms from your address (%d); an abandoned one closes after %d minutes",
                  host->address_limits.allowance, SEAT_KEPT_SECONDS / 60);

  RoomSettings settings = {.is_private = wants_private_room(attempt->hello),
                           .password = password_hash_make(attempt->hello->room_password),
                           .opener = attempt->credentials->address};
  do
    room_code_make(settings.code, settings.is_private ? PRIVATE_CODE_LENGTH : ROOM_CODE_LENGTH);
  while (room_list_find(&host->rooms, settings.code) ||
         saved_rooms_find(&host->persistence.saved_rooms, settings.code));
  attempt->room = room_list_open(&host->rooms, level, settings);
  const LevelEntry *entry = catalogue_entry_of(&host->catalogue, level);
  if (entry && !attempt->hello->level[0])
    host->catalogue.rotation_place = entry->status.rotation;
  return true;
}

static Room *find_public_room(const JoinAttempt *attempt, const LoadedLevel *level,
                              int seat_count) {
  RoomSearch search = {attempt->hello->level[0] ? level : NULL, seat_count,
                       (unsigned)attempt->hello->capabilities, attempt->credentials};
  return room_list_find_public(&attempt->host->rooms, &search);
}

static bool find_room_to_watch(JoinAttempt *attempt, const LoadedLevel *level) {
  if (!attempt->room)
    attempt->room = find_public_room(attempt, level, 0);
  if (!attempt->room)
    return refuse(attempt, REFUSED_NO_ROOM, "there is no open game to watch");
  return room_spectators(attempt->room) < SPECTATORS_MAX ||
         refuse(attempt, REFUSED_ROOM_FULL, "room %s is full: it has %d spectators",
                room_settings(attempt->room)->code, SPECTATORS_MAX);
}

static bool find_room_to_play(JoinAttempt *attempt, LoadedLevel *level, int seat_count) {
  const Hello *hello = attempt->hello;
  const Room *named = attempt->room;
  if (named && room_free_seats(named) < seat_count)
    return refuse(attempt, REFUSED_ROOM_FULL, "room %s is full: %d of its %d seats are taken",
                  room_settings(named)->code, room_seats_taken(named), level->level->seat_count);
  if (seat_count > level->level->seat_count)
    return refuse(attempt, REFUSED_ROOM_FULL, "%s has only %d seats", level->level->key,
                  level->level->seat_count);
  if (!check_server_seats(attempt, seat_count))
    return false;

  // Match it with strangers, unless it wants a room of its own.
  if (!named && !wants_private_room(hello) && !hello->creative && hello->seats)
    attempt->room = find_public_room(attempt, level, seat_count);
  return attempt->room || open_room(attempt, level);
}

static LoadedLevel *choose_level(JoinAttempt *attempt) {
  const Catalogue *catalogue = &attempt->host->catalogue;
  const char *name = attempt->hello->level;
  Error error;
  LevelEntry *entry = name[0] ? NULL : catalogue_rotate(catalogue, catalogue->rotation_place);
  if (!entry)
    entry = catalogue_find(catalogue, name, viewer_of(attempt->credentials), &error);
  if (!entry) {
    (void)refuse(attempt, REFUSED_NO_LEVEL, "%s", error.text);
    return NULL;
  }
  return attempt->room ? room_level(attempt->room) : use_level(attempt, entry);
}

static bool admit_newcomer(JoinAttempt *attempt, Membership *found) {
  Hello *hello = attempt->hello;
  if (attempt->room && room_keeps_out(attempt->room, attempt->credentials))
    return refuse(attempt, REFUSED_KICKED, "you were removed from that room");
  LoadedLevel *level = choose_level(attempt);
  if (!level)
    return false;
  if (!check_capabilities(attempt, level->level) || !take_download_turn(attempt, level))
    return false;

  int seat_count = hello->seats ? hello->seats : level_min_players(level->level);
  if (hello->spectate)
    seat_count = 0;
  if (hello->spectate ? !find_room_to_watch(attempt, level)
                      : !find_room_to_play(attempt, level, seat_count))
    return false;

  names_choose(attempt->host, attempt->room, attempt->credentials, hello->name);
  int64_t token = (int64_t)(os_random() >> 1) | 1;
  *found = (Membership){attempt->room, room_add_member(attempt->room, hello, seat_count, token)};
  attempt->host->rooms.services.seats_left -= seat_count;
  return true;
}

static bool check_bans_and_allow_list(const JoinAttempt *attempt) {
  const Host *host = attempt->host;
  const Credentials *credentials = attempt->credentials;
  const char *id = credentials->player_id;
  if (host_refuses_as_banned(host, credentials, attempt->refusal))
    return false;

  if (!host_is_private(host) || credentials->is_moderator ||
      players_find(&host->players, id).is_allowed)
    return true;
  if (id[0])
    return refuse(attempt, REFUSED_NOT_ALLOWED,
                  "this server is private; ask its host to allow your id, %s", id);
  return refuse(attempt, REFUSED_NOT_ALLOWED,
                "this server is private, and takes no guests; update your game, and ask its host "
                "to allow you");
}

static bool find_membership(JoinAttempt *attempt, Membership *found) {
  if (!check_bans_and_allow_list(attempt) || !check_guess(attempt))
    return false;
  if (attempt->host->is_draining && returning_member(attempt) == NO_MEMBER)
    return refuse(attempt, REFUSED_DRAINING, "the server is closing, and takes no new players");

  if (attempt->saved && !reopen_room(attempt))
    return false;
  if (!is_returning(attempt->hello))
    return admit_newcomer(attempt, found);
  *found = (Membership){attempt->room, returning_member(attempt)};
  return check_capabilities(attempt, room_level(attempt->room)->level) &&
         take_download_turn(attempt, room_level(attempt->room));
}

Admission admit(Host *host, Hello *hello, Credentials *credentials, Membership *found,
                Refusal *refusal) {
  credentials->is_moderator = players_find(&host->players, credentials->player_id).is_moderator;
  JoinAttempt attempt = {.host = host,
                         .hello = hello,
                         .credentials = credentials,
                         .room = room_list_find(&host->rooms, hello->room),
                         .saved = saved_rooms_find(&host->persistence.saved_rooms, hello->room),
                         .refusal = refusal};
  if (find_membership(&attempt, found))
    return ADMITTED;
  return attempt.must_wait ? MUST_WAIT : REFUSED;
}
