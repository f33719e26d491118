"""Identities, roles, bans, shared levels and boards, on a real server."""
import json
import time
import unittest
import urllib.error
from pathlib import Path

from harness import SERVER
from hosting import NEIGHBOUR, TRACK, HostingCase, eventually, fetch
import msgpack
import peer
from peer import Identity

(ASK_BOARD, ASK_REPLAY, DELETE, ASK_PLAYERS, KICK, BAN, SAY, APPROVE, HIDE,
 SHOW) = range(1, 11)
ASSISTS, KICK_SEAT, VOTE_KICK = 13, 24, 25
ANNOUNCEMENT, NOT_OWNER, TOO_FAST, NO_SUCH_LEVEL = 1, 4, 7, 8
NO_RIGHT, NOT_FOUND, DONE, PUBLISHED, NOT_PUBLISHED, RANKED = range(22, 28)
OWN_ID, AUTHOR = 9, 9  # Tags of an about, and of a level summary.
SHARED_MODELS = 2  # A capability.
FOURSOME = """
min_players: 1
seats:
""" + "".join(f"  - {{character: any, at: [{x}, 0.5, 0]}}\n" for x in range(4)
              ) + """
entities: [{kind: box, at: [0, -0.5, 0], size: [40, 1, 40]}]
"""


def pack_of(vertices=3, indices=(0, 1, 2), copies=1):
    corners = b"".join(n.to_bytes(2, "little") for n in indices) * copies
    return msgpack.packb([peer.MODELS, [
        [{1: "gem", 3: [1, 1, 1]}, bytes(21 * vertices), corners, b""]]])


class CommunityCase(HostingCase):
    def setUp(self):
        super().setUp()
        self.ada, self.bo = Identity(), Identity()

    def restart(self, *options):
        self.assertEqual(self.server.stop(), 0)
        self.host(*options)


class Identities(CommunityCase):
    def test_a_key_cannot_be_borrowed_or_its_proof_replayed(self):
        self.host()
        ada = self.join("Ada", identity=self.ada)
        self.assertEqual(ada.latest[peer.ABOUT][0][OWN_ID], self.ada.id)
        claim = {"player_key": self.ada.key}
        self.assert_turned_away("key", **claim)
        self.assert_turned_away("key", identity=self.bo, **claim)
        self.assert_turned_away("key", proof=ada.proof, **claim)
        # Nor is it of use to the server that it was shown to.
        _, self.address = self.start_server("--data", self.folder / "other")
        self.assert_turned_away("key", proof=ada.proof, **claim)

    def test_a_name_stays_its_first_owner_s(self):
        self.host()
        self.assertEqual(self.join("Ada", identity=self.ada).names[0], "Ada")
        self.restart()
        self.assertEqual(self.join("ada", identity=self.bo).names[0],
                         "ada (2)")
        self.assertEqual(self.join("Ada").names[0], "Ada (3)")
        self.assertEqual(self.join("Ada", identity=self.ada).names[0], "Ada")

    def test_an_allow_list_keeps_out_strangers_and_guests(self):
        self.host()
        self.assertIn("now private", self.admin("allow", self.ada.id.upper()))
        self.restart()
        self.assert_turned_away(self.bo.id, identity=self.bo)
        self.assert_turned_away("takes no guests")
        self.admin("allow", self.bo.id)
        ada = self.join(identity=self.ada)
        self.admin("disallow", self.ada.id)
        self.assert_thrown_out(ada, "no longer allowed")

    def test_the_log_says_when_who_where_and_keeps_text_as_text(self):
        name = 'A"} {"room": "X'
        self.host("--name", "<b>Attic</b>", "--motd", "Be kind")
        ada = self.join(name, identity=self.ada)
        about = ada.latest[peer.ABOUT][0]
        self.assertEqual((about[3], about[4]), ("<b>Attic</b>", "Be kind"))
        line = self.server.until_text(
            r'^\d{4}-\d\d-\d\dT[\d:.]+Z .*joined.* (\{"player".*)')
        self.assertEqual(json.loads(line.group(1)), {
            "player": name, "player_id": self.ada.id, "address": "127.0.0.1",
            "room": ada.welcome[1]})
        self.assertEqual(self.admin_json("players")["players"][0]["name"],
                         name)


