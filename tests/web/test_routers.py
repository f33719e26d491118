"""Two homes, each behind a router, and one of those runs miniupnpd."""
import time
import unittest

from homes import INTERNET, NetworkCase  # It must come first.
from desktop import Screen
from harness import BOTS, BUILD, SERVER

CHAINS = """add table inet filter
add chain inet filter miniupnpd
add chain inet filter prerouting_miniupnpd
add chain inet filter postrouting_miniupnpd
add chain inet filter prerouting { type nat hook prerouting priority -100; }
add rule inet filter prerouting jump prerouting_miniupnpd
"""
OUTSIDE = f"{INTERNET}.11"
EVERY_ADDRESS = {"DRAGLINE_BIND": ""}


class Routers(NetworkCase):
    def setUp(self):
        super().setUp()
        self.host, self.guest = self.add_home(1), self.add_home(2)

    def start_daemon(self, upnp=True, more=""):
        router = self.host.router
        router.run(f"nft -f {self.write('chains', CHAINS)}")
        config = self.write("miniupnpd.conf", (
            f"ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\n{more}"
            f"enable_upnp={'yes' if upnp else 'no'}\n"
            f"enable_natpmp={'no' if upnp else 'yes'}\n"
            "min_lifetime=1\nuuid=00000000-0000-4000-8000-000000000000\n"
            "allow 1024-65535 192.168.1.0/24 1024-65535\n"))
        self.start(*router.inside, "sh", "-c", 'exec "$@" 2>/dev/null', "-",
                   BUILD / "miniupnpd", "-d", "-f", config, "-P",
                   self.folder / "pid")
        self.wait_for(lambda: router.run("ss -Hlun"))

    def mappings(self):
        return self.host.router.run(
            "nft list chain inet filter prerouting_miniupnpd").count("dnat")

    def serve(self, *options):
        return self.start(*self.host.inside, SERVER, "--data", self.folder,
                          *options, env=EVERY_ADDRESS)

    def join(self, invite, status=0):
        self.call(*self.guest.inside, BOTS, "--join", invite, "--bots", 1,
                  "--duration", 8 if status else 2, status=status)

    def check_forwards(self):
        server = self.serve("--upnp", "--web", "0.0.0.0:7462",
                            "--upnp-lease-seconds", 4)
        link = server.until_text(rf"link: (http://{OUTSIDE}\S+)")[1]
        time.sleep(7)  # Past the first lease.
        self.assertEqual(self.mappings(), 3)
        self.join(link)
        self.assertIn("fingerprint", self.guest.run(
            "python3 -c 'import http.client as h; "
            f'c = h.HTTPConnection("{OUTSIDE}", 7462); '
            'c.request("GET", "/session"); print(c.getresponse().read())\''))
        self.assertEqual(server.stop(), 0)
        self.assertEqual(self.mappings(), 0)

    def test_upnp_forwards_renews_and_removes(self):
        self.start_daemon()
        self.check_forwards()

    def test_nat_pmp_does_the_same(self):
        self.start_daemon(upnp=False)
        self.check_forwards()

    def test_without_the_flag_the_router_is_left_alone(self):
        self.start_daemon()
        self.serve().until_text("invite")
        self.join(OUTSIDE, status=1)
        self.assertEqual(self.mappings(), 0)

    def test_it_says_why_friends_cannot_join(self):
        server = self.serve("--upnp")
        server.until_text("cannot join: no router answered")
        server.stop()
        self.host.router.run(
            "ip addr flush dev wan; ip addr add 100.64.0.2/24 dev wan")
        self.start_daemon()
        self.serve("--upnp").until_text("cannot join: .* no public address")

    def test_a_guest_joins_a_game_that_is_hosted_from_the_menu(self):
        self.start_daemon()
        screen = Screen(self)
        game = screen.open_game("--name", "Ada", inside=self.host.inside,
                                env=EVERY_ADDRESS)
        for keys in ["Down", "Down", "Return"], ["Down", "Return"]:
            time.sleep(2)
            screen.press(*keys)
        self.wait_for(lambda: self.mappings() == 3)
        self.join(OUTSIDE)
        self.assertEqual(game.stop(), 0)
        self.assertEqual(self.mappings(), 0)


if __name__ == "__main__":
    unittest.main()
