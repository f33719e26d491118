"""Building with real keys in a real window, on a real server."""
import json
import time
import unittest

from desktop import DesktopCase, Screen
from harness import BUILD, SERVER


class Creative(DesktopCase):
    def expect(self, observer, periods):
        observer.until_json("periods", lambda s: s["periods"] == periods)
        time.sleep(1)  # The builder's own window draws slowly.

    def test_a_blade_is_placed_changed_mined_placed_again_and_saved(self):
        data = self.folder / "data"
        server, address = self.start_server("--data", data)
        screen = Screen(self)
        builder = screen.open_game("--join", address, "--creative")
        server.until_text("joined")
        observer = self.observe(address)
        room = observer.until_json("room")["room"]
        time.sleep(3)

        screen.press("6")
        time.sleep(1)
        screen.press("Return")
        self.expect(observer, [2])
        screen.press("q", "n", "e")
        time.sleep(1)
        screen.press("Down", "Return")
        screen.type("3.5")
        screen.press("Return", "Escape")
        self.expect(observer, [3.5])
        screen.press("x")
        self.expect(observer, [])
        screen.press("Return")
        self.expect(observer, [3.5])

        sender = self.call(BUILD / "tests/tools/request_sender", address, room)
        self.assertIn("only a builder", sender.stdout)
        screen.press("m")
        screen.type("trap room")
        screen.press("Return")
        saved = data / "levels/trap_room.yaml"
        observer.until_json("periods", lambda _: saved.exists())
        self.assertEqual(server.stop(), 0)

        builder.stop()
        server, address = self.start_server("--data", data)
        screen.open_game("--join", address, "--level", "trap_room")
        server.until_text("joined trap_room")
        observer = self.observe(address)
        self.expect(observer, [3.5])

    def test_a_generated_level_is_won_by_its_solution(self):
        order = "generate", "--blades", 10, "--ways", 2, "--seed", 7
        tape = self.folder / "tape.yaml"
        text = self.call(SERVER, *order, "--solution", tape).stdout
        self.assertEqual(text, self.call(SERVER, *order).stdout)
        trace = self.call(SERVER, "simulate", self.write("run.yaml", text),
                          "--ticks", 380, "--inputs", tape).stdout
        events = [event["type"] for line in trace.splitlines()
                  for event in json.loads(line)["events"]]
        self.assertEqual(events[0], "finish")
        self.refused(1, "found no run", SERVER, "generate", "--blades", 1,
                     "--ways", 4)
        self.refused(2, "from 1 to 24", SERVER, "generate", "--blades", 0)


if __name__ == "__main__":
    unittest.main()
