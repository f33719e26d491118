"""Lists what scripts can rely on in a version's programs, one fact to a line.

A release's list is stored. Today's list must hold every line of it.
"""
import json
import re
import urllib.error
import urllib.request

from harness import PATIENCE_SECONDS
from hosting import NEIGHBOUR, TRACK
from peer import Player

ROUTES = "/healthz", "/metrics", "/status", "/no-such-page"
# In an order in which each has something to work on.
ADMIN_COMMANDS = ("status", "rooms", "players", "health", "say hello",
                  f"ban {NEIGHBOUR}", "bans", f"unban {NEIGHBOUR}", "backup",
                  "kick Pythia", "kick nobody", "unban nonsense", "drain")
# The game reads these only from its menus, which test_menus.py drives.
GAME_VARIABLES = "DRAGLINE_BIND", "DRAGLINE_PORT", "DRAGLINE_LAN"
# Generous enough that no run fails by them. They only add to the report.
THRESHOLDS = ("--max-latency", 1e6, "--min-snapshots", 0.001,
              "--max-correction", 1e6, "--max-download", 1e9,
              "--max-tick", 1e6, "--max-cpu", 1e9, "--max-memory", 1e6)
JSON_TYPES = {dict: "object", list: "list", str: "text", bool: "boolean",
              int: "number", float: "number", type(None): "null"}


def json_fields(path, value):
    yield f"json {path} is {JSON_TYPES[type(value)]}"
    if isinstance(value, dict):
        for key, member in value.items():
            yield from json_fields(f"{path}.{key}", member)
    elif isinstance(value, list):
        for item in value:
            yield from json_fields(f"{path}[]", item)


def reference_rows(page):
    """The heading, name, allowed values and default of each table row."""
    heading = ""
    for line in page.splitlines():
        if line.startswith("#"):
            heading = line.lstrip("# ")
        elif row := re.match(r"\| `(\w+)` \| (.*?) \| (.*?) \|", line):
            yield heading, *row.groups()


def choices(takes):
    return takes[7:].split(", ") if takes.startswith("one of ") else []


def subcommands(case, programs):
    usage = case.call(programs.server, "--help").stdout
    return re.findall(r"(?m)^ +dragline-server ([a-z]+)", usage)


def flags(case, programs, commands):
    for program, *words in ([programs.game], [programs.bots],
                            [programs.server],
                            *([programs.server, word] for word in commands)):
        name = " ".join([program.name, *words])
        helped = case.attempt(program, *words, "--help")
        if helped.returncode != 0:
            continue
        yield f"command {name}"
        for flag, operand, meaning in re.findall(
                r"(?m)^ +(--[-\w]+)(?: ([A-Z]\S*|\w+\|\S+)(?= ))?(.*)",
                helped.stdout):
            yield f"flag {name} {flag}{' VALUE' if operand else ''}"
            for default in re.findall(r"Default: (\d\S*)\.$", meaning):
                yield f"flag {name} {flag} defaults to {default}"
            for choice in operand.split("|") if "|" in operand else []:
                yield f"flag {name} {flag} takes {choice}"


def documented_fields(case, programs):
    """The server's settings, and the fields of a level."""
    for command in "settings", "reference":
        page = case.call(programs.server, command).stdout
        for heading, key, takes, default in reference_rows(page):
            name = (f"setting {key}" if command == "settings"
                    else f"level [{heading}] {key}")
            yield f"{name} defaults to {default or 'nothing'}"
            yield from (f"{name} takes {choice}" for choice in choices(takes))


def variables(case, programs):
    # The server reads a variable if it refuses a bad value in it by name. The
    # missing config file stops a server that does not.
    page = case.call(programs.server, "settings").stdout
    for _, key, _, _ in reference_rows(page):
        name = f"DRAGLINE_{key.upper()}"
        stopper = [] if key == "config" else ["--config", "missing.yaml"]
        result = case.attempt(programs.server, "--port=0" if key != "port"
                              else "--max-players=1", *stopper,
                              env={name: "\x01"})
        if result.returncode == 2 and name in result.stderr:
            yield f"variable dragline-server {name}"

    for name, levels in [("DRAGLINE_ASSETS", "levels"),
                         ("DRAGLINE_DATA", "levels"),
                         ("XDG_DATA_HOME", "dragline/levels"),
                         ("HOME", ".local/share/dragline/levels")]:
        folder = case.new_folder()
        (folder / levels).mkdir(parents=True)
        (folder / levels / "hidden.yaml").write_text(TRACK)
        if case.attempt(programs.server, "check", "hidden", env={
                "XDG_DATA_HOME": "", name: str(folder)}).returncode == 0:
            yield f"variable {name} leads to {levels}"

    for program, names in [(programs.game, GAME_VARIABLES),
                           (programs.server, ["AGONES_SDK_HTTP_PORT"])]:
        yield from (f"variable {program.name} {name}" for name in names
                    if name.encode() + b"\0" in program.read_bytes())


