"""Holds the code to the rules in docs/architecture.md."""
import graphlib
import pathlib
import re
import unittest

from harness import BOTS, GAME, ROOT, SERVER, Case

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
    "proto/web": ["proto/link"],
    "proto/listen": ["proto/web"],
    "server/sim": ["common/level"],
    "server/kinds": ["server/sim"],
    "server/generator": ["server/sim", "proto/wire"],
    "server/finder": ["server/sim"],
    "server/review": ["server/finder", "common/content"],
    "server/replay": ["server/sim", "proto/replay"],
    "server/levels": ["server/sim", "proto/wire", "common/content"],
    "server/editing": ["server/levels", "server/generator"],
    "server/store": ["server/levels", "proto/link", "proto/replay"],
    "server/room": ["server/editing", "server/store", "server/replay"],
    "server/community": ["server/store"],
    "server/host": ["server/room", "server/community"],
    "server/tools": ["server/generator", "server/replay", "common/content",
                     "common/options", "server/review"],
    "server/service": ["server/host", "server/tools", "proto/listen"],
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
    "client/ui": ["client/render", "client/audio"],
    "client/screens": ["client/ui", "client/game"],
    "client/editor": ["client/screens"],
    "client/app": ["client/editor", "proto/listen"],
    "client/browser": ["client/app"],
    "client": ["client/app", "client/loadtest"],
}
# The only files that may include the server, and then only these headers.
EMBEDDERS = {"client/app/embedded_server.h", "client/bots_main.c"}
SERVER_DOORS = {"server/host/host.h", "server/review/review.h"}
# Headers that only their own folder may include.
PRIVATE_HEADERS = {"proto/wire/pack.h", "server/room/room_state.h",
                   "server/host/host_state.h", "client/ui/menu_state.h"}

# The C library's portable headers, which any file may include.
PORTABLE = re.compile(r"(assert|ctype|errno|float|inttypes|limits|math|"
                      r"std(align|arg|atomic|bool|def|int|io|lib)|strings?)"
                      r"\.h$")
LIBRARIES = {
    r"enet/": {"proto/link"},
    r"sodium": {"proto/link", "proto/web", "proto/replay", "server/store"},
    r"msgpack": {"proto/wire"},
    r"yaml": {"common/schema"},
    r"jansson": {"server/host", "server/service", "server/tools",
                 "client/loadtest", "client/render"},
    r"sqlite3": {"server/store"},
    r"event2/": {"server/service", "client/loadtest", "proto/web"},
    r"openssl/|usrsctp": {"proto/web"},
    r"miniupnpc/|natpmp": {"proto/listen"},
    r"GLES3/": {"client/browser"},
    r"SDL|fontconfig|fribidi|hb\.h|stb_": {
        "client/platform", "client/browser"},
    r"assimp/": {"client/render"},
    r"glad/|cglm/": {"client/platform", "client/render"},
}
# Any other header belongs to the operating system.
OS_FOLDERS = {"common/os"}

SOURCES = {str(path.relative_to(ROOT)): path.read_text()
           for top in ("common", "proto", "server", "client")
           for path in (ROOT / top).rglob("*.[ch]")}


def folder_of(path):
    return "/".join(path.split("/")[:-1][:2])


def includes_of(text):
    return re.findall(r'#include "(.+)"', text)


def reachable(folder):
    return {folder}.union(*(reachable(other) for other in ARROWS[folder]))


def crossed_arrows(sources):
    return [f"{path} includes {header}"
            for path, text in sources.items() for header in includes_of(text)
            if (folder_of(header) not in reachable(folder_of(path))
                and (path not in EMBEDDERS or header not in SERVER_DOORS))
            or (header in PRIVATE_HEADERS
                and folder_of(header) != folder_of(path))]


def include_circle(sources):
    """A module is a .c file and its .h. Returns one circle, or []."""
    modules = {}
    for path, text in sources.items():
        modules.setdefault(path[:-2], set()).update(
            header[:-2] for header in includes_of(text)
            if header[:-2] != path[:-2])
    try:
        graphlib.TopologicalSorter(modules).prepare()
    except graphlib.CycleError as error:
        return error.args[1]
    return []


