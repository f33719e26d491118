"""Real windows under Xvfb, for the tests that press real keys."""
import time

from harness import BUILD, GAME, Case


class Screen:
    """A display of its own, so that each game has the keyboard."""

    def __init__(self, case):
        self.case = case
        xvfb = case.start("Xvfb", "-displayfd", 1, "-nolisten", "tcp",
                          "-noreset", "-screen", 0, "800x600x24")
        self.env = {"DISPLAY": ":" + xvfb.until_text(r"\d+").group()}

    def xdotool(self, *words):
        return self.case.call("xdotool", *words, env=self.env).stdout

    def open_game(self, *options, env=None, inside=()):
        game = self.case.start(
            *inside, GAME, "--size", "480x270", "--quality", "low", *options,
            env={**self.env, **(env or {})})
        self.window = self.xdotool("search", "--sync", "--onlyvisible",
                                   "--name", "Dragline").split()[0]
        self.xdotool("windowfocus", "--sync", self.window)
        return game

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        time.sleep(2)  # Text input starts with the next frame.
        self.xdotool("type", text)


class DesktopCase(Case):
    def observe(self, address):
        observer = self.start(BUILD / "tests/tools/observer", address, 300)
        observer.until_json("seats")
        return observer
