"""A guest's game is killed in a real window, and gets its seat back."""
import re
import time
import unittest

from desktop import DesktopCase, Screen
from hosting import HostingCase, eventually


class Rejoin(DesktopCase, HostingCase):
    def setUp(self):
        super().setUp()
        self.host()
        Screen(self).open_game("--join", self.address, env=self.home("other"))
        self.room = self.server.until_text(r"room (\w+):.*joined").group(1)

    def home(self, name):
        return {"XDG_DATA_HOME": str(self.folder / name)}

    def seat_files(self):
        return list(self.folder.glob("guest/dragline/seats/*.yaml"))

    def join_and_crash(self, *command):
        guest = Screen(self).open_game(*command, env=self.home("guest"))
        eventually(self.seat_files)
        self.server.until_text("joined")
        guest.popen.kill()
        guest.stop()

    def assert_is_back(self):
        line = self.server.until_text(
            r".*(joined|came back|refused).*").group()
        self.assertRegex(line, f"room {self.room}:.*back")

    def test_the_same_command_gets_the_same_seat(self):
        command = "--join", f"Come to <dragline://{self.address}/{self.room}>."
        self.join_and_crash(*command)
        self.assertEqual(self.seat_files()[0].stat().st_mode & 0o077, 0)
        guest = Screen(self).open_game(*command, env=self.home("guest"))
        self.assert_is_back()
        time.sleep(2)
        self.assertEqual(guest.stop(), 0)
        self.assertEqual(self.seat_files(), [])

    def test_the_title_screen_offers_to_rejoin(self):
        self.join_and_crash("--join", self.address)
        screen = Screen(self)
        screen.open_game(env=self.home("guest"))
        screen.press("Return")
        self.assert_is_back()

    def test_a_seat_that_is_gone_does_not_stop_the_join(self):
        self.join_and_crash("--join", self.address)
        seat = self.seat_files()[0]
        text, count = re.subn("token:.*", "token: '1'", seat.read_text())
        self.assertEqual(count, 1)
        seat.write_text(text)
        Screen(self).open_game("--join", self.address, env=self.home("guest"))
        self.server.until_text("joined")


if __name__ == "__main__":
    unittest.main()
