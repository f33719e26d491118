"""The portable tarball, in a fresh Debian root that has only a desktop's
drivers."""
import os
import subprocess
import sys
import unittest
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from harness import BUILD, Case  # noqa: E402

DRIVERS = ("libc6,libstdc++6,libgl1,libegl1,libgl1-mesa-dri,libgbm1,"
           "libx11-6,libxext6,libxcursor1,libxi6,libxfixes3,libxrandr2,"
           "libxss1,libwayland-client0,libwayland-cursor0,libwayland-egl1,"
           "libasound2")


def archive():
    release = subprocess.getoutput(". /etc/os-release; echo $VERSION_CODENAME")
    return release, subprocess.check_output(
        ["apt-get", "indextargets", "--format", "$(REPO_URI)",
         "Identifier: Packages", f"Release: {release}"], text=True).split()[0]


class Portable(Case):
    def test_it_draws_in_a_root_with_none_of_the_build_s_packages(self):
        root = BUILD / "desktop-root"
        release, mirror = archive()
        if not (root / "ready").exists():
            subprocess.run(["rm", "-rf", root], check=True)
            subprocess.run(
                ["mmdebstrap", "--quiet", "--variant=extract",
                 "--mode=chrootless", f"--include={DRIVERS}", release, root,
                 f"deb {mirror} {release} main"], check=True)
            (root / "ready").touch()
        self.assertEqual([*root.rglob("libSDL*"), *root.rglob("*.ttf")], [])

        tarball = max(BUILD.glob("dragline-*.tar.gz"), key=os.path.getmtime)
        self.call("tar", "--strip-components=1", "-xf", tarball)
        for package in "libsdl2-2.0-0", "fonts-quicksand", "libenet7":
            self.assertTrue((self.folder / f"licences/{package}.txt").exists())
        self.assertTrue((self.folder / "share/dragline/web").is_dir())

        self.call("unshare", "--map-root-user", "--mount", "--net", "sh",
                  "-ec", f"""
            cd {root}; mkdir -p game proc dev
            for name in lib lib64; do [ -e $name ] || ln -s usr/$name; done
            mount --bind {self.folder} game
            mount --rbind /proc proc; mount --rbind /dev dev
            export PATH=$PATH:/usr/sbin XDG_CONFIG_HOME=/game \\
              XDG_DATA_HOME=/game XDG_CACHE_HOME=/game
            chroot . /game/bin/dragline-server check workbench
            chroot . /game/dragline --screenshot /game/title.png""")
        self.assertGreater((self.folder / "title.png").stat().st_size, 1e5)


if __name__ == "__main__":
    unittest.main()
