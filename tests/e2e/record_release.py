"""Has a release's own programs write its folder in tests/compatibility.

Usage: record_release.py VERSION, after .tools/build-releases.
"""
import json
import re
import shutil
import sys
import time
import unittest

from desktop import Screen
from hosting import FORWARD, NEIGHBOUR, TRACK, eventually
from peer import LEAVE, SAVE, Player
from release_files import (KNOWN_HOSTS, READERS, ROOM_PASSWORD,
                           SERVER_PASSWORD, copy_of, join_known_host,
                           list_contents, rewrite_settings)
from release_interface import (choices, list_interface, reference_rows,
                               subcommands)
from releases import LEVELS, Release, ReleaseCase

# What a person writes by hand. Nothing in these is at its default.
DIALOGUE = """format: 1
speakers:
  pip: {name: Pip the Bold, color: orange}
  moss: {name: "Möss: #2", color: green}
conversations:
  hello:
    - pip: I run with {spider:move} and hop with {jump}.
    - moss: '"Quotes", a \\ and 蜘蛛.'
  farewell:
    - moss: Goodbye.
"""
LEVEL_START = """format: 1
name: "Everything: at once"
min_players: 1
next: drain
facing: 45
about: One of each kind, with no field at its default.
seats:
  - {character: spider, at: [-1, 0.5, 0]}
  - {character: moth, at: [1, 0.5, 0]}
  - {character: slime, at: [3, 0.5, 0]}
  - {character: pillbug, at: [5, 0.5, 0]}
props:
  can:
    - {kind: cylinder, at: [0, 2, 1], radius: 1.8, height: 4}
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 40], webbable: true}
  - {kind: box, at: [500, 1, 100], size: [1200, 1, 40]}
  - {kind: trigger, id: greeter, at: [0, 1, 0], say: hello}
  - {kind: lava, id: puddle, at: [-1, 0, 8], size: [12, 1, 1]}
  - {prop: can, at: [15, 0, 5], yaw: 90, color: blue}
"""
TAPE = """format: 1
rows:
  - {tick: 0, seat: 1, hold: [brace, reel]}
  - {tick: 5, seat: 0, aim: [0, -1, 2], hold: [ability]}
  - {tick: 10, seat: 0, move: [0, 1], hold: [jump]}
  - {tick: 20, seat: 1, move: [-0.6, 0.8], hold: [untangle]}
  - {tick: 20, seat: 2, move: [0, 1]}
  - {tick: 20, seat: 3, move: [0, 1]}
"""
SERVER_CONFIG = """format: 1
data: data
bind: 127.0.0.1
port: 0
public_address: play.example:99
password_file: password
max_players: 7
max_per_address: 3
level: track
refuse_levels: true
replay_megabytes: 0
http: 127.0.0.1:0
log_format: json
drain_seconds: 1
claim_seconds: 5
"""
SETTINGS = """format: 1
name: "Ada: 蜘蛛"
sensitivity: 2.5
invert_x: true
invert_y: true
brace: toggle
reel: toggle
field_of_view: 75
text_size: 120
shake: false
fullscreen: true
quality: low
volume: 30
effects: 70
music: 10
second_keys: {jump: [keypad 0, right alt], reel: [mouse 4]}
buttons: {jump: [pad lefttrigger], brace: [pad a, pad leftstick]}
recent: ["dragline://127.0.0.1:1/", "dragline://127.0.0.2:2/"]
keys:
""" + "".join(f"  {action}: [f{number}]\n" for number, action in enumerate(
    "forward left back right jump ability brace reel untangle swap order ping "
    "countdown chat checkpoint skip help network build".split(), 4))
# test_templates_and_models.c knows where each of these parts must be.
MODEL = """format: 1
parts:
  - {shape: box, at: [0, 1, 0], size: [1, 2, 4], rotate: [0, 90, 0],
     color: "010000", pattern: metal}
  - {shape: ball, at: [3, 0, 0], size: [2, 4, 2], color: "020000", glow: 1,
     mirror: true}
  - {shape: cylinder, size: [2, 1, 2], color: "030000", tinted: true,
     copies: 3, shift: [0, 2, 0]}
  - {shape: lathe, outline: [[0, 0], [2, 0], [1, 3], [0, 3]], color: "040000"}
  - {shape: slab, outline: [[0, 0], [2, 0], [2, 1]], size: [1, 1, 3],
     color: "050000", copies: 2, turn: [0, 0, 180]}
  - {shape: cord, path: [[0, 0, 0], [0, 0, 5]], radius: 0.5, tip: 2,
     color: "060000"}
  - {shape: ring, size: [6, 1, 1], radius: 0.5, color: "070000"}
"""


def unusual_value(key, takes, default):
    """A value that a field allows, and that is not its default."""
    if choices(takes):
        return [choice for choice in choices(takes) if choice != default][-1]
    if takes == "true or false":
        return "false" if default == "true" else "true"
    if takes.startswith("a name"):
        return {"say": "farewell", "name": "sample"}.get(key, "bell")
    if takes.startswith("a list"):
        return "[[0, 2, 10], [1, 0, 20]]"
    highest = float(re.search(r"from \S+ to (\S+)", takes)[1])

    def nudge(number):
        step = 1 if "whole" in takes else abs(float(number[0])) / 16 or 0.5
        higher = float(number[0]) + step
        return f"{higher if higher <= highest else higher - 2 * step:g}"
    return re.sub(r"-?[\d.]+", nudge, default)


