"""What one address or one client can and cannot do to a server."""
import contextlib
import fcntl
import math
import os
import re
import select
import socket
import subprocess
import threading
import unittest

from harness import BOTS, PATIENCE_SECONDS, SERVER, environment
from hosting import NEIGHBOUR, HostingCase, fetch
from peer import INPUTS, LEAVE, RELIABLE, SAVE, Closed, Connection

QUERY = b"\xff\xffDRAGL?"


class Limits(HostingCase):
    def test_connections_from_one_address(self):
        self.host("--max-per-address", 2)
        players = self.join(), self.join()
        with self.assertRaisesRegex(Closed, "^2$"):
            Connection(self.address)
        self.assertTrue(self.join(source=NEIGHBOUR).welcome)
        players[0].play_for(2)

    def test_rooms_from_one_address(self):
        self.host("--max-per-address", 2)
        for _ in range(2):
            player = self.join()
            player.peer.disconnect_now()
            self.server.until_text("dropped")
        self.assert_turned_away("too many rooms from your address")
        self.come_back(player).request(LEAVE)
        self.server.until_text("left")
        self.assertTrue(self.join().welcome)

    def test_guesses_from_one_address(self):
        self.host("--max-per-address", 3)
        owner = self.join(level="workbench", room_password="silk")
        code = owner.welcome[1]
        self.assertEqual(len(code), 12)
        self.assert_turned_away("no room has the code", room="B" * 12)
        self.assert_turned_away("no longer kept", room=code, token=1)
        self.assert_turned_away("not the room's password", room=code,
                                room_password="wool")
        self.assert_turned_away("too many wrong", room=code,
                                room_password="silk")
        self.assertEqual(self.come_back(owner).welcome[3], owner.welcome[3])
        friend = self.join(room=code, room_password="silk", source=NEIGHBOUR)
        self.assertEqual(friend.welcome[1], code)

    def test_no_input_is_faster_than_a_full_push(self):
        self.host()

        def top_speed(move, repeats):
            player = self.join(level="sandbox")
            player.move, player.repeats = move, repeats
            player.play_for(50)
            places = player.positions
            return max(math.dist(places[tick][::2], places[tick - 2][::2])
                       for tick in places if tick > 2 and tick - 2 in places)

        honest = top_speed((0, -1), 1)
        self.assertGreater(honest, 0)
        self.assertLess(top_speed((-128 / 127, -128 / 127), 5), honest * 1.01)

    def test_nobody_plays_a_seat_that_is_not_theirs(self):
        self.host()
        honest = self.join(level="workbench")
        greedy = self.join(room=honest.welcome[1])
        greedy.send(RELIABLE, [INPUTS, greedy.welcome[7], 0, greedy.tick + 20,
                               [[127], [127]]])
        self.assert_thrown_out(greedy, "not one list for each")
        honest.play_for(2)

    def test_discovery_answers_with_no_more_than_it_was_sent(self):
        self.host()
        self.join(level="workbench", private=0)
        private = self.join(level="workbench")
        target = "127.0.0.1", int(self.address.split(":")[1])
        with contextlib.ExitStack() as stack:
            short, padded = (
                stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
                for _ in range(2))
            private.play_for(62)
            short.sendto(QUERY.ljust(20, b"\0"), target)
            padded.sendto(QUERY.ljust(1172, b"\0"), target)
            padded.settimeout(30)
            answer = padded.recv(2000)
            self.assertEqual(answer.count(b"workbench"), 1)
            self.assertNotIn(private.welcome[1].encode(), answer)
            with self.assertRaises(BlockingIOError):
                short.recv(2000, socket.MSG_DONTWAIT)

    def test_a_server_can_refuse_levels(self):
        self.host("--refuse-levels")
        builder = self.join(creative=1)
        builder.request(SAVE, "mine")
        builder.play_until(lambda: builder.answers)
        self.assertIn("keeps no levels", builder.answers[0])
        self.assertFalse((self.data / "levels/mine.yaml").exists())

    def test_a_log_that_nobody_reads_holds_nothing_up(self):
        reading, writing = os.pipe()
        server = subprocess.Popen([SERVER, "--port", "0", "--data", self.data],
                                  stdout=writing, env=environment(SERVER))
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        self.addCleanup(os.close, writing)
        self.addCleanup(os.close, reading)

        def read_until(pattern):
            text = ""
            while not (found := re.search(pattern, text)):
                self.assertTrue(
                    select.select([reading], [], [], PATIENCE_SECONDS)[0])
                text += os.read(reading, 65536).decode()
            return found

        self.address = read_until(r"invite: \S+//([\d.:]+)").group(1)
        os.write(writing, b"." * fcntl.fcntl(writing, fcntl.F_GETPIPE_SZ))
        player = self.join()
        self.admin("say", "hello")
        player.play_until(lambda: player.answers)
        read_until("warning: [2-9] lines were left out")

    def test_admin_calls_at_once(self):
        self.host()
        with contextlib.ExitStack() as stack:
            calls = [stack.enter_context(socket.socket(socket.AF_UNIX))
                     for _ in range(17)]
            for call in calls:
                call.connect(str(self.data / "admin.sock"))
            self.assertEqual(calls[-1].recv(1), b"")
            calls[-2].sendall(b"status\n")
            self.assertIn(b"players", calls[-2].recv(4096))

    def test_an_admin_line_has_a_length(self):
        self.host()

        def answer(size):
            with socket.socket(socket.AF_UNIX) as call:
                call.connect(str(self.data / "admin.sock"))
                with contextlib.suppress(ConnectionError):
                    call.sendall(b'{"command": "status"}'.ljust(size - 1)
                                 + b"\n")
                    return call.recv(4096)

        self.assertIn(b"players", answer(12 << 10))
        self.assertFalse(answer((12 << 10) + 1))

    def test_options_have_limits(self):
        self.refused(2, "from 1 to 4031", SERVER, "--max-players", 4032)
        self.refused(2, "127 bytes", SERVER, "--password", "x" * 128)
        self.refused(2, "from 1 to 24", SERVER, "generate", "--blades", 25)
        self.refused(2, "from 1 to 12", SERVER, "generate", "--ways", 13)
        self.refused(2, "from 1 to 4000", BOTS, "--local", "--bots", 4001)

    def test_a_metrics_page_has_limits(self):
        self.host("--http", "127.0.0.1:0")
        url = self.server.until_text(r"http://[\d.:]+").group()
        page = fetch(url + "/metrics")
        first = re.search(r'(\w*tick\w*_bucket).*', page)
        buckets = "".join(f'{first[1]}{{le="{1 + n}e-9"}} 0\n'
                          for n in range(64))

        def answer(listener, text):
            with listener.accept()[0] as call, contextlib.suppress(OSError):
                call.recv(4096)
                if text:
                    call.sendall(b"HTTP/1.0 200 OK\r\nContent-Length: %d\r\n"
                                 b"\r\n%s" % (len(text), text.encode()))
                call.recv(1)

        for text, why in [
                (page + "#\n" * (1 << 19), "no usable answer"),
                (page.replace(first[0], buckets + first[0]), "makes no sense"),
                (None, "no usable answer")]:
            # Each has its own port, so that no earlier call takes its answer.
            listener = socket.create_server(("127.0.0.1", 0))
            self.addCleanup(listener.close)
            listener.settimeout(PATIENCE_SECONDS)
            threading.Thread(target=answer, args=[listener, text],
                             daemon=True).start()
            self.refused(1, why, BOTS, "--join", self.address, "--duration", 1,
                         "--wait", 1,
                         "--metrics", "%s:%d" % listener.getsockname())


if __name__ == "__main__":
    unittest.main()
