#include "server/room/building.h"

#include "common/base/hash.h"
#include "common/content/saving.h"
#include "proto/wire/edit_message.h"
#include "server/room/level_change.h"
#include "server/room/replication.h"
#include "server/room/run.h"
#include "server/sim/signals.h"

enum { SIGNALS_INTERVAL = 4 }; // Ticks.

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

// Here and in building_generate, a value that is out of range may be an honest mistake. So the
// builder gets an answer, and is not disconnected.
void building_edit(Room *room, Member *member, const Decoder *message) {
  EditRequest request = {.type = EDIT_APPLY};
  Error error;
  if (edit_decode_request(message, &request.edit, &error))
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

void building_play_from(Room *room, Member *member, const Request *request) {
  const double spacing = 2.5 * CHARACTER_RADIUS;
  const Level *level = room->level->level;
  if (level_solid_at(level, request->at)) {
    replicate_answer(room, member,
                     notice_answer(ANSWER_EDIT_REFUSED, "that place is inside a solid"));
    return;
  }
  Vec3 places[SEATS_MAX];
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    places[seat] = request->at;
    places[seat].x += spacing * ((room->sim->team.count - 1) / 2.0 - seat);
    if (level_solid_at(level, places[seat]))
      places[seat] = request->at;
  }
  run_start_from(room, room->level, places);
}

void building_reload(Room *room, LoadedLevel *level) {
  Notice answer =
      notice_answer(ANSWER_FILE_CHANGED, "The file of %s has changed.%s", level->level->key,
                    room->edits ? " Your edits are under Build." : "");
  if (level_change_is_possible(room, level->level, &answer)) {
    run_forget_edits(room);
    level_change_in_place(room, level);
  }
  replicate_answer_to_all(room, answer);
}

static bool watches_signals(const Member *member) {
  return member->builder && member->is_connected && member->capabilities & CAPABILITY_SIGNALS;
}

// Tells builders which senders are on, as a bit set in hex digits. It sends only when that, or the
// set of builders, has changed.
static void show_signals(Room *room) {
  uint64_t hash = 0;
  FOR_EACH_MEMBER (member, &room->roster)
    if (watches_signals(member))
      hash = hash_int(hash_int(hash, member->peer), room->epoch) | 1;
  if (!hash) {
    room->shown_signals = 0;
    return;
  }

  const Level *level = room->sim->level;
  Notice notice = {.type = NOTICE_SIGNALS};
  for (int first = 0; first < level->sender_count && first / 4 < CHAT_SIZE - 1; first += 4) {
    unsigned bits = 0;
    for (int i = first; i < first + 4 && i < level->sender_count; i++)
      bits |= (unsigned)sim_sender_is_on(room->sim, &level->senders[i]) << (i - first);
    notice.text[first / 4] = "0123456789abcdef"[bits];
    hash = hash_int(hash, bits);
  }
  FOR_EACH_MEMBER (member, &room->roster)
    if (hash != room->shown_signals && watches_signals(member))
      replicate_answer(room, member, notice);
  room->shown_signals = hash;
}

static void apply(Room *room, const EditResult *result) {
  if (result->edited->level->revision == room->level->level->revision) {
    run_apply_edit(room, result->edited, result->edit);
    return;
  }
  level_change_in_place(room, result->edited);
  room->level_edited = true;
}

void building_update(Room *room, bool is_paused, RoomNotices *notices) {
  if (room->sim->tick % SIGNALS_INTERVAL == 0 && room->sim->level->sender_count > 0)
    show_signals(room);
  if (!room->edits)
    return;

  // A result waits for a tick that ends in a snapshot. Clients drop their snapshots at an edit, and
  // this way they have a new one at once.
  EditResult result;
  bool is_due = is_paused || (room->sim->tick + 1) % SNAPSHOT_INTERVAL == 0;
  if (is_due && edit_queue_peek(room->edits, &result)) {
    const Member *author = roster_find(&room->roster, result.token);
    if (result.edited && !level_change_is_possible(room, result.edited->level, &result.answer)) {
      edit_queue_reject(room->edits);
      result.edited = NULL;
    }
    if (result.edited)
      apply(room, &result);
    else if (author)
      replicate_answer(room, author, result.answer);
    edit_queue_pop(room->edits);
    room->level_edited |= result.answer.code == ANSWER_SAVED; // The claim is saved with the room.
    room->claim = *edit_queue_claim(room->edits);
    if (result.answer.code == ANSWER_SAVED)
      text_copy(room->file_name, NAME_SIZE, room->claim.name);
  }

  notices->job = edit_queue_start_job(room->edits, room->level);
  notices->is_job_quick = notices->job && edit_queue_job_is_quick(room->edits);
}
