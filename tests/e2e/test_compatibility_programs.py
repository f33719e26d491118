"""Today's programs play with the released ones, in both directions.

It needs the released programs, which .tools/build-releases builds.
"""
import json
import unittest

from releases import LEVELS, TODAY, ReleaseCase
from release_files import bot_run

# The basement takes 130 s, and longer where a busy machine makes bots retry.
TIMEOUT_SECONDS = 600


class Programs(ReleaseCase):
    def start_run(self, clients, host, level):
        data = self.new_folder()
        _, address = self.serve(host, data)
        report = data / "report.json"
        bots = self.start(clients.bots, "--join", address, "--level", level,
                          "--until-finish", "--timeout", TIMEOUT_SECONDS,
                          "--report", report)
        return bots, report

    def test_bots_finish_levels_on_the_other_versions_server(self):
        # The runs take real time, so they all start before any is awaited.
        runs = {(clients.name, host.name, level):
                self.start_run(clients, host, level)
                for release in self.built_releases()
                for clients, host, level in [(release, TODAY, "workbench"),
                                             (release, TODAY, "basement"),
                                             (TODAY, release, "workbench")]}
        for (clients, host, level), (bots, report) in runs.items():
            with self.subTest(bots=clients, server=host, level=level):
                self.assertEqual(bots.popen.wait(TIMEOUT_SECONDS + 30), 0)
                figures = json.loads(report.read_text())
                self.assertEqual(
                    [figures[key] for key in ("joined", "finished", "dropped")
                     ], [2, 2, 0])

    def test_a_game_joins_the_other_versions_server(self):
        for release in self.built_releases():
            for player, host in (release, TODAY), (TODAY, release):
                server, address = self.serve(host, self.new_folder())
                picture = self.new_folder() / "joined.png"
                self.call(player.game, "--join", address, "--name", "Ada",
                          "--size", "160x90", "--quality", "low",
                          "--screenshot", picture)
                server.until_text("Ada.* joined workbench")
                # A blank picture is under 3,000 bytes.
                self.assertGreater(picture.stat().st_size, 8000)

    def test_a_released_game_plays_past_crumbs_but_is_too_old_for_movers(self):
        data = self.new_folder()
        (data / "levels").mkdir()
        for name, entity in [("crumbs", "kind: crumb, signal: got"),
                             ("lift", "kind: mover, path: [[0, 3, 0]]")]:
            (data / "levels" / f"{name}.yaml").write_text(
                "seats: [{at: [0, 0.4, 0]}]\nentities:\n"
                "- {kind: box, at: [0, -1, 0], size: [20, 2, 20]}\n"
                f"- {{{entity}, at: [0, 0.5, 0]}}\n")
        _, address = self.serve(TODAY, data)
        for release in self.built_releases():
            join = [release.game, "--join", address, "--name", "Ada",
                    "--size", "160x90", "--quality", "low", "--screenshot",
                    self.new_folder() / "joined.png"]
            self.call(*join, "--level", "crumbs")
            refused = self.call(*join, "--level", "lift", status=1)
            self.assertIn("too old for the level lift", refused.stderr)

    def test_a_released_game_draws_new_looks_and_solid_models(self):
        data = self.new_folder()
        (data / "levels").mkdir()
        (data / "levels/looks.yaml").write_text(
            "environment: {sky: 4080ff, music: garden}\n"
            "seats: [{at: [0, 4.4, 0]}]\nentities:\n"
            "- {kind: model, name: can, at: [0, 0, 0], solid: true}\n"
            "- {kind: box, at: [0, 4, 6], material: rust, color: 10ff20}\n")
        _, address = self.serve(TODAY, data)
        for release in self.built_releases():
            self.call(release.game, "--join", address, "--name", "Ada",
                      "--level", "looks", "--size", "160x90", "--quality",
                      "low", "--screenshot", self.new_folder() / "looks.png")

    def test_the_released_bots_runs_verify_today(self):
        for release in self.built_releases():
            for level in LEVELS:
                replay = bot_run(self, release, level)
                self.assertRegex(
                    self.call(TODAY.server, "verify", replay).stdout,
                    f"ok: {level}, .* the start; finished in")


if __name__ == "__main__":
    unittest.main()
