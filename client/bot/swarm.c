#include "client/bot/swarm.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"

enum { CELEBRATION_TICKS = TICKS_PER_SECOND };

Swarm *swarm_create(const SwarmConfig *config, int64_t now_us) {
  Swarm *swarm = memory_take(1, sizeof *swarm);
  swarm->config = *config;
  swarm->runners = memory_take((size_t)config->bot_count, sizeof(Runner));
  swarm->routes.first_level = config->route;
  swarm->start_us = swarm->now_us = now_us;
  return swarm;
}

void swarm_destroy(Swarm *swarm) {
  for (int i = 0; i < swarm->config.bot_count; i++)
    session_destroy(swarm->runners[i].session);
  route_book_release(&swarm->routes);
  free(swarm->runners);
  free(swarm);
}

static void end_runner(Runner *runner, const Error *why) {
  Swarm *swarm = runner->swarm;
  if (runner->ended)
    return;
  if (!swarm_has_failed(swarm))
    swarm->first_error = *why;
  runner->ended = true;
  *(runner->joined ? &swarm->dropped : &swarm->refused) += 1;
}

static Input play(void *context, Session *session, int seat) {
  Runner *runner = context;
  const Swarm *swarm = runner->swarm;
  int64_t finish_tick = session->progress.finish_tick;
  if (swarm->config.play_again && finish_tick && session->tick > finish_tick + CELEBRATION_TICKS &&
      session->tick % TICKS_PER_SECOND == 0)
    session_request(session, &(Request){.type = REQUEST_AGAIN, .seat = seat});
  return pilot_play(&runner->pilot, session, seat);
}

// Every bot in a room hears each event. The first of them counts it.
static void count_event(void *context, const Event *event) {
  Runner *runner = context;
  for (const Runner *other = runner->swarm->runners; other < runner; other++)
    if (other->joined && !other->ended &&
        strcmp(other->session->welcome.room, runner->session->welcome.room) == 0)
      return;
  runner->swarm->events[event->type]++;
  if (runner->swarm->config.log)
    fprintf(runner->swarm->config.log, "%7.2f s  %s at [%.2f, %.2f, %.2f]\n",
            (double)event->tick * TICK_SECONDS, event_names[event->type], event->at.x, event->at.y,
            event->at.z);
}

static void hear_event(void *context, const Event *event) {
  Runner *runner = context;
  count_event(context, event);
  if (event->type == EVENT_FINISH && !runner->finished) {
    runner->finished = true;
    runner->swarm->finished++;
  }
}

static void note_correction(void *context, double distance) {
  histogram_add(&((Runner *)context)->swarm->correction, distance);
}

static void note_applied(void *context, double latency_ms, double lateness_ms) {
  Swarm *swarm = ((Runner *)context)->swarm;
  histogram_add(&swarm->latency_ms, latency_ms);
  histogram_add(&swarm->lateness_ms, lateness_ms);
}

static void start_runner(Swarm *swarm, int index) {
  const SwarmConfig *config = &swarm->config;
  const Impairment *impairment = &config->impairment;
  Runner *runner = &swarm->runners[index];
  Rng seeds = {config->seed * 1000003 + (uint64_t)index};
  *runner = (Runner){
      .swarm = swarm,
      .pilot = pilot_make(&swarm->routes, config->clumsiness, rng_next(&seeds), config->log)};
  Error error;
  Link *link = config->connect(config->context, &error);
  if (!link) {
    end_runner(runner, &error);
    return;
  }
  if (impairment->rtt_ms > 0 || impairment->jitter_ms > 0 || impairment->loss_percent > 0)
    link = impaired_link_wrap(link, impairment, rng_next(&seeds));

  SessionConfig session = {
      .server = config->server,
      .hello = {.seats = 1},
      .predict = true,
      .hooks = {.context = runner,
                .input = play,
                .event = hear_event,
                .corrected = note_correction,
                .applied = note_applied},
  };
  text_format(session.hello.name, sizeof session.hello.name, "%s%d", config->name, index + 1);
  text_copy(session.hello.level, sizeof session.hello.level, config->level);
  text_copy(session.hello.room, sizeof session.hello.room, config->room);
  if (config->password)
    text_copy(session.hello.password, sizeof session.hello.password, config->password);
  runner->session = session_create(&session, link);
}

void swarm_update(Swarm *swarm, int64_t now_us) {
  int64_t elapsed_us = now_us - swarm->now_us;
  swarm->now_us = now_us;
  for (int i = 0; i < swarm->config.bot_count; i++) {
    Runner *runner = &swarm->runners[i];
    if (!runner->swarm &&
        swarm_seconds(swarm) >= swarm->config.ramp_seconds * i / swarm->config.bot_count)
      start_runner(swarm, i);
    if (!runner->swarm || runner->ended)
      continue;
    session_update(runner->session, now_us);
    if (runner->joined)
      runner->connected_us += elapsed_us;
    if (runner->session->status == SESSION_PLAYING && !runner->joined) {
      runner->joined = true;
      swarm->joined++;
    }
    if (runner->pilot.failed)
      end_runner(runner, &runner->pilot.error);
    if (runner->session->status == SESSION_ENDED)
      end_runner(runner, &runner->session->why_ended);
  }
}
