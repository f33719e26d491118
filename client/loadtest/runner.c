#include "client/loadtest/runner.h"

#include "client/loadtest/level_advice.h"
#include "client/session/local_recording.h"
#include "common/base/text.h"

enum { CELEBRATION_TICKS = TICKS_PER_SECOND };

static const double MS_PER_TICK = 1000.0 / TICKS_PER_SECOND;

static double now_ms(const Runner *runner) {
  return swarm_seconds(runner->swarm) * 1000;
}

static void keep_replay(Runner *runner) {
  Encoder *replay = runner->swarm->config.replay;
  if (!runner->session || !runner->session->recording.recorder || runner->has_kept_win)
    return;
  replay->size = 0;
  runner->has_kept_win = local_recording_copy(&runner->session->recording, replay) &&
                         runner->session->replica.progress.finish_tick;
}

static Input play(void *context, Session *session, int seat) {
  Runner *runner = context;
  runner->seat = seat;
  runner->has_started = !session->replica.welcome.waiting;
  int64_t finish_tick = session->replica.progress.finish_tick;
  if (runner->swarm->config.play_again && finish_tick &&
      session->tick > finish_tick + CELEBRATION_TICKS && session->tick % TICKS_PER_SECOND == 0)
    session_request(session, &(Request){.type = REQUEST_AGAIN, .seat = seat});
  if (finish_tick)
    keep_replay(runner);
  return runner->wanders ? wanderer_play(&runner->wanderer)
                         : pilot_play(&runner->pilot, session, seat);
}

static Traffic traffic_of(const Runner *runner) {
  const Session *session = runner->session;
  return (Traffic){runner->swarm->now_us, session->replica.snapshots,
                   (int64_t)session->connection.link->bytes_in,
                   (int64_t)session->connection.link->bytes_out, session->stats.late_inputs};
}

static void notice_joining(Runner *runner) {
  Swarm *swarm = runner->swarm;
  if (runner->room != NOBODY || !runner->session->connection.is_welcomed)
    return;
  runner->room = room_logs_enter(&swarm->rooms, runner->session->replica.welcome.room);
  runner->settled_ms = now_ms(runner); // Its first input is due even if no snapshot ever comes.
  swarm->measured.joins++;
  histogram_add(&swarm->measured.join_ms, (double)(swarm->now_us - runner->dialled_us) / 1000);
  swarm->measured.join_bytes += traffic_of(runner).bytes_in;
  swarm->counts.joined += !runner->has_joined;
  swarm->counts.rooms = swarm->rooms.entered;
  runner->has_joined = true;
  if (!swarm->level[0])
    text_copy(swarm->level, sizeof swarm->level, runner->session->replica.level->key);
  if (swarm->config.churn_seconds > 0)
    runner->leaves_us = swarm->now_us + (int64_t)(swarm->config.churn_seconds * MICROSECONDS *
                                                  rng_between(&runner->rng, 0.5, 1.5));
}

static void hear_event(void *context, const Event *event) {
  Runner *runner = context;
  Swarm *swarm = runner->swarm;
  notice_joining(runner);
  if (event->type == EVENT_FINISH && !runner->finished) {
    runner->finished = true;
    swarm->counts.finished++;
  }
  if (runner->room == NOBODY || !room_logs_hear(&swarm->rooms, runner->room, event))
    return;
  swarm->measured.events[event->type]++;
  if (swarm->config.log)
    fprintf(swarm->config.log, "%7.2f s  %s at [%.2f, %.2f, %.2f]\n",
            (double)event->tick * TICK_SECONDS, event_names[event->type], event->at.x, event->at.y,
            event->at.z);
}

static void note_correction(void *context, double distance) {
  histogram_add(&((Runner *)context)->swarm->measured.correction, distance);
}

// Corrects for coordinated omission. A player makes an input every tick, whether or not the server
// takes it. Those that a freeze or a reconnection swallowed count as having waited until now.
static void count_unapplied(Runner *runner, double due_before_ms) {
  while (runner->settled_ms + 1.5 * MS_PER_TICK < due_before_ms) {
    runner->settled_ms += MS_PER_TICK;
    histogram_add(&runner->swarm->measured.latency_ms, now_ms(runner) - runner->settled_ms);
  }
}

static void note_applied(void *context, double latency_ms) {
  Runner *runner = context;
  double due_ms = now_ms(runner) - latency_ms;
  count_unapplied(runner, due_ms);
  histogram_add(&runner->swarm->measured.latency_ms, latency_ms);
  runner->settled_ms = due_ms;
  runner->last_latency_ms = latency_ms;
}

static void disconnect(Runner *runner) {
  Swarm *swarm = runner->swarm;
  if (runner->room != NOBODY) {
    count_unapplied(runner, now_ms(runner) - runner->last_latency_ms);
    room_logs_leave(&swarm->rooms, runner->room);
  }
  swarm->counts.playing -= runner->was_playing;
  keep_replay(runner);
  session_destroy(runner->session);
  runner->session = NULL;
}

void runner_fail(Runner *runner, const Error *why) {
  Swarm *swarm = runner->swarm;
  if (!counts_have_failure(&swarm->counts))
    swarm->first_error = *why;
  if (runner->room == NOBODY)
    swarm->counts.refused++;
  else
    swarm->counts.dropped++;
  runner->ended = true;
  disconnect(runner);
}

