// What a player costs a real server, beside the floor: what bare ENet costs with no game at all.
// Each server has one core, and its clients another.
//
//   server_load [PLAYERS RAMP_SECONDS HOLD_SECONDS]
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for CPU affinity.
#include <jansson.h>
#include <libgen.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/base/text.h"
#include "common/content/level_files.h"
#include "common/os/clock.h"
#include "common/os/process.h"
#include "tests/support/bare_enet.h"
#include "tests/support/scratch.h"

// Bots take about 130 s over the level, so a ramp and a hold of half that cover all of it.
enum { RAMP_SECONDS = 65, HOLD_SECONDS = 70, FLOOR_SECONDS = 10, MOST_PLAYERS = 4000 };

enum { INPUTS_PER_SECOND = 30 }; // As a game sends them.

enum { SERVER_CORE, CLIENT_CORE };

typedef struct Load {
  int players, ramp_seconds, hold_seconds;
} Load;

static char programs[PATH_SIZE]; // Their folder.

static void fail(const char *why) {
  fprintf(stderr, "server_load: %s\n", why);
  exit(1);
}

// Like fork. The child has the nth core that this process may use, and ends when this one does.
static pid_t fork_onto_core(int nth) {
  fflush(stdout);
  pid_t child = fork();
  if (child < 0)
    fail("cannot fork");
  cpu_set_t allowed;
  if (child > 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0)
    return child;
  prctl(PR_SET_PDEATHSIG, SIGTERM);
  for (int core = 0, seen = 0; core < CPU_SETSIZE && CPU_COUNT(&allowed) > 1; core++)
    if (CPU_ISSET(core, &allowed) && seen++ == nth) {
      CPU_ZERO(&allowed);
      CPU_SET(core, &allowed);
      sched_setaffinity(0, sizeof allowed, &allowed);
    }
  return 0;
}

static void stop(pid_t child) {
  kill(child, SIGTERM);
  waitpid(child, NULL, 0);
}

// In µs of the server's CPU for each player-second.
static double measure_floor(int players) {
  int port;
  int answer[2];
  BareServer *server = bare_server_open(players, &port);
  if (!server || pipe(answer) != 0)
    fail("cannot open the bare server");
  pid_t serving = fork_onto_core(SERVER_CORE);
  if (serving == 0) {
    double cost_us = bare_server_measure(server, FLOOR_SECONDS);
    _exit(write(answer[1], &cost_us, sizeof cost_us) < 0);
  }
  close(answer[1]);
  bare_server_close(server);
  pid_t sending = fork_onto_core(CLIENT_CORE);
  if (sending == 0)
    _exit(!bare_clients_run(port, players, INPUTS_PER_SECOND, FLOOR_SECONDS + BARE_JOIN_SECONDS));
  double cost_us = 0;
  if (read(answer[0], &cost_us, sizeof cost_us) != sizeof cost_us || cost_us <= 0)
    fail("the bare server's clients did not all connect");
  close(answer[0]);
  stop(serving);
  stop(sending);
  return cost_us;
}

// Runs one of the programs with its output in a scratch file. `options` is split at its spaces.
static pid_t start(int core, const char *folder, const char *program, char *options) {
  char path[PATH_SIZE];
  text_format(path, sizeof path, "%s/%s", folder, program);
  scratch_write(program, "");
  pid_t child = fork_onto_core(core);
  if (child > 0)
    return child;
  char *words[32] = {path};
  for (int i = 1; i < COUNT_OF(words) - 1; i++)
    words[i] = strsep(&options, " ");
  if (freopen(scratch_path(program), "w", stdout) && chdir(scratch_path(".")) == 0)
    execv(path, words);
  perror(path);
  _exit(1);
}

static int wait_for_port(const char *after) {
  for (int tries = 0; tries < 200; tries++) {
    const char *found = strstr(file_text(scratch_path("dragline-server")), after);
    if (found)
      return atoi(found + strlen(after));
    clock_sleep_until(clock_now_us() + 50000);
  }
  fail("the server did not start");
  return 0;
}

