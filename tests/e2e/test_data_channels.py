"""The --web listener, with stand-ins for browsers and with junk."""
import hashlib
import hmac
import json
import random
import socket
import struct
import threading
import time
import unittest
import urllib.request

from harness import BOTS, BUILD, SERVER, Case

PEERS = BUILD / "tests/tools/channel_peers"
DTLS_1_2 = b"\xfe\xfd"


def binding_request(password, padding):
    body = struct.pack("!HH", 6, padding) + b"u" * padding
    head = struct.pack("!HHI", 1, len(body) + 24, 0x2112a442) + bytes(12)
    signature = hmac.digest(password.encode(), head + body, hashlib.sha1)
    return head + body + struct.pack("!HH", 8, 20) + signature


def client_hello(cookie=b"", sequence=0):
    body = (DTLS_1_2 + bytes(32) + b"\0" + bytes([len(cookie)]) + cookie
            + b"\0\x02\xc0\x2b\x01\0"
            + bytes.fromhex("0010 000a000400020017 000d000400020403"))
    size = len(body).to_bytes(3, "big")
    message = b"\x01" + size + struct.pack("!H", sequence) + bytes(3) + size
    return (b"\x16" + DTLS_1_2 + sequence.to_bytes(8, "big")
            + struct.pack("!H", len(message + body)) + message + body)


class DataChannels(Case):
    def serve(self, *options):
        self.server, self.address = self.start_server(
            "--web", "127.0.0.1:0", "--data", self.folder, *options)
        found = self.server.until_text(r"link: (http://[\d.]+:(\d+)/\S+)")
        self.link, self.port = found[1], int(found[2])

    def peers(self, count, *how):
        return self.start(PEERS, self.port, count, 200, *how,
                          env={"XDG_CONFIG_HOME": str(self.folder)})

    def session(self):
        url = f"http://127.0.0.1:{self.port}/session"
        with urllib.request.urlopen(url, timeout=20) as reply:
            return json.load(reply)

    def udp(self):
        sender = socket.socket(type=socket.SOCK_DGRAM)
        self.addCleanup(sender.close)
        sender.connect(("127.0.0.1", self.port))
        sender.settimeout(0.3)
        return sender

    def answers(self, sender, datagram):
        sender.send(datagram)
        found = []
        try:
            while True:
                found.append(sender.recv(2000))
        except TimeoutError:
            return found

    def cookie(self, sender):
        sender.send(client_hello())
        sender.settimeout(20)
        answer = sender.recv(2000)
        sender.settimeout(0.3)
        return answer[28:]

    def send_junk(self, stop):
        rng = random.Random(1)
        valid = [client_hello(),
                 binding_request(self.session()["ice_password"], 40)]
        senders = [self.udp() for _ in range(20)]
        for _ in range(100000):
            if stop.wait(0.0005):
                return
            junk = bytearray(rng.choice([*valid, rng.randbytes(1400)]))
            for _ in range(rng.randrange(4)):
                junk[rng.randrange(len(junk))] = rng.randrange(256)
            rng.choice(senders).send(junk[:rng.randrange(2 * len(junk))])

    def test_a_hundred_are_held_among_junk_while_native_bots_win(self):
        self.serve("--max-per-address", 200)
        stop = threading.Event()
        junk = threading.Thread(target=self.send_junk, args=[stop])
        junk.start()
        self.addCleanup(junk.join)
        self.addCleanup(stop.set)
        peers = self.peers(100, "junk")
        peers.until_json("playing", lambda line: line["playing"] == 100)

        report = self.folder / "report.json"
        self.call(BOTS, "--join", f"Come to <{self.link}>!", "--level",
                  "drain", "--duration", 10, "--report", report)
        self.assertEqual(json.loads(report.read_text())["reconnects"], 0)
        while not peers.lines.empty():
            peers.lines.get()
        last = peers.until_json("playing")
        self.assertEqual((last["playing"], last["reconnects"]), (100, 0))
        stop.set()
        junk.join()
        self.assertEqual(self.server.stop(), 0)

    def test_passwords_and_bans_apply(self):
        self.serve("--password", "silk")
        self.assertIn("needs a password", self.peers(1).until_json(
            "ended", lambda line: line["ended"])["ended"])
        peer = self.peers(1, "play", "silk")
        peer.until_json("playing", lambda line: line["playing"])
        self.call(SERVER, "admin", "--data", self.folder, "ban", "127.0.0.1")
        self.assertIn("banned", peer.until_json(
            "ended", lambda line: line["ended"])["ended"])

    def test_connections_from_one_address_count_with_those_over_enet(self):
        self.serve("--max-per-address", 2)
        last = self.peers(3).until_json(
            "ended", lambda line: line["ended"] and line["playing"] == 2)
        self.assertIn("too many connections from this address", last["ended"])
        self.assertIn("closed the connection", self.call(
            BOTS, "--join", self.address, "--duration", 5, status=1).stderr)

    def test_a_huge_frame_a_flood_or_silence_ends_the_connection(self):
        self.serve()
        for peer in [self.peers(1, how) for how in ("huge", "mute")]:
            peer.until_json("closed", lambda line: line["closed"])
        self.server.stop()
        self.serve()
        self.peers(1, "flood").until_json("closed", lambda it: it["closed"])

    def test_an_unproved_address_gets_no_more_than_it_sent(self):
        self.serve()
        password = self.session()["ice_password"]
        sender = self.udp()
        cookie = self.cookie(sender)
        for datagram, count in [(binding_request(password, 16), 1),
                                (binding_request(password, 12), 0),
                                (binding_request("wrong", 16), 0),
                                (client_hello(), 1),
                                (client_hello(cookie, 1), 1)]:
            answers = self.answers(self.udp(), datagram)
            self.assertEqual(len(answers), count)
            self.assertLessEqual(sum(map(len, answers)), len(datagram))
        proved = self.answers(sender, client_hello(cookie, 1))
        self.assertGreater(sum(map(len, proved)), 400)

    def test_handshakes_from_one_address_have_a_limit(self):
        self.serve("--max-per-address", 2)
        senders = [self.udp() for _ in range(7)]
        hellos = [client_hello(self.cookie(each), 1) for each in senders]
        for sender, hello in zip(senders, hellos):
            sender.send(hello)
        time.sleep(1)
        self.assertEqual(sum(bool(self.answers(each, b"\xff"))
                             for each in senders), 4)

    def test_one_address_cannot_take_every_connection_to_the_page(self):
        self.serve("--max-per-address", 1)
        held = [socket.create_connection(("127.0.0.1", self.port), 3)
                for _ in range(5)]
        for each in held:
            self.addCleanup(each.close)
        time.sleep(1)
        ended = 0
        for each in held:
            each.setblocking(False)
            try:
                ended += each.recv(1) == b""
            except BlockingIOError:
                pass
        self.assertEqual(ended, 1)

    def test_it_is_off_by_default_and_bad_settings_are_refused(self):
        server, _ = self.start_server("--data", self.folder / "other")
        server.stop()
        self.assertNotIn("link:", server.rest())
        self.refused(2, "web: '7462' is not IP:PORT", SERVER, "--web", 7462)
        self.refused(2, "web_url: 'a.org' is not a page's address", SERVER,
                     "--web-url", "a.org")
        self.serve()
        self.refused(1, "web: cannot listen on 127.0.0.1:", SERVER, "--port",
                     0, "--web", f"127.0.0.1:{self.port}", "--data",
                     self.folder / "other")


if __name__ == "__main__":
    unittest.main()
