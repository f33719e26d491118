// dragline-bots: real clients that play a level by its route.
#include <errno.h>
#include <string.h>

#include "client/bot/report.h"
#include "common/base/text.h"
#include "common/system/clock.h"
#include "common/system/files.h"
#include "common/system/options.h"
#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"
#include "server/host/host.h"

#define PROGRAM "dragline-bots"

enum { MOST_BOTS = 4000, UPDATE_US = 4000 };

typedef struct Options {
  char join[ADDRESS_SIZE];
  bool local, until_finish, verbose;
  int32_t bots;
  char level[PATH_SIZE], room[NAME_SIZE], name[NAME_SIZE], report[PATH_SIZE];
  char password[PASSWORD_SIZE];
  double duration, ramp, timeout;
  int64_t seed;
  Impairment impairment;
  Clumsiness clumsiness;
} Options;

static const Field fields[] = {
    FIELD(1, Options, join, .unit = "ADDRESS",
          .help = "Play on this server: host[:port], or an invite."),
    FIELD(2, Options, local, .help = "Embed the server, and run as fast as possible."),
    FIELD(3, Options, bots, .initial = {2}, RANGE(1, MOST_BOTS),
          .help = "How many. They fill rooms up to the level's seats."),
    FIELD(4, Options, level, .unit = "LEVEL", .help = "The level to play. Default: the server's."),
    FIELD(5, Options, room, .unit = "CODE", .flags = FIELD_NAME, .help = "Join this room."),
    FIELD(6, Options, name, .unit = "PREFIX",
          .help = "Each bot's name is this and a number. Default: bot."),
    FIELD(7, Options, until_finish, .help = "Stop when every bot has finished the level."),
    FIELD(8, Options, duration, RANGE(0.001, 1e7), .unit = "SECONDS",
          .help = "Stop after this long, the ramp included."),
    FIELD(9, Options, timeout, .initial = {900}, RANGE(1, 1e7), .unit = "SECONDS",
          .help = "With --until-finish, fail after this long."),
    FIELD(10, Options, ramp, RANGE(0, 1e7), .unit = "SECONDS",
          .help = "Spread the bots' arrivals over this long."),
    FIELD(11, Options, seed, .initial = {1}, RANGE(0, 0x1p53), .unit = "S",
          .help = "For the bad network and the clumsiness."),
    FIELD_AS(12, "rtt", Options, impairment.rtt_ms, RANGE(0, 2000), .unit = "MS",
             .help = "Add this much round trip."),
    FIELD_AS(13, "jitter", Options, impairment.jitter_ms, RANGE(0, 1000), .unit = "MS",
             .help = "Each message is early or late by up to this."),
    FIELD_AS(14, "loss", Options, impairment.loss_percent, RANGE(0, 100), .unit = "PERCENT",
             .help = "Lose this many messages each way."),
    FIELD_AS(15, "timing_error", Options, clumsiness.timing_ms, RANGE(0, 1000), .unit = "MS",
             .help = "Each action is early or late by up to this."),
    FIELD_AS(16, "aim_error", Options, clumsiness.aim_degrees, RANGE(0, 45), .unit = "DEGREES",
             .help = "Each shot is off by up to this."),
    FIELD(17, Options, report, .unit = "FILE.json", .help = "Write the figures here."),
    FIELD(18, Options, verbose, .help = "Print each step and event, for writing a route."),
    FIELD(19, Options, password, .unit = "TEXT", .help = "The server's, if it has one."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static const Command command = {
    .program = PROGRAM,
    .usage = "Usage: dragline-bots (--join ADDRESS | --local) (--until-finish | --duration "
             "SECONDS) [OPTION...]\n\n"
             "Bots join as ordinary clients and play the level by its route.",
    .table = &table,
};

static Link *connect_remotely(void *address, Error *error) {
  return secure_link_client(address, error);
}

static Link *connect_locally(void *server, Error *error) {
  (void)error;
  return memory_link_client(server);
}

static bool is_over(const Swarm *swarm, const Options *options) {
  bool nobody_left = swarm->dropped + swarm->refused == options->bots;
  if (program_should_stop() || nobody_left)
    return true;
  if (!options->until_finish)
    return swarm_seconds(swarm) >= options->duration;
  return swarm_has_finished(swarm) || swarm_has_failed(swarm) ||
         swarm_seconds(swarm) >= options->timeout;
}

static int judge(const Swarm *swarm, const Options *options) {
  if (swarm_has_failed(swarm))
    return program_fail(PROGRAM, EXIT_FAILED, "%s", swarm->first_error.text);
  if (swarm->joined < options->bots)
    return program_fail(PROGRAM, EXIT_FAILED, "only %d of %d bots had joined when the run ended",
                        swarm->joined, options->bots);
  if (options->until_finish && !swarm_has_finished(swarm))
    return program_fail(PROGRAM, EXIT_FAILED, "%d of %d bots had not finished after %.0f s",
                        options->bots - swarm->finished, options->bots, swarm_seconds(swarm));
  return EXIT_DONE;
}

// With a host, time is made up, and passes as fast as the work allows.
static int run(const Options *options, const SwarmConfig *config, Host *host) {
  FILE *report =
      options->report[0] ? fopen(options->report, "a") : NULL; // Fail now, not after the run.
  if (options->report[0] && !report)
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "--report: %s: %s", options->report,
                        strerror(errno));
  int64_t now_us = host ? 0 : clock_now_us();
  Swarm *swarm = swarm_create(config, now_us);
  while (!is_over(swarm, options)) {
    if (host) {
      now_us += UPDATE_US;
      host_update(host, now_us);
    } else {
      clock_sleep_until(now_us + UPDATE_US);
      now_us = clock_now_us();
    }
    swarm_update(swarm, now_us);
  }

  if (swarm->joined > 0)
    report_print(swarm, stdout);
  int status = judge(swarm, options);
  if (report) {
    report = freopen(options->report, "w", report);
    bool written = report && report_write_json(swarm, report);
    if (!report || fclose(report) != 0 || !written)
      status =
          program_fail(PROGRAM, EXIT_FAILED, "--report: %s: %s", options->report, strerror(errno));
  }
  swarm_destroy(swarm);
  return status;
}

// Checks a level that was named, and finds what the server calls it.
static bool read_level(const Options *options, char key[NAME_SIZE], Error *error) {
  Level *level = level_load(options->level, error);
  Route route = {0};
  bool ok = level && route_load(&route, options->level, error) && route_fits(&route, level, error);
  if (ok && options->local && options->until_finish &&
      (options->bots - 1) % level->seat_count + 1 < level_min_players(level))
    ok = error_set(error, "--bots %d would leave a room that cannot start; %s takes %d players",
                   options->bots, level->key, level_min_players(level));
  if (ok)
    text_copy(key, NAME_SIZE, level->key);
  route_release(&route);
  level_destroy(level);
  return ok;
}

int main(int argc, char **argv) {
  Options options;
  options_parse(&command, &options, argc - 1, argv + 1);
  if (options.local == (options.join[0] != '\0'))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "give either --join ADDRESS or --local");
  if (options.until_finish == (options.duration > 0))
    return program_fail(PROGRAM, EXIT_BAD_INPUT,
                        "give either --until-finish or --duration SECONDS");
  if (options.local && !options.level[0])
    text_copy(options.level, sizeof options.level, FIRST_LEVEL);

  Error error;
  Address address = {0};
  char key[NAME_SIZE] = "";
  if ((options.level[0] && !read_level(&options, key, &error)) ||
      (!options.local && !address_parse(&address, options.join, &error)))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  char server[ADDRESS_SIZE] = "the local server";
  if (!options.local)
    text_format(server, sizeof server, "%s:%d", address.host, address.port);
  SwarmConfig config = {
      .bot_count = options.bots,
      .server = server,
      .name = options.name[0] ? options.name : "bot",
      .level = key,
      .room = options.room[0] ? options.room : address.room,
      .password = options.password,
      .route = options.level,
      .play_again = !options.until_finish,
      .ramp_seconds = options.ramp,
      .impairment = options.impairment,
      .clumsiness = options.clumsiness,
      .seed = (uint64_t)options.seed,
      .log = options.verbose ? stdout : NULL,
      .connect = connect_remotely,
      .context = &address,
  };
  program_catch_stop();
  if (!options.local)
    return run(&options, &config, NULL);

  Link *link = memory_link_listen(options.bots);
  Host *host =
      host_create(&(HostConfig){.level = options.level, .max_players = options.bots}, link, &error);
  config.connect = connect_locally;
  config.context = link;
  int status =
      host ? run(&options, &config, host) : program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  host_destroy(host);
  link_destroy(link);
  return status;
}
