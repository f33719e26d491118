"""One recorded run gives the same bits on every compiler and processor."""
import platform
import subprocess
import unittest

from harness import BUILD, Case

RUNNERS = {"gcc-O0": [], "gcc-O3": [], "clang-O0": [], "clang-O3": []}
if platform.machine() == "x86_64":
    RUNNERS["aarch64-linux-gnu-gcc-O2"] = ["qemu-aarch64"]


class Determinism(Case):
    def test_every_build_replays_to_the_same_hashes(self):
        recorded = subprocess.run(
            [BUILD / "tests/tools/record_run", "basement"], check=True,
            capture_output=True)
        hashes = {
            name: subprocess.run(
                [*runner, BUILD / "determinism" / name], input=recorded.stdout,
                check=True, capture_output=True, timeout=300).stdout
            for name, runner in RUNNERS.items()}
        self.assertEqual(len(set(hashes.values())), 1, hashes)
        self.assertEqual(hashes["gcc-O0"].split()[0], recorded.stderr.strip())


if __name__ == "__main__":
    unittest.main()
