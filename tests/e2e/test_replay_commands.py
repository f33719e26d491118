"""Recording, verifying and watching, with the real programs."""
import unittest

from harness import BOTS, GAME, SERVER, Case

SMALL = ["--size", "160x90", "--quality", "low", "--screenshot"]


class Replays(Case):
    def test_a_local_game_and_its_damaged_copies(self):
        self.call(BOTS, "--local", "--duration", 60, "--rtt", 150, "--loss", 5,
                  "--record", "run.replay")
        said = self.call(SERVER, "verify", "run.replay").stdout
        self.assertRegex(said, "ok: workbench, .* the start; finished in")
        self.call(GAME, "--replay", "run.replay", *SMALL, "whole.png",
                  "--at-tick", 430)

        whole = (self.folder / "run.replay").read_bytes()
        half = len(whole) // 2
        (self.folder / "cut.replay").write_bytes(whole[:half])
        self.refused(1, "cut short at tick", SERVER, "verify", "cut.replay")
        self.refused(0, "was cut short", GAME, "--replay", "cut.replay",
                     *SMALL, "cut.png", "--at-tick", 430)
        for picture in ("whole.png", "cut.png"):
            self.assertGreater((self.folder / picture).stat().st_size, 15000)
        self.refused(2, "was cut short at tick", GAME, "--replay",
                     "cut.replay", *SMALL, "late.png", "--at-tick", 2000)

        changed = whole[:half] + bytes([whole[half] ^ 1]) + whole[half + 1:]
        for why, content in [("changed or damaged", changed),
                             ("not a Dragline replay", b"format: 1\n"),
                             ("not a Dragline replay", b""),
                             ("not a Dragline", whole.replace(b"\r", b""))]:
            (self.folder / "bad.replay").write_bytes(content)
            self.refused(2, why, SERVER, "verify", "bad.replay")
            self.refused(2, why, GAME, "--replay", "bad.replay")

    def test_a_server_and_its_player_both_record_an_online_game(self):
        server, address = self.start_server("--data", self.folder / "data")
        self.call(BOTS, "--join", address, "--duration", 3, "--loss", 5,
                  "--record", "own.replay")
        self.assertEqual(server.stop(), 0)
        recorded = list(self.folder.glob("data/replays/*-workbench.replay"))
        self.assertEqual(len(recorded), 1)
        for replay in ("own.replay", recorded[0]):
            self.assertIn("ok: workbench",
                          self.call(SERVER, "verify", replay).stdout)


if __name__ == "__main__":
    unittest.main()
