// dragline-bots: real clients that play a level by its route, from two to a load test's thousands.
#include <errno.h>
#include <string.h>

#include "client/loadtest/level_advice.h"
#include "client/loadtest/report.h"
#include "client/loadtest/report_commands.h"
#include "client/loadtest/scraper.h"
#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/options/options.h"
#include "common/os/files.h"
#include "common/os/folders.h"
#include "common/os/process.h"
#include "common/os/signals.h"
#include "proto/link/memory_link.h"
#include "proto/link/secure_link.h"
#include "server/host/host.h"

#define PROGRAM "dragline-bots"

enum { OTHER_FILES = 32 }; // Open files, besides a socket for each bot.

enum { BOTS_TAG = 3, PREDICT_TAG = 31 };

// What --find-max holds a server to, if no threshold is given.
static const double USUAL_LATENCY_MS = 200;
static const double USUAL_SNAPSHOTS = 29;

typedef struct Options {
  char join[INVITE_MESSAGE_SIZE], metrics[ADDRESS_SIZE];
  bool local, until_finish, verbose, find_max, wander, require_valid;
  int32_t bots, predict, min_finished;
  char level[PATH_SIZE], room[NAME_SIZE], name[NAME_SIZE], report[PATH_SIZE], html[PATH_SIZE];
  char password[PASSWORD_SIZE], record[PATH_SIZE], scenario[PATH_SIZE], junit[PATH_SIZE];
  double duration, ramp, timeout, churn, wait;
  int64_t seed;
  Impairment impairment;
  Clumsiness clumsiness;
  Thresholds thresholds;
} Options;

#define THRESHOLD_FIELD(tag, name, threshold, ...)                                                 \
  FIELD_AS(tag, name, Options, thresholds.limits[threshold], RANGE(0.001, 1e9), __VA_ARGS__)

static const Field fields[] = {
    FIELD(1, Options, join, .unit = "ADDRESS", .flags = FIELD_ANY_TEXT,
          .help = "Play on this server: host[:port], or an invite."),
    FIELD(2, Options, local, .help = "Embed the server, and run as fast as possible."),
    FIELD(BOTS_TAG, Options, bots, .initial = {2}, RANGE(1, MOST_BOTS),
          .help = "How many. They fill rooms up to the level's seats."),
    FIELD(4, Options, level, .unit = "LEVEL", .flags = FIELD_PATH,
          .help = "The level to play. Default: the server's."),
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
          .help = "For the bad network, the clumsiness and the churn."),
    FIELD_AS(12, "rtt", Options, impairment.rtt_ms, RANGE(0, 2000), .unit = "MS",
             .help = "Add this much round trip."),
    FIELD_AS(13, "jitter", Options, impairment.jitter_ms, RANGE(0, 1000), .unit = "MS",
             .help = "Each message is early or late by up to this."),
    FIELD_AS(14, "loss", Options, impairment.loss_percent, RANGE(0, 100), .unit = "PERCENT",
             .help = "Lose this many messages each way."),
    FIELD_AS(15, "timing_error", Options, clumsiness.timing_ms, RANGE(0, 1000), .unit = "MS",
             .help = "Each action is early or late by up to this."),
    FIELD_AS(60, "crumbs", Options, clumsiness.takes_detours,
             .help = "Take the route's detours, which collect the crumbs."),
    FIELD_AS(16, "aim_error", Options, clumsiness.aim_degrees, RANGE(0, 45), .unit = "DEGREES",
             .help = "Each shot is off by up to this."),
    FIELD(17, Options, report, .unit = "FILE.json", .flags = FIELD_PATH,
          .help = "Write the figures here."),
    FIELD(18, Options, verbose, .help = "Print each step and event, for writing a route."),
    FIELD(19, Options, password, .unit = "TEXT", .help = "The server's, if it has one."),
    FIELD(20, Options, record, .unit = "FILE", .flags = FIELD_PATH,
          .help = "Write the first bot's first win, or else its last run, as a replay."),
    FIELD(30, Options, html, .unit = "FILE", .flags = FIELD_PATH,
          .help = "Write the figures here as a page, with plots."),
    FIELD(PREDICT_TAG, Options, predict, .initial = {16}, RANGE(0, MOST_BOTS),
          .help = "How many bots predict, as a game does; with --until-finish, all."),
    FIELD(32, Options, churn, RANGE(1, 1e7), .unit = "SECONDS",
          .help = "Each bot leaves after about this long, and a new one takes its place."),
    FIELD(33, Options, metrics, .unit = "ADDRESS",
          .help = "The server's --http address, for its tick times, CPU and memory."),
    FIELD(34, Options, find_max,
          .help = "Run trials to find the most bots, up to --bots, that pass the thresholds."),
    THRESHOLD_FIELD(35, "max_latency", THRESHOLD_LATENCY, .unit = "MS",
                    .help = "Fail if the p99 input latency is more."),
    THRESHOLD_FIELD(36, "min_snapshots", THRESHOLD_SNAPSHOTS,
                    .help = "Fail if the bots get fewer a second."),
    THRESHOLD_FIELD(37, "max_correction", THRESHOLD_CORRECTION, .unit = "UNITS",
                    .help = "Fail if the p99 correction is more."),
    THRESHOLD_FIELD(38, "max_download", THRESHOLD_DOWNLOAD, .unit = "BYTES",
                    .help = "Fail if a bot is sent more a second, on average."),
    THRESHOLD_FIELD(39, "max_tick", THRESHOLD_TICK, .unit = "MS",
                    .help = "With --metrics, fail if the server's p99 tick is longer."),
    THRESHOLD_FIELD(40, "max_cpu", THRESHOLD_CPU, .unit = "MICROSECONDS",
                    .help = "With --metrics, fail if a player-second costs the server more."),
    THRESHOLD_FIELD(41, "max_memory", THRESHOLD_MEMORY, .unit = "MB",
                    .help = "With --metrics, fail if the server ever holds more."),
    THRESHOLD_FIELD(42, "max_late_inputs", THRESHOLD_LATE_INPUTS, .unit = "PERCENT",
                    .help = "Fail if more inputs reach the server too late."),
    THRESHOLD_FIELD(43, "max_join", THRESHOLD_JOIN, .unit = "MS",
                    .help = "Fail if the p99 time to join is more."),
    FIELD(44, Options, min_finished, RANGE(0, MOST_BOTS),
          .help = "Fail if fewer bots finish the level."),
    FIELD(45, Options, require_valid, .help = "Fail if the bots themselves fell behind."),
    FIELD(46, Options, wander, .help = "Run about at random, for a level that has no route."),
    FIELD(47, Options, scenario, .unit = "FILE.yaml", .flags = FIELD_PATH,
          .help = "Take stages, a mix of levels and churn from this file."),
    FIELD(48, Options, junit, .unit = "FILE.xml", .flags = FIELD_PATH,
          .help = "Write the verdict and the thresholds here, as JUnit XML."),
    FIELD(49, Options, wait, .initial = {10}, RANGE(1, 3600), .unit = "SECONDS",
          .help = "Wait this long for a server that is still starting."),
};
static const FieldTable table = FIELD_TABLE(Options, fields);