class Moderation(CommunityCase):
    def test_a_ban_holds_across_a_new_address_and_a_restart(self):
        self.host()
        pest = self.join("Pest", identity=self.bo)
        self.admin("ban", "Pest", "--reason", "spam", "--for", "2h")
        self.assert_thrown_out(pest, "spam")
        self.restart()
        self.assert_turned_away("until.*spam|spam.*until", identity=self.bo,
                                source=NEIGHBOUR)
        self.assert_turned_away("spam", identity=Identity())
        self.join(identity=self.ada, source=NEIGHBOUR)
        self.admin("unban", "Pest")
        self.join(identity=self.bo)

    def test_a_ban_of_a_range_ends_when_it_says(self):
        self.host()
        self.admin("ban", "127.0.1.0/24")
        self.assert_turned_away("banned", source="127.0.1.200")
        self.join()
        self.admin("ban", "127.0.1.0/24", "--for", "1s")
        eventually(lambda: not self.admin_json("bans")["bans"])
        self.join(source="127.0.1.200")

    def test_each_request_is_refused_to_each_role_without_the_right(self):
        self.host()
        author = self.join("Ada", identity=self.ada)
        self.assertEqual(author.publish("mine", author.own_level()), PUBLISHED)
        moderator = Identity()
        self.admin("promote", moderator.id)
        for_moderators = ASK_PLAYERS, KICK, BAN, SAY, APPROVE, HIDE, SHOW
        for player, requests in (
                (author, for_moderators),
                (self.join("Bo", identity=self.bo), (*for_moderators, DELETE)),
                (self.join("Guest"), (*for_moderators, DELETE))):
            for request in requests:
                player.ask_server(request, "mine", number=1, text="x")
                self.assertEqual(player.next_answer(), NO_RIGHT, request)
        self.assertEqual(player.publish("more", author.own_level()),
                         NOT_PUBLISHED)
        self.assertEqual(self.admin_json("status")["players"], 3)

        mo = self.join("Mo", identity=moderator)
        mo.ask_server(DELETE, "track")
        self.assertEqual(mo.next_answer(), NO_RIGHT)
        for request in APPROVE, HIDE, SHOW, DELETE:
            mo.ask_server(request, "mine")
            self.assertEqual(mo.next_answer(), DONE, request)
        self.admin("demote", "Mo")
        mo.ask_server(SAY, text="x")
        self.assertEqual(mo.next_answer(), NO_RIGHT)

    def test_a_moderator_bans_from_inside_the_game(self):
        self.host()
        self.admin("promote", self.ada.id)
        ada = self.join("Ada", identity=self.ada)
        pest = self.join("Pest", identity=self.bo)
        ada.ask_server(ASK_PLAYERS, text="pes")
        (line,), = ada.next_message(peer.PLAYERS)
        ada.ask_server(BAN, number=line[1], seconds=3600, text="rude")
        self.assertEqual(ada.next_answer(), DONE)
        self.assert_thrown_out(pest, "rude")
        bans = self.admin_json("bans")["bans"]
        self.assertEqual({ban["by"] for ban in bans}, {"Ada"})
        self.assertEqual(self.admin("bans").count('by "Ada"'), 2)
        self.join("Ada", identity=self.ada)  # From the banned address.

    def test_requests_to_the_server_have_a_rate(self):
        self.host()
        player = self.join()
        for _ in range(30):
            player.ask_server(ASK_REPLAY, number=1)
        player.play_until(lambda: len(player.codes) == 30)
        self.assertIn(player.codes.count(NOT_FOUND), range(10, 15))
        self.assertIn(TOO_FAST, player.codes)

    def test_an_owner_kicks_and_a_public_room_votes(self):
        (self.data / "levels/four.yaml").write_text(FOURSOME)
        self.host()
        keys = [Identity() for _ in range(4)]
        owner, second, third, fourth = (
            self.join(f"P{seat}", "four", identity=key, private=0)
            for seat, key in enumerate(keys))
        second.request(KICK_SEAT, value=0)
        self.assertEqual(second.next_answer(), NOT_OWNER)
        owner.request(KICK_SEAT, value=3)
        self.assert_thrown_out(fourth, "P0")
        self.assert_turned_away("removed", identity=keys[3],
                                room=owner.welcome[1])
        third.request(VOTE_KICK, value=0)
        third.play_until(lambda: any("1 of 2" in a for a in third.answers))
        second.play_for(30)
        third.play_for(30)
        second.request(VOTE_KICK, value=0)
        self.assert_thrown_out(owner, "a vote")


