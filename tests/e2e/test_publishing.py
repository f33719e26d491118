"""In real windows: one player publishes a level, and another plays it."""
import shutil
import time
import unittest

from desktop import Screen
from harness import ROOT
from hosting import TRACK, HostingCase

LEVEL = "name: Gem Run\n" + TRACK + """
  - {kind: model, name: gem, at: [2, 1, 3]}
"""
ALL_LEVELS = ["Up"] * 5 + ["Return"]  # From the top of the lobby.


class Publishing(HostingCase):
    def open_lobby(self, name, invite):
        home = {f"XDG_{what}_HOME": str(self.folder / name)
                for what in ("DATA", "CONFIG")}
        screen = Screen(self)
        screen.open_game("--name", name, invite, env=home, size=(640, 360))
        self.server.until_text(f'joined.*"{name}"')
        time.sleep(3)
        return screen

    def press(self, screen, *keys):
        for key in keys:
            screen.press(key)
            time.sleep(1.5 if key == "Return" else 0.1)

    def test_a_level_with_a_model_is_published_found_played_and_updated(self):
        own = self.folder / "Ada/dragline"
        shutil.copytree(ROOT / "tests/models", own / "models")
        (own / "models/textured.glb").rename(own / "models/gem.glb")
        (own / "levels").mkdir()
        (own / "levels/gems.yaml").write_text(LEVEL)
        self.add_track("solo")
        self.host("--name", "The Attic", "--motd", "Be kind.",
                  "--level", "solo")
        invite = f"dragline://{self.address}/"

        ada = self.open_lobby("Ada", invite)
        ada.photograph("lobby")
        self.press(ada, *ALL_LEVELS, "Up", "Up", "Return", "Return")
        self.server.until_text("Published as gems")
        ada.photograph("published")
        self.assertTrue((self.data / "levels/gems.models").exists())
        self.assertFalse(list(self.data.rglob("*.glb")))

        bo = self.open_lobby("Bo", invite)
        self.press(bo, *ALL_LEVELS)
        bo.type("ada")
        bo.photograph("search")
        self.press(bo, "Down", "Return", "Return", "Return")
        bo.photograph("shared-model")
        bo.xdotool("keydown", "w")
        self.server.until_text("ranked 1 on gems")
        bo.xdotool("keyup", "w")
        time.sleep(3)
        self.press(bo, "Up", "Up", "Return")
        bo.photograph("board")

        (own / "levels/gems.yaml").write_text(LEVEL.replace("400", "300"))
        self.press(ada, "Return")
        self.server.until_text("Published as gems")
        record, = self.admin_json("records", "gems")["records"]
        self.assertEqual((record["players"], record["current"]), ("Bo", False))


if __name__ == "__main__":
    unittest.main()
