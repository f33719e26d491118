"""The real server, against an independent peer, a capture and bad traffic."""
import random
import socket
import struct
import unittest

from harness import BOTS, Case
from peer import (CHAT, RELIABLE, REQUEST, UNRELIABLE, Closed, Connection,
                  Player)
from relay import Relay

LARGEST_DATAGRAM = 1200 - 28


def chat(text):
    return [REQUEST, {1: CHAT, 5: text}]


def flipped(data, index):
    return data[:index] + bytes([data[index] ^ 1]) + data[index + 1:]


def connect_request(number):
    """ENet's first datagram."""
    return struct.pack(">HH BBH HBB 10I", 0x8fff, 0, 0x82, 0xff, 1, 0, 0xff,
                       0xff, 1200, 32768, 2, 0, 0, 5000, 2, 2, number, 0)


class Encryption(Case):
    def setUp(self):
        super().setUp()
        self.server, self.address = self.start_server("--data", self.folder)

    def test_an_independent_peer_joins_and_moves(self):
        player = Player(self.address, "Pythia")
        self.server.until_text("Pythia.* joined")
        player.play_for(30)
        start = player.position
        player.move = (0, 1)
        player.play_until(lambda: player.position[2] > start[2] + 2)
        self.assertAlmostEqual(player.position[0], start[0], delta=0.1)
        player.move = (-1, 0)
        player.play_until(lambda: player.position[0] < start[0] - 2)

    def test_a_capture_shows_no_name_or_password(self):
        relay = Relay(self.address)
        self.addCleanup(relay.stop)
        self.call(BOTS, "--join", relay.address, "--bots", 1, "--duration", 3,
                  "--name", "wilhelmina", "--password", "open-sesame")
        self.server.until_text("wilhelmina1.* joined workbench")
        capture = b"".join(relay.capture)
        self.assertGreater(len(capture), 5000)
        for secret in b"wilhelmina", b"open-sesame", b"workbench":
            self.assertNotIn(secret, capture)
        self.assertLessEqual(max(map(len, relay.capture)), LARGEST_DATAGRAM)

    def test_a_replayed_or_altered_datagram_is_dropped(self):
        player = Player(self.address, "Pythia")
        once = player.seal(UNRELIABLE, chat("once"))
        altered = player.seal(UNRELIABLE, chat("altered"))
        for data in once, once, b"", once[:4], once[:-1]:
            player.send_packet(UNRELIABLE, data)
        for index in range(len(altered)):
            player.send_packet(UNRELIABLE, flipped(altered, index))
        player.play_for(20)
        player.send_packet(UNRELIABLE, once)
        player.send(RELIABLE, chat("last"))
        player.play_until(lambda: "last" in player.chat)
        self.assertEqual(player.chat, ["once", "last"])

    def test_a_replayed_or_altered_reliable_message_ends_the_connection(self):
        for spoil in (lambda old, new: old, lambda old, new: flipped(new, 8)):
            player = Player(self.address, "Pythia")
            old = player.seal(RELIABLE, chat("once"))
            player.send_packet(RELIABLE, old)
            player.play_until(lambda: player.chat)
            new = player.seal(RELIABLE, chat("altered"))
            player.send_packet(RELIABLE, spoil(old, new))
            self.assertRaises(Closed, player.play_for, 600)
            self.assertEqual(player.chat, ["once"])

    def test_only_the_key_in_the_invite_will_do(self):
        key = Connection(self.address).server_key
        self.call(BOTS, "--join", f"dragline://{self.address}/#{key}",
                  "--duration", 2)
        self.refused(1, "another key than the one in the invite", BOTS,
                     "--join", f"dragline://{self.address}/#{'A' * 43}",
                     "--duration", 60, "--rtt", 20)
        self.refused(2, "cut short", BOTS, "--duration", 60,
                     "--join", f"dragline://{self.address}/#{key[:-1]}")
        self.server.stop()
        _, address = self.start_server("--data", self.folder)
        self.assertEqual(Connection(address).server_key, key)

    def test_junk_and_half_open_connections_disturb_no_game(self):
        player = Player(self.address, "Pythia")
        target = ("127.0.0.1", int(self.address.split(":")[1]))
        junk = random.Random(1)
        start_tick, start_count = player.tick, len(player.opened)
        for burst in range(60):
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as source:
                source.bind((f"127.0.1.{1 + burst}", 0))
                for number in range(20):
                    source.sendto(connect_request(number), target)
                    for size in 0, 5000, junk.randrange(1, 200):
                        source.sendto(junk.randbytes(size), target)
            player.play_for(2)
        self.assertGreaterEqual(len(player.opened) - start_count,
                                0.9 * (player.tick - start_tick) / 2)
        sent_tick = player.tick
        player.send(UNRELIABLE, chat("still here"))
        player.play_until(lambda: player.chat)
        self.assertLess(player.tick - sent_tick, 60)
        self.assertIsNotNone(Player(self.address, "Newcomer").welcome)


if __name__ == "__main__":
    unittest.main()
