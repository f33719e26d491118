"""How tests/run.py chooses and counts, shown on a small tree of real tests."""
import shutil
import sys
import unittest

from harness import ROOT, Case

SCRIPT = ("import unittest\n"
          "class Sample(unittest.TestCase):\n"
          "    def test_Apples(self): pass\n"
          "    def test_apples_too(self): pass\n"
          "    @unittest.skip('out of season')\n"
          "    def test_pears(self): pass\n"
          "unittest.main()\n")
PROGRAM = ('#include "tests/support/test.h"\n'
           "TEST(apples_in_c) {}\n"
           "TEST(plums) {}\n"
           "TEST(pears_in_c) { skip(); }\n")


class Runner(Case):
    def setUp(self):
        super().setUp()
        for folder in "tests/e2e", "tests/unit", "tests/tools", "b/tests/unit":
            (self.folder / folder).mkdir(parents=True)
        shutil.copy(ROOT / "tests/run.py", self.folder / "tests")
        self.write("tests/e2e/test_script.py", SCRIPT)
        self.write("tests/unit/test_program.c", PROGRAM)
        self.write("tests/tools/gadget.c", "")
        self.call("cc", f"-I{ROOT}", "tests/unit/test_program.c",
                  ROOT / "tests/support/test_main.c", "-lcmocka", "-lm",
                  "-o", "b/tests/unit/test_program")

    def runner(self, *words, status=0):
        return self.call(sys.executable, "tests/run.py", *words,
                         status=status).stdout

    def test_a_skipped_test_never_counts_as_passed(self):
        said = self.runner("b")
        self.assertIn("\n4 passed, 2 skipped, 0 failed\n", said)
        self.assertIn("skipped test_pears: out of season\n", said)
        self.assertIn("skipped pears_in_c\n", said)

        said = self.runner("--match", "pears", "b")
        self.assertIn("\n0 passed, 2 skipped, 0 failed\n", said)
        self.assertNotRegex(said, "(?m)^ok")

    def test_a_failure_and_a_file_that_runs_nothing_both_fail(self):
        for text in SCRIPT.replace("pass", "self.fail()", 1), "":
            self.write("tests/e2e/test_script.py", text)
            self.assertIn("\n2 passed, 1 skipped, 1 failed\n",
                          self.runner("b", status=1))

    def test_a_pattern_chooses_tests_and_their_targets(self):
        for pattern, counts in [("APPLES", "3 passed, 0 skipped"),
                                ("_too", "1 passed, 0 skipped"),
                                ("Program", "2 passed, 1 skipped")]:
            self.assertIn(f"\n{counts}, 0 failed\n",
                          self.runner("--match", pattern, "b"))
        self.assertEqual(self.runner("--targets", "plums", "b"),
                         "b/tests/unit/test_program\n")
        self.assertEqual(self.runner("--targets", "_too", "b").split(),
                         ["b/dragline", "b/dragline-bots", "b/dragline-server",
                          "b/tests/tools/gadget"])
        for mode in "--match", "--targets":
            self.refused(2, "has 'figs' in its name", sys.executable,
                         "tests/run.py", mode, "figs", "b")


if __name__ == "__main__":
    unittest.main()
