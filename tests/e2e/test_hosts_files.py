"""Files, variables and signals as hosts really have them."""
import os
import shutil
import signal
import subprocess
import unittest

from harness import ROOT, SERVER
from hosting import BEST_TICKS, TRACK, HostingCase, eventually
from peer import SAVE

RELEASED_DATA = ROOT / "tests/compatibility/0.1.0/data"
OWN_NETWORK = "unshare", "--map-root-user", "--net"
# The virtual adapter comes first, and the default route is by the other.
ADAPTERS = """
ip link set lo up
ip link add docker0 type veth peer name eth0
ip link add eth1 type veth peer name eth2
ip address add 172.17.0.1/16 dev docker0
ip address add 192.168.7.5/24 dev eth1
for name in docker0 eth0 eth1 eth2; do ip link set $name up; done
ip route add default via 192.168.7.1
"""


def works(*command):
    return subprocess.run(command, capture_output=True).returncode == 0


class Levels(HostingCase):
    def test_sighup_reads_the_levels_again_and_play_goes_on(self):
        self.host()
        player = self.join()
        self.add_track("later")
        self.server.popen.send_signal(signal.SIGHUP)
        self.server.until_text("read the levels again")
        self.assertIn("later", player.list_levels())
        (self.data / "levels/broken.yaml").write_text("seats: 3")
        self.add_track("latest")
        self.refused(1, "1 file left out; the first: ", SERVER, "admin",
                     "--data", self.data, "reload")
        self.assertIn("latest", player.list_levels())

    def test_other_endings_and_letter_cases_load_or_are_warned_of(self):
        for name in "mine.yml", "Other.YAML", "mine.v2.yaml", "TRACK.yml":
            (self.data / "levels" / name).write_bytes(
                TRACK.replace("\n", "\r\n").encode())
        self.server = self.start(SERVER, "--port", 0, "--data", self.data)
        self.server.until_text("TRACK.yml: track.yaml has the same name")
        self.address = self.server.until_text(r"127\.0\.0\.1:\d+").group()
        self.assertLessEqual({"mine", "other", "mine_v2", "track"},
                             set(self.join(level="mine_v2").list_levels()))

    def test_the_hosts_own_level_wins_in_every_program(self):
        self.add_track("workbench")
        self.host()
        self.assertEqual(self.join(level="workbench").entity_count, 5)
        checked = self.call(SERVER, "check", "workbench",
                            env={"DRAGLINE_DATA": str(self.data)})
        self.assertIn("5 entities", checked.stdout)


class Values(HostingCase):
    def test_a_tilde_is_the_home_folder(self):
        config = self.write("server.yaml", "data: ~/x\r\n")
        self.start_server("--config", config, env={"HOME": str(self.folder)})
        self.assertTrue((self.folder / "x/server.key").exists())

    def test_quotes_and_a_kubernetes_port_are_warned_of(self):
        server = self.start(SERVER, "--data", self.data, "--port", 0,
                            env={"DRAGLINE_PASSWORD": '"silk"'})
        server.until_text("DRAGLINE_PASSWORD has quotes round it")
        server.stop()
        config = self.write("server.yaml", "port: 0")
        server = self.start(SERVER, "--data", self.data, "--config", config,
                            env={"DRAGLINE_PORT": "udp://10.0.0.1:7460"})
        server.until_text("invite: ")
        server.until_text("DRAGLINE_PORT is ignored")

    def test_health_names_a_data_folder_that_cannot_be_written(self):
        folder = "/proc/sys/dragline"  # Not even root can make it.
        self.refused(1, "cannot be made", SERVER, "health", "--data", folder)

    @unittest.skipUnless(works(*OWN_NETWORK, "sh", "-ec", ADAPTERS),
                         "it needs network namespaces")
    def test_the_invite_has_the_address_of_the_default_route(self):
        server = self.start(*OWN_NETWORK, "sh", "-ec", ADAPTERS + 'exec "$@"',
                            "sh", SERVER, "--data", self.data,
                            env={"DRAGLINE_BIND": ""})
        self.assertEqual(server.until_text("dragline://(.*?):").group(1),
                         "192.168.7.5")

    @unittest.skipUnless((ROOT / ".git").exists(), "it needs a repository")
    def test_a_checkout_that_asks_for_crlf_still_gets_lf(self):
        files = "Makefile", "docker/Dockerfile", ".tools/need-packages"
        self.call("git", "-C", ROOT, "-c", "core.autocrlf=true",
                  "checkout-index", f"--prefix={self.folder}/", *files)
        for name in files:
            self.assertNotIn(b"\r", (self.folder / name).read_bytes())


