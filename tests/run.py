"""Runs the tests, several at a time, and prints the output of those that fail.

Usage: run.py BUILD_DIR SANITIZED_BUILD_DIR   run every test, on one of them
       run.py --twice BUILD_DIR SANITIZED     run most tests on both
       run.py --match PATTERN BUILD_DIR       run the tests that match
       run.py --targets PATTERN BUILD_DIR     print the make targets they need

PATTERN is part of the name of a test or of a test file, in either case.
"""
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT_SECONDS = 900
# The tests whose file names begin like this run on the plain build only.
ONCE = ("test_architecture", "test_compatibility", "test_determinism",
        "test_demo", "test_docs", "test_install", "test_runner")
# These take too long under the sanitizers, so only --twice runs them there.
SLOW = ("test_basement", "test_building", "test_camera", "test_chain",
        "test_creative", "test_drain", "test_durability", "test_lag",
        "test_levels", "test_limits", "test_menus", "test_partner",
        "test_prediction", "test_presence", "test_publishing", "test_rejoin",
        "test_rescue", "test_shortcuts", "test_steady_rope", "test_teaching",
        "test_walkthrough", "test_window")
PROGRAMS = ("dragline", "dragline-server", "dragline-bots")
# What a script needs beyond the programs and tests/tools, by a word in it.
EXTRA_TARGETS = {"PROMTOOL": "{build}/promtool",
                 'BUILD / "determinism"': "test-extras",
                 "built_releases": "releases"}

# Test files, each with the names of the tests to run. No names means all.
Selection = dict[Path, list[str]]


class Job(NamedTuple):
    name: str
    command: list[str]
    build: str


class Counts(NamedTuple):
    passed: int = 0
    skipped: int = 0
    failed: int = 0  # Jobs, since a crash leaves no count of tests.


def select(pattern: str) -> Selection:
    pattern = pattern.lower()
    paths = [*ROOT.glob("tests/e2e/test_*.py"),
             *ROOT.glob("tests/unit/test_*.c"),
             *ROOT.glob("tests/scenario/test_*.c"),
             *ROOT.glob("tests/compatibility/test_*.c")]
    selection: Selection = {}
    for path in sorted(paths):
        names = re.findall(r"(?m)^(?:TEST\(\s*| +def (?=test_))(\w+)",
                           path.read_text())
        if pattern in path.name.lower():
            selection[path] = []
        elif matching := [name for name in names if pattern in name.lower()]:
            selection[path] = matching
    return selection


def program_of(source: Path, build: str) -> str:
    return f"{build}/{source.relative_to(ROOT).with_suffix('')}"


def make_targets(selection: Selection, build: str) -> list[str]:
    targets = set()
    for path in selection:
        if path.suffix == ".c":
            targets.add(program_of(path, build))
            continue
        targets.update(f"{build}/{program}" for program in PROGRAMS)
        targets.update(program_of(tool, build)
                       for tool in ROOT.glob("tests/tools/*.c"))
        targets.update(target.format(build=build)
                       for word, target in EXTRA_TARGETS.items()
                       if word in path.read_text())
    return sorted(targets)


def builds_for(path: Path, builds: list[str], twice: bool) -> list[str]:
    if path.stem.startswith(ONCE):
        return builds[:1]
    if twice:
        return builds
    return builds[:1] if path.stem in SLOW else builds[-1:]


def script_jobs(selection: Selection, builds: list[str],
                twice: bool) -> list[Job]:
    return [Job(f"{path.stem} ({build})",
                [sys.executable, "-B", str(path), "-v",
                 *(f"-k*.{name}" for name in names)], build)
            for path, names in selection.items() if path.suffix == ".py"
            for build in builds_for(path, builds, twice)]


