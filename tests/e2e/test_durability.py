"""What was reported saved stays saved, and a bad disk stops no game."""
import random
import re
import resource
import subprocess
import time
import unittest

from harness import BUILD, SERVER
from hosting import BEST_TICKS, CHECKPOINT_PLACES, FORWARD, HostingCase
from peer import LEAVE, SAVE, Closed

RUN_TICKS = 90  # A little longer than the track takes.
OWN_MOUNTS = "unshare", "--map-root-user", "--mount"


def can_mount():
    probe = *OWN_MOUNTS, "mount", "-t", "tmpfs", "none", "/tmp"
    return subprocess.run(probe, capture_output=True).returncode == 0


class Kills(HostingCase):
    kills = 4

    def play_and_kill(self, number, chance):
        """Each kill falls at random within its own share of the run."""
        player = self.join(level=f"track_{number}", creative=1)
        player.move = FORWARD
        ticks = (number + chance.random()) / self.kills * RUN_TICKS
        before_saving = chance.uniform(max(0, ticks - 20), ticks)
        player.play_for(before_saving)
        player.request(SAVE, f"built_{number}")
        player.play_for(ticks - before_saving - 2)
        time.sleep(chance.uniform(0, 1 / 30))
        self.server.popen.kill()
        return player, self.server.rest()

    def test_kills_lose_nothing_that_was_reported_saved(self):
        chance = random.Random(1)
        bests, levels, checkpoints = {}, set(), 0
        for number in range(self.kills):
            self.add_track(f"track_{number}")
        self.host()
        for number in range(self.kills):
            player, log = self.play_and_kill(number, chance)
            self.server.stop()
            reached = re.findall(r"saved checkpoint (\d+) of track_(\d+)", log)
            places = [CHECKPOINT_PLACES[int(index)]
                      for index, track in reached if int(track) == number]
            bests.update(re.findall(r"best time of (\w+): (\d+) ticks", log))
            levels.update(re.findall(r"saved the level (\w+)", log))
            checkpoints += len(places)

            self.host()
            back = self.come_back(player) if places else self.join()
            self.assertGreater(back.position[2], max(places, default=0) - 0.7)
            cards = back.list_levels()
            self.assertLessEqual(levels, set(cards))
            for level, ticks in bests.items():
                self.assertEqual(cards[level][BEST_TICKS], int(ticks))
            back.request(LEAVE)
        self.server.stop()
        self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])
        self.assertTrue(checkpoints or levels)
        print(f"{self.kills} kills lost none of {checkpoints} checkpoints, "
              f"{len(bests)} best times and {len(levels)} levels")


class KillsWhileBuilding(HostingCase):
    """Each builder goes on from what the last one's kill left."""
    kills = 3

    def kill_many(self, what, build_and_kill):
        """`build_and_kill` returns the entity count that it began with, and
        the time at which each later count was accepted."""
        chance = random.Random(2)
        accepted, killed_at, oldest_lost, edits = {}, 0, 0, 0
        for number in range(self.kills + 1):
            seconds = chance.uniform(0.1, 3) if number else 2.5
            found, newly_accepted = build_and_kill(seconds)
            oldest_lost = max([oldest_lost] + [
                killed_at - when for count, when in accepted.items()
                if count > found])
            accepted, killed_at = newly_accepted, self.killed_at
            edits += len(accepted)
        self.assertLess(oldest_lost, 2)
        print(f"{self.kills} kills of {what} during {edits} edits: the oldest "
              f"edit that was lost was {oldest_lost:.2f} s old")

    def test_kills_of_a_server(self):
        self.builder = None

        def build_and_kill(seconds):
            self.host()
            self.builder = builder = (self.come_back(self.builder)
                                      if self.builder
                                      else self.join(creative=1))
            found, accepted = builder.entity_count, {}
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                builder.add_box()
                accepted[builder.entity_count] = time.monotonic()
                builder.play_for(2)
            self.server.popen.kill()
            self.killed_at = time.monotonic()
            self.server.stop()
            return found, accepted

        self.kill_many("a server", build_and_kill)
        self.assertEqual(self.query("PRAGMA integrity_check"), [("ok",)])

    def test_kills_of_the_game(self):
        def build_and_kill(seconds):
            game = self.start(BUILD / "tests/tools/local_builder", self.folder,
                              env={"TMPDIR": str(self.folder)})
            found, accepted = int(game.until_text(r"\d+").group()), {}
            end = time.monotonic() + seconds
            while time.monotonic() < end:
                count = int(game.until_text(r"\d+").group())
                accepted.setdefault(count, time.monotonic())
            time.sleep(seconds % 0.01)
            game.popen.kill()
            self.killed_at = time.monotonic()
            game.stop()
            return found, accepted

        self.kill_many("the game", build_and_kill)
        files = list((self.folder / "dragline").rglob("*.yaml"))
        self.assertGreater(len(files), 2)
        for path in files:
            self.call(SERVER, "check", path)


