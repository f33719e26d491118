"""The shortcut finder, on the first release's levels, which had shortcuts."""
import json
import re
import unittest

from harness import SERVER
from releases import RELEASES, ReleaseCase

KNOWN = [("gauntlet", "ride1", "run2"), ("basement", "books", "furnace"),
         ("drain", "step", "culvert"), ("drain", "sponges", "main")]


class Shortcuts(ReleaseCase):
    def search(self, level, start, status):
        return self.call(SERVER, "shortcuts", level, "--from", start,
                         "--players", 2, "--ticks", 200000,
                         status=status).stdout

    def test_it_finds_the_known_ones_as_tapes_that_replay(self):
        self.built_releases()
        for name, start, end in KNOWN:
            level = RELEASES[0].assets / "levels" / f"{name}.yaml"
            tape = self.search(level, start, status=1)
            ticks = re.search(rf"From {start} to {end}, in (\d+)", tape)[1]
            trace = self.call(SERVER, "simulate", level, "--ticks", ticks,
                              "--inputs", self.write("found.tape", tape))
            last = json.loads(trace.stdout.splitlines()[-1])
            self.assertIn({"type": "checkpoint", "entity": end},
                          last["events"])

    def test_the_same_search_finds_none_of_them_today(self):
        for name, start, _ in KNOWN:
            self.assertIn("no shortcut", self.search(name, start, status=0))

    def test_a_stroll_is_no_shortcut(self):
        level = ("seats: [{at: [0, 0.4, 0]}]\nentities:\n"
                 "- {kind: box, at: [0, -1, 0], size: [40, 2, 40]}\n"
                 "- {kind: finish, at: [0, 2, 9], stroll: %s}\n")
        self.search(self.write("a.yaml", level % "false"), "start", status=1)
        self.search(self.write("b.yaml", level % "true"), "start", status=0)

    def test_a_finish_comes_last_wherever_it_is_in_the_file(self):
        level = self.write(
            "a.yaml", "seats: [{at: [0, 0.4, 0]}]\nentities:\n"
            "- {kind: box, at: [0, -1, 0], size: [40, 2, 40]}\n"
            "- {kind: finish, at: [0, 2, 16]}\n"
            "- {kind: checkpoint, id: mid, at: [0, 2, 8], stroll: true}\n")
        self.assertIn("From mid to finish", self.search(level, "mid", 1))

    def test_bad_input_is_refused(self):
        self.refused(2, "has no checkpoint 'lod'", SERVER, "shortcuts",
                     "workbench", "--from", "lod")
        for head, why in [("from: lod", "no checkpoint 'lod'"),
                          ("team: [ant]", "species 'ant'")]:
            tape = self.write("bad.tape", f"format: 1\n{head}\nrows: []\n")
            self.refused(2, why, SERVER, "simulate", "workbench", "--ticks",
                         1, "--inputs", tape)


if __name__ == "__main__":
    unittest.main()
