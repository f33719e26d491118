"""The server's settings, from flags, the environment and a file."""
import json
import re
import unittest

from harness import ROOT, SERVER
from hosting import HostingCase
from peer import Connection


class Settings(HostingCase):
    def limit_with(self, *options, env=None):
        self.host(*options, env=env)
        status = self.admin("status")
        self.server.stop()
        return int(status.split("players: 0 of ")[1].split()[0])

    def test_a_flag_beats_the_environment_which_beats_the_file(self):
        file = "--config", self.write("server.yaml", "max_players: 5\n")
        env = {"DRAGLINE_MAX_PLAYERS": "6"}
        blank = "--config", self.write("blank.yaml", "# max_players: 5\n")
        self.assertEqual(self.limit_with(*blank), 256)
        self.assertEqual(self.limit_with(*file), 5)
        self.assertEqual(self.limit_with(*file, env=env), 6)
        self.assertEqual(self.limit_with(*file, "--max-players=7", env=env), 7)

    def test_one_flag_makes_room_for_a_load_test(self):
        many = "--max-per-address", 4000
        self.assertEqual(self.limit_with(*many), 4000)
        self.assertEqual(self.limit_with(*many, "--max-players", 9), 9)

    def test_a_bad_setting_is_named(self):
        for text, why in [
                ("port: 0\nmax_player: 5", "server.yaml:2: unknown key "
                 "'max_player' (did you mean 'max_players'?)"),
                ("port: many", "server.yaml:1: port: 'many'"),
                ("port: 0\nport: 1", "server.yaml:2"),
                ("- port", "server.yaml:1"),
                ("config: other.yaml", "one file cannot name another"),
                ("http: 8080", "http: '8080' is not IP:PORT"),
                ("http: 127.0.0.1:99999", "http: '99999'"),
                ("public_address: a b", "public_address: 'a b'"),
                ("password: #1 fan", "server.yaml:1: password: it is empty"),
                ("log_format: xml", "log_format"),
                ("data: server.yaml", "is a file, not a folder"),
                ("password_file: gone", "password_file: gone: No such file"),
                ("{password: a, password_file: b}", "give only one")]:
            with self.subTest(text):
                self.refused(2, why, SERVER, "--config",
                             self.write("server.yaml", text))
        self.refused(2, "gone.yaml", SERVER, "--config", "gone.yaml")
        self.refused(2, "bind: '::1'", SERVER, "--bind", "::1")
        self.refused(2, "DRAGLINE_PORT: 'many'", SERVER,
                     env={"DRAGLINE_PORT": "many"})

    def test_a_misspelt_variable_is_warned_of(self):
        self.host(env={"DRAGLINE_PASWORD": "sesame"})
        line = self.server.until_text(".*DRAGLINE_PASWORD.*").group()
        self.assertNotIn("sesame", line)

    def test_a_password_comes_from_a_file_and_is_never_shown(self):
        secret = self.write("secret", "open sesame\r\n")
        self.host("--password-file", secret, env={"DRAGLINE_PASSWORD": "old"})
        self.assert_turned_away("needs a password")
        self.assert_turned_away("not the server's password", password="old")
        self.assertTrue(self.join(password="open sesame").welcome)
        self.server.stop()
        log = "".join(self.server.history)
        self.assertIn("listening", log)
        self.assertNotIn("sesame", log)

        long = "sesame" * 30
        self.write("secret", long)
        self.write("server.yaml", f"password: {long}")
        for options in (("--password", long), ("--password-file", secret),
                        ("--config", "server.yaml")):
            complaint = self.call(SERVER, *options, status=2).stderr
            self.assertIn("127 bytes", complaint)
            self.assertNotIn("sesame", complaint)
        self.refused(2, "must hold one line", SERVER, "--password-file",
                     self.write("secret", "\n"))

    def test_the_invite_has_the_public_address_and_the_key(self):
        for given, wanted in (("Play.Example", "play.example:{port}"),
                              ("play.example:99", "play.example:99"),
                              ("", "127.0.0.1:{port}")):
            self.host(env={"DRAGLINE_PUBLIC_ADDRESS": given})
            place = wanted.format(port=self.address.split(":")[1])
            self.assertEqual(
                self.server.until_text(r"invite: (\S+)").group(1),
                f"dragline://{place}/#{Connection(self.address).server_key}")
            self.server.stop()

    def test_a_json_log_keeps_a_name_as_text(self):
        self.host("--log-format", "json")
        name = 'é"}\\%s'
        self.join(name)
        line = self.server.until_json(
            "message", lambda line: "joined" in line["message"])
        self.assertIn(name, line["message"])
        self.assertRegex(line["time"], r"^\d{4}-\d\d-\d\dT[\d:.]+Z$")
        self.server.stop()
        last = json.loads(self.server.rest().splitlines()[-1])
        self.assertEqual((last["level"], last["message"]), ("info", "stopped"))

    def test_admin_finds_a_deep_data_folder_by_the_file(self):
        data = self.folder / ("deep " * 40).strip()
        file = self.write("server.yaml", f"data: {data}")
        self.start_server("--config", file)
        health = self.call(SERVER, "health", env={"DRAGLINE_CONFIG": file})
        self.assertEqual(health.stdout, "healthy\n")

    def test_a_data_folder_has_one_server(self):
        self.host()
        self.refused(1, "another server is using", SERVER, "--port", 0,
                     "--data", self.data)
        self.assertIn("serving", self.admin("status"))
        self.start_server()
        second = self.start(SERVER, "--port", 0)
        second.until_text("nothing will be saved")
        second.until_text("listening")

    def test_every_variable_that_is_shipped_is_a_setting(self):
        paths = [*ROOT.glob("docker/**/*"), ROOT / "docs/hosting.md"]
        names = {name for path in paths if path.is_file()
                 for name in re.findall(r"DRAGLINE_(\w+)", path.read_text())}
        self.assertIn("PUBLIC_ADDRESS", names)
        page = self.call(SERVER, "settings").stdout
        for name in names:
            self.assertIn(f"| `{name.lower()}` |", page)

    def test_the_page_of_settings_is_what_the_table_says(self):
        self.assertEqual((ROOT / "docs/server-settings.md").read_text(),
                         self.call(SERVER, "settings").stdout)


if __name__ == "__main__":
    unittest.main()