def level_of_everything(reference):
    fields = {}
    for heading, key, takes, default in reference_rows(reference):
        if heading.islower() or heading == "Tuning":
            fields.setdefault(heading, []).append(
                f"{key}: {unusual_value(key, takes, default)}")
    tuning = ", ".join(fields.pop("Tuning"))
    return LEVEL_START + "".join(
        f"  - {{kind: {kind}, id: my_{kind}, at: [{50 * number}, 3, 100], "
        f"yaw: 30, {', '.join(own)}}}\n"
        for number, (kind, own) in enumerate(fields.items())
    ) + f"tuning: {{{tuning}}}\n"


class Recording(ReleaseCase):
    def __init__(self, release):
        super().__init__()
        self.release = release
        self.files = release.files

    def store(self, name, text):
        (self.files / name).parent.mkdir(parents=True, exist_ok=True)
        (self.files / name).write_text(text)

    def store_written_files(self):
        server = self.release.server
        self.store("data/levels/track.yaml", TRACK.lstrip())
        self.store("data/levels/pair.yaml", "min_players: 1" + TRACK.replace(
            "0]}]", "0]}, {character: moth, at: [1, 0.5, 0]}]"))
        self.store("data/levels/written.yaml", level_of_everything(
            self.call(server, "reference").stdout))
        self.store("data/levels/written.dialogue.yaml", DIALOGUE)
        self.store("tape.yaml", TAPE)
        self.store("server.yaml", SERVER_CONFIG)
        self.store("password", SERVER_PASSWORD + "\n")
        self.store("models/sample.yaml", MODEL)
        self.store("generated.yaml", self.call(
            server, "generate", "--seed", 7, "--solution",
            self.files / "solution.yaml").stdout)
        (self.files / "levels").mkdir()
        for level in LEVELS:
            for path in self.release.assets.glob(f"levels/{level}.*"):
                shutil.copy(path, self.files / "levels")
        self.call(self.release.bots, "--local", "--level", "drain", "--loss",
                  5, "--duration", 15, "--record", self.files / "own.replay")

    def store_data_folder(self):
        data = self.files / "data"
        server, address = self.serve(self.release, data)

        # A best time on a shipped level and on the host's own.
        self.call(self.release.bots, "--join", address, "--until-finish",
                  "--level", "workbench", "--name", "champion")
        server.until_text("saved the best time of workbench")
        runner = Player(address, "champion3", "track")
        runner.move = FORWARD
        runner.play_until(lambda: runner.position[2] > 7)
        server.until_text("saved the best time of track")
        runner.request(LEAVE)

        # A level that the server saves, and a ban.
        builder = Player(address, "Builder", "written", creative=1)
        builder.request(SAVE, "saved")
        server.until_text("saved the level")
        builder.request(LEAVE)
        self.call(self.release.server, "admin", "--data", data,
                  "ban", NEIGHBOUR)

        # A locked room that is past a checkpoint when the server stops.
        player = Player(address, "Ada", "pair", room_password=ROOM_PASSWORD)
        player.move = FORWARD
        player.play_until(lambda: player.position[2] > 3.2)
        player.move = 0, 0
        player.play_for(30)
        self.store("seat.json", json.dumps(
            {"room": player.welcome[1], "token": player.welcome[2]}) + "\n")
        self.assertEqual(server.stop(), 0)

        # The run on the workbench is large, and is also kept as the best.
        for path in data.glob("replays/*-workbench.replay"):
            path.unlink()

    def store_config_folder(self):
        config = self.files / "config"
        self.store("config/dragline/settings.yaml", SETTINGS)
        self.store("config/dragline/settings.yaml",
                   rewrite_settings(self, self.release, config))
        for host in KNOWN_HOSTS:
            join_known_host(self, self.release, host,
                            copy_of(self, self.files / "data"), config)

    def store_templates(self):
        """The shipped ones, and a floor that a builder selects and saves."""
        shutil.copytree(self.release.assets / "templates",
                        self.files / "templates")
        home = self.new_folder()
        screen = Screen(self)
        level = self.write("floor.yaml", TRACK.replace(
            "400]", "400], material: brick, color: teal, slick: true"))
        game = self.start(
            self.release.game, "--creative", "--level", level,
            "--size", "480x270", "--quality", "low",
            env={**screen.env, "XDG_DATA_HOME": str(home)})
        screen.xdotool("search", "--sync", "--onlyvisible", "--name",
                       "Dragline", "windowfocus", "--sync")
        for key in "Return", "m":
            time.sleep(4)
            screen.press(key)
        screen.type("saved")
        screen.press("Down", "Down", "Return")
        saved = home / "dragline/templates/saved.yaml"
        eventually(saved.exists)
        game.stop()
        shutil.copy(saved, self.files / "templates")

    def store_listings(self):
        interface = list_interface(self, self.release, self.files,
                                   subcommands(self, self.release))
        self.store("interface.txt", "".join(
            f"{line}\n" for line in sorted(interface)
            if not line.endswith(" is null")))
        self.store("contents.txt", "".join(
            f"{line}\n" for reader in READERS
            for line in list_contents(reader, self, self.release, self.files)))

    def runTest(self):
        self.store_written_files()
        self.store_templates()
        self.store_data_folder()
        self.store_config_folder()
        self.store_listings()


def main():
    if len(sys.argv) != 2:
        return __doc__
    release = Release(sys.argv[1])
    if not release.is_built:
        return f"{release.name} is not built; run .tools/build-releases."
    if release.files.exists():
        return f"{release.files} exists, and a release's files never change."
    return not unittest.TextTestRunner().run(
        Recording(release)).wasSuccessful()


if __name__ == "__main__":
    sys.exit(main())
