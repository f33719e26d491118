#include "client/loadtest/swarm.h"

#include <stdlib.h>

#include "common/os/clock.h"
#include "common/os/signals.h"
#include "proto/wire/inputs.h"

enum {
  BEATS_PER_TICK = 8,
  BEATS_PER_PACKET = BEATS_PER_TICK * INPUTS_INTERVAL,
  BEATS_PER_SECOND = BEATS_PER_TICK * TICKS_PER_SECOND,
};

static int64_t first_beat(const SwarmConfig *config, int index) {
  double seconds = config->scenario ? 0 : config->ramp_seconds * index / config->bot_count;
  int64_t beat = (int64_t)(seconds * BEATS_PER_SECOND);
  return beat - beat % BEATS_PER_PACKET + index % BEATS_PER_PACKET;
}

static void deal_levels(Swarm *swarm, const Scenario *scenario) {
  int *levels = memory_alloc((size_t)swarm->counts.bots, sizeof *levels);
  scenario_deal_levels(scenario, levels, swarm->counts.bots);
  for (int i = 0; i < swarm->counts.bots; i++) {
    swarm->runners[i].level = scenario->levels[levels[i]].key;
    swarm->runners[i].wanders = scenario->levels[levels[i]].wander;
  }
  free(levels);

  for (int i = 0; i < scenario->level_count; i++) {
    text_append(swarm->level, sizeof swarm->level, i > 0 ? ", " : "");
    text_append(swarm->level, sizeof swarm->level, scenario->levels[i].key);
  }
}

Swarm *swarm_create(const SwarmConfig *config, int64_t now_us) {
  Swarm *swarm = memory_alloc(1, sizeof *swarm);
  swarm->config = *config;
  swarm->routes.first_level = config->route;
  swarm->start_us = swarm->now_us = now_us;
  int count = config->bot_count;
  swarm->counts.bots = swarm->wanted = count;
  swarm->runners = memory_alloc((size_t)count, sizeof(Runner));
  for (int i = 0; i < count; i++) {
    // Those who predict are spread evenly through the ramp.
    bool predicts = (i + 1) * config->predicting / count > i * config->predicting / count;
    swarm->counts.predicting += predicts;
    swarm->runners[i] = (Runner){.swarm = swarm,
                                 .index = i,
                                 .predicts = predicts,
                                 .wanders = config->wander,
                                 .level = config->level,
                                 .rng = {config->seed * 1000003 + (uint64_t)i},
                                 .room = NOBODY,
                                 .beat = first_beat(config, i)};
  }
  if (config->scenario && config->scenario->level_count > 0)
    deal_levels(swarm, config->scenario);
  return swarm;
}

void swarm_wait_for_server(Swarm *swarm, int64_t deadline_us) {
  while (!runner_reach_server(&swarm->runners[0]) && !program_should_stop()) {
    if (swarm->now_us >= deadline_us) {
      Error why;
      error_write(
          &why,
          "%s does not answer; check that the server is running and that its UDP port is open",
          swarm->config.server);
      for (int i = 0; i < swarm->counts.bots; i++)
        runner_fail(&swarm->runners[i], &why);
      return;
    }
    clock_sleep_until(swarm->now_us + MICROSECONDS / BEATS_PER_SECOND);
    swarm->start_us = swarm->now_us = clock_now_us();
  }
}

static int64_t due_us(const Swarm *swarm, int64_t beat) {
  return swarm->start_us + beat * MICROSECONDS / BEATS_PER_SECOND;
}

// An update that was missed altogether is as late as the one that makes up for it.
static void count_lateness(Swarm *swarm, Runner *runner) {
  while (runner->beat <= swarm->beat) {
    histogram_add(&swarm->measured.lateness_ms,
                  (double)(swarm->now_us - due_us(swarm, runner->beat)) / 1000);
    runner->beat += runner->predicts ? BEATS_PER_TICK : BEATS_PER_PACKET;
  }
}

int64_t swarm_update(Swarm *swarm, int64_t now_us) {
  if (now_us < due_us(swarm, swarm->beat))
    return due_us(swarm, swarm->beat);
  swarm->now_us = now_us;
  if (swarm->config.scenario)
    swarm->wanted = scenario_bots_at(swarm->config.scenario, swarm_seconds(swarm));

  // After a stall, skip whole rounds of beats, so that each bot is updated only once.
  while (due_us(swarm, swarm->beat + BEATS_PER_PACKET) <= now_us)
    swarm->beat += BEATS_PER_PACKET;
  for (int i = (int)(swarm->beat % BEATS_PER_TICK); i < swarm->counts.bots; i += BEATS_PER_TICK) {
    Runner *runner = &swarm->runners[i];
    if (runner->ended || runner->beat > swarm->beat)
      continue;
    count_lateness(swarm, runner);
    runner_update(runner);
  }
  return due_us(swarm, ++swarm->beat);
}

void swarm_stop(Swarm *swarm) {
  for (int i = 0; i < swarm->counts.bots; i++)
    runner_stop(&swarm->runners[i]);
}

void swarm_destroy(Swarm *swarm) {
  swarm_stop(swarm);
  route_book_release(&swarm->routes);
  level_cache_release(&swarm->level_cache);
  room_logs_release(&swarm->rooms);
  free(swarm->runners);
  free(swarm);
}
