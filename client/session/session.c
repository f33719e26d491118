#include "client/session/session.h"

#include <stdlib.h>

#include "proto/wire/edit_message.h"

enum { CATCH_UP_MAX_TICKS = INPUTS_MAX_TICKS };

static const double MS_PER_TICK = 1000.0 / TICKS_PER_SECOND;
// These are in ticks.
// A client that is updated only as often as it sends must never hold a packet back.
static const double LONGEST_HOLD = INPUTS_INTERVAL - 0.25;
static const double LONGEST_FIRST_TRIP = 30; // Any more than this was the level's download.
static const double LOST_AFTER = 15; // Of being far ahead of the snapshots, before a clock reset.
static const double STALLED = 26; // An input that is made this late says nothing about the network.

Session *session_create(const SessionConfig *config, Link *link) {
  Session *session = memory_alloc(1, sizeof *session);
  const SessionHooks *hooks = &config->hooks;
  session->hooks = *hooks;
  session->predicts = config->predict;
  session->records = config->hello.journal && !config->keeps_no_replay;
  connection_init(&session->connection, link, config->server, config->hello, config->identity);
  replica_init(&session->replica, (ReplicaHooks){hooks->context, hooks->event, hooks->notice},
               config->level_cache);
  return session;
}

void session_destroy(Session *session) {
  if (!session)
    return;
  connection_release(&session->connection);
  replica_release(&session->replica);
  local_recording_release(&session->recording);
  server_answers_release(&session->answers);
  uploader_release(&session->uploader);
  free(session);
}

void session_request(Session *session, const Request *request) {
  request_encode(&session->connection.encoder, request);
  connection_send(&session->connection, DELIVER_RELIABLY);
}

void session_ask_server(Session *session, const ServerRequest *request) {
  server_request_encode(&session->connection.encoder, request);
  connection_send(&session->connection, DELIVER_RELIABLY);
}

bool session_publish(Session *session, const Level *level, Bytes models, Error *error) {
  return uploader_start(&session->uploader, level, models, error);
}

void session_request_blade_run(Session *session, const BladeRunSpec *spec) {
  blade_run_spec_encode(&session->connection.encoder, spec);
  connection_send(&session->connection, DELIVER_RELIABLY);
}

bool session_edit(Session *session, const Edit *edit, Error *error) {
  edit_encode_request(&session->connection.encoder, edit);
  if (session->connection.encoder.size > MESSAGE_MAX_FROM_CLIENT)
    return error_set(error, "too much at once; an edit has at most %d KiB",
                     MESSAGE_MAX_FROM_CLIENT >> 10);
  connection_send(&session->connection, DELIVER_RELIABLY);
  return true;
}

// The instant that is being played, in the room's ticks. It is a little ahead of the server.
static double game_time(const Session *session) {
  return session->local_time + session->clock.offset;
}

// An instant far enough back that snapshots have arrived on both sides of it.
static double interpolation_time(const Session *session) {
  return session->local_time + session->clock.interpolation_offset;
}

void session_render_predicted(const Session *session, RenderState *render_state,
                              const Input *live) {
  render_state_predict(render_state, &session->replica, &session->predictor, game_time(session),
                       interpolation_time(session), live);
}

void session_render_interpolated(const Session *session, RenderState *render_state) {
  render_state_interpolate(render_state, &session->replica, interpolation_time(session));
}

static void reset_clock(Session *session, int64_t server_tick, double round_trip_ticks) {
  clock_sync_reset(&session->clock, session->local_time, server_tick, round_trip_ticks);
  session->tick = (int64_t)game_time(session);
  session->acked_input = 0;
}

static void forget_inputs(Session *session) {
  session->tick = (int64_t)game_time(session);
  session->inputs = (InputLog){0};
  session->acked_input = session->applied_input = 0;
}

