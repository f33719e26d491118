"""What one address or one client can and cannot do to a server."""
import contextlib
import math
import socket
import unittest

from hosting import NEIGHBOUR, HostingCase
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


if __name__ == "__main__":
    unittest.main()
