"""Opens a release's stored files with a version's programs.

Each reader returns, as plain data, what the programs showed of the contents.
What the release itself showed is stored, and today's programs must match it.
"""
import contextlib
import hashlib
import json
import re
import shutil
import sqlite3
import subprocess

from harness import PATIENCE_SECONDS
from hosting import NEIGHBOUR, eventually, fetch
from peer import SAVE, SNAPSHOT, Closed, Connection, Player
from releases import LEVELS

LEVEL, SEAT = 3, 6  # Types of message.
NEW_RULES = {"climb_speed": 0, "lower_speed": 0, "stair_reach": 0,
             "crevice_footing": "false", "steady_rope": "false",
             "sweep_turning": "false"}
ROOM_PASSWORD = "open sesame"
SERVER_PASSWORD = "swordfish"
# The game remembers no key on loopback. So these servers listen in a network
# namespace of their own, on addresses that are reserved for documentation.
KNOWN_HOSTS = "192.0.2.1", "192.0.2.2"
OWN_NETWORK = ("unshare", "--map-root-user", "--net", "sh", "-c",
               'PATH=$PATH:/usr/sbin; ip link set lo up && '
               'ip address add "$0" dev lo && exec "$@"')


class Listener(Player):
    """A player that keeps every message that it gets."""

    def __init__(self, *words, **more):
        self.heard = {}
        super().__init__(*words, **more)

    def receive(self):
        message = super().receive()
        self.heard.setdefault(message[0], []).append(message[1:])
        return message


def refusal(*words, **more):
    try:
        Player(*words, **more)
    except Closed as closed:
        return str(closed)
    return None


def copy_of(case, folder):
    """The programs write to what they open, so they get a copy."""
    copy = shutil.copytree(folder, case.new_folder() / folder.name)
    for key in copy.rglob("server.key"):
        key.chmod(0o600)  # Git does not keep this.
    return copy


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def bot_run(case, programs, level):
    """Has bots win with no network, which always goes the same way."""
    replay = case.new_folder() / "run.replay"
    case.call(programs.bots, "--local", "--until-finish", "--level", level,
              "--record", replay)
    return replay


def read_routes(case, programs, files):
    verdicts = {level: case.call(programs.server, "verify", bot_run(
        case, programs, files / f"levels/{level}.yaml")).stdout
        for level in LEVELS}
    return {level: {"is won": "finished in" in verdict}
            for level, verdict in verdicts.items()}


def read_levels(case, programs, files):
    """The level message holds every field of a level and of its dialogue."""
    _, address = case.serve(programs, copy_of(case, files / "data"))
    parts = "key", "info", "tuning", "seats", "entities", "dialogue"
    levels = {level: dict(zip(parts, Listener(address, "Pythia", level)
                              .heard[LEVEL][0]))
              for level in ("written", "saved")}
    for level in levels.values():
        # A reader ignores values after those it knows, such as a prop's link.
        level["entities"] = [entity[:4] for entity in level["entities"]]
    return levels


def with_released_rules(case, programs, level):
    """Copies a level, and turns off each rule that 0.1.0 did not have."""
    reference = case.call(programs.server, "reference").stdout
    rules = [f"{rule}: {off}" for rule, off in NEW_RULES.items()
             if f"`{rule}`" in reference]
    text = level.read_text()
    if "tuning:\n" in text:
        text = text.replace("tuning:\n", "tuning:\n" + "".join(
            f"  {rule}\n" for rule in rules))
    elif "tuning: {" in text:
        text = text.replace("tuning: {", "tuning: {" + "".join(
            f"{rule}, " for rule in rules))
    else:
        text += f"tuning: {{{', '.join(rules)}}}\n"
    copy = copy_of(case, level.parent) / level.name
    copy.write_text(text)
    return copy


def read_tapes(case, programs, files):
    contents = {}
    for level, tape, ticks in [("data/levels/saved.yaml", "tape.yaml", 120),
                               ("generated.yaml", "solution.yaml", 400)]:
        level = with_released_rules(case, programs, files / level)
        output = case.call(programs.server, "simulate", level,
                           "--ticks", ticks, "--inputs", files / tape).stdout
        lines = [json.loads(line) for line in output.splitlines()]
        contents[tape] = {
            "hashes": digest([line["hash"] for line in lines]),
            "events": [event for line in lines for event in line["events"]],
            **{key: lines[-1][key] for key in ("characters", "ropes")}}
    return contents


def read_replays(case, programs, files):
    contents = {}
    for path in sorted(files.rglob("*.replay")):
        verdict = case.call(programs.server, "verify", path).stdout
        # The game says where a replay ends when it is asked to start later.
        complaint = case.call(programs.game, "--replay", path, "--at-tick",
                              10 ** 6, status=2).stderr
        contents[str(path.relative_to(files))] = {
            "verdict": re.findall(r"ok: \w+|\d+ ticks|the start|[\d.]+ s\b",
                                  verdict),
            "last tick": int(re.search(r"ends at tick (\d+)", complaint)[1])}
    return contents