static SessionConfig session_config(Runner *runner) {
  const SwarmConfig *config = &runner->swarm->config;
  SessionConfig session = {
      .server = config->server,
      .hello = {.seats = 1, .journal = true}, // As a game does, so that it costs a server the same.
      .keeps_no_replay = !config->replay || runner->index > 0,
      .predict = runner->predicts,
      .level_cache = &runner->swarm->level_cache,
      .hooks = {.context = runner,
                .input = play,
                .event = hear_event,
                .corrected = note_correction,
                .applied = note_applied},
  };
  Hello *hello = &session.hello;
  hello->load_test = config->is_load_test;
  text_format(hello->name, sizeof hello->name, "%s%d", config->name, runner->index + 1);
  text_copy(hello->level, sizeof hello->level, runner->level);
  text_copy(hello->room, sizeof hello->room, config->room);
  if (config->password)
    text_copy(hello->password, sizeof hello->password, config->password);
  return session;
}

static void dial(Runner *runner) {
  Swarm *swarm = runner->swarm;
  const SwarmConfig *config = &swarm->config;
  const Impairment *impairment = &config->impairment;
  bool has_mix = config->scenario && config->scenario->level_count > 0;
  uint64_t seed = rng_next(&runner->rng);
  runner->pilot = pilot_make(has_mix ? &config->scenario->routes : &swarm->routes,
                             config->clumsiness, seed, config->log);
  runner->wanderer = (Wanderer){.rng = {seed}};
  runner->dialled_us = swarm->now_us;
  runner->room = NOBODY;
  runner->leaves_us = INT64_MAX;
  runner->was_playing = false;
  runner->last_latency_ms = 0;

  Error error;
  Link *link = config->connect(config->context, &error);
  if (!link) {
    runner_fail(runner, &error);
    return;
  }
  if (impairment->rtt_ms > 0 || impairment->jitter_ms > 0 || impairment->loss_percent > 0)
    link = impaired_link_wrap(link, impairment, rng_next(&runner->rng));
  SessionConfig session = session_config(runner);
  runner->session = session_create(&session, link);
}

static void count_traffic(Runner *runner) {
  Measurements *measured = &runner->swarm->measured;
  Traffic now = traffic_of(runner);
  measured->bot_seconds += (double)(now.at_us - runner->counted.at_us) / MICROSECONDS;
  measured->snapshots += now.snapshots - runner->counted.snapshots;
  measured->late_inputs += now.late_inputs - runner->counted.late_inputs;
  measured->bytes_down += now.bytes_in - runner->counted.bytes_in;
  measured->bytes_up += now.bytes_out - runner->counted.bytes_out;
}

static void count_status(Runner *runner) {
  Counts *counts = &runner->swarm->counts;
  const Session *session = runner->session;
  bool playing = session->connection.status == SESSION_PLAYING;
  counts->playing += playing - runner->was_playing;
  counts->reconnects += runner->was_playing && session->connection.status == SESSION_RECONNECTING;
  runner->was_playing = playing;
}

bool runner_reach_server(Runner *runner) {
  const Swarm *swarm = runner->swarm;
  const Impairment *added = &swarm->config.impairment;
  double patience_ms = 1000 + 4 * (added->rtt_ms + 2 * added->jitter_ms);
  if (runner->session && (double)(swarm->now_us - runner->dialled_us) > 1000 * patience_ms)
    disconnect(runner);
  if (!runner->session)
    dial(runner);
  if (!runner->session)
    return true; // It has failed for a reason that waiting will not mend.

  const ServerConnection *connection = &runner->session->connection;
  session_update(runner->session, swarm->now_us);
  return connection->hello_us >= 0 || connection->status == SESSION_ENDED;
}

void runner_update(Runner *runner) {
  bool is_wanted = runner->index < runner->swarm->wanted;
  if (!runner->session && is_wanted)
    dial(runner);
  Session *session = runner->session;
  if (!session)
    return;

  // Play, and add to the swarm's figures.
  bool had_joined = runner->room != NOBODY;
  session_update(session, runner->swarm->now_us);
  notice_joining(runner);
  count_status(runner);
  if (had_joined)
    count_traffic(runner);
  runner->counted = traffic_of(runner);

  // End the connection if it has failed, or if the scenario or churn says so.
  if (runner->pilot.failed) {
    Error why = runner->pilot.error;
    if (!runner->level[0]) // Otherwise it was found before the run.
      advise_own_copy(&why, session->replica.level->key);
    advise_wandering(&why, "--wander");
    runner_fail(runner, &why);
  } else if (session->connection.status == SESSION_ENDED) {
    runner_fail(runner, &session->connection.why_ended);
  } else if (session->connection.status == SESSION_PLAYING &&
             (!is_wanted || runner->swarm->now_us >= runner->leaves_us)) {
    runner->swarm->counts.churned += is_wanted;
    disconnect(runner);
  }
}

void runner_describe_place(const Runner *runner, char *text, size_t size) {
  const Bot *bot = &runner->pilot.bots[runner->seat];
  char name[2 * NAME_SIZE];
  text_format(name, sizeof name, "%s%d", runner->swarm->config.name, runner->index + 1);
  if (!runner->has_started || !bot->route) {
    text_format(text, size, "%s was still waiting for its room to start", name);
  } else if (!bot_step(bot)) {
    text_format(text, size, "%s had come to the end of its route", name);
  } else {
    const char *from = bot->route->sections[bot->section].from;
    text_format(text, size, "%s was at line %d of its route, step %d of the section from %s", name,
                bot_step(bot)->line, bot->step + 1, from[0] ? from : "the start");
  }
}

void runner_stop(Runner *runner) {
  if (!runner->session)
    return;
  if (runner->session->connection.status != SESSION_RECONNECTING) {
    disconnect(runner);
    return;
  }
  Error why;
  error_write(&why, "%s stopped answering", runner->swarm->config.server);
  runner_fail(runner, &why);
}
