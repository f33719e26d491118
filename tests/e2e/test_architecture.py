"""Holds the includes to the arrows in docs/architecture.md."""
import re
import unittest

from harness import BOTS, ROOT, SERVER, Case

# Each folder, and those that it may include directly. They bring their own.
ARROWS = {
    "common/base": [],
    "common/schema": ["common/base"],
    "common/collide": ["common/base"],
    "common/motion": ["common/schema", "common/collide"],
    "common/kinds": ["common/schema", "common/collide"],
    "common/level": ["common/motion", "common/kinds"],
    "common/os": ["common/base"],
    "common/options": ["common/os", "common/schema"],
    "common/content": ["common/os", "common/level"],
    "proto/wire": ["common/level"],
    "proto/replay": ["proto/wire", "common/os"],
    "proto/link": ["proto/wire", "common/os"],
    "server/sim": ["common/level"],
    "server/kinds": ["server/sim"],
    "server/generator": ["server/sim", "proto/wire"],
    "server/replay": ["server/sim", "proto/replay"],
    "server/room": ["server/generator", "server/replay", "proto/link",
                    "common/content"],
    "server/host": ["server/room"],
    "server/tools": ["server/generator", "server/replay", "common/content",
                     "common/options"],
    "server/service": ["server/host", "server/tools"],
    "server": ["server/service"],
    "client/session": ["proto/link", "proto/replay"],
    "client/bot": ["client/session", "common/content"],
    "client/loadtest": ["client/bot", "common/options"],
    "client/platform": ["common/os"],
    "client/render": ["client/platform", "common/content"],
    "client/audio": ["client/platform", "common/level"],
    "client/kinds": ["client/render", "client/audio"],
    "client/view": ["client/session", "client/kinds"],
    "client/input": ["client/platform", "common/motion"],
    "client/game": ["client/view", "client/input", "client/bot"],
    "client/ui": ["client/game"],
    "client/screens": ["client/ui"],
    "client/editor": ["client/screens"],
    "client/app": ["client/editor"],
    "client": ["client/app", "client/loadtest"],
}
LIBRARIES = {
    r"enet/": {"proto/link"},
    r"msgpack": {"proto/wire"},
    r"yaml": {"common/schema"},
    r"sqlite3": {"server/host"},
    r"event2/": {"server/service", "client/loadtest"},
    r"SDL|fontconfig|stb_": {"client/platform"},
    r"assimp/": {"client/render"},
    r"glad/|cglm/": {"client/platform", "client/render"},
    r"time\.h|unistd|sys/|dirent|signal|pthread|arpa/|net/|ifaddrs": {
        "common/os", "proto/link", "server/service"},
}
EMBEDDERS = {"client/app/embedded_server.h", "client/bots_main.c"}
SOURCES = {str(path.relative_to(ROOT)): path.read_text()
           for top in ("common", "proto", "server", "client")
           for path in (ROOT / top).rglob("*.[ch]")}


def folder_of(path):
    return "/".join(path.split("/")[:-1][:2])


def reachable(folder):
    return {folder}.union(*(reachable(other) for other in ARROWS[folder]))


class Architecture(Case):
    def test_includes_follow_the_arrows(self):
        for path, text in SOURCES.items():
            for header in re.findall(r'#include "(.+)"', text):
                if path in EMBEDDERS and header == "server/host/host.h":
                    continue
                self.assertIn(folder_of(header), reachable(folder_of(path)),
                              f"{path} includes {header}")

    def test_each_library_stays_in_its_folders(self):
        for path, text in SOURCES.items():
            for header in re.findall(r"#include <(.+)>", text):
                for pattern, folders in LIBRARIES.items():
                    if re.match(pattern, header):
                        self.assertIn(folder_of(path), folders, header)
            if folder_of(path) != "proto/wire":
                self.assertNotIn("proto/wire/pack.h", text, path)

    def test_one_kind_never_names_another(self):
        kinds = re.findall(r"X\(\d+, (\w+)\)", SOURCES["common/kinds/list.h"])
        self.assertIn("blade", kinds)
        for path, text in SOURCES.items():
            for kind in set(re.findall(r'/kinds/(\w+)\.h"', text)) & {*kinds}:
                self.assertRegex(path, rf"/kinds/{kind}\.[ch]$")
            self.assertNotRegex(text, r"case KIND_", path)

    def test_the_server_and_the_bots_link_no_graphics(self):
        for program in SERVER, BOTS:
            libraries = self.call("ldd", program).stdout
            self.assertIn("libenet", libraries)
            self.assertNotRegex(libraries, r"SDL|libE?GL|X11")


if __name__ == "__main__":
    unittest.main()
