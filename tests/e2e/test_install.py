"""What is installed plays a level, far from the checkout."""
import gzip
import os
import shutil
import unittest

from harness import BUILD, ROOT, Case

ARCHIVE = "dragline_*.deb"


class Install(Case):
    def make(self, *words):
        self.call("make", "-C", ROOT, f"BUILD={os.path.relpath(BUILD, ROOT)}",
                  *words, env={"MAKEFLAGS": ""})

    def assert_plays(self, prefix):
        # Only the installed copy has a level of this name.
        levels = prefix / "share/dragline/levels"
        for path in list(levels.glob("workbench.*")):
            shutil.copy(path, levels / path.name.replace("workbench", "copy"))
        game, server, bots = (prefix / "bin" / f"dragline{ending}"
                              for ending in ("", "-server", "-bots"))
        played = self.call(bots, "--local", "--level", "copy",
                           "--until-finish")
        self.assertIn("2 finished", played.stdout)

        host = self.start(server, "--port", 0, "--data", self.folder / "data")
        address = host.until_text(r"127\.0\.0\.1:\d+").group()
        self.call(game, "--join", address, "--level", "copy", "--size",
                  "320x200", "--screenshot", "game.png", "--at-tick", 30)
        host.until_text("joined copy")
        self.assertGreater((self.folder / "game.png").stat().st_size, 5000)

    def assert_registers(self, prefix, final_prefix):
        entry = prefix / "share/applications/dragline.desktop"
        self.assertEqual(self.call("desktop-file-validate", entry).stdout, "")
        self.assertIn("x-scheme-handler/dragline;", entry.read_text())
        self.assertTrue(list(prefix.glob("share/icons/*/*/apps/dragline.svg")))
        unit = prefix / "lib/systemd/system/dragline-server.service"
        self.assertIn(f"ExecStart={final_prefix}/bin/dragline-server\n",
                      unit.read_text())

    def test_make_install_and_uninstall(self):
        prefix = self.folder / "my games"
        self.make("install", f"PREFIX={prefix}")
        self.assert_registers(prefix, prefix)
        self.assert_plays(prefix)
        page = prefix / "share/man/man6/dragline-server.6.gz"
        self.assertIn(rb"\-\-motd", gzip.decompress(page.read_bytes()))

        neighbour = self.write("my games/bin/another-game", "")
        self.make("uninstall", f"PREFIX={prefix}")
        left = {path for path in prefix.rglob("*") if path.is_file()}
        self.assertEqual(
            left - {prefix / "share/applications/mimeinfo.cache"}, {neighbour})

    @unittest.skipUnless(shutil.which("dpkg-deb"), "it needs Debian's tools")
    def test_the_packages(self):
        self.make("deb")
        package = max(BUILD.glob(ARCHIVE), key=os.path.getmtime)
        depends = self.call("dpkg-deb", "--field", package, "Depends").stdout
        for library in "libenet", "libsodium", "libsdl2":
            self.assertIn(library, depends)
        self.call("dpkg-deb", "--extract", package, "root")
        self.assert_registers(self.folder / "root/usr", "/usr")
        self.assert_plays(self.folder / "root/usr")

        package = max(BUILD.glob("dragline-server_*.deb"),
                      key=os.path.getmtime)
        depends = self.call("dpkg-deb", "--field", package, "Depends").stdout
        self.assertNotRegex(depends, "sdl|libgl|font|assimp")
        self.call("dpkg-deb", "--extract", package, "alone")
        host = self.start(self.folder / "alone/usr/bin/dragline-server",
                          "--port", 0, "--data", self.folder / "alone/data")
        address = host.until_text(r"127\.0\.0\.1:\d+").group()
        self.call(BUILD / "dragline-bots", "--join", address, "--duration", 1)


if __name__ == "__main__":
    unittest.main()
