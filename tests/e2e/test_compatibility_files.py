"""Whatever was stored with a release opens whole, and plays out the same.

It needs no released program, only the files that were recorded from one.
test_templates_and_models.c looks inside the templates and models.
"""
import difflib
import unittest

from harness import ROOT, SERVER
import release_files
from releases import RELEASES, TODAY, ReleaseCase


class Files(ReleaseCase):
    def assert_reads_as_released(self, reader):
        prefix = reader.__name__.removeprefix("read_") + " "
        for release in RELEASES:
            released = [line for line in (release.files / "contents.txt")
                        .read_text().splitlines() if line.startswith(prefix)]
            self.assertTrue(released)
            today = release_files.list_contents(reader, self, TODAY,
                                                release.files)
            if not set(released) <= set(today):
                self.fail("\n".join(difflib.unified_diff(
                    released, today, release.name, "today", n=0, lineterm="")))

    def test_released_levels_are_won_by_their_routes(self):
        self.assert_reads_as_released(release_files.read_routes)

    def test_a_released_level_and_its_dialogue(self):
        self.assert_reads_as_released(release_files.read_levels)

    def test_released_tapes(self):
        self.assert_reads_as_released(release_files.read_tapes)

    def test_released_replays(self):
        self.assert_reads_as_released(release_files.read_replays)

    def test_a_released_data_folder(self):
        self.assert_reads_as_released(release_files.read_data_folder)

    def test_a_released_server_config(self):
        self.assert_reads_as_released(release_files.read_server_config)

    def test_released_settings(self):
        self.assert_reads_as_released(release_files.read_settings)

    def test_released_known_servers(self):
        self.assert_reads_as_released(release_files.read_known_servers)

    def test_every_other_stored_replay_verifies(self):
        replays = list(ROOT.glob("tests/replays/*.replay"))
        self.assertTrue(replays)
        for replay in replays:
            self.assertRegex(self.call(SERVER, "verify", replay).stdout,
                             r"^ok: \w+, [1-9]\d* ticks")


if __name__ == "__main__":
    unittest.main()
