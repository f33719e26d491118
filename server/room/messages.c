// What a room does with each message from one of its members.
#include "proto/wire/edit_message.h"
#include "server/room/replication.h"
#include "server/room/requests.h"
#include "server/room/workshop.h"

static bool take_inputs(Room *room, Member *member, const Inputs *inputs, Error *error) {
  if (inputs->seat_count != member_seat_count(member)) // Its seats may just have changed.
    return inputs->epoch != room->epoch ||
           error_set(error, "inputs: not one list for each of the sender's seats");
  int64_t now = room->sim->tick;
  member->heard_tick = now;
  if (inputs->epoch == room->epoch && inputs->snapshot_tick <= now &&
      inputs->snapshot_tick > member->acked_tick)
    member->acked_tick = inputs->snapshot_tick;
  for (int seat = 0, sent = 0; seat < SEATS_MAX; seat++) {
    if (!(member->seats >> seat & 1))
      continue;
    for (int i = 0; i < inputs->tick_count; i++) {
      int64_t tick = inputs->last_tick - (inputs->tick_count - 1 - i);
      if (input_buffer_put(&room->inputs[seat], now, tick, &inputs->at[sent][i]) &&
          tick > member->newest_input)
        member->newest_input = tick;
    }
    sent++;
  }
  return true;
}

// A value out of range may be only a slip of a builder's, so it costs an answer and not the seat.
static void take_building(Room *room, Member *member, int type, const Decoder *decoder) {
  Error why;
  Edit edit = {0};
  BladeRunSpec order;
  bool taken = type == MESSAGE_EDIT ? edit_decode(decoder, &edit, &why) &&
                                          workshop_take_edit(room, member, &edit, &why)
                                    : blade_run_spec_decode(decoder, &order, &why) &&
                                          workshop_take_order(room, member, &order, &why);
  edit_release(&edit);
  if (!taken)
    replicate_answer(room, member, why.text);
}

bool room_take_message(Room *room, Member *member, int type, const Decoder *decoder, bool *leaves,
                       Error *error) {
  Inputs inputs;
  Request request;
  if (type == MESSAGE_INPUTS)
    return inputs_decode(decoder, &inputs, error) && take_inputs(room, member, &inputs, error);
  if (type == MESSAGE_EDIT || type == MESSAGE_BLADE_RUN)
    take_building(room, member, type, decoder);
  if (type != MESSAGE_REQUEST)
    return true; // Other types may mean something to a later version.
  if (!request_decode(decoder, &request, error))
    return false;
  *leaves = request.type == REQUEST_LEAVE;
  if (request.type < REQUEST_UNDO || request.type > REQUEST_SAVE)
    requests_take(room, member, request);
  else if (!workshop_take_request(room, member, &request, error))
    replicate_answer(room, member, error->text);
  return true;
}