class Backups(HostingCase):
    def test_a_backup_has_best_replays_and_routes(self):
        (self.data / "levels/track.route.yaml").write_text("sections: []")
        self.host()
        self.run_to(self.join(), 6.5)
        self.server.until_text("saved the best time")
        best = eventually(lambda: list(self.data.glob("replays/*/*.replay")))
        self.admin("backup", self.folder / "copy")
        for path in best[0], self.data / "levels/track.route.yaml":
            copy = self.folder / "copy" / path.relative_to(self.data)
            self.assertEqual(copy.read_bytes(), path.read_bytes())

    def test_a_backup_loses_nothing_that_was_in_its_folder(self):
        self.add_track("same")
        levels = self.folder / "copy/levels"
        levels.mkdir(parents=True)
        (levels / "track.yaml").write_text("my draft")
        (levels / "same.yaml").write_text(TRACK)
        self.host()
        self.admin("backup", self.folder / "copy")
        self.assertEqual(
            {path.name: path.read_text() for path in levels.iterdir()},
            {"track.yaml": TRACK, "same.yaml": TRACK,
             "track.yaml.before-backup": "my draft"})

    def test_a_failed_backup_does_not_say_to_delete_a_folder_in_use(self):
        (self.data / "/".join("123456789")).mkdir(parents=True)
        (self.folder / "home/photos").mkdir(parents=True)
        self.host()
        self.refused(1, "is not whole: ", SERVER, "admin", "--data", self.data,
                     "backup", self.folder / "home")

    def test_a_backup_of_folders_that_nest_too_deep_fails(self):
        (self.data / "/".join("123456789")).mkdir(parents=True)
        self.host()
        self.refused(1, "may nest 8 deep", SERVER, "admin", "--data",
                     self.data, "backup", self.folder / "copy")

    def test_a_backup_of_a_database_that_cannot_be_read_fails(self):
        self.host()
        self.run_to(self.join(), 6.5)
        self.server.until_text("saved the best time")
        self.server.stop()
        self.host()
        with open(self.data / "dragline.sqlite", "r+b") as database:
            database.seek(-4096, os.SEEK_END)
            database.write(b"\xff" * 4096)
        self.refused(1, "is not whole", SERVER, "admin", "--data", self.data,
                     "backup", self.folder / "copy")
        self.assertFalse((self.folder / "copy/dragline.sqlite").exists())


class Migration(HostingCase):
    def test_a_released_database_keeps_its_rows_and_gains_edits(self):
        shutil.copytree(RELEASED_DATA, self.data, dirs_exist_ok=True)
        self.assertEqual(self.query("PRAGMA user_version"), [(1,)])
        tables = self.query(
            "SELECT name FROM sqlite_master WHERE type = 'table'")
        before = {name: self.query(f"SELECT * FROM {name}")
                  for name, in tables}
        self.assertTrue(any(before.values()))
        self.host()
        self.server.stop()
        self.assertEqual(self.query("PRAGMA user_version"), [(3,)])
        for name, rows in before.items():
            after = self.query(f"SELECT * FROM {name}")
            self.assertEqual(len(after), len(rows), name)

        self.host()
        builder = self.join(creative=1)
        self.assertTrue(any(BEST_TICKS in card
                            for card in builder.list_levels().values()))
        builder.add_box()
        builder.request(SAVE, "mine")
        builder.play_until(lambda: builder.answers)
        self.server.stop()
        self.host()
        back = self.come_back(builder)
        self.assertEqual(back.entity_count, builder.entity_count)
        back.request(SAVE, "mine")  # It is still this room's to save over.
        back.play_until(lambda: back.answers)
        self.assertIn("Saved", back.answers[0])


if __name__ == "__main__":
    unittest.main()
