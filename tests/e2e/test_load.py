"""dragline-bots as a load tester, against a real server."""
import json
import re
import signal
import socket
import time
import unittest

from harness import BOTS, Case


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
                          "--report", self.folder / "report.json")
        server.until_text("joined")
        server.until_text("joined")
        time.sleep(0.5)
        bots.popen.send_signal(signal.SIGSTOP)
        time.sleep(1)
        bots.popen.send_signal(signal.SIGCONT)
        bots.until_text("This run is not valid")
        bots.popen.wait(20)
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
                            "--report", self.folder / "report.json")
        search.popen.wait(60)
        found = self.report()["search"]
        # A busy machine may make a trial not valid, which ends it sooner.
        if found["limited_by"] == "server":
            self.assertEqual(found["most_players"], 4)
            self.assertIn("full", found["trials"][-1]["failure"])
        self.assertLessEqual(found["most_players"], 4)
        self.assertEqual(found["trials"][0]["bots"], 2)

    def test_metrics_that_cannot_be_read_fail_before_the_run(self):
        with socket.socket() as closed:
            closed.bind(("127.0.0.1", 0))
            address = "127.0.0.1:%d" % closed.getsockname()[1]
            self.refused(1, "--metrics: " + address, BOTS, "--join", address,
                         "--duration", 600, "--metrics", address)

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
