"""`make demo`: a real server, two bots, and a client that takes pictures."""
import json
import unittest

from harness import BUILD, ROOT, Case


class Demo(Case):
    def test_bots_finish_and_the_pictures_show_each_move(self):
        self.call(ROOT / "tests/e2e/demo.sh", BUILD, self.folder,
                  "--size", "160x90", "--quality", "low")
        report = json.loads((self.folder / "report.json").read_text())
        events = report["events"]
        self.assertEqual(events["finish"], 1)
        self.assertGreaterEqual(events["launch"], 1)
        pictures = {path.stem for path in self.folder.glob("*.png")}
        self.assertLessEqual({"wipeout", "finish"}, pictures)

    def test_every_highlight_comes_in_a_run(self):
        # Here time is made up, so a busy machine cannot miss a short moment.
        self.call(BUILD / "dragline", "--local", "--autoplay", "--size",
                  "160x90", "--highlights", self.folder)
        self.assertEqual(
            {path.stem for path in self.folder.glob("*.png")},
            {"start", "web", "launch", "swing", "blade", "wipeout", "finish"})


if __name__ == "__main__":
    unittest.main()
