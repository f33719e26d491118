"""The real game in a real window under Xvfb, with real key presses."""
import time
import unittest

from harness import BUILD, GAME, Case


class Window(Case):
    def setUp(self):
        super().setUp()
        xvfb = self.start("Xvfb", "-displayfd", 1, "-nolisten", "tcp",
                          "-screen", 0, "640x360x24")
        self.display = {"DISPLAY": ":" + xvfb.until_text(r"\d+").group()}

    def xdotool(self, *words):
        return self.call("xdotool", *words, env=self.display).stdout

    def open_game(self, *options):
        game = self.start(GAME, "--size", "480x270", "--quality", "low",
                          *options, env=self.display)
        window = self.xdotool("search", "--sync", "--onlyvisible", "--name",
                              "Dragline").split()[0]
        self.xdotool("windowfocus", "--sync", window)
        return game

    def join(self, *options):
        server, address = self.start_server()
        game = self.open_game("--join", address, *options)
        server.until_text("joined")
        observer = self.start(BUILD / "tests/tools/observer", address, 300)
        observer.until_json("seats")
        return server, game, observer

    def hold_until(self, key, observer, seat, test):
        self.xdotool("keydown", key)
        observer.until_json("seats", lambda s: test(s["seats"][seat]))
        self.xdotool("keyup", key)

    def check_keys_move_the_character(self, *options):
        server, game, observer = self.join(*options)
        self.hold_until("w", observer, 0, lambda seat: seat["pos"][2] > 2)
        self.hold_until("space", observer, 0, lambda seat: seat["pos"][1] > 1)
        self.hold_until("d", observer, 0, lambda seat: seat["pos"][0] < 0)
        self.hold_until("e", observer, 0, lambda seat: seat["shot"] > 0)
        self.assertEqual(game.stop(), 0)
        server.until_text("left")

    def test_keys_move_the_character_with_prediction(self):
        self.check_keys_move_the_character()

    def test_keys_move_the_character_without_prediction(self):
        self.check_keys_move_the_character("--no-predict")

    def test_two_on_one_keyboard_with_chat_and_the_checkpoint(self):
        _, _, observer = self.join("--players", 2)
        self.hold_until("Return", observer, 1, lambda seat: seat["pos"][1] > 2)
        self.xdotool("key", "BackSpace")
        observer.until_json("restores", lambda s: s["restores"] == 1)
        self.xdotool("key", "Tab")
        self.hold_until("space", observer, 1, lambda seat: seat["pos"][1] > 2)
        self.xdotool("key", "t")
        time.sleep(2)  # Text input starts with the next frame.
        self.xdotool("type", "hi there")
        self.xdotool("key", "Return")
        self.assertEqual(observer.until_json("notice")["text"], "hi there")


if __name__ == "__main__":
    unittest.main()
