"""The delay that the game adds to a round trip, today and in the last release.

Each version's bots play on its own server, and all of them predict, as a game
does. The exit status is 1 if today's misses a target.
"""
import json
import unittest

from releases import TODAY, ReleaseCase

BOTS = 16
SECONDS = 30
SETTLING_SECONDS = 8
MEDIAN_LIMIT_MS = 50
LATE_LIMIT_PERCENT = 1


class Delay(ReleaseCase):
    def measure(self, programs, rtt_ms):
        data = self.new_folder()
        server, address = self.serve(programs, data)
        self.call(programs.bots, "--join", address, "--level", "basement",
                  "--bots", BOTS, "--rtt", rtt_ms, "--ramp", SETTLING_SECONDS,
                  "--duration", SETTLING_SECONDS + SECONDS,
                  "--report", data / "report.json")
        server.stop()
        return json.loads((data / "report.json").read_text())["after_ramp"]

    def test_on_loopback_and_at_60_ms(self):
        for rtt_ms in 0, 60:
            for programs in [*self.built_releases()[-1:], TODAY]:
                report = self.measure(programs, rtt_ms)
                added = {key: ms - rtt_ms
                         for key, ms in report["input_latency_ms"].items()}
                late = report.get("late_inputs_percent")
                print(f"  {programs.name}, round trip {rtt_ms} ms: adds "
                      f"{added['p50']:.0f} ms, p99 {added['p99']:.0f}; "
                      + ("" if late is None else f"{late:.2f}% late; ")
                      + "corrections p95 {p95:.3f}, p99 {p99:.3f}".format(
                          **report["correction"]), flush=True)
            with self.subTest(rtt_ms=rtt_ms):
                self.assertLessEqual(added["p50"], MEDIAN_LIMIT_MS)
                self.assertLess(late, LATE_LIMIT_PERCENT)


if __name__ == "__main__":
    unittest.main(verbosity=0)
