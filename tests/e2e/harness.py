"""Starts the real programs for a test, on loopback only, and stops them."""
import importlib.util
import json
import os
import queue
import re
import subprocess
import sys
import tempfile
import threading
import time
import unittest
from pathlib import Path

SYSTEM_PYTHON = "/usr/bin/python3"  # The one that peer.py's modules are for.
if (not importlib.util.find_spec("enet") and sys.executable != SYSTEM_PYTHON
        and os.path.exists(SYSTEM_PYTHON)):
    os.execv(SYSTEM_PYTHON, [SYSTEM_PYTHON, "-B", *sys.argv])

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("DRAGLINE_BUILD", ROOT / "build"))
SERVER = BUILD / "dragline-server"
BOTS = BUILD / "dragline-bots"
GAME = BUILD / "dragline"
PROMTOOL = (BUILD.parent if BUILD.name == "asan" else BUILD) / "promtool"
PATIENCE_SECONDS = 90
HOME = tempfile.TemporaryDirectory()  # Never the real user's folders.


def environment(program, extra=None):
    hidden = ("DRAGLINE_", "DISPLAY", "WAYLAND_DISPLAY", "SDL_", "AGONES_")
    env = {k: v for k, v in os.environ.items() if not k.startswith(hidden)}
    env.update(MESA_GL_VERSION_OVERRIDE="3.3", SDL_AUDIODRIVER="dummy",
               MESA_GLSL_VERSION_OVERRIDE="330", DRAGLINE_BIND="127.0.0.1")
    env.update(XDG_CONFIG_HOME=f"{HOME.name}/config",
               XDG_DATA_HOME=f"{HOME.name}/data", DRAGLINE_LAN="")
    # Graphics drivers and D-Bus keep memory until the very end.
    if program in (GAME, BUILD / "tests/tools/key_names"):
        env["ASAN_OPTIONS"] = "detect_leaks=0"
    return {**env, **(extra or {})}


class Process:
    """A running program whose lines can be waited for."""

    def __init__(self, command, env=None):
        self.popen = subprocess.Popen(
            [str(word) for word in command], stdout=subprocess.PIPE,
            env=environment(command[0], env), text=True)
        self.lines = queue.Queue()
        self.history = []  # Every line, whether or not it was waited for.
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        for line in self.popen.stdout:
            self.history.append(line)
            self.lines.put(line)
        self.lines.put(None)

    def until(self, test):
        deadline = time.monotonic() + PATIENCE_SECONDS
        last = None
        while time.monotonic() < deadline:
            line = self.lines.get(timeout=PATIENCE_SECONDS)
            if line is None:
                break
            last = line
            if found := test(line):
                return found
        raise AssertionError(f"waited in vain; the last line was {last}")

    def until_text(self, pattern):
        return self.until(lambda line: re.search(pattern, line))

    def until_json(self, key, test=lambda value: True):
        def matches(line):
            value = json.loads(line)
            return value if key in value and test(value) else None
        return self.until(matches)

    def rest(self):
        """The lines not yet read, once the program has ended."""
        return "".join(iter(
            lambda: self.lines.get(timeout=PATIENCE_SECONDS), None))

    def stop(self):
        self.popen.terminate()
        try:
            return self.popen.wait(20)
        finally:
            self.popen.kill()
            self.reader.join(5)
            self.popen.stdout.close()


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, name, text):
        path = self.folder / name
        path.write_text(text)
        return path

    def call(self, *command, status=0, env=None):
        result = subprocess.run(
            [str(word) for word in command], capture_output=True, text=True,
            env=environment(command[0], env), timeout=240, cwd=self.folder)
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def refused(self, status, why, *command, env=None):
        lines = self.call(*command, status=status, env=env).stderr.splitlines()
        self.assertEqual(len(lines), 1, lines)
        self.assertIn(why, lines[0])

    def start(self, *command, env=None):
        process = Process(command, env)
        self.addCleanup(process.stop)
        return process

    def start_server(self, *options, env=None):
        server = self.start(SERVER, "--port", 0, *options, env=env)
        return server, server.until_text(r"127\.0\.0\.1:\d+").group()
