"""A frame's cost at low quality, against the newest release's in the same run.

Each draws its own basement. They take turns, and the result is the median of
the rounds' ratios. The exit status is 1 if today's is slower by more than the
noise.
"""
import re
import statistics
import unittest

from harness import BUILD, ROOT
from releases import ReleaseCase

ROUNDS = 3
NOISE = 1.03


class FrameCost(ReleaseCase):
    def median_ms(self, program, assets):
        printed = self.call(program, "low",
                            env={"DRAGLINE_ASSETS": str(assets)}).stdout
        return float(re.search(r"median ([\d.]+)", printed).group(1))

    def test_low_quality_is_no_slower_than_the_release(self):
        release = self.built_releases()[-1]
        ratios = []
        for _ in range(ROUNDS):
            old = self.median_ms(release.game.parent / "frame_time",
                                 release.assets)
            new = self.median_ms(BUILD / "tests/bench/frame_time",
                                 ROOT / "assets")
            print(f"A frame at low quality: {new} ms; {release.name}, {old}")
            ratios.append(new / old)
        self.assertLess(statistics.median(ratios), NOISE)


if __name__ == "__main__":
    unittest.main()