class SharedLevels(CommunityCase):
    def test_only_its_author_updates_or_deletes_a_level(self):
        self.host()
        ada = self.join("Ada", identity=self.ada)
        level = ada.own_level()
        self.assertEqual(ada.publish("track", level), NOT_PUBLISHED)
        self.assertEqual(ada.publish("workbench", level), NOT_PUBLISHED)
        self.assertEqual(ada.publish("mine", level, pack_of()), PUBLISHED)
        self.restart()
        bo = self.join("Bo", "mine", identity=self.bo,
                       capabilities=SHARED_MODELS)
        self.assertEqual(bo.latest[peer.MODELS][0][0][0][1], "gem")
        self.assertEqual(bo.list_levels()["mine"][AUTHOR], "Ada")
        self.assertEqual(bo.publish("MINE", level), NOT_PUBLISHED)
        ada = self.join("Ada", identity=self.ada)
        self.assertEqual(ada.publish("mine", level), PUBLISHED)
        ada.ask_server(DELETE, "mine")
        self.assertEqual(ada.next_answer(), DONE)
        self.assertNotIn("mine", bo.list_levels())
        self.assertFalse(list((self.data / "levels").glob("mine*")))

    def test_an_upload_does_not_replace_a_file_that_the_host_just_added(self):
        self.host()
        self.add_track("later")  # With no reload, so it is not listed yet.
        ada = self.join("Ada", "sandbox", identity=self.ada)
        self.assertEqual(ada.publish("later", ada.own_level()), NOT_PUBLISHED)
        self.assertEqual((self.data / "levels/later.yaml").read_text(), TRACK)

    def test_each_player_has_a_quota(self):
        self.host("--levels-per-player", 2)
        ada = self.join("Ada", identity=self.ada)
        self.assertEqual(
            [ada.publish(name, ada.own_level()) for name in "abca"],
            [PUBLISHED, PUBLISHED, NOT_PUBLISHED, PUBLISHED])

    def test_a_hostile_upload_is_refused_and_leaves_nothing(self):
        self.host()
        ada = self.join("Ada", identity=self.ada)
        level = ada.own_level()
        for why, parts in {
                "level": (level[:-3],),
                "not there": (level, pack_of(indices=(0, 1, 3))),
                "20000": (level, pack_of(copies=20001)),
                "not a pack": (level, b"glTF\2\0\0\0")}.items():
            self.assertEqual(ada.publish("bad", *parts), NOT_PUBLISHED)
            self.assertIn(why, ada.answers[-1])
        ada.send(peer.RELIABLE, [peer.UPLOAD, {1: "big", 2: 3 << 20}, b"x"])
        self.assertEqual(ada.next_answer(), NOT_PUBLISHED)
        self.assertIn("2 MiB", ada.answers[-1])
        self.assertNotIn("bad", ada.list_levels())
        self.assertFalse(list(self.data.rglob("bad*")))

    def test_an_address_has_two_uploads_at_once(self):
        self.host()
        players = [self.join(identity=Identity()) for _ in range(3)]
        for name, player in zip("abc", players):
            player.send(peer.RELIABLE, [peer.UPLOAD, {1: name, 2: 99}, b"x"])
            player.next_message(peer.NOTICE)
        self.assertEqual([player.codes for player in players],
                         [[], [], [NOT_PUBLISHED]])

    def test_the_host_approves_hides_and_rotates_with_no_restart(self):
        self.host("--approve-levels")
        ada = self.join("Ada", identity=self.ada)
        bo = self.join("Bo", identity=self.bo)
        self.assertEqual(ada.publish("mine", ada.own_level()), PUBLISHED)
        self.assertIn("mine", ada.list_levels())
        self.assertNotIn("mine", bo.list_levels())
        self.assert_turned_away("mine", level="mine")
        self.admin("approve", "mine")
        self.assertIn("mine", bo.list_levels())
        self.admin("hide", "track")
        self.assertNotIn("track", bo.list_levels())

        self.admin("rotate", "mine", "sandbox")
        self.restart()
        states = {level["level"]: level["state"]
                  for level in self.admin_json("levels")["levels"]}
        self.assertEqual((states["mine"], states["track"]),
                         ("listed", "hidden"))
        played = [self.join(level="").latest[peer.LEVEL][0][1]
                  for _ in range(3)]
        self.assertEqual(played, ["mine", "sandbox", "mine"])