// Only a connection's first welcome sets the clock. A later one starts a run on the same clock,
// unless it ends a pause or says that the server has skipped time.
static void on_welcome(Session *session) {
  ServerConnection *connection = &session->connection;
  const Welcome *welcome = &session->replica.welcome;
  if (!connection->is_welcomed) {
    double waited_ms = (double)(connection->now_us - connection->hello_us) / 1000;
    double round_trip = real_min(waited_ms / MS_PER_TICK, LONGEST_FIRST_TRIP);
    session->stats.round_trip_ms = round_trip * MS_PER_TICK;
    reset_clock(session, welcome->tick, round_trip);
    forget_inputs(session);
  } else if (session->is_paused) {
    reset_clock(session, welcome->tick,
                real_min(session->stats.round_trip_ms / MS_PER_TICK, LONGEST_FIRST_TRIP));
    forget_inputs(session);
  } else if (welcome->skipped_us > session->server_skipped_us) {
    double skipped_ms = (double)(welcome->skipped_us - session->server_skipped_us) / 1000;
    clock_sync_set_back(&session->clock, skipped_ms / MS_PER_TICK);
    forget_inputs(session);
  }
  session->server_skipped_us = welcome->skipped_us;
  connection_note_welcome(connection, welcome);
}

static void report_applied_inputs(Session *session, int64_t applied) {
  if (session->applied_input < applied - INPUT_LOG_TICKS)
    session->applied_input = applied - INPUT_LOG_TICKS;
  while (session->applied_input < applied) {
    const LoggedInput *input = input_log_find(&session->inputs, ++session->applied_input);
    if (input && session->hooks.applied)
      session->hooks.applied(session->hooks.context,
                             (session->local_time - input->due) * MS_PER_TICK);
  }
}

// The server has had to guess the inputs between the newest that it had and its own tick.
static void count_late_inputs(Session *session, const SnapshotHeader *header) {
  int64_t missing = header->tick - header->newest_input;
  if (missing > 0)
    session->stats.late_inputs += missing < SNAPSHOT_INTERVAL ? missing : SNAPSHOT_INTERVAL;
}

// Each snapshot names the newest input that the server has received. That times the network.
static void on_snapshot(Session *session, const SnapshotHeader *header) {
  double now = session->local_time;
  const LoggedInput *newest = input_log_find(&session->inputs, header->newest_input);
  if (!newest)
    return;

  const LoggedInput *following = input_log_find(&session->inputs, header->newest_input + 1);
  bool was_stalled =
      following ? following->made - following->due > STALLED : now - newest->due > STALLED;
  if (!was_stalled) {
    clock_sync_add_sample(&session->clock, header, &session->inputs);
    if (header->newest_input > session->acked_input)
      session->stats.round_trip_ms +=
          ((now - newest->made) * MS_PER_TICK - session->stats.round_trip_ms) * 0.1;
  }

  count_late_inputs(session, header);
  session->stats.buffered_ticks = header->newest_input - header->tick;
  session->acked_input = header->newest_input;
  report_applied_inputs(session,
                        header->tick < header->newest_input ? header->tick : header->newest_input);
}

static void receive(Session *session, const LinkEvent *message) {
  ServerConnection *connection = &session->connection;
  if (!connection->is_welcomed)
    replica_await_welcome(&session->replica);

  Received received;
  Error error;
  if (!replica_receive(&session->replica, message->bytes, message->size, connection->now_us,
                       &received, &error) ||
      !server_answers_take(&session->answers, received.type, session->replica.decoder, &error)) {
    error_write_before(&error, "sent something unusable: ");
    connection_end(connection, error.text);
    return;
  }

  if (received.type == MESSAGE_REFUSAL)
    connection_note_refusal(connection, &received.refusal);
  else if (received.type == MESSAGE_WELCOME)
    on_welcome(session);
  else if (received.type == MESSAGE_NOTICE)
    uploader_take_notice(&session->uploader, &received.notice);
  else if (received.is_newest_snapshot)
    on_snapshot(session, &received.header);
  session->is_paused = session->replica.pause_seconds > 0;
  if (session->records && !(session->is_paused && received.type == MESSAGE_NOTICE))
    local_recording_add(&session->recording, &session->replica, received.type, message->bytes,
                        message->size);
}

// A clock that has jumped, or a server that skips time without saying so, leaves the two too far
// apart to steer. Old snapshots at the end of an outage look the same, but only for a moment.
static void resynchronise_if_lost(Session *session) {
  double lead = game_time(session) - (double)session->replica.tick;
  bool is_far_ahead = lead > PREDICTION_MAX_TICKS + CATCH_UP_MAX_TICKS;
  if (!is_far_ahead || session->far_ahead_since == 0)
    session->far_ahead_since = is_far_ahead ? session->local_time : 0;
  if (lead < 0 || (is_far_ahead && session->local_time - session->far_ahead_since > LOST_AFTER))
    reset_clock(session, session->replica.tick,
                real_min(session->stats.round_trip_ms / MS_PER_TICK, PREDICTION_MAX_TICKS / 2.0));
}

