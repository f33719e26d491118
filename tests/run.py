"""Runs every test, two or more at a time, and prints only what failed.

Usage: run.py BUILD_DIR SANITIZED_BUILD_DIR
"""
import concurrent.futures
import os
import re
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT_SECONDS = 900
# These do not depend on how the programs were built.
ONCE = {"test_architecture", "test_determinism", "test_demo", "test_docs",
        "test_install"}


def jobs(builds):
    for path in sorted(ROOT.glob("tests/e2e/test_*.py")):
        for build in builds[:1] if path.stem in ONCE else builds:
            yield f"{path.stem} ({build})", [sys.executable, "-B", path], build
    for build in reversed(builds):
        for path in sorted(ROOT.glob("tests/[su]*/test_*.c")):
            program = Path(build) / path.relative_to(ROOT).with_suffix("")
            if path.parent.name != "support":
                yield f"{path.stem} ({build})", [program], build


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
    workers = max(2, min(os.cpu_count() or 2, 8))
    with concurrent.futures.ThreadPoolExecutor(workers) as pool:
        results = list(pool.map(run, jobs(sys.argv[1:])))
    passed, failed = (sum(column) for column in zip(*results))
    print(f"{passed} passed, {failed} failed")
    return failed > 0


if __name__ == "__main__":
    sys.exit(main())
