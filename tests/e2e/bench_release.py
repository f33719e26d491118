"""The server's CPU cost today, against the newest release's in the same run.

Both servers get the same load, from the release's bots. They take turns,
because a machine's speed drifts, and the result is the median of the rounds'
ratios. The exit status is 1 if that is over the limit.
"""
import argparse
import json
import os
import statistics
import sys
import unittest

from releases import TODAY, ReleaseCase

RATIO_LIMIT = 1.10


class ServerCost(ReleaseCase):
    def __init__(self, options):
        super().__init__()
        self.options = options

    def measure(self, host, clients):
        """The server's CPU microseconds for each second of each player."""
        players, ramp = self.options.players, self.options.ramp
        cores = sorted(os.sched_getaffinity(0))
        data = self.new_folder()

        # The server has one core, and the bots have another. Both servers get
        # the release's levels, which the bots' routes were written for.
        server = self.start(
            "taskset", "-c", cores[0], host.server, "--port", 0, "--data",
            data, "--http", "127.0.0.1:0", "--max-per-address", players,
            env={"DRAGLINE_ASSETS": str(clients.assets)})
        address = server.until_text(r"127\.0\.0\.1:\d+").group()
        metrics = server.until_text(r"http://[\d.:]+").group()
        self.call("taskset", "-c", cores[-1], clients.bots, "--join", address,
                  "--metrics", metrics, "--level", "basement",
                  "--bots", players, "--ramp", ramp,
                  "--duration", ramp + self.options.hold,
                  "--report", data / "report.json")
        self.assertEqual(server.stop(), 0)

        report = json.loads((data / "report.json").read_text())
        self.assertEqual((report["joined"], report["dropped"]), (players, 0))
        if not report["valid"]:
            print(f"  The bots fell behind on the server of {host.name}, so "
                  "the machine is too busy for a good figure.")
        return report["after_ramp"]["server"]["cpu_us_per_player_second"]

    def runTest(self):
        release = self.built_releases()[-1]
        print(f"The server's CPU with {self.options.players} players, "
              "in µs a player-second:")
        ratios = []
        for number in range(1, self.options.rounds + 1):
            order = (release, TODAY) if number % 2 else (TODAY, release)
            cost = {host: self.measure(host, release) for host in order}
            ratios.append(cost[TODAY] / cost[release])
            print(f"  round {number}: {release.name} {cost[release]:.0f}, "
                  f"today {cost[TODAY]:.0f}, ratio {ratios[-1]:.3f}",
                  flush=True)

        ratio = statistics.median(ratios)
        print(f"Today's server costs {ratio:.3f} times as much as that of "
              f"{release.name} (rounds from {min(ratios):.3f} to "
              f"{max(ratios):.3f}). The limit is {RATIO_LIMIT:.2f}.")
        self.assertLessEqual(ratio, RATIO_LIMIT)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=300)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--ramp", type=int, default=8, metavar="SECONDS")
    parser.add_argument("--hold", type=int, default=17, metavar="SECONDS",
                        help="how long to measure, after the ramp")
    result = unittest.TextTestRunner(verbosity=0).run(
        ServerCost(parser.parse_args()))
    for _, reason in result.skipped:
        print(f"Not measured: {reason}")
    return not result.wasSuccessful()


if __name__ == "__main__":
    sys.exit(main())
