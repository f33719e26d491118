"""The real game in a real window under Xvfb, with real key presses."""
import array
import unittest

from desktop import DesktopCase, Screen
from harness import BUILD


class Window(DesktopCase):
    def setUp(self):
        super().setUp()
        self.screen = Screen(self)

    def join(self, *options, env=None):
        server, address = self.start_server()
        game = self.screen.open_game("--join", address, *options, env=env)
        server.until_text("joined")
        return server, game, self.observe(address)

    def hold_until(self, key, observer, seat, test):
        self.screen.xdotool("keydown", key)
        observer.until_json("seats", lambda s: test(s["seats"][seat]))
        self.screen.xdotool("keyup", key)

    def check_keys_move_the_character(self, *options, env):
        server, game, observer = self.join(*options, env=env)
        self.hold_until("w", observer, 0, lambda seat: seat["pos"][2] > 2)
        self.hold_until("space", observer, 0, lambda seat: seat["pos"][1] > 1)
        self.hold_until("d", observer, 0, lambda seat: seat["pos"][0] < 0)
        self.hold_until("e", observer, 0, lambda seat: seat["shot"] > 0)
        self.assertEqual(game.stop(), 0)
        server.until_text("left")

    def test_keys_move_the_character_with_prediction_and_are_heard(self):
        sound = self.folder / "sound.raw"
        self.write("settings.yaml", "music: 0")
        (self.folder / "dragline").symlink_to(self.folder)
        self.check_keys_move_the_character(env={
            "SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": str(sound),
            "XDG_CONFIG_HOME": str(self.folder)})
        self.assertGreater(max(array.array("f", sound.read_bytes())), 0.1)

    def test_keys_move_it_without_prediction_or_a_sound_device(self):
        self.check_keys_move_the_character(
            "--no-predict", env={"SDL_AUDIODRIVER": "none-at-all"})

    def test_two_on_one_keyboard_with_chat_and_the_checkpoint(self):
        _, _, observer = self.join("--players", 2)
        self.hold_until("Return", observer, 1, lambda seat: seat["pos"][1] > 2)
        self.screen.press("BackSpace")
        observer.until_json("restores", lambda s: s["restores"] == 1)
        self.screen.press("Tab")
        self.hold_until("space", observer, 1, lambda seat: seat["pos"][1] > 2)
        self.screen.press("t")
        self.screen.type("hi there")
        self.screen.press("Return")
        self.assertEqual(observer.until_json("notice")["text"], "hi there")

    def test_on_azerty_keys_keep_their_places_and_show_their_own_names(self):
        self.call("setxkbmap", "fr", env=self.screen.env)
        names = self.call(BUILD / "tests/tools/key_names", env=self.screen.env)
        self.assertEqual(names.stdout, "ZQSD\n")
        _, _, observer = self.join()
        key_above_s = "25"
        self.hold_until(key_above_s, observer, 0, lambda s: s["pos"][2] > 2)


if __name__ == "__main__":
    unittest.main()
