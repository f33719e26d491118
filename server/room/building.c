#include "server/room/building.h"

#include "common/content/saving.h"
#include "proto/wire/edit_message.h"
#include "server/room/presence.h"
#include "server/room/replication.h"
#include "server/room/run.h"

_Static_assert((int)MEMBERS_MAX <= (int)EDIT_AUTHORS_MAX, "each member has an undo history");

void building_set_right(Room *room, Member *member, const Request *request) {
  (void)member;
  FOR_EACH_MEMBER (other, &room->roster) {
    if (request->value >= SEATS_MAX || !member_has_seat(other, request->value))
      continue;
    other->builder = request->type == REQUEST_GRANT;
    if (!other->builder && room->edits && edit_queue_cancel(room->edits, other->token) > 0)
      replicate_answer(room, other,
                       notice_answer(ANSWER_NOT_BUILDER, "you are no longer a builder"));
  }
  replicate_seats(room);
}

static void enqueue(Room *room, const Member *member, EditRequest *request) {
  if (!room->edits)
    room->edits = edit_queue_create(room->services->catalogue, room->sim->level, &room->claim);

  request->author = (int)(member - room->roster.members);
  request->token = member->token;
  if (!edit_queue_add(room->edits, request))
    replicate_answer(room, member,
                     notice_answer(ANSWER_TOO_FAST, "too much at once; wait a moment"));
}

void building_undo(Room *room, Member *member, const Request *request) {
  enqueue(room, member,
          &(EditRequest){.type = request->type == REQUEST_UNDO ? EDIT_UNDO : EDIT_REDO});
}

void building_save(Room *room, Member *member, const Request *request) {
  // Only the player whose machine it is may replace a level there.
  EditRequest save = {.type = EDIT_SAVE,
                      .may_replace = member_is_hosting(member, &room->settings),
                      .has_consent = request->value == 1};
  text_copy(save.saver.name, sizeof save.saver.name, member->name);
  if (!room->settings.is_hosts_own) // Whatever is saved on a player's machine is that player's.
    text_copy(save.saver.id, sizeof save.saver.id, member->credentials.player_id);

  Error error;
  if (saved_name(request->text, save.save_name, &error))
    enqueue(room, member, &save);
  else
    replicate_answer(room, member, notice_answer(ANSWER_NAME_INVALID, "%s", error.text));
}

// In this and the next, a value that is out of range may be a builder's slip. So it gets an answer,
// and does not cost the connection.
void building_edit(Room *room, Member *member, const Decoder *message) {
  EditRequest request = {.type = EDIT_APPLY};
  Error error;
  if (edit_decode(message, &request.edit, &error))
    enqueue(room, member, &request);
  else
    replicate_answer(room, member, notice_answer(ANSWER_EDIT_REFUSED, "%s", error.text));
  edit_release(&request.edit);
}

void building_generate(Room *room, Member *member, const Decoder *message) {
  EditRequest request = {.type = EDIT_GENERATE};
  Error error;
  if (blade_run_spec_decode(message, &request.blade_run, &error))
    enqueue(room, member, &request);
  else
    replicate_answer(room, member, notice_answer(ANSWER_EDIT_REFUSED, "%s", error.text));
}

void building_update(Room *room, bool is_paused, RoomNotices *notices) {
  if (!room->edits)
    return;

  // A result waits for a tick that ends in a snapshot. Clients drop their snapshots at an edit, and
  // this way they have a new one at once.
  EditResult result;
  bool is_due = is_paused || (room->sim->tick + 1) % SNAPSHOT_INTERVAL == 0;
  if (is_due && edit_queue_peek(room->edits, &result)) {
    const Member *author = roster_find(&room->roster, result.token);
    if (result.edited && !presence_can_read(room, result.edited->level, &result.answer)) {
      edit_queue_reject(room->edits);
      result.edited = NULL;
    }
    if (result.edited)
      run_apply_edit(room, result.edited, result.edit);
    else if (author)
      replicate_answer(room, author, result.answer);
    edit_queue_pop(room->edits);
    room->level_edited |= result.answer.code == ANSWER_SAVED; // The claim is saved with the room.
    room->claim = *edit_queue_claim(room->edits);
  }

  notices->job = edit_queue_start_job(room->edits, room->level);
}