def read_data_folder(case, programs, files):
    data = copy_of(case, files / "data")
    # A best time belongs to one version of a level, so serve that version.
    for path in files.glob("levels/workbench.*"):
        shutil.copy(path, data / "levels")
    seat = json.loads((files / "seat.json").read_text())
    server, address = case.serve(programs, data)
    player = Listener(address, "Ada", **seat)
    cards = player.list_levels()
    contents = {
        "key": Connection(address).server_key,
        "room": player.welcome[1],
        "level": player.heard[LEVEL][0][0],
        "progress": player.heard[SNAPSHOT][0][4],
        "place": round(player.position[2], 1),
        "seats": [record for record, in player.heard[SEAT][:2]],
        "wrong password": refusal(address, "Eve", room=seat["room"],
                                  room_password="guess"),
        "right password": refusal(address, "Bo", room=seat["room"],
                                  room_password=ROOM_PASSWORD),
        "banned": refusal(address, "Mallory", source=NEIGHBOUR),
        "bans": re.findall(r"(?m)^[\d.]+", case.call(
            programs.server, "admin", "--data", data, "bans").stdout),
        "cards": {level: cards.get(level) for level in
                  ("workbench", "track", "written", "saved")}}

    # No program shows who set a best time, but it must not be lost.
    case.assertEqual(server.stop(), 0)
    with contextlib.closing(sqlite3.connect(data / "dragline.sqlite")) as rows:
        contents["record holders"] = sorted(set(re.findall(
            r"champion\d", "".join(rows.iterdump()))))
    contents["replays"] = {
        str(path.relative_to(files)):
            digest((data.parent / path.relative_to(files)).read_bytes())
        for path in sorted(files.glob("data/**/*.replay"))}
    return contents


def read_server_config(case, programs, files):
    folder = copy_of(case, files)
    server = case.start("env", "-C", folder, programs.server,
                        "--config", "server.yaml")
    log = []
    server.until(lambda line: log.append(json.loads(line)["message"]) or all(
        word in " ".join(log) for word in ("listening", "invite:", "http://")))
    log = "\n".join(log)
    address = re.search(r"listening on ([\d.:]+)", log)[1]
    status = json.loads(fetch(re.search(r"http://[\d.:]+", log)[0]
                              + "/status"))

    player = Listener(address, "Ada", "", password=SERVER_PASSWORD, creative=1)
    player.request(SAVE, "mine")
    player.play_until(lambda: player.answers)
    contents = {
        "port is chosen": not address.endswith(":7460"),
        "invite": re.search(r"invite: (\S+)", log)[1],
        "max players": status["max_players"],
        "level": player.heard[LEVEL][0][0],
        "saves levels": (folder / "data/levels/mine.yaml").exists(),
        "no password": refusal(address, "Eve")}

    # The limit on one address, which other connections from it run into.
    kept = []
    with contextlib.suppress(Closed):
        while len(kept) < 5:
            kept.append(Connection(address, NEIGHBOUR))
    contents["connections from one address"] = len(kept)

    # A drain that waited its default hour would time out here.
    case.call(programs.server, "admin", "--data", folder / "data", "drain")
    contents["status after a drain"] = server.popen.wait(PATIENCE_SECONDS)
    contents["new replays"] = (len([*folder.glob("data/**/*.replay")])
                               - len([*files.glob("data/**/*.replay")]))
    return contents


def rewrite_settings(case, programs, config):
    """Has the game join a server, after which it saves all of its settings."""
    path = config / "dragline/settings.yaml"
    _, address = case.serve(programs, case.new_folder())
    game = case.start(programs.game, "--join", address, "--size", "160x90",
                      "--level", "sandbox", env={
                          "XDG_CONFIG_HOME": str(config),
                          "SDL_VIDEODRIVER": "offscreen"})
    eventually(lambda: address in path.read_text())
    game.stop()
    case.assertFalse(path.with_suffix(".yaml.damaged").exists())
    return "".join(line for line in path.read_text().splitlines(True)
                   if address not in line)


def read_settings(case, programs, files):
    text = rewrite_settings(case, programs, copy_of(case, files / "config"))
    contents = {}
    for key, value, block in re.findall(r"(?m)^(\w+): *(.*)\n((?: .*\n)*)",
                                        text):
        contents[key] = (value or re.findall(r"(?m)^ +- (.*)", block)
                         or dict(re.findall(r"(\w+): (.*)", block)))
    del contents["format"]
    return contents


def has_own_network():
    return subprocess.run([*OWN_NETWORK, KNOWN_HOSTS[0], "true"],
                          capture_output=True).returncode == 0


def join_known_host(case, programs, host, data, config):
    server = case.start(*OWN_NETWORK, host, programs.server, "--bind", host,
                        "--data", data)
    server.until_text("listening")
    result = case.attempt(
        "nsenter", "--target", server.popen.pid, "--user", "--net",
        "--preserve-credentials", programs.bots, "--join", host, "--bots", 1,
        "--duration", 3, env={"XDG_CONFIG_HOME": str(config)})
    server.stop()
    if "another key than last time" in result.stderr:
        return "refused"
    case.assertEqual(result.returncode, 0, result.stderr)
    return "joined"


def read_known_servers(case, programs, files):
    if not has_own_network():
        case.skipTest("it needs user namespaces and the program ip")
    config = copy_of(case, files / "config")
    keys = {"another key": case.new_folder(),
            "the known key": copy_of(case, files / "data")}
    return {f"{host} with {key}":
            join_known_host(case, programs, host, data, config)
            for host in KNOWN_HOSTS for key, data in keys.items()}


READERS = (read_routes, read_levels, read_tapes,
           read_replays, read_data_folder, read_server_config, read_settings,
           read_known_servers)


def facts(path, value):
    """Flattens plain data to lines, so that a later version may add to a map.

    A list's length is a fact too, so nothing may be added to a list of values.
    """
    if isinstance(value, dict) and value:
        for key, member in value.items():
            yield from facts(f"{path} / {key}", member)
    elif isinstance(value, list) and any(
            isinstance(item, (dict, list)) for item in value):
        yield f"{path} has {len(value)} items"
        for index, item in enumerate(value):
            yield from facts(f"{path} / {index}", item)
    elif value != {}:
        yield f"{path} = {json.dumps(value, ensure_ascii=False)}"


def list_contents(reader, case, programs, files):
    return list(facts(reader.__name__.removeprefix("read_"),
                      reader(case, programs, files)))