class Boards(CommunityCase):
    def finish(self, player, wait_ticks=0):
        player.play_for(wait_ticks + 2)
        self.run_to(player, 6)

    def records(self):
        return self.admin_json("records", "track")["records"]

    def test_a_board_holds_verified_runs_in_order(self):
        self.host("--http", "127.0.0.1:0")
        pages = self.find_pages()
        for name, identity, wait in ("Ada", self.ada, 90), ("Bo", self.bo, 0):
            player = self.join(name, identity=identity)
            self.finish(player, wait)
            player.play_until(lambda: RANKED in player.codes)
        page = json.loads(fetch(pages + "/records/track"))
        self.assertEqual([record["players"] for record in page["records"]],
                         ["Bo", "Ada"])
        with self.assertRaisesRegex(urllib.error.HTTPError, "404"):
            fetch(pages + "/records/nothing")

        self.restart()
        player = self.join()
        player.ask_server(ASK_BOARD, "track", 1)
        best = player.next_message(peer.BOARD)[1][0]
        player.ask_server(ASK_REPLAY, number=best[1])
        replay = self.folder / "best.replay"
        replay.write_bytes(player.next_message(peer.REPLAY_FILE)[0])
        self.call(SERVER, "verify", replay)

        self.admin("strike", page["records"][0]["id"])
        self.assertEqual([r["players"] for r in self.records()], ["Ada"])
        self.write("data/levels/track.yaml", TRACK.replace("400", "90"))
        self.admin("reload")
        self.join()
        self.assertEqual([r["current"] for r in self.records()], [False])

    def test_assists_edits_and_load_tests_are_unranked(self):
        self.host()
        assisted = self.join("Assisted")
        assisted.request(ASSISTS, value=2)
        self.finish(assisted, 10)
        builder = self.join("Builder", creative=1)
        builder.add_box()
        self.finish(builder)
        self.finish(self.join("Bot", load_test=1))
        plain = self.join("Plain")
        self.finish(plain)
        plain.play_until(lambda: RANKED in plain.codes)
        self.assertEqual([r["players"] for r in self.records()], ["Plain"])


class Backups(CommunityCase):
    def test_a_scheduled_backup_restores_everything_and_old_ones_go(self):
        self.host("--backup-hours", 0.0003, "--backups-kept", 2)
        ada = self.join("Ada", identity=self.ada)
        self.assertEqual(ada.publish("mine", ada.own_level()), PUBLISHED)
        self.run_to(ada, 6)
        self.server.until_text("ranked 1")
        self.admin("ban", self.bo.id)
        self.server.until_text("saved the ban")
        oldest, _, _, newest = (
            Path(self.server.until_text(r"backed up to (\S+)").group(1))
            for _ in range(4))
        time.sleep(0.3)
        self.assertEqual(self.server.stop(), 0)
        self.assertFalse(oldest.exists())
        self.assertLessEqual(len(list(self.data.glob("backups/*"))), 3)

        self.data = newest
        self.host()
        self.assert_turned_away("banned", identity=self.bo)
        restored = self.join("Ada", "mine", identity=self.ada)
        self.assertEqual(restored.server_key, ada.server_key)
        self.assertEqual(restored.publish("mine", ada.own_level()), PUBLISHED)
        record, = self.admin_json("records", "track")["records"]
        restored.ask_server(ASK_REPLAY, number=int(record["id"], 16))
        self.assertTrue(restored.next_message(peer.REPLAY_FILE)[0])


if __name__ == "__main__":
    unittest.main()
