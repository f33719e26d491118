"""The parts of the docs that can be checked against the programs."""
import re
import unittest

from harness import BOTS, GAME, ROOT, SERVER, Case

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


class Docs(Case):
    def test_the_level_reference_is_what_the_tables_say(self):
        self.assertEqual((ROOT / "docs/level-reference.md").read_text(),
                         self.call(SERVER, "reference").stdout)

    def test_links_lead_somewhere(self):
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), target)

    def test_every_flag_exists(self):
        commands = [[SERVER], [SERVER, "simulate"], [SERVER, "generate"],
                    [BOTS], [GAME]]
        helps = "".join(self.call(*c, "--help").stdout for c in commands)
        for page in PAGES:
            text = re.sub(r"(?m)^kubectl .*", "", page.read_text())
            for flag in re.findall(r"(?<![-|\w])--[a-z][-a-z]+", text):
                self.assertIn(flag + " ", helps, page.name)


if __name__ == "__main__":
    unittest.main()