static void reconcile(Session *session) {
  double corrections[SEATS_MAX];
  if (!predictor_reconcile(&session->predictor, &session->replica, &session->inputs, session->tick,
                           game_time(session), corrections))
    return;
  for (int seat = 0; seat < session->replica.team.count; seat++)
    if (session->hooks.corrected && replica_plays(&session->replica, seat))
      session->hooks.corrected(session->hooks.context, corrections[seat]);
}

static void predict(Session *session) {
  if (session->predicts)
    predictor_run_to(&session->predictor, &session->replica, &session->inputs, session->tick);
}

static void make_inputs(Session *session) {
  LoggedInput *logged = input_log_add(&session->inputs, session->tick + 1);
  logged->due = (double)logged->tick - session->clock.offset;
  logged->made = session->local_time;
  for (int seat = 0; seat < session->replica.team.count; seat++)
    if (replica_plays(&session->replica, seat))
      logged->seats[seat] = session->hooks.input(session->hooks.context, session, seat);
  session->tick++;
}

static void send_inputs(Session *session) {
  const Replica *replica = &session->replica;
  Inputs inputs = {
      .epoch = replica->welcome.epoch, .snapshot_tick = replica->tick, .last_tick = session->tick};
  input_log_collect(&session->inputs, (unsigned)replica->welcome.seats, session->acked_input,
                    &inputs);
  inputs_encode(&session->connection.encoder, &inputs);
  connection_send(&session->connection, DELIVER_UNRELIABLY);
  session->sent_time = session->local_time;
}

static void play_due_ticks(Session *session) {
  int64_t due = (int64_t)game_time(session);
  if (session->tick < due - CATCH_UP_MAX_TICKS)
    session->tick = due - 1; // After a stall, the server has long since simulated those ticks.
  predict(session);
  if (session->tick >= due)
    return;

  // The server runs its ticks in pairs that end with a snapshot, so each packet completes a pair.
  bool completes_pair = false;
  while (session->tick < due) {
    make_inputs(session);
    predict(session);
    completes_pair |= session->tick % SNAPSHOT_INTERVAL == 0;
  }
  if (completes_pair || session->local_time - session->sent_time >= LONGEST_HOLD)
    send_inputs(session);
}

static void advance_time(Session *session, int64_t now_us) {
  const ServerConnection *connection = &session->connection;
  if (!connection->has_dialled)
    session->start_us = now_us;
  double seconds =
      connection->has_dialled ? (double)(now_us - connection->now_us) / MICROSECONDS : 0;

  session->local_time = (double)(now_us - session->start_us) * TICKS_PER_SECOND / MICROSECONDS;
  if (session->is_paused)
    clock_sync_set_back(&session->clock, seconds * TICKS_PER_SECOND);
  else
    clock_sync_advance(&session->clock, seconds * TICKS_PER_SECOND);
  if (session->predicts)
    predictor_fade_smoothing(&session->predictor, &session->replica, seconds);
}

void session_update(Session *session, int64_t now_us) {
  ServerConnection *connection = &session->connection;
  const Replica *replica = &session->replica;
  if (connection->status == SESSION_ENDED)
    return;
  advance_time(session, now_us);

  // Receive.
  int64_t tick_before = replica->tick;
  int teleports_before = replica->teleport_count;
  connection_poll(connection, now_us);
  LinkEvent message;
  while (connection_next_message(connection, &message))
    receive(session, &message);
  connection_check_timeouts(connection);

  // Correct the prediction, once for however many snapshots came.
  if (replica_has_team(replica) &&
      (replica->tick != tick_before || replica->teleport_count != teleports_before)) {
    clock_sync_note_arrival(&session->clock, session->local_time, replica->tick);
    resynchronise_if_lost(session);
    if (session->predicts)
      reconcile(session);
  }

  // Play, and send.
  if (connection->status == SESSION_PLAYING && replica_has_team(replica))
    play_due_ticks(session);
  uploader_update(&session->uploader, connection);
  connection_keep_alive(connection);
  link_flush(connection->link);
}
