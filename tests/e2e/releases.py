"""The releases, their programs and stored files, and today's programs."""
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import BUILD, ROOT, Case, environment

STORE = ROOT / "tests/compatibility"
LEVELS = "workbench", "basement", "drain", "gauntlet"


class Programs:
    """The game, the server and the bots of one version."""

    def __init__(self, name, folder):
        self.name = name
        self.game = folder / "dragline"
        self.server = folder / "dragline-server"
        self.bots = folder / "dragline-bots"


class Release(Programs):
    def __init__(self, version):
        built = BUILD / "releases" / version
        super().__init__(version, built / "build")
        self.is_built = (built / "commit").exists()
        self.assets = built / "assets"
        self.files = STORE / version


TODAY = Programs("today", BUILD)
RELEASES = [Release(version) for version in re.findall(
    r"(?m)^([^#\s]+) ", (STORE / "releases").read_text())]
assert RELEASES, "with no releases, every compatibility test would pass"


class ReleaseCase(Case):
    """A test that runs the programs of any version."""

    def built_releases(self):
        """All the releases. The test is skipped unless each is built."""
        for release in RELEASES:
            if not release.is_built:
                self.skipTest(f"release {release.name} is not built; run "
                              f".tools/build-releases {os.path.relpath(BUILD)}"
                              " in a checkout that has the history")
        return RELEASES

    def new_folder(self):
        return Path(tempfile.mkdtemp(dir=self.folder))

    def attempt(self, *command, env=None):
        """Runs a command that may end with any status."""
        return subprocess.run(
            [str(word) for word in command], capture_output=True, text=True,
            env=environment(command[0], env), timeout=240, cwd=self.folder)

    def serve(self, programs, data, *options):
        server = self.start(programs.server, "--port", 0, "--data", data,
                            *options)
        return server, server.until_text(r"127\.0\.0\.1:\d+").group()