class BadDisks(HostingCase):
    def assert_play_goes_on(self, why):
        builder = self.join(creative=1)
        builder.request(SAVE, "mine")
        self.run_to(builder, 6.5)
        builder.play_until(lambda: builder.answers)
        self.assertIn(why, builder.answers[0])
        return builder

    def test_saving_resumes_when_the_disk_does(self):
        self.host()
        pid, limit = self.server.popen.pid, resource.RLIMIT_FSIZE
        before = resource.prlimit(pid, limit, (0, resource.RLIM_INFINITY))
        self.assert_play_goes_on("File too large")
        self.server.until_text("cannot save; play goes on")
        self.assertIn("saving: fails", self.admin("status"))
        resource.prlimit(pid, limit, before)
        self.server.until_text("saving works again")
        self.server.until_text("saved the best time of track")
        self.assertIn("saving: works", self.admin("status"))

    def assert_serves_on(self, mounting, database_says, system_says):
        track = self.write("track.yaml",
                           (self.data / "levels/track.yaml").read_text())
        self.server = self.start(
            *OWN_MOUNTS, "sh", "-c", f'{mounting} && exec "$@"', self.data,
            SERVER, "--port", 0, "--data", self.data, "--level", track)
        log = []
        self.address = self.server.until(lambda line: log.append(line) or (
            re.search(r"127\.0\.0\.1:\d+", line))).group()
        builder = self.assert_play_goes_on(system_says)
        self.assertEqual(self.server.stop(), 1)
        with self.assertRaises(Closed):
            builder.play_until(lambda: False)
        self.assertIn("could not save", builder.answers[-1])
        log = "".join(log) + self.server.rest()
        self.assertRegex(log, f"cannot save; play goes on.*{database_says}")
        self.assertIn("could not be saved", log)
        self.assertNotRegex(log, "saved (the|checkpoint)")

    @unittest.skipUnless(can_mount(), "it needs user namespaces")
    def test_a_full_disk(self):
        self.assert_serves_on(
            'mount -t tmpfs -o size=64k none "$0" && '
            'head -c 65536 /dev/zero >"$0/filler"',
            "disk is full", "No space left")

    @unittest.skipUnless(can_mount(), "it needs user namespaces")
    def test_a_read_only_disk(self):
        self.host()
        self.server.stop()
        self.assert_serves_on('mount --bind -o ro "$0" "$0"',
                              "readonly", "Read-only file system")

    def test_files_that_it_cannot_use_stop_the_start_and_are_kept(self):
        self.host()
        self.server.stop()
        start = SERVER, "--port", 0, "--data", self.data
        self.query("PRAGMA user_version = 99")
        self.refused(2, "its schema is version 99", *start)
        for name, why in (("dragline.sqlite", "not a database"),
                          ("server.key", "server.key is not a key")):
            (self.data / name).write_text("damaged " * 100)
            self.refused(2, why, *start)
            self.assertEqual((self.data / name).read_text(), "damaged " * 100)


if __name__ == "__main__":
    unittest.main()
