#include "client/session/session.h"

#include <stdlib.h>
#include <string.h>

#include "client/session/inbox.h"
#include "proto/wire/inputs.h"

enum {
  JOIN_SECONDS = 6,      // For a server to answer at all...
  DOWNLOAD_SECONDS = 60, // ...and then to send its level.
  SILENCE_SECONDS = 4,   // After this, the connection is taken for dead.
  REDIAL_SECONDS = 3,
  GIVE_UP_SECONDS = 300, // As long as the server keeps the seat.
  STALL_SECONDS = 1,
  MOST_CATCH_UP_TICKS = INPUTS_MAX_TICKS,
};

// In ticks. A client that is updated only as often as it sends must never hold a packet back.
static const double LONGEST_HOLD = INPUTS_INTERVAL - 0.25;
static const double OWN_SMOOTHING_RATE = 16; // 1/s
static const double PARTNER_SMOOTHING_RATE = 9;
static const double SMOOTHING_SPEED = 8.7; // units/s at most: 0.145 in a frame at 60 a second.
static const double LONGEST_SMOOTHING = 8; // Anything farther is shown as the jump that it is.

Session *session_create(const SessionConfig *config, Link *link) {
  Session *session = memory_alloc(1, sizeof *session);
  session->config = *config;
  session->config.hello.version = PROTOCOL_VERSION;
  session->link = link;
  session->decoder = decoder_create();
  return session;
}

static void send_encoded(Session *session, Delivery delivery) {
  link_send(session->link, 0, delivery, session->encoder.bytes, session->encoder.size);
}

static void send_if_playing(Session *session) {
  if (session->status == SESSION_PLAYING)
    send_encoded(session, DELIVER_RELIABLY);
}

void session_request(Session *session, const Request *request) {
  request_encode(&session->encoder, request);
  send_if_playing(session);
}

void session_request_blade_run(Session *session, const BladeRunSpec *order) {
  blade_run_spec_encode(&session->encoder, order);
  send_if_playing(session);
}

bool session_edit(Session *session, const Edit *edit, Error *error) {
  edit_encode(&session->encoder, edit);
  if (session->encoder.size > MESSAGE_MAX_FROM_CLIENT)
    return error_set(error, "too much at once; an edit has at most %d KiB",
                     MESSAGE_MAX_FROM_CLIENT >> 10);
  send_if_playing(session);
  return true;
}

void session_destroy(Session *session) {
  if (!session)
    return;
  session_request(session, &(Request){.type = REQUEST_LEAVE});
  if (session->status == SESSION_PLAYING)
    link_close(session->link, 0);
  link_destroy(session->link);
  world_end(&session->world);
  if (!session->level_is_shared)
    level_destroy(session->level);
  free(session->cards);
  recorder_destroy(session->recording.recorder);
  encoder_release(&session->encoder);
  decoder_destroy(session->decoder);
  free(session);
}

static bool longer_than(const Session *session, int64_t since_us, int seconds) {
  return session->now_us - since_us > seconds * MICROSECONDS;
}

static void dial(Session *session) {
  session->dialled_us = session->now_us;
  session->hello_us = -1;
  session->welcomed = false;
  link_dial(session->link);
}

static void lose_connection(Session *session) {
  session->status = SESSION_RECONNECTING;
  session->lost_us = session->now_us;
  dial(session);
}

static void end(Session *session, const char *why) {
  error_write(&session->why_ended, "%s %s", session->config.server, why);
  session->status = SESSION_ENDED;
}

static void take_events(Session *session) {
  LinkEvent event;
  while (session->status != SESSION_ENDED && link_next(session->link, &event)) {
    session->heard_us = session->now_us;
    if (session->link->failure) {
      end(session, session->link->failure);
    } else if (event.type == LINK_OPENED) {
      session->hello_us = session->now_us;
      hello_encode(&session->encoder, &session->config.hello);
      send_encoded(session, DELIVER_RELIABLY);
    } else if (event.type == LINK_MESSAGE) {
      if (!inbox_take(session, event.bytes, event.size))
        session->status = SESSION_ENDED;
    } else if (session->status == SESSION_PLAYING) {
      lose_connection(session);
    } else if (session->status == SESSION_JOINING) {
      end(session, "closed the connection");
    }
  }
}

static void watch_connection(Session *session) {
  bool answered = session->hello_us >= 0;
  bool downloading = answered && !longer_than(session, session->heard_us,
                                              SILENCE_SECONDS); // Snapshots come meanwhile.
  if (session->status == SESSION_PLAYING &&
      longer_than(session, session->heard_us, SILENCE_SECONDS)) {
    lose_connection(session);
  } else if (session->status == SESSION_JOINING) {
    if (longer_than(session, session->dialled_us, downloading ? DOWNLOAD_SECONDS : JOIN_SECONDS))
      end(session,
          "does not answer; check that the server is running and that its UDP port is open");
  } else if (session->status == SESSION_RECONNECTING) {
    if (longer_than(session, session->lost_us, GIVE_UP_SECONDS))
      end(session, "has not answered for five minutes");
    else if (longer_than(session, session->dialled_us,
                         downloading ? DOWNLOAD_SECONDS : REDIAL_SECONDS))
      dial(session);
  }
}

// A server that was paused, or a clock that has leapt, leaves the two too far apart to steer.
static void resynchronise(Session *session) {
  double now = session_time(session);
  double lead = now + session->clock.offset - (double)session->server_tick;
  if (lead >= 0 && lead <= PREDICTION_MOST_TICKS + MOST_CATCH_UP_TICKS)
    return;
  clock_sync_reset(&session->clock, now, session->server_tick,
                   real_min(session->stats.round_trip_ms * TICKS_PER_SECOND / 1000,
                            PREDICTION_MOST_TICKS / 2.0));
  session->tick = (int64_t)(now + session->clock.offset);
  session->acked_input = 0;
}