def exit_statuses(case, programs):
    case.write("bad.yaml", "entities: 3")
    for program, words in [
            (programs.game, "--version"), (programs.game, "--nonsense"),
            (programs.game, "--replay bad.yaml"),
            (programs.bots, "--version"), (programs.bots, "--nonsense"),
            (programs.bots, "--local --until-finish --timeout 1"),
            (programs.bots, "--local --duration 2 --max-latency 1"),
            (programs.server, "--version"), (programs.server, "--nonsense"),
            (programs.server, "check workbench"),
            (programs.server, "check bad.yaml"),
            (programs.server, "verify bad.yaml"),
            (programs.server, "health --data ."),
            (programs.server, "generate --blades 1 --ways 4")]:
        status = case.attempt(program, *words.split()).returncode
        yield f"status {program.name} {words} exits with {status}"


def get(url):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    try:
        answer = direct.open(url, timeout=PATIENCE_SECONDS)
    except urllib.error.HTTPError as refusal:
        answer = refusal
    with answer:
        return (answer.status, answer.headers.get_content_type(),
                answer.read().decode())


def metrics(page):
    for name, kind in re.findall(r"(?m)^# TYPE (\w+) (\w+)", page):
        yield f"metric {name} is a {kind}"
    for name, labels in re.findall(r"(?m)^(\w+)(?:\{(.*)\})? ", page):
        # The labels go together, since one more would split a query's result.
        labels = re.sub(r'version="[^"]*"', "version", labels)
        yield f"metric {name}{{{labels}}}"


def admin(case, programs, data):
    for words in ADMIN_COMMANDS:
        result = case.attempt(programs.server, "admin", "--data", data,
                              *words.split())
        yield f"admin {words} exits with {result.returncode}"
        if words == "status":
            yield from (f"admin status has {label}" for label in
                        re.findall(r"(?m)^([^:\n]+):", result.stdout))
        elif words in ("rooms", "players"):
            yield from (f"admin {words} has {column}" for column in
                        result.stdout.partition("\n")[0].split())
        with_json = words in ("status", "rooms", "players", "bans")
        if with_json and (result := case.attempt(
                programs.server, "admin", "--data", data, "--json",
                words)).returncode == 0:
            yield from json_fields(f"admin-{words}", json.loads(result.stdout))


def running_server(case, programs):
    data = case.new_folder()
    server, address = case.serve(programs, data, "--http", "127.0.0.1:0",
                                 "--log-format", "json", "--drain-seconds", 1)
    url = server.until_text(r"http://[\d.:]+").group()

    # The bots' report, with every optional part. On a busy machine the bots
    # may call their run not valid, so their exit status does not count.
    report = data / "report.json"
    case.attempt(programs.bots, "--join", address, "--metrics", url,
                 "--find-max", "--ramp", 1, "--duration", 6, *THRESHOLDS,
                 "--report", report)
    yield from json_fields("report", json.loads(report.read_text()))

    # The pages and the admin's lists, while a player is in a public room.
    Player(address, "Pythia", private=0).play_for(90)
    pages = {}
    for route in ROUTES:
        status, content_type, pages[route] = get(url + route)
        yield f"route {route} answers {status} with {content_type}"
    yield from metrics(pages["/metrics"])
    yield from json_fields("status", json.loads(pages["/status"]))
    yield from admin(case, programs, data)

    status = server.popen.wait(PATIENCE_SECONDS)
    yield f"status dragline-server after a drain exits with {status}"
    for line in server.rest().splitlines():
        entry = json.loads(line)
        if entry["message"] == "stopped":
            yield from json_fields("log", entry)


def trace(case, programs, files):
    output = case.call(programs.server, "simulate",
                       files / "data/levels/saved.yaml", "--ticks", 120,
                       "--inputs", files / "tape.yaml").stdout
    for line in output.splitlines():
        yield from json_fields("trace", json.loads(line))


def list_interface(case, programs, files, commands):
    """`files` are a release's, and `commands` are its server's subcommands."""
    return {*flags(case, programs, commands),
            *documented_fields(case, programs), *variables(case, programs),
            *exit_statuses(case, programs), *running_server(case, programs),
            *trace(case, programs, files)}
