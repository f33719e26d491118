#include "server/host/server_requests.h"

#include <stdlib.h>

#include "common/os/clock.h"
#include "proto/wire/transfers.h"
#include "server/host/connections.h"
#include "server/host/moderation.h"
#include "server/host/publishing.h"

static const Rate RATE = {SERVER_REQUESTS_PER_SECOND, TICKS_PER_SECOND, SERVER_REQUEST_BURST};

// One request, with what its handler needs.
typedef struct RequestCall {
  Host *host;
  Connection *sender;
  ServerRequest request;
  LevelEntry *level; // If its handler needs one.
} RequestCall;

typedef enum Right { ANYONE, AUTHOR_OR_MODERATOR, MODERATOR_ONLY } Right;

typedef struct Handler {
  void (*handle)(const RequestCall *call);
  Right right;
  bool needs_level;
  bool is_transfer; // It counts against its address's allowance too.
} Handler;

// For an answer that comes in a later tick, by when the sender may have gone.
typedef struct ReturnAddress {
  Host *host;
  int64_t number;
} ReturnAddress;

typedef struct ReplayJob {
  Job job;
  ReturnAddress sender;
  char path[PATH_SIZE];
  Encoder message; // Empty if the file could not be read.
} ReplayJob;

static void answer(const RequestCall *call, Notice notice) {
  connection_answer(call->host, peer_of(call->host, call->sender), notice);
}

static void send_encoded(const RequestCall *call) {
  Host *host = call->host;
  connection_deliver(host, peer_of(host, call->sender), &host->rooms.services.encoder);
}

// Tells both the sender and the log.
static void report(const RequestCall *call, const char *deed, const char *object) {
  LogSubject subject = connection_subject(call->sender);
  log_client_event(&call->host->log, subject, "\"%s\" %s %s", subject.name, deed, object);
  answer(call, notice_answer(ANSWER_DONE, "You %s %s.", deed, object));
}

static void send_board(const RequestCall *call) {
  int64_t team_size = call->request.number;
  Board *board = memory_alloc(1, sizeof *board);
  board->team_size = (int32_t)(team_size < SEATS_MAX ? team_size : SEATS_MAX);
  text_copy(board->level, sizeof board->level, call->level->key);
  BoardView times = boards_find(&call->host->boards, board->level, call->level->facts.fingerprint,
                                board->team_size);
  for (; board->count < times.count && board->count < BOARD_MAX_TIMES; board->count++) {
    const RankedTime *time = times.at[board->count];
    BoardLine *line = &board->at[board->count];
    *line = (BoardLine){.id = time->id, .ticks = time->ticks, .unix_seconds = time->unix_seconds};
    text_copy(line->players, sizeof line->players, time->players);
  }
  board_encode(&call->host->rooms.services.encoder, board);
  send_encoded(call);
  free(board);
}

static void read_replay(Job *job) {
  ReplayJob *replay = (ReplayJob *)job;
  Source source;
  Error ignored;
  if (source_read_up_to(&source, replay->path, REPLAY_FILE_MAX_BYTES, &ignored))
    replay_file_encode(&replay->message, (Bytes){source.text, source.size});
  source_release(&source);
}

static void send_replay(Job *job) {
  ReplayJob *replay = (ReplayJob *)job;
  Host *host = replay->sender.host;
  const Connection *sender = connections_find(host, replay->sender.number);
  if (sender && replay->message.size > 0)
    connection_deliver(host, peer_of(host, sender), &replay->message);
  else if (sender)
    connection_answer(host, peer_of(host, sender),
                      notice_answer(ANSWER_NOT_FOUND, "the server has lost that replay"));
  encoder_release(&replay->message);
}

static void fetch_replay(const RequestCall *call) {
  Host *host = call->host;
  const RankedTime *time = boards_find_time(&host->boards, call->request.number);
  const LevelEntry *level = time ? catalogue_entry(&host->catalogue, time->level) : NULL;
  if (!level || !level_entry_is_open_to(level, viewer_of(&call->sender->credentials))) {
    answer(call, notice_answer(ANSWER_NOT_FOUND, "that time is no longer on the board"));
    return;
  }
  ReplayJob *replay = memory_alloc(1, sizeof *replay);
  replay->job = (Job){.run = read_replay, .finish = send_replay};
  replay->sender = (ReturnAddress){host, call->sender->number};
  boards_replay_path(&host->boards, time->id, replay->path);
  worker_add(host->file_worker, &replay->job);
}

typedef struct Deletion {
  ReturnAddress sender;
  char level[NAME_SIZE];
} Deletion;

static void end_deletion(void *context, const Error *error) {
  Deletion *deletion = context;
  Host *host = deletion->sender.host;
  RequestCall call = {.host = host, .sender = connections_find(host, deletion->sender.number)};
  if (call.sender && error)
    answer(&call, notice_answer(ANSWER_SAVE_FAILED, "%s", error->text));
  else if (call.sender)
    report(&call, "deleted", deletion->level);
  free(deletion);
}

static void delete_level(const RequestCall *call) {
  if (!call->level->status.author[0]) {
    answer(call, notice_answer(ANSWER_NO_RIGHT, "only the host can delete the host's own levels"));
    return;
  }
  Deletion *deletion = memory_alloc(1, sizeof *deletion);
  deletion->sender = (ReturnAddress){call->host, call->sender->number};
  text_copy(deletion->level, sizeof deletion->level, call->level->key);
  publishing_delete(call->host, call->level, end_deletion, deletion);
}

