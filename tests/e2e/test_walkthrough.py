"""Builds the level of docs/building.md with a real mouse and real keys."""
import math
import os
import re
import time
import unittest

from desktop import DesktopCase, Screen
from harness import SERVER
from hosting import eventually

# A builder's first view of a new level.
EYE = 0, 12, -12
PITCH = math.radians(-30)
FIELD_OF_VIEW = math.radians(60)
SIZE = (960, 540) if "PICTURES" in os.environ else (640, 360)
WINNING_TAPE = "format: 1\nteam: [spider, spider]\nrows:\n" + "".join(
    f"- {{tick: {tick}, seat: {seat}, {row}}}\n" for tick, row in (
        (0, "move: [-0.55, 0.83]"), (110, "move: [0, 0]"),
        (340, "move: [0.9, 0.4]"), (445, "move: [0.9, 0.4], hold: [jump]"),
        (462, "move: [0, 0]"), (700, "move: [-1, 0], hold: [jump]"),
        (752, "move: [0, 1]")) for seat in (0, 1))


def on_screen(place):
    x, y, z = (a - b for a, b in zip(place, EYE))
    ahead = z * math.cos(PITCH) + y * math.sin(PITCH)
    up = y * math.cos(PITCH) - z * math.sin(PITCH)
    reach = ahead * math.tan(FIELD_OF_VIEW / 2)
    return -x / (reach * SIZE[0] / SIZE[1]), up / reach


def handle_length(place):
    return 0.17 * math.dist(place, EYE)


class Walkthrough(DesktopCase):
    def press(self, *keys):
        for key in keys:
            self.screen.press(key)
            time.sleep(0.3)

    def mouse(self, place, *words):
        self.screen.point(*on_screen(place))
        time.sleep(0.4)
        self.screen.xdotool(*words)
        time.sleep(0.4)

    def click(self, place, button=1):
        self.mouse(place, "click", button)

    def drag(self, start, end, picture=None):
        self.mouse(start, "mousedown", 1)
        self.screen.point(*on_screen(end))
        if picture:
            self.screen.photograph(picture)
        self.mouse(end, "mouseup", 1)

    def pull_face(self, centre, half, axis, distance, picture=None):
        knob = max(half, handle_length(centre) / 2)
        self.drag(*([c + a * reach for c, a in zip(centre, axis)]
                    for reach in (knob, knob + distance)), picture)

    def place(self, slot, place):
        self.press(slot)
        self.click(place)
        self.press("q")

    def expect(self, pattern):
        """Waits until the autosave shows it, and then the window too."""
        path = self.levels / "autosave.yaml"
        try:
            eventually(lambda: path.exists()
                       and re.search(pattern, path.read_text()), 20)
        except AssertionError:
            self.screen.photograph("failure")
            self.fail(f"no {pattern} in\n{path.read_text()}")
        time.sleep(0.5)

    def test_a_lift_a_plate_a_gate_a_line_and_a_finish(self):
        self.levels = self.folder / "dragline/levels"
        self.screen = Screen(self)
        self.screen.open_game(
            "--name", "Ada", size=SIZE,
            env={"XDG_DATA_HOME": str(self.folder)})
        time.sleep(3)
        self.press("Up", "Up", "Up", "Up", "Return", "Return")
        time.sleep(3)

        # The ledge.
        self.press("u", "Tab", "Tab")
        self.screen.photograph("building-palette")
        self.press("Escape")
        self.place("1", (0, 0, 18))
        self.expect(r"box, at: \[0, 0.5, 18\]")
        self.click((0, 0.6, 17.5))
        self.pull_face((0, 0.5, 18), 0.5, (0, 1, 0), 4)
        self.expect(r"size: \[1, 5, 1\]")
        self.pull_face((0, 2.5, 18), 0.5, (1, 0, 0), 2.5)
        self.pull_face((1.25, 2.5, 18), 1.75, (-1, 0, 0), 2.5,
                       "building-handles")
        self.expect(r"size: \[6, 5, 1\]")
        self.press("e", "Return")
        self.screen.type("6, 5, 10")
        self.press("Return", "Escape", "q")
        self.expect(r"at: \[0, 2.5, 18\], size: \[6, 5, 10\]")

        # The lift, the finish and the gate.
        self.place("9", (0, 5, 21))
        self.place("5", (0, 5, 17))
        self.place("3", (5, 0, 14))
        self.expect(r"mover, at: \[5, 0.2\d*, 14\]")

        # The plate, and its wire.
        self.place("4", (-6, 0, 9))
        self.click((-6, 0.2, 9))
        reach = 0.6 * handle_length((-6, 0.1, 9))
        self.drag((-6 + reach, 0.1 + reach * math.cos(PITCH),
                   9 - reach * math.sin(PITCH)), (0, 7.5, 17), "building-wire")
        self.press("Return", "q")
        self.expect(r"gate, .* on: wire-1")

        # A line of dialogue.
        self.place("7", (0, 0, 5))
        self.click((0, 2, 5), button=3)
        self.press("Return")
        self.screen.type("That plate must do something.")
        self.press("Escape", "q")
        self.expect("say: talk-1")

        self.press("m")
        self.screen.type("lift")
        self.press("Return", "Escape", "h")
        self.screen.point(*on_screen((-2, 3, 13)))
        self.screen.photograph("building-guides")
        saved = self.levels / "lift.yaml"
        eventually(saved.exists)
        self.call(SERVER, "check", "--strict", saved)
        self.assertIn("must do something",
                      (self.levels / "lift.dialogue.yaml").read_text())

        # It can be won: by the plate, up the lift, and through the gate.
        trace = self.call(SERVER, "simulate", saved, "--ticks", 1100,
                          "--inputs", self.write("win.yaml", WINNING_TAPE))
        self.assertTrue('"finish"' in trace.stdout, saved.read_text())


if __name__ == "__main__":
    unittest.main()