def misplaced_headers(sources):
    def folders_for(header):
        return next((folders for pattern, folders in LIBRARIES.items()
                     if re.match(pattern, header)), OS_FOLDERS)
    return [f"{path} includes <{header}>" for path, text in sources.items()
            for header in re.findall(r"#include <(.+)>", text)
            if not PORTABLE.match(header)
            and folder_of(path) not in folders_for(header)]


def names_outside_their_files(sources):
    """Finds a kind or a species that is named by a file not its own."""
    kinds = re.findall(r"X\(\d+, (\w+)\)", sources["common/kinds/list.h"])
    species = re.findall(r"X\((\w+), \w+\)",
                         sources["common/motion/species_list.h"])
    assert "blade" in kinds and "spider" in species
    rules = [*((rf'\bKIND_{name}\b|/kinds/{name}\.h"',
                rf"/kinds/({name}(_\w+)?|list|block)\.")
               for name in kinds),
             *((rf"\bSPECIES_{name}\b", rf"/{name}(_\w+)?\.")
               for name in species)]
    return [f"{path} names {found[0]}" for path, text in sources.items()
            for mention, own_file in rules
            if (found := re.search(mention, text))
            and not re.search(own_file, path)]


def with_line(path, line):
    return {**SOURCES, path: f"{SOURCES[path]}\n{line}\n"}


class Architecture(Case):
    """Each rule is also shown a source that breaks it."""

    def test_includes_follow_the_arrows(self):
        self.assertEqual(crossed_arrows(SOURCES), [])
        for path, header in [("client/ui/menu.c", "client/game/game.h"),
                             ("server/store/store.c", "server/room/room.h"),
                             ("server/host/host.c",
                              "server/room/room_state.h")]:
            self.assertEqual(
                crossed_arrows(with_line(path, f'#include "{header}"')),
                [f"{path} includes {header}"])

    def test_no_modules_include_each_other_in_a_circle(self):
        self.assertEqual(include_circle(SOURCES), [])
        self.assertIn("server/room/roster", include_circle(with_line(
            "server/room/roster.c", '#include "server/room/room.h"')))

    def test_libraries_and_the_operating_system_stay_in_their_folders(self):
        self.assertEqual(misplaced_headers(SOURCES), [])
        for header in "unistd.h", "sys/epoll.h", "enet/enet.h":
            self.assertEqual(len(misplaced_headers(with_line(
                "server/host/log.c", f"#include <{header}>"))), 1)

    def test_only_its_own_files_name_a_kind_or_a_species(self):
        self.assertEqual(names_outside_their_files(SOURCES), [])
        for name in "KIND_blade", "SPECIES_moth":
            self.assertEqual(
                names_outside_their_files(with_line("server/sim/sim.c", name)),
                [f"server/sim/sim.c names {name}"])

    def test_the_renderer_calls_only_what_webgl2_has_too(self):
        shared = pathlib.Path("/usr/include/GLES3/gl3.h").read_text()
        used = {name for path, text in SOURCES.items()
                if path.startswith("client/render")
                for name in re.findall(r"\b(?:gl[A-Z][a-z]|GL_)\w+", text)}
        self.assertGreater(len(used), 50)
        self.assertEqual(used - set(re.findall(r"\w+", shared)), set())

    def test_the_server_and_the_bots_link_no_graphics(self):
        for program in SERVER, BOTS:
            libraries = self.call("ldd", program).stdout
            self.assertIn("libenet", libraries)
            self.assertNotRegex(libraries, r"SDL|libE?GL|X11")

    def defined_symbols(self, program):
        return self.call("nm", "--defined-only", program).stdout

    def test_the_game_holds_no_agones_admin_or_load_test_code(self):
        game = self.defined_symbols(GAME)
        for prefix, owner in [("agones_", SERVER), ("admin_", SERVER),
                              ("swarm_", BOTS)]:
            self.assertIn(f" T {prefix}", self.defined_symbols(owner))
            self.assertNotIn(f" {prefix}", game)

    def test_no_program_overrides_enet_except_to_batch_datagrams(self):
        for program in GAME, SERVER, BOTS:
            self.assertLessEqual(
                set(re.findall(r" (enet_\w+)", self.defined_symbols(program))),
                {"enet_socket_send", "enet_socket_receive"})


if __name__ == "__main__":
    unittest.main()