static void send_players(const RequestCall *call) {
  Host *host = call->host;
  PlayerList *list = memory_alloc(1, sizeof *list);
  for (int peer = 0; peer < host->connection_limit && list->count < PLAYER_LIST_MAX; peer++) {
    const Connection *connection = &host->connections[peer];
    const char *name = connection_subject(connection).name;
    if (!name || !text_holds(name, call->request.text))
      continue;
    PlayerLine *line = &list->at[list->count++];
    line->number = connection->number;
    line->is_moderator = connection->credentials.is_moderator;
    text_copy(line->name, sizeof line->name, name);
    text_copy(line->player_id, sizeof line->player_id, connection->credentials.player_id);
    text_copy(line->level, sizeof line->level, room_level(connection->in.room)->level->key);
  }
  player_list_encode(&host->rooms.services.encoder, list);
  send_encoded(call);
  free(list);
}

static void remove_player(const RequestCall *call) {
  Host *host = call->host;
  const ServerRequest *request = &call->request;
  const Connection *target = connections_find(host, request->number);
  if (!target || target->credentials.is_moderator) {
    answer(call, target ? notice_answer(ANSWER_NO_RIGHT, "only the host can remove a moderator")
                        : notice_answer(ANSWER_NOT_FOUND, "that player has left"));
    return;
  }

  Ban ban = {.until = request->seconds ? clock_unix_seconds() + request->seconds : 0};
  text_copy(ban.reason, sizeof ban.reason, request->text);
  text_copy(ban.by, sizeof ban.by, connection_subject(call->sender).name);
  text_copy(ban.name, sizeof ban.name, connection_subject(target).name);
  Error error;
  if (request->type == ASK_KICK)
    host_kick(host, peer_of(host, target), "a moderator", request->text);
  if (request->type == ASK_KICK || host_ban_player(host, peer_of(host, target), ban, &error) >= 0)
    report(call, request->type == ASK_KICK ? "kicked" : "banned", ban.name);
  else
    answer(call, notice_answer(ANSWER_SAVE_FAILED, "%s", error.text));
}

static void say(const RequestCall *call) {
  LogSubject subject = connection_subject(call->sender);
  log_client_event(&call->host->log, subject, "a moderator says: %s", call->request.text);
  connections_announce(call->host, notice_answer(ANSWER_ANNOUNCEMENT, "%s (moderator): %s",
                                                 subject.name, call->request.text));
}

static void approve_level(const RequestCall *call) {
  host_review_level(call->host, call->level, LEVEL_APPROVE);
  report(call, "approved", call->level->key);
}

static void hide_level(const RequestCall *call) {
  bool hides = call->request.type == ASK_HIDE_LEVEL;
  host_review_level(call->host, call->level, hides ? LEVEL_HIDE : LEVEL_SHOW);
  report(call, hides ? "hid" : "showed", call->level->key);
}

static const Handler HANDLERS[ASK_LIMIT] = {
    [ASK_BOARD] = {send_board, ANYONE, .needs_level = true},
    [ASK_REPLAY] = {fetch_replay, ANYONE, .is_transfer = true},
    [ASK_DELETE_LEVEL] = {delete_level, AUTHOR_OR_MODERATOR, .needs_level = true,
                          .is_transfer = true},
    [ASK_PLAYERS] = {send_players, .right = MODERATOR_ONLY},
    [ASK_KICK] = {remove_player, .right = MODERATOR_ONLY},
    [ASK_BAN] = {remove_player, .right = MODERATOR_ONLY},
    [ASK_SAY] = {say, .right = MODERATOR_ONLY},
    [ASK_APPROVE_LEVEL] = {approve_level, MODERATOR_ONLY, .needs_level = true},
    [ASK_HIDE_LEVEL] = {hide_level, MODERATOR_ONLY, .needs_level = true},
    [ASK_SHOW_LEVEL] = {hide_level, MODERATOR_ONLY, .needs_level = true},
};

// Returns ANSWER_DONE if the request may go ahead.
static Notice check_request(RequestCall *call, const Handler *handler) {
  Host *host = call->host;
  const Credentials *credentials = &call->sender->credentials;
  if (!rate_limiter_try(&call->sender->server_requests, RATE, host->tick, 1))
    return notice_answer(ANSWER_TOO_FAST, "too much at once; wait a moment");
  if (handler->right == MODERATOR_ONLY && !credentials->is_moderator)
    return notice_answer(ANSWER_NO_RIGHT, "only a moderator can do that");

  if (handler->needs_level) {
    call->level = catalogue_entry(&host->catalogue, call->request.level);
    if (!call->level || !level_entry_is_open_to(call->level, viewer_of(credentials)))
      return notice_answer(ANSWER_NO_SUCH_LEVEL, "the server has no level '%s'",
                           call->request.level);
    if (handler->right == AUTHOR_OR_MODERATOR && !credentials->is_moderator &&
        !level_entry_is_by(call->level, credentials->player_id))
      return notice_answer(ANSWER_NO_RIGHT, "only its author can do that");
  }
  if (handler->is_transfer &&
      !address_limits_try(&host->address_limits, credentials->address, USE_TRANSFER, host->tick))
    return notice_answer(ANSWER_TOO_FAST, "too many transfers from your address; wait a minute");
  return (Notice){.code = ANSWER_DONE};
}

bool server_requests_handle(Host *host, Connection *connection, const Decoder *message,
                            Error *error) {
  RequestCall call = {.host = host, .sender = connection};
  if (!server_request_decode(message, &call.request, error))
    return false;
  if (call.request.type >= ASK_LIMIT || !HANDLERS[call.request.type].handle)
    return true; // It may mean something to a later version.

  const Handler *handler = &HANDLERS[call.request.type];
  Notice verdict = check_request(&call, handler);
  if (verdict.code == ANSWER_DONE)
    handler->handle(&call);
  else
    answer(&call, verdict);
  return true;
}
