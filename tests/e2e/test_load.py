"""dragline-bots as a load tester, against a real server."""
import json
import re
import signal
import socket
import time
import unittest
from xml.etree import ElementTree

from harness import BOTS, SERVER, Case


BARE_LEVEL = """
name: Bare
seats:
- {character: spider, at: [1, 0.5, 0]}
- {character: moth, at: [-1, 0.5, 0]}
entities:
- {kind: pit, at: [0, -20, 0], size: [400, 12, 400]}
- {kind: box, at: [0, -0.5, 0], size: [8, 1, 8]}
"""


class Load(Case):
    def start_watched_server(self, *options):
        server, address = self.start_server("--http", "127.0.0.1:0", *options)
        return server, address, server.until_text(r"http://[\d.:]+").group()

    def report(self):
        return json.loads((self.folder / "report.json").read_text())

    def test_the_reports_have_the_servers_figures(self):
        _, address, metrics = self.start_watched_server(
            "--max-per-address", 40)
        self.call(BOTS, "--join", address, "--metrics", metrics, "--bots", 40,
                  "--predict", 4, "--ramp", 1, "--duration", 5,
                  "--report", "report.json", "--html", "report.html")
        report = self.report()
        self.assertEqual([report[key] for key in
                          ("joined", "predicting", "rooms", "dropped")],
                         [40, 4, 20, 0])
        server = report["after_ramp"]["server"]
        self.assertGreater(server["tick_ms"]["mean"], 0)
        self.assertGreater(server["cpu_us_per_player_second"], 0)
        self.assertEqual(report["timeline"]["playing"][-1], 40)
        page = (self.folder / "report.html").read_text()
        for title in "Input latency by percentile", "Server tick", "Traffic":
            self.assertIn(f'aria-label="{title}"', page)
        self.assertNotRegex(page, r"src=|href=|url\(|<script|\bnan\b|\binf\b")

    def test_a_frozen_server_shows(self):
        server, address = self.start_server()
        bots = self.start(BOTS, "--join", address, "--duration", 120,
                          "--max-latency", 1000,
                          "--report", self.folder / "report.json")
        server.until_text("joined")
        server.until_text("joined")
        time.sleep(1)
        server.popen.send_signal(signal.SIGSTOP)
        self.addCleanup(server.popen.send_signal, signal.SIGCONT)
        time.sleep(2.5)
        self.assertEqual(bots.stop(), 1)
        self.assertGreater(self.report()["input_latency_ms"]["p95"], 1500)

    def test_bots_that_were_stopped_say_that_the_run_is_not_valid(self):
        server, address = self.start_server()
        bots = self.start(BOTS, "--join", address, "--duration", 4,
                          "--require-valid",
                          "--report", self.folder / "report.json")
        server.until_text("joined")
        server.until_text("joined")
        time.sleep(0.5)
        bots.popen.send_signal(signal.SIGSTOP)
        time.sleep(1)
        bots.popen.send_signal(signal.SIGCONT)
        bots.until_text("This run is not valid")
        self.assertEqual(bots.popen.wait(20), 1)
        self.assertIs(self.report()["valid"], False)

    def test_thresholds_set_the_exit_status(self):
        run = BOTS, "--local", "--duration", 10, "--rtt", 200
        self.assertIn("pass  --max-latency", self.call(
            *run, "--max-latency", 400, "--min-snapshots", 29).stdout)
        self.refused(1, "--max-latency: the p99 input latency was", *run,
                     "--max-latency", 200)
        self.refused(1, "--min-snapshots", *run, "--loss", 20,
                     "--min-snapshots", 29)

    def test_a_search_stops_at_a_full_server(self):
        _, address = self.start_server("--max-players", 4)
        search = self.start(BOTS, "--join", address, "--bots", 16,
                            "--find-max", "--duration", 2,
                            "--max-latency", 5000,
                            "--html", self.folder / "report.html",
                            "--report", self.folder / "report.json")
        search.popen.wait(60)
        found = self.report()["search"]
        # A busy machine may make a trial not valid, which ends it sooner.
        if found["limited_by"] == "server":
            self.assertEqual(found["most_players"], 4)
            self.assertIn("full", found["trials"][-1]["failure"])
        self.assertLessEqual(found["most_players"], 4)
        self.assertEqual(found["trials"][0]["bots"], 2)
        self.assertIn('aria-label="Input latency by number of bots"',
                      (self.folder / "report.html").read_text())

    def test_metrics_that_cannot_be_read_fail_before_the_run(self):
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            address = "127.0.0.1:%d" % closed.getsockname()[1]
            self.refused(1, "--metrics: " + address, BOTS, "--join", address,
                         "--duration", 600, "--metrics", address, "--wait", 1)

    def test_bots_wait_for_a_server_that_is_starting(self):
        with socket.socket() as spare:
            spare.bind(("127.0.0.1", 0))
            port = spare.getsockname()[1]
        address = f"127.0.0.1:{port}"
        common = BOTS, "--join", address, "--duration", 1
        self.refused(1, "does not answer", *common, "--wait", 1)
        waiting = [self.start(*common, "--report",
                              self.folder / "report.json"),
                   self.start(*common, "--metrics", address)]
        time.sleep(7)
        self.start(SERVER, "--bind", "127.0.0.1", "--port", port, "--http",
                   address, "--data", self.folder / "data")
        for bots in waiting:
            self.assertEqual(bots.popen.wait(20), 0)
        self.assertLess(self.report()["seconds"], 2)

    def run_locally(self, name, *options, status=0):
        self.call(BOTS, "--local", "--report", name, *options, status=status)
        return json.loads((self.folder / name).read_text())

    def test_a_report_says_what_was_run(self):
        run = self.run_locally("a.json", "--duration", 2, "--seed", 7,
                               "--rtt", 40, "--loss", 1.5)["run"]
        self.assertEqual(
            [run[key] for key in ("seed", "level", "target", "rtt_ms",
                                  "jitter_ms", "loss_percent")],
            [7, "workbench", "local", 40, 0, 1.5])
        self.assertIn(run["version"], self.call(BOTS, "--version").stdout)
        self.assertRegex(run["date"], r"^\d{4}-\d\d-\d\dT[\d:]{8}Z$")

    def test_compare_fails_only_what_is_worse(self):
        quick = self.run_locally("quick.json", "--duration", 9)
        self.run_locally("again.json", "--duration", 9, "--seed", 2)
        self.run_locally("slow.json", "--duration", 9, "--rtt", 100)
        same = self.call(BOTS, "compare", "quick.json", "again.json").stdout
        self.assertIn("seed differs: 1, and 2", same)
        self.assertIn("The tolerance is 10%", same)
        worse = self.call(BOTS, "compare", "quick.json", "slow.json", status=1)
        self.assertRegex(worse.stdout, r"input_latency_ms.p99 .* WORSE")
        self.assertIn("rtt_ms differs: 0, and 100", worse.stdout)
        self.call(BOTS, "compare", "quick.json", "slow.json",
                  "--tolerance", 5000)

        # The first release's reports can be compared, but not merged.
        for key in "run", "histograms", "totals", "join_ms":
            del quick[key]
        text = json.dumps(quick, indent="\t").replace("\n", "\r\n")
        (self.folder / "old.json").write_text("\ufeff" + text, newline="")
        self.call(BOTS, "compare", "old.json", "again.json")
        self.call(BOTS, "compare", "old.json", "slow.json", status=1)
        self.refused(2, "no histograms", BOTS, "merge", "old.json",
                     "slow.json", "--report", "all.json")

    def test_merged_percentiles_are_of_all_the_samples(self):
        many = self.run_locally("many.json", "--duration", 9, "--bots", 18,
                                "--predict", 18)
        few = self.run_locally("few.json", "--duration", 9, "--rtt", 400)
        said = self.call(BOTS, "merge", "many.json", "few.json",
                         "--report", "report.json").stdout
        self.assertIn("rtt_ms differs", said)
        merged = self.report()
        self.assertEqual((merged["joined"], len(merged["merged_from"])),
                         (20, 2))
        spread = merged["input_latency_ms"]
        self.assertLessEqual(spread["p50"], many["input_latency_ms"]["p95"])
        self.assertGreater(spread["p95"], 400)
        self.assertEqual(spread["max"], few["input_latency_ms"]["max"])

        def samples(report):
            return sum(report["histograms"]["input_latency_ms"]["counts"])
        self.assertEqual(samples(merged), samples(many) + samples(few))
        self.call(BOTS, "merge", "report.json", "--report", "twice.json")
        self.assertEqual(json.loads((self.folder / "twice.json").read_text())
                         ["input_latency_ms"], spread)

    def test_compare_does_not_take_what_was_not_measured_for_zero(self):
        ramp = "--duration", 6, "--ramp", 2, "--rtt", 200
        calm = self.run_locally("calm.json", *ramp, "--predict", 0)
        self.run_locally("churn.json", *ramp, "--churn", 2)
        for pair in ("calm.json", "churn.json"), ("churn.json", "calm.json"):
            table = self.call(BOTS, "compare", *pair, "--tolerance", 5000)
            for figure in "after_ramp.join_ms.p99", "correction.p99":
                self.assertRegex(table.stdout, f"\n{figure} .* not in both")

        # A null tick time is off the scale only if some tick was timed.
        for name, mean, p99 in ("timed", 1, 2), ("none", None, None), (
                "slow", 900, None):
            calm["server"] = {"tick_ms": {"mean": mean, "p99": p99}}
            (self.folder / f"{name}.json").write_text(json.dumps(calm))
        self.call(BOTS, "compare", "timed.json", "none.json")
        self.call(BOTS, "compare", "timed.json", "slow.json", status=1)

        self.run_locally("nobody.json", "--duration", 0.1, "--rtt", 900,
                         status=1)
        self.call(BOTS, "compare", "nobody.json", "calm.json")

    def test_merge_counts_no_run_twice(self):
        east = self.run_locally("east.json", "--duration", 1)
        self.run_locally("west.json", "--duration", 1, "--seed", 2)
        merge = BOTS, "merge", "--report"
        self.call(*merge, "both.json", "east.json", "west.json")
        self.call(*merge, "again.json", "both.json")
        for first in "east.json", "both.json", "again.json":
            self.refused(2, f"{first} and east.json hold the same run",
                         *merge, "all.json", first, "east.json")

        # Another machine may have started the same command at the same time.
        east["totals"]["bytes_down"] += 1
        (self.folder / "twin.json").write_text(json.dumps(east))
        self.call(*merge, "all.json", "east.json", "twin.json")

    def test_merging_again_keeps_the_part_after_the_ramp(self):
        self.run_locally("flat.json", "--duration", 3)
        self.run_locally("ramp.json", "--duration", 3, "--ramp", 1)
        self.call(BOTS, "merge", "flat.json", "ramp.json",
                  "--report", "report.json")
        after_ramp = self.report()["after_ramp"]
        self.call(BOTS, "merge", "report.json", "--report", "report.json")
        self.assertEqual(self.report()["after_ramp"]["histograms"],
                         after_ramp["histograms"])

    def test_compare_and_merge_say_what_they_lack(self):
        self.run_locally("a.json", "--duration", 1, "--html", "a.html")
        self.refused(2, "a.html:1: this is not a JSON report", BOTS, "compare",
                     "a.json", "a.html")
        self.refused(2, "merge needs --report", BOTS, "merge", "a.json")
        self.refused(2, "merge needs reports", BOTS, "merge")

    def test_a_missing_level_or_route_is_explained_once(self):
        (self.folder / "bare.yaml").write_text(BARE_LEVEL)
        (self.folder / "plan.yaml").write_text(
            "stages: [{bots: 2, seconds: 1}]\nlevels: [{level: bare.yaml}]")
        _, address = self.start_server("--level", self.folder / "bare.yaml")
        join = BOTS, "--join", address, "--duration", 5
        for options in (("--level", "bare.yaml", "--duration", 1),
                        ("--scenario", "plan.yaml")):
            said = self.call(BOTS, "--local", *options, status=2).stderr
            self.assertEqual(said.count("need a route"), 1, said)
            self.assertIn("wander", said)
        self.refused(2, "their own copy", *join, "--level", "bare", "--wander")
        self.refused(1, "their own copy", *join)

    def test_bots_that_do_not_finish_say_where_they_were(self):
        said = self.call(BOTS, "--local", "--until-finish", "--timeout", 14,
                         status=1).stderr
        self.assertRegex(said, r"bot1 was at line \d+ of its route, step \d+ "
                         r"of the section from \w+.*; --verbose")

    def test_a_bad_report_is_refused_with_its_line(self):
        self.run_locally("good.json", "--duration", 1)
        good = (self.folder / "good.json").read_text()
        for old, new in (('"joined": 2', '"joined": "two"'),
                         ('"rooms": 1,', '"rooms": 1,,'),
                         ('"seed": 1', '"seed": -1')):
            (self.folder / "bad.json").write_text(good.replace(old, new))
            line = good[:good.index(old)].count("\n") + 1
            self.refused(2, f"bad.json:{line}:", BOTS, "compare", "good.json",
                         "bad.json")
        (self.folder / "bad.json").write_text("{}")
        self.refused(2, "bad.json:1:", BOTS, "merge", "bad.json",
                     "--report", "good.json")
        self.assertEqual((self.folder / "good.json").read_text(), good)
        self.refused(2, "up to 200", BOTS, "merge", *["good.json"] * 201,
                     "--report", "all.json")

    def test_finishes_and_joins_have_thresholds_and_junit_tells_them(self):
        self.run_locally("a.json", "--duration", 60, "--min-finished", 2)
        self.run_locally("a.json", "--duration", 5, "--min-finished", 2,
                         "--rtt", 300, "--max-join", 100, "--max-late-inputs",
                         50, "--junit", "a.xml", status=1)
        suite = ElementTree.parse(self.folder / "a.xml").find("testsuite")
        self.assertEqual(
            {case.get("name"): case.find("failure") is None for case in suite},
            {"the run": False, "--max-late-inputs": True, "--max-join": False,
             "--min-finished": False})
        self.assertEqual((suite.get("tests"), suite.get("failures")),
                         ("4", "3"))

    def test_bots_wander_where_there_is_no_route(self):
        (self.folder / "bare.yaml").write_text(BARE_LEVEL)
        options = "--level", "bare.yaml", "--duration", 30
        self.refused(2, "--wander", BOTS, "--local", *options)
        report = self.run_locally("a.json", *options, "--wander")
        self.assertGreater(report["events"]["respawn"], 0)  # Off its edge.

    def test_a_scenario_has_stages_a_mix_and_churn(self):
        (self.folder / "plan.yaml").write_text(
            "stages:\n- {bots: 16, seconds: 4}\n- {bots: 16, seconds: 4}\n"
            "- {bots: 4, seconds: 0}\n- {bots: 4, seconds: 6}\n"
            "levels:\n- {level: basement, share: 3}\n"
            "- {level: Sandbox, wander: true}\nchurn: 7\n")
        report = self.run_locally("a.json", "--scenario", "plan.yaml")
        playing = report["timeline"]["playing"]
        self.assertEqual((playing[1], max(playing), playing[-1]), (8, 16, 4))
        self.assertEqual(report["run"]["level"], "basement, sandbox")
        self.assertEqual((report["joined"], report["dropped"]), (16, 0))
        self.assertGreater(report["churned"], 0)

    def test_a_bad_scenario_is_refused_with_its_line(self):
        stage = "stages:\n- {bots: 2, seconds: 1}\n"
        for text, words in (
                ("", "plan.yaml:1:"),
                ("stages:\n- {bots: 4001, seconds: 1}", "plan.yaml:2: bots"),
                (stage + "- {bots: 2}", "plan.yaml:3:"),
                (stage + "levels:\n- {level: nowhere}", "plan.yaml:4:"),
                (stage + "churm: 3", "plan.yaml:3:"),
                (stage + "- {bots: 1, seconds: 1}\n" * 64, "at most 64"),
                (stage + "levels:\n" + "- {level: drain}\n" * 17,
                 "at most 16")):
            (self.folder / "plan.yaml").write_text(text)
            self.refused(2, words, BOTS, "--local", "--scenario", "plan.yaml")

    def test_bad_usage(self):
        local = BOTS, "--local", "--duration", 1
        self.refused(2, "--max-tick needs --metrics", *local, "--max-tick", 9)
        self.refused(2, "--find-max needs --join", *local, "--find-max")
        self.refused(2, "--html", *local, "--html", "missing/report.html")
        self.refused(2, "--churn needs --duration", BOTS, "--local",
                     "--until-finish", "--churn", 5)

    def test_too_few_open_files_is_one_line(self):
        result = self.call("sh", "-c", 'ulimit -n 64; exec "$0" "$@"', BOTS,
                           "--join", "127.0.0.1:9", "--bots", 100,
                           "--duration", 1, status=1)
        self.assertTrue(re.fullmatch(r".*100 bots need 132 open files.*\n",
                                     result.stderr), result.stderr)


if __name__ == "__main__":
    unittest.main()
