"""The programs as a script would use them."""
import json
import math
import signal
import socket
import struct
import time
import unittest

from harness import BOTS, GAME, SERVER, Case

EXAMPLE = """format: 1
name: Example
seats:
  - {character: spider, at: [-1, 0.5, 0]}
  - {character: moth, at: [1, 0.5, 0]}
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 40], rotate: [0, 0, 0]}
  - {kind: web, at: [0, 6, -4], radius: 1}
  - {kind: blade, id: first, at: [0, 8, 6], amplitude: 30, period: 2}
  - {kind: wipeout, id: ride, at: [0, 1, 30], direction: clockwise}
  - {kind: lava, at: [0, -3, 30], size: [20, 1, 20]}
  - {kind: finish, at: [0, 2, 45], size: [6, 4, 2]}
"""
TAPE = """- {tick: 0, seat: 1, hold: [brace]}
- {tick: 30, seat: 0, move: [-1, 0]}
"""


class Tools(Case):
    def test_every_program_has_help_and_a_version(self):
        for program in SERVER, BOTS, GAME:
            self.assertIn("Usage", self.call(program, "--help").stdout)
            self.assertRegex(self.call(program, "--version").stdout, r"\d\.\d")
            self.refused(2, "unknown option '--nonsense'", program,
                         "--nonsense")

    def test_bad_usage_is_one_line_and_status_2(self):
        self.refused(2, "did you mean 'check'", SERVER, "chekc")
        self.refused(2, "--port: '70000'", SERVER, "--port", 70000)
        self.refused(2, "DRAGLINE_PORT", SERVER, env={"DRAGLINE_PORT": "x"})
        self.refused(2, "--ticks is required", SERVER, "simulate", "workbench")
        self.refused(2, "unknown level 'nope'", SERVER, "check", "nope")
        self.refused(2, "too large", SERVER, "check", "/dev/zero")
        self.refused(2, "either --join", BOTS, "--until-finish")
        self.refused(2, "--size", GAME, "--local", "--size", "big")

    def test_check_names_file_line_and_field(self):
        good = self.write("good.yaml", EXAMPLE)
        bad = self.write("bad.yaml", EXAMPLE.replace("period: 2", "period: 0"))
        checked = self.call(SERVER, "check", good, "WorkBench")
        self.assertEqual(checked.stdout.count(": ok"), 2)
        self.refused(2, "bad.yaml:9: period:", SERVER, "check", bad, good)

    def test_a_tape_may_state_its_format(self):
        def simulate(tape):
            return (SERVER, "simulate", "workbench", "--ticks", 60,
                    "--inputs", self.write("tape.yaml", tape))
        bare = self.call(*simulate(TAPE)).stdout
        stated = self.call(*simulate("format: 1\nrows:\n" + TAPE)).stdout
        self.refused(2, "tape.yaml:2: from: ",
                     *simulate("format: 1\nfrom: [lid]\nrows: []"))
        self.assertEqual(stated, bare)
        self.refused(2, "newest format", *simulate("format: 2\nreels: []"))
        self.refused(2, "it is empty", *simulate("format: 1"))
        self.refused(2, "expected a list", *simulate("format: 1\nrows: 3"))

    def test_simulate_traces_a_tape(self):
        start = 60 * 86400 * 365 * 3
        output = self.call(
            SERVER, "simulate", self.write("a.yaml", EXAMPLE), "--ticks", 240,
            "--inputs", self.write("tape.yaml", TAPE), "--start-tick", start)
        lines = [json.loads(line) for line in output.stdout.splitlines()]
        self.assertEqual([line["tick"] - start for line in lines],
                         list(range(1, 241)))
        for line in lines:
            angle = 30 * math.cos(math.pi * (line["tick"] % 120) / 60)
            self.assertAlmostEqual(line["entities"]["first"]["angle"], angle)
            path = line["ropes"][0]["path"]
            self.assertEqual([path[0], path[-1]],
                             [each["pos"] for each in line["characters"]])
        self.assertEqual({line["ropes"][0]["stage"] for line in lines},
                         {1, 2, 3})
        events = [event["type"] for line in lines for event in line["events"]]
        self.assertEqual(events, ["launch"])

    def test_local_bots_report(self):
        report = self.folder / "report.json"
        self.call(BOTS, "--local", "--bots", 4, "--until-finish", "--rtt", 150,
                  "--jitter", 20, "--loss", 5, "--report", report)
        figures = json.loads(report.read_text())
        self.assertEqual([figures[key] for key in ("joined", "rooms")], [4, 2])
        self.assertEqual(figures["events"]["finish"], 2)
        self.assertGreater(figures["input_latency_ms"]["p50"], 150)
        self.assertAlmostEqual(figures["snapshots_per_second"], 28.5, delta=1)

    def test_a_screenshot_needs_no_display(self):
        picture = self.folder / "a.png"
        self.call(GAME, "--local", "--autoplay", "--no-predict", "--size",
                  "320x200", "--screenshot", picture, "--at-tick", 430)
        data = picture.read_bytes()
        self.assertEqual(struct.unpack(">II", data[16:24]), (320, 200))
        self.assertGreater(len(data), 30000)  # A blank one is under 3,000.

    def test_no_gl_context_is_one_line(self):
        self.refused(1, "OpenGL", GAME, "--local")
        self.refused(1, "OpenGL 3.3", GAME, "--local",
                     env={"SDL_VIDEODRIVER": "dummy"})


