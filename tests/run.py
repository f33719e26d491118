"""Runs every test, several at a time, and prints only what failed.

Usage: run.py BUILD_DIR SANITIZED_BUILD_DIR
"""
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT_SECONDS = 900
# These do not depend on how the programs were built.
ONCE = {"test_architecture", "test_determinism", "test_demo", "test_docs",
        "test_install"}


def script_jobs(builds):
    for path in sorted(ROOT.glob("tests/e2e/test_*.py")):
        for build in builds[:1] if path.stem in ONCE else builds:
            yield f"{path.stem} ({build})", [sys.executable, "-B", path], build


def program_jobs(builds):
    for build in reversed(builds):
        for path in sorted(ROOT.glob("tests/[su]*/test_*.c")):
            program = Path(build) / path.relative_to(ROOT).with_suffix("")
            if path.parent.name != "support":
                command = ["nice", "-n", "19", program]
                yield f"{path.stem} ({build})", command, build


def run(job):
    name, command, build = job
    start = time.monotonic()
    environment = dict(os.environ, DRAGLINE_BUILD=os.path.abspath(build))
    try:
        result = subprocess.run(
            command, env=environment, timeout=TIMEOUT_SECONDS, text=True,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
        output, ok = result.stdout, result.returncode == 0
    except subprocess.TimeoutExpired:
        output, ok = "timed out\n", False
    ran = re.search(r"(\d+) test\(s\) run|Ran (\d+) test", output)
    count = int(ran.group(1) or ran.group(2)) if ran else 0
    ok = ok and count > 0
    seconds = time.monotonic() - start
    print(f"{'' if ok else output}{'ok  ' if ok else 'FAIL'} {name}: "
          f"{count} tests, {seconds:.1f} s", flush=True)
    return count if ok else 0, not ok


def main():
    # The real programs mostly wait for the real clock. The rest run on made-up
    # time, so they take whatever processor time is left.
    cores = max(2, min(os.cpu_count() or 2, 8))
    with ThreadPoolExecutor(cores + 1) as waiting, \
            ThreadPoolExecutor(cores) as computing:
        scripts = waiting.map(run, script_jobs(sys.argv[1:]))
        programs = computing.map(run, program_jobs(sys.argv[1:]))
        results = [*scripts, *programs]
    passed, failed = (sum(column) for column in zip(*results))
    print(f"{passed} passed, {failed} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