// Where a character is drawn, to first order.
static Vec3 drawn_at(const Character *character, double fraction) {
  return vec_step(character->position, character->velocity, fraction * TICK_SECONDS);
}

// Rolls back to the new snapshot and replays. What that changes is hidden at first, and shown
// bit by bit: the state is right at once, and only the picture is smoothed.
static void reconcile(Session *session, bool is_cut) {
  Prediction *prediction = &session->prediction;
  int64_t tick = prediction->tick;
  Character before[SEATS_MAX];
  memcpy(before, prediction->team.characters, sizeof before);
  prediction_roll_back(prediction, &session->server_team, session->server_tick);
  if (is_cut) {
    memset(session->smoothing, 0, sizeof session->smoothing);
    return;
  }
  prediction_run_to(prediction, &session->world.surroundings,
                    tick < session->tick ? tick : session->tick);

  const SessionHooks *hooks = &session->config.hooks;
  double fraction = real_clamp(session_time(session) + session->clock.offset - (double)tick, 0, 1);
  for (int seat = 0; seat < prediction->team.count; seat++) {
    const Character *now = &prediction->team.characters[seat];
    Vec3 hidden = vec_add(session->smoothing[seat],
                          vec_sub(drawn_at(&before[seat], fraction), drawn_at(now, fraction)));
    session->smoothing[seat] = vec_length(hidden) < LONGEST_SMOOTHING ? hidden : VEC_ZERO;
    if (hooks->corrected && session_plays(session, seat))
      hooks->corrected(hooks->context, vec_distance(before[seat].position, now->position));
  }
}

static void fade_smoothing(Session *session, double seconds) {
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    double rate = session_plays(session, seat) ? OWN_SMOOTHING_RATE : PARTNER_SMOOTHING_RATE;
    Vec3 faded = vec_scale(session->smoothing[seat], exp(-rate * seconds));
    session->smoothing[seat] =
        vec_toward(session->smoothing[seat], faded, SMOOTHING_SPEED * seconds);
  }
}

static void send_inputs(Session *session) {
  Inputs inputs = {.epoch = session->welcome.epoch,
                   .snapshot_tick = session->server_tick,
                   .last_tick = session->tick};
  while (inputs.tick_count < INPUTS_MAX_TICKS &&
         session->tick - inputs.tick_count > session->acked_input &&
         prediction_find_input(&session->prediction, session->tick - inputs.tick_count))
    inputs.tick_count++;
  for (int seat = 0; seat < SEATS_MAX; seat++) {
    if (!session_plays(session, seat))
      continue;
    for (int i = 0; i < inputs.tick_count; i++)
      inputs.at[inputs.seat_count][i] =
          prediction_find_input(&session->prediction, session->tick - (inputs.tick_count - 1 - i))
              ->seats[seat];
    inputs.seat_count++;
  }
  inputs_encode(&session->encoder, &inputs);
  send_encoded(session, DELIVER_UNRELIABLY);
}

static void predict(Session *session) {
  if (session->config.predict)
    prediction_run_to(&session->prediction, &session->world.surroundings, session->tick);
}

static void play_due_ticks(Session *session) {
  double now = session_time(session);
  int64_t due = (int64_t)(now + session->clock.offset);
  if (session->tick < due - MOST_CATCH_UP_TICKS)
    session->tick = due - 1; // After a stall, those ticks are past caring.
  predict(session);
  if (session->tick >= due)
    return;

  const SessionHooks *hooks = &session->config.hooks;
  while (session->tick < due) {
    LoggedInput *logged = prediction_add_input(&session->prediction, session->tick + 1);
    logged->due = (double)logged->tick - session->clock.offset;
    logged->made = now;
    for (int seat = 0; seat < SEATS_MAX; seat++)
      if (session_plays(session, seat) && seat < session->server_team.count)
        logged->seats[seat] = hooks->input(hooks->context, session, seat);
    session->tick++;
    session->unsent_ticks++;
    predict(session);
  }
  if (session->unsent_ticks < INPUTS_INTERVAL && now - session->sent_time < LONGEST_HOLD)
    return;
  session->unsent_ticks = 0;
  session->sent_time = now;
  send_inputs(session);
}

void session_update(Session *session, int64_t now_us) {
  int64_t elapsed_us = session->started ? now_us - session->now_us : 0;
  session->now_us = now_us;
  if (session->status == SESSION_ENDED)
    return;
  if (!session->started) {
    session->started = true;
    session->tick_zero_us = now_us;
    dial(session);
  } else if (elapsed_us > STALL_SECONDS * MICROSECONDS) { // That silence was this side's own.
    session->heard_us += elapsed_us;
    session->dialled_us += elapsed_us;
  }

  int64_t server_tick = session->server_tick;
  int team_count = session->server_team.count;
  int teleport_count = session->teleport_count;
  double seconds = (double)elapsed_us / MICROSECONDS;
  if (session->config.predict)
    fade_smoothing(session, seconds);
  clock_sync_advance(&session->clock, seconds * TICKS_PER_SECOND);
  link_pump(session->link, now_us);
  take_events(session);
  watch_connection(session);
  session->teleport_count += session->server_team.count != team_count;
  if (session_has_team(session) &&
      (session->server_tick != server_tick || session->teleport_count != teleport_count)) {
    resynchronise(session);
    if (session->config.predict)
      reconcile(session, session->teleport_count != teleport_count);
  }
  if (session->status == SESSION_PLAYING && session_has_team(session))
    play_due_ticks(session);
  link_flush(session->link);
}
