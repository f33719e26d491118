#include "server/room/requests.h"

#include "common/base/text.h"
#include "server/room/building.h"
#include "server/room/kicks.h"
#include "server/room/lobby.h"
#include "server/room/pause.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/votes.h"

enum {
  COUNTDOWN_TICKS = 3 * TICKS_PER_SECOND + 15, // The extra lets every client show a whole "3".
  SLOW_EDIT_COST = 3 * EDITS_PER_SECOND / 2,   // A second and a half of building.
};

static const Rate RATES[RATE_CLASS_COUNT] = {
    [RATE_GENERAL] = {REQUESTS_PER_SECOND, TICKS_PER_SECOND, REQUEST_BURST},
    [RATE_BUILDING] = {EDITS_PER_SECOND, TICKS_PER_SECOND, EDIT_BURST},
};

typedef enum Right { ANY_PLAYER, OWNER_ONLY, BUILDERS_ONLY } Right;

typedef struct Permission {
  Right right;
  RateClass rate;
  int cost; // How many requests of its rate class it counts as.
  bool lobby_only;
} Permission;

typedef struct RequestHandler {
  void (*handle)(Room *room, Member *member, const Request *request);
  Permission permission;
} RequestHandler;

// Passes a ping, a countdown or a chat line on to everyone.
static void relay(Room *room, Member *member, const Request *request) {
  (void)member;
  Notice notice = {.type = request->type,
                   .seat = request->seat,
                   .at = request->at,
                   .tick = room->sim->tick,
                   .value = request->value};
  text_copy(notice.text, sizeof notice.text, request->text);

  if (request->type == REQUEST_COUNTDOWN) {
    if (room->sim->tick < room->countdown_tick)
      return;
    notice.tick = room->countdown_tick = room->sim->tick + COUNTDOWN_TICKS;
  }
  replicate_notice(room, &notice);
}

// REQUEST_LEAVE is not here, since it is never refused and the room itself carries it out.
static const RequestHandler HANDLERS[REQUEST_LIMIT] = {
    [REQUEST_NONE] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_RESTORE] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_AGAIN] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_NEXT_LEVEL] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_LOBBY] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},

    [REQUEST_PAUSE] = {votes_cast, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_UNPAUSE] = {pause_handle_unpause, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},

    [REQUEST_PING] = {relay, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_COUNTDOWN] = {relay, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_CHAT] = {relay, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},

    [REQUEST_READY] = {lobby_set_ready, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_LEVELS] = {lobby_list_levels, {ANY_PLAYER, RATE_GENERAL, .cost = 1}},
    [REQUEST_LEVEL] = {lobby_choose_level, {OWNER_ONLY, RATE_GENERAL, 1, .lobby_only = true}},
    [REQUEST_CHARACTER] = {lobby_choose_character,
                           {ANY_PLAYER, RATE_GENERAL, 1, .lobby_only = true}},
    [REQUEST_SEATS] = {lobby_choose_seat_count, {ANY_PLAYER, RATE_GENERAL, 1, .lobby_only = true}},
    [REQUEST_ASSISTS] = {lobby_set_assists, {OWNER_ONLY, RATE_GENERAL, .cost = 1}},
    [REQUEST_RESUME] = {lobby_resume, {OWNER_ONLY, RATE_GENERAL, .cost = 1}},

    [REQUEST_KICK] = {kicks_by_owner, {OWNER_ONLY, RATE_GENERAL, .cost = 1}},
    [REQUEST_VOTE_KICK] = {kicks_vote, {ANY_PLAYER, RATE_GENERAL, .cost = REQUEST_BURST}},

    [REQUEST_GRANT] = {building_set_right, {OWNER_ONLY, RATE_GENERAL, .cost = 1}},
    [REQUEST_REVOKE] = {building_set_right, {OWNER_ONLY, RATE_GENERAL, .cost = 1}},
    [REQUEST_UNDO] = {building_undo, {BUILDERS_ONLY, RATE_BUILDING, .cost = 1}},
    [REQUEST_REDO] = {building_undo, {BUILDERS_ONLY, RATE_BUILDING, .cost = 1}},
    [REQUEST_PLAY_FROM] = {building_play_from,
                           {BUILDERS_ONLY, RATE_BUILDING, .cost = EDITS_PER_SECOND / 2}},
    [REQUEST_SAVE] = {building_save, {BUILDERS_ONLY, RATE_BUILDING, .cost = SLOW_EDIT_COST}},
};

// The requests that are messages of their own, because they carry more than a Request can.
static const struct {
  void (*handle)(Room *room, Member *member, const Decoder *message);
  Permission permission;
} MESSAGE_HANDLERS[MESSAGE_LIMIT] = {
    [MESSAGE_EDIT] = {building_edit, {BUILDERS_ONLY, RATE_BUILDING, .cost = 1}},
    [MESSAGE_BLADE_RUN] = {building_generate,
                           {BUILDERS_ONLY, RATE_BUILDING, .cost = SLOW_EDIT_COST}},
};

