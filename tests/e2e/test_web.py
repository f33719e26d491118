"""/healthz, /metrics and /status."""
import contextlib
import json
import os
import signal
import socket
import subprocess
import unittest
from urllib.error import HTTPError

from harness import PATIENCE_SECONDS, PROMTOOL, SERVER
from hosting import HostingCase, eventually, fetch

HTTP = "--http", "127.0.0.1:0"
URL = r"http://127\.0\.0\.1:\d+"


def code_of(url, method="GET"):
    try:
        fetch(url, method)
        return 200
    except HTTPError as error:
        with error:
            return error.code


class Web(HostingCase):
    def host_with_http(self, *options):
        self.host(*HTTP, *options)
        self.url = self.server.until_text(URL).group()

    def metrics(self):
        lines = fetch(self.url + "/metrics").splitlines()
        return {line.split()[0]: float(line.split()[1])
                for line in lines if not line.startswith("#")}

    def test_metrics_are_valid_and_true(self):
        self.host_with_http()
        self.assert_turned_away("no room", room="nope")
        player = self.join(level="workbench", seats=1)
        self.join().play_for(70)
        player.play_for(2)
        metrics = self.metrics()
        self.assertEqual(metrics["dragline_players"], 2)
        self.assertEqual(metrics["dragline_rooms"], 2)
        self.assertEqual(
            metrics['dragline_refusals_total{reason="no_room"}'], 1)
        buckets = [count for name, count in metrics.items()
                   if name.startswith("dragline_tick_seconds_bucket")]
        self.assertEqual(buckets, sorted(buckets))
        self.assertEqual(buckets[-1], metrics["dragline_tick_seconds_count"])
        self.assertGreater(buckets[-1], 70)
        self.assertIn('dragline_tick_seconds_bucket{le="0.0167"}', metrics)
        for name in ("dragline_round_trip_seconds_count",
                     "dragline_sent_bytes_total", "process_cpu_seconds_total",
                     "dragline_received_bytes_total",
                     "process_resident_memory_bytes"):
            self.assertGreater(metrics[name], 0, name)
        checked = subprocess.run(
            [PROMTOOL, "check", "metrics"], capture_output=True, text=True,
            input=fetch(self.url + "/metrics"), timeout=60)
        self.assertEqual((checked.returncode, checked.stderr), (0, ""))

    def test_no_page_shows_a_private_code_or_a_name(self):
        self.host_with_http()
        public, private = self.join(private=0), self.join()
        status = json.loads(fetch(self.url + "/status"))
        self.assertEqual((status["players"], status["rooms"]), (2, 2))
        self.assertEqual(status["public_rooms"], [
            {"code": public.welcome[1], "level": "track", "taken": 1,
             "seats": 1}])
        for page in "/status", "/metrics":
            self.assertNotRegex(fetch(self.url + page),
                                f"{private.welcome[1]}|Pythia")

    def test_a_server_with_a_password_lists_no_rooms(self):
        self.host_with_http("--password", "sesame")
        self.join(private=0, password="sesame")
        status = json.loads(fetch(self.url + "/status"))
        self.assertEqual((status["rooms"], status["public_rooms"]), (1, []))

    def test_bad_requests_and_a_taken_port(self):
        self.host_with_http()
        self.assertEqual(code_of(self.url + "/"), 404)
        self.assertEqual(code_of(self.url + "/healthz", "HEAD"), 200)
        self.assertGreaterEqual(code_of(self.url + "/status", "POST"), 400)
        port = int(self.url.split(":")[2])
        for junk in b"\xff\x00\r\n\r\n", b"GET /" + b"x" * 20000:
            with socket.create_connection(("127.0.0.1", port)) as caller:
                caller.sendall(junk)
        self.assertEqual(fetch(self.url + "/healthz"), "ok\n")
        self.refused(1, "http: cannot listen on", SERVER, "--port", 0,
                     "--http", f"127.0.0.1:{port}")
        self.assertEqual(self.server.stop(), 0)

    def test_idle_connections_cannot_use_up_the_descriptors(self):
        self.host_with_http()
        port = int(self.url.split(":")[2])
        descriptors = f"/proc/{self.server.popen.pid}/fd"
        with contextlib.ExitStack() as stack:
            for _ in range(340):
                stack.enter_context(
                    socket.create_connection(("127.0.0.1", port)))
            self.join().play_for(10)
            self.assertLess(len(os.listdir(descriptors)), 290)
        self.assertEqual(fetch(self.url + "/healthz"), "ok\n")

    def test_health_fails_while_the_server_is_paused(self):
        self.host_with_http()
        health = SERVER, "health", "--data", self.data
        self.call(*health)
        idle = socket.create_connection(
            ("127.0.0.1", int(self.url.split(":")[2])), PATIENCE_SECONDS)
        self.addCleanup(idle.close)
        self.assertEqual(code_of(self.url + "/healthz"), 200)
        self.assertIn(code_of(self.url + "/healthz?" + "x" * 8192),
                      (400, 413))
        self.server.popen.send_signal(signal.SIGSTOP)
        try:
            self.refused(1, "ticks may have stalled", *health)
        finally:
            self.server.popen.send_signal(signal.SIGCONT)
        eventually(lambda: code_of(self.url + "/healthz") == 200)
        self.call(*health)
        self.assertEqual(idle.recv(1), b"")


if __name__ == "__main__":
    unittest.main()