// The bots are those in the same folder as the server.
static json_t *measure_server(Load load, const char *folder, bool is_mixed) {
  static int runs;
  char options[512];
  text_format(options, sizeof options,
              "--bind 127.0.0.1 --port 0 --http 127.0.0.1:0 --data data-%d --max-players %d "
              "--max-per-address %d",
              ++runs, load.players, load.players);
  pid_t server = start(SERVER_CORE, folder, "dragline-server", options);

  char plan[512];
  text_format(plan, sizeof plan,
              "stages: [{bots: %d, seconds: %d}, {bots: %d, seconds: %d}]\n"
              "levels: [{level: workbench}, {level: basement}, {level: drain}, {level: gauntlet},\n"
              "  {level: kitchen}, {level: garden}, {level: attic}, {level: tower}]\n",
              load.players, load.ramp_seconds, load.players, load.hold_seconds);
  scratch_write("mix.yaml", plan);
  text_format(plan, sizeof plan, "--level basement --bots %d --ramp %d --duration %d", load.players,
              load.ramp_seconds, load.ramp_seconds + load.hold_seconds);
  text_format(options, sizeof options,
              "--join 127.0.0.1:%d --metrics 127.0.0.1:%d %s --report report.json",
              wait_for_port("listening on 127.0.0.1:"), wait_for_port("http://127.0.0.1:"),
              is_mixed ? "--scenario mix.yaml" : plan);
  scratch_write("report.json", "");
  waitpid(start(CLIENT_CORE, folder, "dragline-bots", options), NULL, 0);
  stop(server);
  json_t *report = json_load_file(scratch_path("report.json"), 0, NULL);
  if (!json_object_get(json_object_get(report, "after_ramp"), "server"))
    fail("the bots' report has no figures of the server");
  return report;
}

static double figure(const json_t *object, const char *key) {
  return json_number_value(json_object_get(object, key));
}

static void print_run(const char *title, const json_t *report, double floor_us) {
  const json_t *held = json_object_get(report, "after_ramp");
  const json_t *server = json_object_get(held, "server");
  const json_t *ticks = json_object_get(server, "tick_ms");
  const json_t *events = json_object_get(held, "events");
  const json_t *latency = json_object_get(held, "input_latency_ms");
  double cost_us = figure(server, "cpu_us_per_player_second");
  printf("  %s: %.0f µs a player-second, %.2f times the floor of %.0f\n", title, cost_us,
         cost_us / floor_us, floor_us);
  printf("    ticks: %.2f%% on time, mean %.2f ms, p99 within %g ms; memory %.1f MB\n",
         figure(server, "ticks_on_time_percent"), figure(ticks, "mean"), figure(ticks, "p99"),
         figure(server, "memory_megabytes"));
  printf("    each player: %.2f snapshots, %.0f bytes down and %.0f up a second; latency p50 %.0f, "
         "p99 %.0f ms\n",
         figure(held, "snapshots_per_second"), figure(held, "bytes_down_per_second"),
         figure(held, "bytes_up_per_second"), figure(latency, "p50"), figure(latency, "p99"));
  printf("    %.0f rooms: %.0f launches, %.0f checkpoints, %.0f finishes, %.0f respawns\n",
         figure(report, "rooms"), figure(events, "launch"), figure(events, "checkpoint"),
         figure(events, "finish"), figure(events, "respawn"));
  printf("    %.0f joined, %.0f dropped, %.0f reconnects; the bots' p99 lateness %.1f ms: %s\n",
         figure(report, "joined"), figure(report, "dropped"), figure(report, "reconnects"),
         figure(json_object_get(held, "bot_lateness_ms"), "p99"),
         json_is_true(json_object_get(report, "valid")) ? "valid" : "NOT VALID");
}

// The floor is taken before and after each run, since a shared machine's speed drifts.
static void compare(Load load) {
  char release[PATH_SIZE];
  text_format(release, sizeof release, "%s/releases/0.1.0/build", programs);

  const struct {
    const char *title, *folder;
    bool is_mixed;
  } runs[] = {{"today, basement", programs, false},
              {"0.1.0, its basement", release, false},
              {"today, all eight levels", programs, true}};

  printf("%d players, arriving over %d s and then measured for %d s\n", load.players,
         load.ramp_seconds, load.hold_seconds);
  double before_us = measure_floor(load.players);
  for (int i = 0; i < COUNT_OF(runs); i++) {
    if (access(runs[i].folder, F_OK) != 0) {
      printf("  %s: not built, so not measured\n", runs[i].title);
      continue;
    }
    json_t *report = measure_server(load, runs[i].folder, runs[i].is_mixed);
    double after_us = measure_floor(load.players);
    print_run(runs[i].title, report, (before_us + after_us) / 2);
    json_decref(report);
    before_us = after_us;
  }
}

int main(int argc, char **argv) {
  char *self = realpath("/proc/self/exe", NULL);
  if (!self)
    fail("cannot find the programs");
  text_format(programs, sizeof programs, "%s/../..", dirname(self));
  free(self);
  process_allow_files(MOST_PLAYERS + 100);
  if (argc == 1) {
    compare((Load){100, RAMP_SECONDS, HOLD_SECONDS});
    compare((Load){1000, RAMP_SECONDS, HOLD_SECONDS});
  } else {
    Load load = argc == 4 ? (Load){atoi(argv[1]), atoi(argv[2]), atoi(argv[3])} : (Load){0};
    if (load.players < 2 || load.players > MOST_PLAYERS || load.ramp_seconds < 1 ||
        load.hold_seconds < 2)
      fail("usage: server_load [PLAYERS RAMP_SECONDS HOLD_SECONDS], with 2 to 4000 players");
    compare(load);
  }
  puts("");
  return 0;
}