class Sockets(Case):
    def test_a_port_in_use(self):
        _, address = self.start_server()
        self.refused(1, "already in use", SERVER, "--port",
                     address.split(":")[1])

    def test_an_unreachable_server(self):
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as silent:
            silent.bind(("127.0.0.1", 0))
            self.refused(1, "does not answer", GAME, "--join",
                         "127.0.0.1:%d" % silent.getsockname()[1],
                         "--screenshot", "a.png")

    def test_a_wrong_code_and_a_full_room(self):
        server, address = self.start_server()
        self.start(BOTS, "--join", address, "--duration", 120)
        server.until_text("joined")
        code = server.until_text(r"room (\w+): .* joined").group(1)
        self.refused(1, "no room has the code", GAME, "--join", address,
                     "--room", "AAAAA", "--screenshot", "a.png")
        self.refused(1, "is full", BOTS, "--bots", 1, "--duration", 60,
                     "--join", f"dragline://{address}/{code}")

    def test_a_bare_invite_obeys_the_options_beside_it(self):
        server, address = self.start_server("--password", "sesame")
        self.call(GAME, f"dragline://{address}/", "--password", "sesame",
                  "--level", "drain", "--size", "160x90",
                  "--screenshot", self.folder / "a.png")
        server.until_text("joined drain")

    def test_junk_and_a_stall_of_ten_seconds_disturb_nobody(self):
        server, address = self.start_server()
        report = self.folder / "report.json"
        bots = self.start(BOTS, "--join", address, "--duration", 120,
                          "--report", report)
        server.until_text("joined")
        server.until_text("joined")
        observer = self.start(SERVER.parent / "tests/tools/observer", address,
                              120)
        observer.until_json("seats", lambda s: s["seats"][0]["pos"][2] > 1)
        target = ("127.0.0.1", int(address.split(":")[1]))
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as junk:
            for size in range(0, 6000, 60):
                junk.sendto(bytes([size % 251]) * size, target)
        bots.popen.send_signal(signal.SIGSTOP)
        time.sleep(10)
        bots.popen.send_signal(signal.SIGCONT)
        observer.until_json("seats", lambda s: s["seats"][0]["pos"][1] > 7)
        self.assertEqual(bots.stop(), 0)
        self.assertEqual(json.loads(report.read_text())["dropped"], 0)
        self.assertEqual(server.stop(), 0)


if __name__ == "__main__":
    unittest.main()
