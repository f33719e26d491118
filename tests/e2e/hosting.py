"""What the tests of a dedicated server share."""
import contextlib
import json
import sqlite3
import time
import urllib.request

from harness import PATIENCE_SECONDS, SERVER, Case
from peer import Closed, Player

CHECKPOINT_PLACES = {1: 1.5, 2: 3, 3: 4.5}  # Along z, by the entity's index.
TRACK = """
seats: [{character: spider, at: [0, 0.5, 0]}]
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 400]}
  - {kind: checkpoint, at: [0, 0.5, 1.5], size: [4, 2, 0.5]}
  - {kind: checkpoint, at: [0, 0.5, 3], size: [4, 2, 0.5]}
  - {kind: checkpoint, at: [0, 0.5, 4.5], size: [4, 2, 0.5]}
  - {kind: finish, at: [0, 0.5, 6], size: [4, 2, 0.5]}
"""
FORWARD = 0, 1
NEIGHBOUR = "127.0.1.1"  # Another address on loopback.
BEST_TICKS = 6  # Of a level summary.


def fetch(url, method="GET"):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    request = urllib.request.Request(url, method=method)
    with direct.open(request, timeout=PATIENCE_SECONDS) as answer:
        return answer.read().decode()


def eventually(test, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (found := test()):
        if time.monotonic() > deadline:
            raise AssertionError("it never happened")
        time.sleep(0.02)
    return found


class HostingCase(Case):
    def setUp(self):
        super().setUp()
        self.data = self.folder / "data"
        (self.data / "levels").mkdir(parents=True)
        self.add_track("track")

    def add_track(self, name):
        """A level that is won by running forward for a second."""
        (self.data / f"levels/{name}.yaml").write_text(TRACK)

    def host(self, *options, env=None):
        self.server, self.address = self.start_server(
            "--data", self.data, *options, env=env)

    def admin(self, *words):
        return self.call(SERVER, "admin", "--data", self.data, *words).stdout

    def admin_json(self, *words):
        return json.loads(self.admin("--json", *words))

    def find_pages(self):
        """The URL that a server just started with --http has logged."""
        return self.server.until_text(r"http://127\.0\.0\.1:\d+").group()

    def query(self, sql):
        with contextlib.closing(
                sqlite3.connect(self.data / "dragline.sqlite")) as database:
            return database.execute(sql).fetchall()

    def join(self, name="Pythia", level="track", **more):
        return Player(self.address, name, level, **more)

    def come_back(self, player, **more):
        return self.join(room=player.welcome[1], token=player.welcome[2],
                         **more)

    def assert_turned_away(self, why, **hello):
        with self.assertRaisesRegex(Closed, why):
            self.join(**hello)

    def assert_thrown_out(self, player, why):
        with self.assertRaisesRegex(Closed, why):
            player.play_until(lambda: False)

    def run_to(self, player, z):
        player.move = FORWARD
        player.play_until(lambda: player.position[2] > z)
        player.move = 0, 0
