"""One recorded run gives the same bits on every compiler and processor."""
import platform
import re
import subprocess
import unittest

from harness import BUILD, ROOT, Case

FOLDERS = ["common/base", "common/collide", "common/motion", "common/kinds",
           "common/level", "common/schema", "server/sim", "server/kinds"]
# The one file that needs libyaml is left out, and its callers are dropped.
SOURCES = [path for folder in FOLDERS for path in (ROOT / folder).glob("*.c")
           if path.name != "document.c"]
SOURCES += [ROOT / "tests/tools/replay_run.c",
            ROOT / "tests/support/clutter.c"]
LANGUAGE = re.search(r"^LANGUAGE := (.*)$", (ROOT / "Makefile").read_text(),
                     re.M).group(1).split()
TARGETS = [([], ["gcc", "-O0"]), ([], ["gcc", "-O3", "-march=native"]),
           ([], ["clang", "-O0"]), ([], ["clang", "-O3", "-march=native"])]
if platform.machine() == "x86_64":
    TARGETS.append((["qemu-aarch64"],
                    ["aarch64-linux-gnu-gcc", "-O2", "-static"]))
else:  # Not every compiler knows -march=native there.
    TARGETS = [(runner, compiler[:2]) for runner, compiler in TARGETS]


class Determinism(Case):
    def test_every_build_replays_to_the_same_hashes(self):
        recorded = subprocess.run(
            [BUILD / "tests/tools/record_run", "basement"], check=True,
            capture_output=True)
        hashes = {}
        for runner, compiler in TARGETS:
            program = self.folder / "replay"
            self.call(*compiler, *LANGUAGE, f"-I{ROOT}", "-ffunction-sections",
                      "-Wl,--gc-sections", *SOURCES, "-lm", "-o", program)
            hashes[" ".join(compiler)] = subprocess.run(
                [*runner, program], input=recorded.stdout, check=True,
                capture_output=True, timeout=300).stdout
        self.assertEqual(len(set(hashes.values())), 1, hashes)
        self.assertEqual(hashes["gcc -O0"].split()[0], recorded.stderr.strip())


if __name__ == "__main__":
    unittest.main()
