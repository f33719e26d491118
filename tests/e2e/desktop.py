"""Real windows under Xvfb, for the tests that press real keys."""
import os
import time

from harness import BUILD, GAME, Case


class Screen:
    """A display of its own, so that each game has the keyboard."""

    def __init__(self, case):
        self.case = case
        xvfb = case.start("Xvfb", "-displayfd", 1, "-nolisten", "tcp",
                          "-noreset", "-screen", 0, "960x600x24")
        self.env = {"DISPLAY": ":" + xvfb.until_text(r"\d+").group()}

    def xdotool(self, *words):
        return self.case.call("xdotool", *words, env=self.env).stdout

    def open_game(self, *options, env=None, inside=(), size=(480, 270)):
        self.size = size
        game = self.case.start(
            *inside, GAME, "--size", "%dx%d" % size, "--quality", "low",
            *options, env={**self.env, **(env or {})})
        self.window = self.xdotool("search", "--sync", "--onlyvisible",
                                   "--name", "Dragline").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)
        return game

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        time.sleep(2)  # Text input starts with the next frame.
        self.xdotool("type", text)

    def point(self, x, y):
        """From -1 to 1 across the window, and up it."""
        self.xdotool("mousemove", "--window", self.window,
                     round((x + 1) / 2 * self.size[0]),
                     round((1 - y) / 2 * self.size[1]))

    def photograph(self, name):
        """Only if PICTURES names a folder. That needs python3-pil."""
        if "PICTURES" not in os.environ:
            return
        from PIL import ImageGrab
        time.sleep(1)
        whole = ImageGrab.grab(xdisplay=self.env["DISPLAY"])
        whole.crop(whole.getbbox()).save(
            f"{os.environ['PICTURES']}/{name}.png", optimize=True)


class DesktopCase(Case):
    def observe(self, address):
        observer = self.start(BUILD / "tests/tools/observer", address, 300)
        observer.until_json("seats")
        return observer
