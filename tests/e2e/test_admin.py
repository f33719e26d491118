"""Running a server: the admin's commands, stopping and draining."""
import socket
import stat
import unittest

from harness import SERVER
from hosting import BEST_TICKS, NEIGHBOUR, HostingCase
from peer import Closed


class Admin(HostingCase):
    def admin_refuses(self, status, why, *words):
        self.refused(status, why, SERVER, "admin", "--data", self.data, *words)

    def test_it_lists_and_speaks_and_kicks(self):
        self.host()
        one = self.join("Robert'); DROP TABLE members")
        twins = self.join("Twin"), self.join("Twin")
        self.assertIn("players: 3 of 256", self.admin("status"))
        self.assertRegex(self.admin("rooms"),
                         rf"{one.welcome[1]} +1/1 +private +playing +track")
        self.assertRegex(self.admin("players"),
                         rf"\n1 +127.0.0.1 +{one.welcome[1]} .*Robert'\); ")

        self.admin("say", "--", "back in", "-5", "%s minutes")
        one.play_until(lambda: one.answers)
        self.assertEqual(one.answers, ["back in -5 %s minutes"])

        self.assertIn("Twin (2)\n", self.admin("players"))
        self.assertEqual(self.admin("kick", 2), "kicked Twin\n")
        self.assert_thrown_out(twins[0], "admin has removed you")
        with self.assertRaisesRegex(Closed, "no longer kept"):
            self.come_back(twins[0])
        twins[1].play_for(10)

    def test_status_and_bans_give_names_in_their_text(self):
        self.host("--name", "The Attic")
        self.join("Pest", source=NEIGHBOUR)
        self.assertRegex(self.admin("status"),
                         "name: The Attic\n(.*\n)*private: no\n")
        self.admin_refuses(1, "a range such as", "ban", "203.0.113.0/33")
        self.admin("ban", "Pest", "--reason", "spam")
        self.assertEqual(self.admin("bans"),
                         f'{NEIGHBOUR}  "Pest"  because: spam\n')

    def test_the_log_says_who_may_join(self):
        for options, line in ((["--password", ""], "the password is empty"),
                              (["--password", "x"], "need the password"),
                              (["--private"], "only the allow list")):
            self.host(*options)
            self.server.until_text(line)
            self.server.stop()

    def test_a_key_that_an_editor_saved_is_the_same_key(self):
        self.host()
        invite = self.server.until_text("#.*").group()
        self.server.stop()
        key = self.data / "server.key"
        key.write_bytes(b"\xef\xbb\xbf" + key.read_bytes().strip() + b"\r\n")
        self.host()
        self.assertEqual(self.server.until_text("#.*").group(), invite)

    def test_a_command_in_the_wrong_place_gets_the_right_form(self):
        self.refused(2, "dragline-server admin status", SERVER, "status")
        self.refused(2, "'admin' must come first", SERVER, "--data", "x",
                     "admin", "status")

    def test_bad_commands_are_refused(self):
        self.admin_refuses(1, "no server is running", "status")
        self.refused(1, "no server is running", SERVER, "health",
                     "--data", self.data)
        self.host()
        self.admin_refuses(2, "needs a command")
        self.admin_refuses(2, "did you mean 'status'", "statsu")
        self.admin_refuses(2, "kick needs PLAYER", "kick")
        self.admin_refuses(2, "takes nothing more", "drain", "now")
        self.admin_refuses(2, "one line", "say", "hello\ndrain")
        self.admin_refuses(2, "the limit is 240 bytes", "say", "x" * 241)
        self.admin_refuses(2, "not an IPv4 address", "unban", "Pythia")
        self.admin_refuses(1, "is not banned", "unban", NEIGHBOUR)
        self.admin_refuses(1, "no player has", "ban", "nobody")

        path = self.data / "admin.sock"
        self.assertEqual(stat.S_IMODE(path.stat().st_mode) & 0o077, 0)
        for junk in b"", b"\xff\x00\n", b"x" * 10000, b"backup\n":
            with socket.socket(socket.AF_UNIX) as caller:
                caller.connect(str(path))
                caller.sendall(junk)
        self.assertIn("serving", self.admin("status"))
        self.assertEqual(self.server.stop(), 0)

    def test_a_ban_outlasts_a_restart_until_it_is_lifted(self):
        self.host()
        vandal, friend = self.join("Vandal", source=NEIGHBOUR), self.join()
        self.assertIn(f"banned {NEIGHBOUR}", self.admin("ban", "Vandal"))
        self.assert_thrown_out(vandal, "banned")
        friend.play_for(10)
        self.server.stop()
        self.host()
        self.assertEqual(self.admin("bans"), NEIGHBOUR + "\n")
        self.assert_turned_away("banned", source=NEIGHBOUR)
        self.admin("unban", NEIGHBOUR)
        self.server.stop()
        self.host()
        self.assertTrue(self.join(source=NEIGHBOUR).welcome)

    def test_a_server_starts_from_a_backup(self):
        self.host()
        player = self.join()
        self.run_to(player, 6.5)
        best = int(self.server.until_text(r"best time .* (\d+) ticks")[1])
        copy = self.folder / "copy"
        self.assertEqual(self.admin("backup", "copy"), f"{copy}\n")
        self.admin_refuses(1, "already holds", "backup", "copy")
        self.assertIn(f"{self.data}/backups/2", self.admin("backup"))

        self.data = copy
        self.host()
        back = self.come_back(player)
        self.assertEqual(back.server_key, player.server_key)
        self.assertEqual(back.list_levels()["track"][BEST_TICKS], best)

    def test_sigterm_warns_and_saves(self):
        self.host()
        player = self.join(room_password="silk")
        self.run_to(player, 1.5)
        self.assertEqual(self.server.stop(), 0)
        self.assert_thrown_out(player, "the server is stopping")
        self.assertIn("from your checkpoint", player.answers[0])
        self.assertFalse((self.data / "admin.sock").exists())
        self.assertNotIn(b"silk", (self.data / "dragline.sqlite").read_bytes())

        self.host()
        self.assert_turned_away("needs a password", room=player.welcome[1])
        back = self.come_back(player)
        self.assertEqual(back.welcome[1], player.welcome[1])
        self.assertGreater(back.position[2], 1)

    def test_a_drain_lets_a_run_finish(self):
        self.host()
        player = self.join()
        self.assertIn("rooms still open: 1", self.admin("drain"))
        self.assert_turned_away("takes no new players")
        player = self.come_back(player)
        self.run_to(player, 6.5)
        self.assert_thrown_out(player, "the server is closing")
        self.assertEqual(self.server.popen.wait(60), 0)
        self.assertIn("saved the best time", self.server.rest())

    def test_a_drain_does_not_wait_for_ever(self):
        self.host("--drain-seconds", 1)
        player = self.join()
        self.admin("drain")
        self.assert_thrown_out(player, "the server is stopping")
        self.assertEqual(self.server.popen.wait(60), 0)


if __name__ == "__main__":
    unittest.main()
