"""The parts of the docs that can be checked against the programs."""
import re
import unittest

from harness import BOTS, GAME, ROOT, SERVER, Case

PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


class Docs(Case):
    def test_the_level_reference_is_what_the_tables_say(self):
        self.assertEqual((ROOT / "docs/level-reference.md").read_text(),
                         self.call(SERVER, "reference").stdout)

    def test_the_protocols_tags_are_what_the_tables_say(self):
        page = (ROOT / "docs/protocol.md").read_text()
        self.assertEqual(page.split("prints the rest of this page.\n")[1],
                         self.call(SERVER, "reference", "--protocol").stdout)

    def test_links_lead_somewhere(self):
        targets = [page.parent / target for page in PAGES for target
                   in re.findall(r"\]\(([^)#]+)", page.read_text())]
        self.assertGreater(len(targets), 50)
        self.assertEqual([path for path in targets if not path.exists()], [])

    def test_every_flag_exists(self):
        commands = [[SERVER], [SERVER, "simulate"], [SERVER, "generate"],
                    [SERVER, "shortcuts"], [SERVER, "check"], [BOTS],
                    [BOTS, "compare"], [SERVER, "reference"],
                    [SERVER, "admin"], [GAME]]
        helps = "".join(self.call(*c, "--help").stdout for c in commands)
        flags = set()
        for page in PAGES:
            text = re.sub(r"(?m)^kubectl .*", "", page.read_text())
            for flag in re.findall(r"(?<![-|\w])--[a-z][-a-z]+", text):
                self.assertIn(flag + " ", helps, page.name)
                flags.add(flag)
        self.assertGreater(len(flags), 50)

    def test_every_limit_names_a_test_that_exists(self):
        tests = set()
        for path in ROOT.glob("tests/*/test_*"):
            tests.update(f"{path.stem[5:]}: {name}" for name in re.findall(
                r"(?:TEST\(\s*|def test_)(\w+)", path.read_text()))
        rows = re.findall(r"(?m)^\|.*", (ROOT / "docs/limits.md").read_text())
        self.assertGreater(len(rows), 2)
        for row in rows[2:]:
            if re.fullmatch(r"\| \*\*.*\*\* \| \| \|", row):  # A heading.
                continue
            named = re.findall(r"`([^`]+)`", row.split("|")[3])
            self.assertTrue(named, row)
            self.assertEqual(set(named) - tests, set())


if __name__ == "__main__":
    unittest.main()
