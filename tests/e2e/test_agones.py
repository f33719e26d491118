"""The server's calls to Agones, against a stand-in for its sidecar."""
import contextlib
import json
import threading
import time
import unittest
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from hosting import HostingCase, eventually
from peer import LEAVE

STATES = {"/ready": "Ready", "/allocate": "Allocated", "/shutdown": "Shutdown"}
COUNTER = "/v1beta1/counters/rooms"


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle_call(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        is_json = self.headers["Content-Type"] == "application/json"
        answer = self.server.answer(
            self.command, self.path, is_json and body and json.loads(body))
        text = json.dumps(answer or {}).encode().ljust(self.server.padding)
        self.send_response(400 if answer is None else 200)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        with contextlib.suppress(ConnectionError):
            self.wfile.write(text)

    do_GET = do_POST = do_PATCH = handle_call

    def log_message(self, *_):
        pass


class Sidecar(ThreadingHTTPServer):
    """It has its port at once, but refuses connections until it begins.

    As in Agones, the allocator adds to the counter, a PATCH of `count`
    overwrites what it added, and a count outside the capacity is refused.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.server_bind()
        self.lock = threading.Lock()
        self.state = "Scheduled"
        self.counter = {"count": 0, "capacity": 0}
        self.annotations = {}
        self.health_calls = 0
        self.rounds = 0
        self.padding = 0  # Spaces bring each answer up to this size.

    def begin(self, case):
        self.server_activate()
        threading.Thread(target=self.serve_forever, args=[0.05]).start()
        case.addCleanup(self.shutdown)

    def allocate(self, rooms=1):
        with self.lock:
            self.counter["count"] += rooms
            self.state = "Allocated"
            self.annotations["agones.dev/last-allocated"] = str(time.time_ns())

    def shown_counter(self):
        return {key: str(value) for key, value in self.counter.items()}

    def update_counter(self, body):
        capacity = int(body.get("capacity", self.counter["capacity"]))
        count = (int(body.get("count", self.counter["count"]))
                 + int(body.get("countDiff", 0)))
        if not 0 <= count <= capacity:
            return None
        self.counter = {"count": count, "capacity": capacity}
        return self.shown_counter()

    def answer(self, method, path, body):
        with self.lock:
            return self.answer_alone(method, path, body)

    def answer_alone(self, method, path, body):
        if (method, path) == ("GET", "/gameserver"):
            self.rounds += 1
            return {
                "object_meta": {"annotations": dict(self.annotations)},
                "status": {"state": self.state, "address": "node.example",
                           "ports": [{"name": "game", "port": 7123}]}}
        if (method, path) == ("GET", COUNTER) and self.counter:
            return self.shown_counter()
        if (method, path) == ("PATCH", COUNTER) and self.counter:
            return self.update_counter(body)
        if (method, path, body) == ("POST", "/health", {}):
            self.health_calls += 1
            return {}
        if (method, body) == ("POST", {}) and path in STATES:
            self.state = STATES[path]
            return {}
        return None


class Agones(HostingCase):
    def setUp(self):
        super().setUp()
        self.sidecar = Sidecar()
        self.addCleanup(self.sidecar.server_close)

    def host_on_agones(self, *options):
        port = str(self.sidecar.server_address[1])
        self.host("--max-players", 20, *options,
                  env={"AGONES_SDK_HTTP_PORT": port})

    def expect(self, state, count, capacity):
        counter = {"count": count, "capacity": capacity}
        eventually(lambda: (self.sidecar.state, self.sidecar.counter)
                   == (state, counter))

    def test_a_whole_life_with_a_sidecar_that_starts_late(self):
        self.host_on_agones()
        self.server.until_text("sidecar does not answer")
        self.sidecar.begin(self)
        self.server.until_text("invite: dragline://node.example:7123/#")
        self.expect("Ready", 0, 10)
        player = self.join(level="workbench")
        self.expect("Allocated", 1, 10)
        player.request(LEAVE)
        self.expect("Ready", 0, 10)
        eventually(lambda: self.sidecar.health_calls >= 2)
        self.assertEqual(self.server.stop(), 0)
        self.assertEqual(self.sidecar.state, "Shutdown")

    def test_a_draining_server_offers_no_room_and_then_shuts_down(self):
        self.sidecar.begin(self)
        self.host_on_agones()
        player = self.join()
        self.admin("drain")
        self.expect("Allocated", 1, 1)
        player.request(LEAVE)
        self.assertEqual(self.server.popen.wait(60), 0)
        self.assertEqual(self.sidecar.state, "Shutdown")

    def test_an_allocation_that_nobody_uses_is_given_back(self):
        self.sidecar.begin(self)
        self.host_on_agones("--claim-seconds", 1)
        self.expect("Ready", 0, 10)
        self.sidecar.allocate()
        self.expect("Ready", 0, 10)

    def settle(self):
        rounds = self.sidecar.rounds
        eventually(lambda: self.sidecar.rounds >= rounds + 3)

    def test_four_parties_keep_their_places_while_one_comes_and_goes(self):
        self.sidecar.begin(self)
        self.host_on_agones("--claim-seconds", 600)
        self.expect("Ready", 0, 10)
        for _ in range(5):
            self.sidecar.allocate()
        player = self.join(level="workbench")
        self.settle()
        self.expect("Allocated", 5, 10)
        player.request(LEAVE)
        self.settle()
        self.expect("Allocated", 4, 10)

    def test_each_claim_runs_out_at_its_own_time(self):
        self.sidecar.begin(self)
        self.host_on_agones("--claim-seconds", 4)
        self.expect("Ready", 0, 10)
        self.sidecar.allocate()
        self.settle()
        self.settle()
        self.sidecar.allocate(2)
        self.expect("Allocated", 2, 10)
        self.expect("Ready", 0, 10)

    def test_an_allocation_that_leaves_the_counter_alone_is_a_claim_too(self):
        self.sidecar.begin(self)
        self.host_on_agones("--claim-seconds", 600)
        self.expect("Ready", 0, 10)
        self.sidecar.allocate(0)
        self.settle()
        self.expect("Allocated", 0, 10)
        player = self.join()
        self.expect("Allocated", 1, 10)
        player.request(LEAVE)
        self.expect("Ready", 0, 10)

    def test_an_answer_that_is_too_long_counts_as_none(self):
        self.sidecar.padding = 1 << 20
        self.sidecar.begin(self)
        self.host_on_agones()
        self.server.until_text("invite: dragline://node.example")
        self.sidecar.padding += 1
        self.server.until_text("sidecar does not answer")
        self.sidecar.padding = 0

    def test_a_missing_counter_is_reported_and_stops_nothing_else(self):
        self.sidecar.counter = None
        self.sidecar.begin(self)
        self.host_on_agones()
        self.server.until_text(f"answered {COUNTER} with 400")
        eventually(lambda: self.sidecar.state == "Ready")
        self.join()
        eventually(lambda: self.sidecar.state == "Allocated")


if __name__ == "__main__":
    unittest.main()