static bool refuse(Room *room, const Member *member, Notice answer) {
  replicate_answer(room, member, answer);
  return false;
}

static bool is_permitted(Room *room, Member *member, const Permission *permission) {
  if (permission->right == BUILDERS_ONLY && !member->builder)
    return refuse(room, member,
                  notice_answer(ANSWER_NOT_BUILDER,
                                "only a builder can do that; the room's owner can make you one"));
  if (!member->seats)
    return false;

  // A builder must know that an edit was dropped. Other requests are dropped silently.
  if (!rate_limiter_try(&member->limiters[permission->rate], RATES[permission->rate],
                        room->sim->tick + room->paused_ticks, permission->cost))
    return permission->rate == RATE_BUILDING &&
           refuse(room, member, notice_answer(ANSWER_TOO_FAST, "too much at once; wait a moment"));

  if (permission->lobby_only && !room->waiting)
    return refuse(room, member,
                  notice_answer(ANSWER_NOT_IN_LOBBY, "that can only be changed in the lobby"));
  const Member *owner = roster_owner(&room->roster);
  if (permission->right == OWNER_ONLY && member != owner)
    return refuse(
        room, member,
        notice_answer(ANSWER_NOT_OWNER, "only %s, who owns the room, can do that", owner->name));
  return true;
}

static DepartureCause handle_request(Room *room, Member *member, const Decoder *message,
                                     Error *error) {
  Request request;
  if (!request_decode(message, &request, error))
    return DEPARTURE_MISBEHAVED;
  if (request.type == REQUEST_LEAVE)
    return DEPARTURE_ASKED;

  presence_note_action(room, member);

  // A type that this build does not know may mean something to a later one.
  const RequestHandler *handler = request.type < REQUEST_LIMIT ? &HANDLERS[request.type] : NULL;
  if (handler && handler->handle && is_permitted(room, member, &handler->permission)) {
    if (!member_has_seat(member, request.seat))
      request.seat = __builtin_ctz(member->seats);
    handler->handle(room, member, &request);
  }
  return DEPARTURE_NONE;
}

static bool handle_inputs(Room *room, Member *member, const Decoder *message, bool came_early,
                          Error *error) {
  Inputs inputs;
  if (!inputs_decode(message, &inputs, error))
    return false;
  if (inputs.epoch < room->first_input_epoch)
    return true;
  // In an earlier epoch, the member may have had other seats.
  if (inputs.seat_count != member_seat_count(member))
    return inputs.epoch != room->epoch ||
           error_set(error, "inputs: not one list for each of the sender's seats");

  // The message also acknowledges a snapshot.
  int64_t now = room->sim->tick;
  member->heard_tick = now;
  if (inputs.epoch == room->epoch && inputs.snapshot_tick <= now &&
      inputs.snapshot_tick > member->acked_tick)
    member->acked_tick = inputs.snapshot_tick;

  // Buffer each seat's inputs. A new one that differs from the last shows that the player is
  // active.
  int64_t known_tick = member->newest_input;
  for (int seat = 0, list = 0; seat < SEATS_MAX; seat++) {
    if (!member_has_seat(member, seat))
      continue;
    for (int i = 0; i < inputs.tick_count; i++) {
      int64_t tick = inputs.last_tick - (inputs.tick_count - 1 - i);
      const Input *input = &inputs.at[list][i];
      if (!input_buffer_put(&room->roster.inputs[seat], now, tick, input) || tick <= known_tick)
        continue;
      member->newest_input = tick;
      member->newest_came_early = came_early;
      if (!input_equal(input, &member->newest_inputs[list]))
        presence_note_action(room, member);
      member->newest_inputs[list] = *input;
    }
    list++;
  }
  return true;
}

DepartureCause requests_handle(Room *room, const IncomingMessage *message, Error *error) {
  Member *member = &room->roster.members[message->member];
  Decoder *decoder = room->services->decoder;
  int type = decoder_open(decoder, message->bytes, message->size, error);
  if (type == 0)
    return DEPARTURE_MISBEHAVED;
  if (type == MESSAGE_INPUTS)
    return handle_inputs(room, member, decoder, message->came_early, error) ? DEPARTURE_NONE
                                                                            : DEPARTURE_MISBEHAVED;
  if (type == MESSAGE_REQUEST)
    return handle_request(room, member, decoder, error);

  if (type >= MESSAGE_LIMIT || !MESSAGE_HANDLERS[type].handle)
    return DEPARTURE_NONE;
  presence_note_action(room, member);
  if (is_permitted(room, member, &MESSAGE_HANDLERS[type].permission))
    MESSAGE_HANDLERS[type].handle(room, member, decoder);
  return DEPARTURE_NONE;
}