static const Command command = {
    .program = PROGRAM,
    .usage = "Usage: dragline-bots (--join ADDRESS | --local) (--until-finish | --duration "
             "SECONDS | --scenario FILE) [OPTION...]\n"
             "       dragline-bots compare BEFORE.json AFTER.json\n"
             "       dragline-bots merge A.json B.json ... --report FILE.json\n\n"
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

static void run_local_server(void *host, int64_t now_us) {
  host_update(host, now_us);
}

// So that a bad path fails now, and not after the run.
static bool can_write(const char *flag, const char *path, Error *error) {
  FILE *file = path[0] ? fopen(path, "a") : NULL;
  if (file)
    fclose(file);
  return file || !path[0] || error_set(error, "%s: %s: %s", flag, path, strerror(errno));
}

typedef bool ReportWriter(const Trial *trial, const CapacitySearch *search, FILE *out);

static bool write_report(const char *path, ReportWriter *writer, const Trial *trial,
                         const CapacitySearch *search, Error *error) {
  if (!path[0])
    return true;
  FILE *file = fopen(path, "w");
  bool written = file && writer(trial, search, file);
  return (file && fclose(file) == 0 && written) ||
         error_set(error, "cannot write %s: %s", path, strerror(errno));
}

static bool write_replay(const char *path, Encoder *replay, Error *error) {
  if (!replay)
    return true;
  bool written = replay->size ? file_save(path, replay->bytes, replay->size, error)
                              : error_set(error, "--record: the first bot saw nothing to record");
  encoder_release(replay);
  return written;
}

static int run(const Options *options, const TrialConfig *config, int seats) {
  Error error;
  CapacitySearch search = {.ceiling = options->bots, .stride = seats < options->bots ? seats : 1};
  const CapacitySearch *searched = options->find_max ? &search : NULL;
  Trial *trial = searched ? search_run(&search, config, stdout, &error) : trial_run(config, &error);
  if (!trial)
    return program_fail(PROGRAM, EXIT_FAILED, "--metrics: %s", error.text);
  if (trial->counts.joined > 0)
    report_print(trial, searched, stdout);
  fflush(stdout);
  int status = EXIT_DONE;
  bool recorded = write_replay(options->record, config->swarm.replay, &error);
  if ((!recorded && trial->passed) ||
      !write_report(options->report, report_write_json, trial, searched, &error) ||
      !write_report(options->html, report_write_html, trial, searched, &error) ||
      !write_report(options->junit, report_write_junit, trial, searched, &error))
    status = program_fail(PROGRAM, EXIT_FAILED, "%s", error.text);
  else if (!trial->passed)
    status = program_fail(PROGRAM, EXIT_FAILED, "%s", trial->why_failed.text);
  else if (searched && search.most_passed == 0)
    status = program_fail(PROGRAM, EXIT_FAILED, "stopped before the first trial ended");
  trial_destroy(trial);
  return status;
}

static int run_locally(const Options *options, TrialConfig *config, int seats) {
  Error error;
  // With churn, a new bot may connect before the server has seen the old one leave.
  int peers = options->churn > 0 ? 2 * options->bots : options->bots;
  Link *link = memory_link_listen(peers);
  Host *host =
      host_create(&(HostConfig){.level = options->level, .max_players = peers}, link, &error);
  config->swarm.connect = connect_locally;
  config->swarm.context = link;
  config->run_server = run_local_server;
  config->server = host;
  int status =
      host ? run(options, config, seats) : program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  host_destroy(host);
  link_destroy(link);
  return status;
}

static bool check_options(const Options *options, Error *error) {
  if (options->local == (options->join[0] != '\0'))
    return error_set(error, "give either --join ADDRESS or --local");
  if (options->until_finish == (options->duration > 0))
    return error_set(error, "give either --until-finish or --duration SECONDS");
  if (options->until_finish && options->wander)
    return error_set(error, "--wander needs --duration: bots that wander do not finish");
  if (options->min_finished > options->bots)
    return error_set(error, "--min-finished %d is more than the %d bots", options->min_finished,
                     options->bots);
  if (options->until_finish && (options->find_max || options->churn > 0))
    return error_set(error, "%s needs --duration", options->find_max ? "--find-max" : "--churn");
  if (options->local && (options->find_max || options->metrics[0]))
    return error_set(error, "%s needs --join: with --local, time is made up",
                     options->find_max ? "--find-max" : "--metrics");
  for (Threshold threshold = THRESHOLD_TICK; threshold < THRESHOLD_COUNT; threshold++)
    if (options->thresholds.limits[threshold] > 0 && !options->metrics[0])
      return error_set(error, "%s needs --metrics ADDRESS", threshold_flag(threshold));
  if (options->thresholds.limits[THRESHOLD_CORRECTION] > 0 && options->predict == 0)
    return error_set(error, "--max-correction needs bots that predict, and --predict is 0");
  return true;
}

static Thresholds choose_thresholds(const Options *options) {
  Thresholds thresholds = options->thresholds;
  bool takes_usual = options->find_max && !thresholds_any(&thresholds);
  thresholds.limits[THRESHOLD_FINISHED] = options->min_finished;
  if (!takes_usual)
    return thresholds;
  const Impairment *added = &options->impairment;
  thresholds.limits[THRESHOLD_LATENCY] = USUAL_LATENCY_MS + added->rtt_ms + 4 * added->jitter_ms;
  thresholds.limits[THRESHOLD_SNAPSHOTS] = USUAL_SNAPSHOTS * (1 - added->loss_percent / 100);
  thresholds.limits[THRESHOLD_TICK] = options->metrics[0] ? TICK_BUDGET_MS : 0;
  return thresholds;
}

// Checks a level that was named, and finds what the server calls it.
static bool read_level(const Options *options, char key[NAME_SIZE], int *seats, Error *error) {
  Level *level = level_load(options->level, error);
  if (!level)
    return options->local ? false : advise_own_copy(error, options->level);
  Route route = {0};
  bool ok = options->wander ||
            (route_load(&route, options->level, error) && route_fits(&route, level, error)) ||
            advise_wandering(error, "--wander");
  if (ok && options->local && options->until_finish &&
      (options->bots - 1) % level->seat_count + 1 < level_min_players(level))
    ok = error_set(error, "--bots %d would leave a room that cannot start; %s takes %d players",
                   options->bots, level->key, level_min_players(level));
  if (ok) {
    text_copy(key, NAME_SIZE, level->key);
    *seats = level->seat_count;
  }
  route_release(&route);
  level_destroy(level);
  return ok;
}

// Reads the scenario, and sets the options that it stands for.
static bool follow_scenario(Options *options, const Arguments *arguments, Scenario *scenario,
                            Error *error) {
  if (option_given(arguments, BOTS_TAG) || options->duration > 0 || options->ramp > 0 ||
      options->until_finish || options->find_max)
    return error_set(error, "a scenario's stages take the place of --bots, --ramp, --duration, "
                            "--until-finish and --find-max");
  Source source;
  if (!source_read(&source, options->scenario, error))
    return false;
  bool is_read = scenario_parse(scenario, source, options->wander, error);
  source_release(&source);
  if (!is_read)
    return false;
  if (scenario->level_count > 0 && (options->level[0] || options->room[0]))
    return error_set(error, "a scenario's levels take the place of --level and --room");

  options->bots = scenario_most_bots(scenario);
  options->duration = scenario_seconds(scenario);
  options->ramp = scenario->stages[0].seconds;
  if (options->churn == 0)
    options->churn = scenario->churn;
  return true;
}

// `scenario` may be NULL.
static int load_test(Options options, Scenario *scenario) {
  if (options.local && !options.level[0])
    text_copy(options.level, sizeof options.level, FIRST_LEVEL);

  // Check all that can be checked before the run.
  Error error;
  Address address = {0};
  Address metrics = {0};
  char key[NAME_SIZE] = "";
  int seats = 2;
  if (!check_options(&options, &error) ||
      (options.level[0] && !read_level(&options, key, &seats, &error)) ||
      (!options.local && !address_find(&address, options.join, &error)))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  if (options.metrics[0] && !scraper_parse_address(&metrics, options.metrics, &error))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "--metrics: %s", error.text);
  if (!can_write("--report", options.report, &error) ||
      !can_write("--html", options.html, &error) || !can_write("--junit", options.junit, &error) ||
      !can_write("--record", options.record, &error))
    return program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  int files = options.bots + OTHER_FILES;
  if (!options.local && process_allow_files(files) < files)
    return program_fail(PROGRAM, EXIT_FAILED,
                        "%d bots need %d open files, and the system allows %d; see ulimit -Hn",
                        options.bots, files, process_allow_files(files));

  // Describe the trial, and run it.
  char server[ADDRESS_SIZE] = "the local server";
  if (!options.local)
    text_format(server, sizeof server, "%s:%d", address.host, address.port);
  Encoder replay = {0};
  TrialConfig config = {
      .swarm = {.bot_count = options.bots,
                .predicting = options.predict,
                .server = server,
                .name = options.name[0] ? options.name : "bot",
                .level = key,
                .room = options.room[0] ? options.room : address.room,
                .password = options.password,
                .route = options.level,
                .wander = options.wander,
                .scenario = scenario,
                .play_again = !options.until_finish,
                .is_load_test = !options.until_finish || options.bots > SEATS_MAX,
                .ramp_seconds = options.ramp,
                .churn_seconds = options.churn,
                .impairment = options.impairment,
                .clumsiness = options.clumsiness,
                .seed = (uint64_t)options.seed,
                .replay = options.record[0] ? &replay : NULL,
                .log = options.verbose ? stdout : NULL,
                .connect = connect_remotely,
                .context = &address},
      .until_finish = options.until_finish,
      .seconds = options.until_finish ? options.timeout : options.duration,
      .wait_seconds = options.wait,
      .requires_valid = options.require_valid,
      .scenario_name = options.scenario,
      .thresholds = choose_thresholds(&options),
      .metrics = options.metrics[0] ? &metrics : NULL,
      .progress = options.verbose ? NULL : stdout,
  };
  program_catch_stop();
  return options.local ? run_locally(&options, &config, seats) : run(&options, &config, seats);
}

int main(int argc, char **argv) {
  if (argc > 1 && strcmp(argv[1], "compare") == 0)
    return compare_main(argc - 2, argv + 2);
  if (argc > 1 && strcmp(argv[1], "merge") == 0)
    return merge_main(argc - 2, argv + 2);

  Options options;
  Arguments arguments = options_parse(&command, &options, argc - 1, argv + 1);
  if (options.until_finish && !option_given(&arguments, PREDICT_TAG))
    options.predict = options.bots;
  if (!options.scenario[0])
    return load_test(options, NULL);

  static Scenario scenario;
  Error error;
  int status = follow_scenario(&options, &arguments, &scenario, &error)
                   ? load_test(options, &scenario)
                   : program_fail(PROGRAM, EXIT_BAD_INPUT, "%s", error.text);
  scenario_release(&scenario);
  return status;
}
