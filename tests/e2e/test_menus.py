"""From the title screen to a game that a friend joins, by keys alone."""
import socket
import time
import unittest

from desktop import DesktopCase, Screen

QUERY = b"\xff\xffDRAGL?".ljust(1172, b"\0")


def free_port():
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def ask(port, query):
    with socket.socket(type=socket.SOCK_DGRAM) as asker:
        asker.settimeout(0.5)
        asker.sendto(query, ("127.0.0.1", port))
        try:
            return asker.recv(2000)
        except TimeoutError:
            return b""


class Menus(DesktopCase):
    def test_one_hosts_and_another_finds_the_game_and_joins(self):
        port = free_port()
        host, friend = Screen(self), Screen(self)
        host.open_game("--name", "Ada", env={"DRAGLINE_PORT": str(port)})
        host.press("Down", "Down", "Return")
        time.sleep(2)
        host.press("Return")
        deadline = time.monotonic() + 90
        while b"Ada" not in ask(port, QUERY):
            self.assertLess(time.monotonic(), deadline)
        self.assertEqual(ask(port, QUERY[:20]), b"")
        observer = self.observe(f"127.0.0.1:{port}")

        friend.open_game(env={"DRAGLINE_LAN": f"127.0.0.1:{port}"})
        friend.press("Down", "Down", "Down", "Return")
        friend.type("Bo")  # It asks for a name first.
        friend.press("Return")
        time.sleep(6)
        friend.press("Up", "Return")  # Round to the last row: Ada's room.
        observer.until_json("seats", lambda s: s["seats"][1]["status"] == 1)
        self.assertTrue(observer.until_json("waiting")["waiting"])
        time.sleep(4)
        for screen in host, friend:
            screen.press("Return")
        observer.until_json("waiting", lambda s: not s["waiting"])
        time.sleep(2)
        friend.xdotool("keydown", "space")
        observer.until_json("seats", lambda s: s["seats"][1]["pos"][1] > 2)


if __name__ == "__main__":
    unittest.main()