def program_jobs(selection: Selection, builds: list[str],
                 twice: bool) -> list[Job]:
    jobs = []
    sources = [path for path in selection if path.suffix == ".c"]
    for path in sorted(sources, key=lambda path: path.stem not in SLOW):
        for build in builds_for(path, builds, twice):
            names = selection[path]
            command = ["nice", "-n", "19", program_of(path, build)]
            # cmocka takes one filter, so each named test is a job of its own.
            jobs += ([Job(f"{path.stem}: {name} ({build})", [*command, name],
                          build) for name in names]
                     or [Job(f"{path.stem} ({build})", command, build)])
    return jobs


def count_tests(output: str) -> Counts:
    """Reads the summary that cmocka or unittest prints after a success."""
    if found := re.findall(r"(?m)^Ran (\d+) tests? in .*\n\nOK(.*)", output):
        ran, remarks = found[-1]
        skipped = sum(map(int, re.findall(r"skipped=(\d+)", remarks)))
        # A skip in setUpClass is in the second figure but not in the first.
        return Counts(max(0, int(ran) - skipped), skipped)
    ran = re.findall(r"(\d+) test\(s\) run", output)
    passed = re.findall(r"\[  PASSED  \] (\d+) test", output)
    if ran and passed:
        return Counts(int(passed[-1]), int(ran[-1]) - int(passed[-1]))
    return Counts()


def skipped_tests(output: str) -> list[str]:
    """Names each skipped test, with the reason if it gave one."""
    by_cmocka = re.findall(r"(?m)^\[  SKIPPED \] (\w+)$", output)
    by_unittest = re.findall(
        r"(?m)^ *(\w+) \(.*(?:\n[^(\n]*)? \.\.\. skipped ['\"](.*).$", output)
    return [*dict.fromkeys(by_cmocka),
            *(f"{name}: {reason}" for name, reason in by_unittest)]


def run(job: Job) -> Counts:
    start = time.monotonic()
    environment = dict(os.environ, DRAGLINE_BUILD=os.path.abspath(job.build))
    try:
        result = subprocess.run(
            job.command, env=environment, timeout=TIMEOUT_SECONDS, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        output, ok = result.stdout, result.returncode == 0
    except subprocess.TimeoutExpired:
        output, ok = "timed out\n", False
    took = f"{time.monotonic() - start:.1f} s"

    counts = count_tests(output)
    if not ok or counts == Counts():
        print(f"{output}FAIL {job.name}: {took}", flush=True)
        return Counts(failed=1)
    skipped = f", {counts.skipped} skipped" if counts.skipped else ""
    lines = [f"{'ok  ' if counts.passed else 'skip'} {job.name}: "
             f"{counts.passed} passed{skipped}, {took}",
             *(f"       skipped {test}" for test in skipped_tests(output))]
    print("\n".join(lines), flush=True)
    return counts


def run_all(selection: Selection, builds: list[str],
            twice: bool = False) -> int:
    # The real programs mostly wait for the real clock. The rest run on made-up
    # time, so they take whatever processor time is left.
    cores = max(2, min(os.cpu_count() or 2, 8))
    with ThreadPoolExecutor(cores + 1) as waiting, \
            ThreadPoolExecutor(cores) as computing:
        scripts = waiting.map(run, script_jobs(selection, builds, twice))
        programs = computing.map(run, program_jobs(selection, builds, twice))
        results = [*scripts, *programs]
    total = Counts(*(sum(column) for column in zip(*results)))
    print(f"{total.passed} passed, {total.skipped} skipped, "
          f"{total.failed} failed")
    return 1 if total.failed else 0


def main(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        return run_all(select(""), words)
    if words[:1] == ["--twice"]:
        return run_all(select(""), words[1:], twice=True)
    if len(words) != 3 or words[0] not in ("--match", "--targets"):
        print(__doc__, end="", file=sys.stderr)
        return 2
    mode, pattern, build = words
    selection = select(pattern)
    if not selection:
        print(f"No test and no test file has '{pattern}' in its name.",
              file=sys.stderr)
        return 2
    if mode == "--match":
        return run_all(selection, [build])
    print(*make_targets(selection, build))
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
