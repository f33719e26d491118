"""What a level of 49,000 entities costs a server and its other rooms.

Each figure is measured for the newest release too. A target that today's
server misses is marked, but does not change the exit status.
"""
import os
import statistics
import threading
import time
import unittest
from pathlib import Path

from releases import TODAY, ReleaseCase  # It must come first.
from peer import BOX, EDIT, RELIABLE, ROOT_AT, SNAPSHOT, Player

ENTITIES = 49000
EDITED_ROOMS = 3
JOINERS = 60
LEVELS = 256


def large_level():
    boxes = "".join(
        f"- {{kind: box, at: [{i % 220 * 3 + 6}, 1, {i // 220 * 3 + 6}]}}\n"
        for i in range(ENTITIES - 1))
    return ("min_players: 1\nseats: [{at: [0, 0.5, 0]}, {at: [1, 0.5, 0]}]\n"
            "entities:\n- {kind: box, at: [0, -0.5, 0], size: [10, 1, 10]}\n"
            + boxes)


def resident_megabytes(process):
    pages = Path(f"/proc/{process.popen.pid}/statm").read_text().split()[1]
    return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1e6


def timed_edit(player, number):
    """Milliseconds from sending an edit until it comes back."""
    player.play_for(20)
    began = time.monotonic()
    at = [-20.0 - 2 * number, 5.0, 0.0]
    player.send(RELIABLE, [EDIT, [[0, 1, BOX, {ROOT_AT: at}, {}]], []])
    player.next_message(EDIT)
    return 1000 * (time.monotonic() - began)


class Repeating(threading.Thread):
    """Calls a function again and again, until the `with` block ends."""

    def __init__(self, step):
        super().__init__()
        self.step, self.results, self.is_over = step, [], False

    def run(self):
        while not self.is_over:
            self.results.append(self.step(len(self.results)))

    def __enter__(self):
        self.start()
        return self.results

    def __exit__(self, *_):
        self.is_over = True
        self.join()


class LargeLevels(ReleaseCase):
    def host(self, programs, count):
        data = self.new_folder()
        (data / "levels").mkdir()
        (data / "levels/large0.yaml").write_text(large_level())
        for number in range(1, count):
            os.link(data / "levels/large0.yaml",
                    data / f"levels/large{number}.yaml")
        began = time.monotonic()
        server = self.start(
            "taskset", "-c", min(os.sched_getaffinity(0)), programs.server,
            "--port", 0, "--data", data, "--max-per-address", 2 * JOINERS)
        address = server.until_text(r"127\.0\.0\.1:\d+").group()
        return server, address, data, time.monotonic() - began

    def tell(self, what, figures, target):
        missed = ", MISSED" if figures[TODAY] > target else ""
        print(f"  {what}: " + ", ".join(
            f"{programs.name} {figure:.3g}"
            for programs, figure in figures.items())
            + f" (target {target}{missed})", flush=True)

    def both(self):
        return [*self.built_releases()[-1:], TODAY]

    def test_edits(self):
        own, memory, others = {}, {}, {}
        for programs in self.both():
            server, address, _, _ = self.host(programs, 1)
            small = Player(address, "Small", creative=1)
            usual_ms = statistics.median(
                timed_edit(small, i) for i in range(9))
            small.peer.disconnect_now()

            def build():
                builder = Player(address, "Large", "large0", creative=1)
                return builder, [timed_edit(builder, i) for i in range(3)]
            build()
            before = resident_megabytes(server)
            rooms = [build() for _ in range(EDITED_ROOMS)]
            memory[programs] = ((resident_megabytes(server) - before)
                                / EDITED_ROOMS)
            own[programs] = statistics.median(
                ms for _, times in rooms for ms in times) - usual_ms

            with Repeating(lambda i: timed_edit(rooms[-1][0], 3 + i)):
                small = Player(address, "Small", creative=1)
                others[programs] = max(
                    timed_edit(small, i) for i in range(15)) - usual_ms
            server.stop()
        self.tell("ms that an edit takes, beyond a small level's", own, 20)
        self.tell("MB for each edited room", memory, 15)
        self.tell("ms, at worst, that it adds to a small room's edit",
                  others, 34)

    def test_joins(self):
        gaps = {}
        for programs in self.both():
            server, address, data, _ = self.host(programs, 1)
            bystander = Player(address, "Bystander")
            bots = self.start(
                "nice", "taskset", "-c", max(os.sched_getaffinity(0)),
                TODAY.bots, "--join", address, "--bots", JOINERS, "--wander",
                "--level", data / "levels/large0.yaml", "--predict", 0,
                "--duration", 15)
            times = []
            while bots.popen.poll() is None:
                bystander.next_message(SNAPSHOT)
                times.append(time.monotonic())
            gaps[programs] = 1000 * max(
                b - a for a, b in zip(times, times[1:]))
            print(f"  {programs.name}:",
                  bots.until_text(r"\d+ of \d+ bots joined").group())
            server.stop()
        self.tell(f"ms, at worst, between another room's snapshots while "
                  f"{JOINERS} join", gaps, 70)

    def test_start(self):
        # The release reads every level as it starts, so it gets only a few.
        for programs in self.both():
            count = LEVELS if programs is TODAY else 8
            server, _, _, seconds = self.host(programs, count)
            time.sleep(3)
            print(f"  {programs.name} starts with {count} such levels in "
                  f"{seconds:.2f} s and {resident_megabytes(server):.0f} MB")
            server.stop()


if __name__ == "__main__":
    unittest.main(verbosity=0)
