"""A long mixed load on one server for each build, all at once.

Usage: soak.py SECONDS PLAIN_BUILD OTHER_BUILD...
The plain build shows whether memory stays flat, and the sanitizers find leaks
and races. Afterwards every room must close by itself.
"""
import concurrent.futures
import json
import re
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import environment  # It must come first.
from hosting import eventually, fetch
from peer import LEAVE, Identity, Player

TSAN = {"TSAN_OPTIONS": "halt_on_error=1 suppressions="
        f"{Path(__file__).resolve().with_name('tsan.supp')}"}
SAMPLE_SECONDS = 5
SEATS_KEPT_SECONDS = 330
MOST_GROWTH = 1.1  # From the second quarter of the run to the last.


class Soak:
    def __init__(self, build, folder):
        self.build, self.folder = Path(build).resolve(), Path(folder)
        self.data = self.folder / "data"
        self.started = []
        self.maker, self.racers = Identity(), None

    def start(self, name, program, *words):
        with open(self.folder / name, "w") as log:
            process = subprocess.Popen(
                [str(word) for word in (self.build / program, *words)],
                stdout=log, stderr=log, env=environment(None, TSAN))
        self.started.append(process)
        return process

    def log(self, name):
        return (self.folder / name).read_text()

    def finish(self, name, process):
        assert process.wait(120) == 0, f"{name}: {self.log(name)[-6000:]}"

    def metric(self, name):
        page = fetch(self.url + "/metrics")
        return float(re.search(rf"^{name} (.+)", page, re.M)[1])

    def admin(self, *words):
        self.finish("admin", self.start("admin", "dragline-server", "admin",
                                        "--data", self.data, *words))

    def publish(self, address):
        """Uploads a level again, over the last upload."""
        maker = Player(address, "Maker", identity=self.maker)
        maker.publish("soaked", maker.own_level())
        maker.request(LEAVE)
        maker.peer.disconnect_later()
        maker.host.service(200)

    def keep_racing(self, address):
        """Two bots win again and again, which puts their times on a board."""
        if self.racers and self.racers.poll() is None:
            return
        if self.racers:
            self.finish("racers", self.racers)
        self.racers = self.start(
            "racers", "dragline-bots", "--join", address, "--until-finish",
            "--level", "drain", "--name", f"r{len(self.started)}_")

    def load(self, address, seconds):
        """Returns the server's resident megabytes, over time."""
        bots = self.start(
            "bots", "dragline-bots", "--join", address, "--bots", 12,
            "--level", "workbench", "--duration", seconds, "--churn", 150,
            "--predict", 0, "--rtt", 60, "--jitter", 20, "--loss", 5,
            "--metrics", self.url, "--report", self.folder / "report.json")
        random_builder = self.start(
            "random_builder", "tests/tools/random_builder", address, seconds)
        # The kitchen has movers, marbles and roaches.
        cooks = self.start(
            "cooks", "dragline-bots", "--join", address, "--bots", 4,
            "--level", "kitchen", "--duration", seconds, "--churn", 200)
        browsers = self.start("browsers", "tests/tools/channel_peers",
                              self.web_port, 4, seconds)
        resident = []
        while bots.poll() is None and not random_builder.poll():
            resident.append(self.metric("process_resident_memory_bytes") / 1e6)
            self.admin("backup" if len(resident) % 60 == 5 else "players")
            if len(resident) > 2:  # The browsers have their seats by now.
                self.keep_racing(address)
            if len(resident) % 3 == 0:
                self.publish(address)
                self.admin("reload")
            time.sleep(SAMPLE_SECONDS)
        self.finish("random_builder", random_builder)
        self.finish("bots", bots)
        self.finish("cooks", cooks)
        self.finish("browsers", browsers)
        self.finish("racers", self.racers)
        assert json.loads(fetch(self.url + "/records/drain"))["records"]
        assert (self.data / "levels/soaked.yaml").exists(), "no upload"
        return resident

    def run(self, seconds, is_plain):
        server = self.start(
            "server", "dragline-server", "--port", 0, "--data", self.data,
            "--http", "127.0.0.1:0", "--max-per-address", 200,
            "--replay-megabytes", 40, "--web", "127.0.0.1:0")
        self.web_port = eventually(lambda: re.search(
            r"link: http://[\d.]+:(\d+)", self.log("server")))[1]
        self.url = eventually(lambda: re.search(
            r"(?<!link: )http://[\d.:]+", self.log("server"))).group()
        address = re.search(r"127\.0\.0\.1:\d+", self.log("server")).group()
        try:
            resident = self.load(address, seconds)
        finally:
            assert server.poll() is None, self.log("server")[-6000:]
        deadline = time.monotonic() + SEATS_KEPT_SECONDS
        while self.metric("dragline_rooms") > 0:
            assert time.monotonic() < deadline, "a room never closed"
            time.sleep(1)
        server.send_signal(signal.SIGTERM)
        self.finish("server", server)

        report = json.loads(self.log("report.json"))
        size = len(resident) // 4
        quarters = [statistics.mean(resident[i * size:(i + 1) * size])
                    for i in range(4)]
        print(f"{self.build}: bots {report['events']}; "
              f"{self.log('random_builder').strip()}; resident MB by quarter: "
              + ", ".join(f"{megabytes:.1f}" for megabytes in quarters))
        assert report["events"]["finish"] >= seconds // 60, "few wins"
        assert not is_plain or quarters[3] < quarters[1] * MOST_GROWTH


def soak(seconds, build, is_plain):
    with tempfile.TemporaryDirectory() as folder:
        one = Soak(build, folder)
        try:
            one.run(seconds, is_plain)
        except AssertionError as error:
            print(f"FAIL {build}: {error}", flush=True)
            return False
        finally:
            for process in one.started:
                process.kill()
    return True


def main():
    seconds, builds = int(sys.argv[1]), sys.argv[2:]
    with concurrent.futures.ThreadPoolExecutor(len(builds)) as pool:
        return not all(list(pool.map(
            lambda build: soak(seconds, build, build == builds[0]), builds)))


if __name__ == "__main__":
    sys.exit(main())
