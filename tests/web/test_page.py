"""The browser client in Chromium, behind NAT, against the real server."""
import shutil
import time
import unittest

from homes import INTERNET, NetworkCase  # It must come first.
from chromium import Chromium, Tab
from harness import BOTS, BUILD, GAME, ROOT, SERVER


class Page(NetworkCase):
    maxDiff = None

    def setUp(self):
        super().setUp()
        self.home = self.add_home(1)

    def serve(self, *options, program=SERVER):
        self.server = self.start(
            *self.internet.inside, program, "--web", "0.0.0.0:7462", "--data",
            self.folder / "data", *options,
            env={"DRAGLINE_BIND": "", "DRAGLINE_ASSETS": str(ROOT / "assets")})
        self.link = self.server.until_text(r"link: (\S+)")[1]

    def open(self, query, *flags, link=None, **size):
        self.browser = Chromium(self, self.home, *flags)
        link = (link or self.link).replace("#", f"?quality=low&{query}#")
        return Tab(self.browser, link, **size)

    def observe(self):
        return self.start(*self.internet.inside,
                          BUILD / "tests/tools/observer", f"{INTERNET}.1", 600)

    def check_walks(self, tab, key, seat):
        observer = self.observe()

        def place(line):
            return line["seats"][seat]["pos"][2]
        start = place(observer.until_json("seats"))
        tab.key(key, True)
        observer.until_json("seats", lambda it: abs(place(it) - start) > 1.5)
        tab.key(key, False)
        observer.stop()

    def check_says(self, tab, words):
        self.assertIn(words, self.wait_for(tab.trouble))
        tab.wait_for_frames()
        tab.keep_picture(words.replace(" ", "_"))

    def test_a_friend_joins_a_native_player_and_keeps_the_seat(self):
        self.serve()
        self.start(*self.internet.inside, GAME, "--join", self.link, "--name",
                   "Bo", "--size", "64x64", "--screenshot",
                   self.folder / "never.png", "--at-tick", 10**6)
        room = self.server.until_text(r'room (\w+): "Bo".* joined')[1]
        began = time.monotonic()
        tab = self.open("", width=640, height=360)
        self.wait_for(tab.is_running)
        tab.wait_for_frames()
        print(f"the page ran after {time.monotonic() - began:.1f} s")
        tab.press(*"ada")
        tab.keep_picture("name")
        tab.press("Enter")
        self.server.until_text(rf'room {room}: "ada".* joined')
        time.sleep(2)
        tab.wait_for_frames()
        tab.keep_picture("lobby")
        tab.press("Enter")
        self.check_walks(tab, "w", 1)
        tab.keep_picture("playing")

        # A reload keeps the name and the seat.
        tab.call("Page.reload")
        self.server.until_text(rf'room {room}: "ada".* came back')
        self.wait_for(tab.is_running)
        self.check_walks(tab, "s", 1)

        # Another tab is another player, and hides this one.
        other = Tab(self.browser, self.link.replace("#", "?name=Cy#"), 64, 64)
        self.server.until_text(r'"Cy".* joined')
        other.call("Page.navigate", url="about:blank")
        self.assertEqual(tab.evaluate("document.visibilityState"), "hidden")
        time.sleep(65)
        self.browser.call("Target.activateTarget", targetId=tab.id)
        tab.wait_for_frames()
        tab.keep_picture("back")
        tab.press("Enter")  # Losing the pointer has opened the menu. Resume.
        self.check_walks(tab, "w", 1)
        self.server.stop()
        self.assertNotRegex(self.server.rest(), r'"ada".* (dropped|came back)')
        self.assertEqual(self.browser.errors, set())

    def test_autoplay_finishes_the_workbench_with_loss(self):
        self.home.router.run("nft add rule ip home through meta l4proto udp "
                             "numgen random mod 100 '<' 5 drop")
        self.serve()
        self.start(*self.internet.inside, BOTS, "--join", self.link, "--bots",
                   1, "--until-finish")
        self.server.until_text("joined")
        tab = self.open("name=Ada&autoplay", width=64, height=36)
        self.server.until_text('"Ada".* joined')
        self.server.until_text("saved checkpoint")
        self.server.until_text("saved the best time")
        self.assertEqual((tab.trouble(), self.browser.errors), ("", set()))

    def test_it_plays_here_with_sound(self):
        self.serve()
        self.browser = Chromium(self, self.home)
        tab = Tab(self.browser, None, 640, 360)
        tab.call("Page.enable")
        tab.call("Page.addScriptToEvaluateOnNewDocument", source="""
          window.loudest = 0;
          const make = AudioContext.prototype.createScriptProcessor;
          AudioContext.prototype.createScriptProcessor = function (...how) {
            const node = make.apply(this, how);
            setTimeout(() => node.addEventListener("audioprocess", (it) =>
              loudest = Math.max(loudest,
                                 ...it.outputBuffer.getChannelData(0))));
            return node;
          };""")
        tab.call("Page.navigate", url=self.link.split("#")[0])
        self.wait_for(tab.is_running)
        tab.wait_for_frames()
        tab.keep_picture("title")
        tab.press("Enter")
        tab.wait_for_frames()
        tab.press("Enter")
        tab.wait_for_frames()
        tab.keep_picture("play_here")
        self.wait_for(lambda: tab.evaluate("loudest") > 0.01)
        self.assertEqual((tab.trouble(), self.browser.errors), ("", set()))

    def test_each_failure_is_explained(self):
        (self.folder / "bin").mkdir()
        program = shutil.copy(SERVER, self.folder / "bin")
        page = shutil.copytree(BUILD / "web", self.folder / "web")
        self.serve("--max-players", 1, program=program)
        self.check_says(self.open("", "--disable-3d-apis"), "no WebGL2")
        self.browser.close()

        def open_tab(link):
            return Tab(self.browser, link.replace("#", "?quality=low&name=A#"))
        tab = self.open("name=A", link=self.link[:-43] + "A" * 43)
        self.check_says(tab, "another key")
        self.check_says(open_tab(self.link[:-5]), "cut short")
        first = open_tab(self.link)
        self.server.until_text("joined")
        self.check_says(open_tab(self.link), "is full")

        self.server.stop()
        (page / "build.txt").write_text("newer\n")
        self.serve(program=program)
        self.browser.call("Target.activateTarget", targetId=first.id)
        self.check_says(first, "this page is older")

        self.server.stop()
        self.serve()
        self.home.router.run(
            "nft add rule ip home through meta l4proto udp drop")
        self.check_says(open_tab(self.link), "block UDP")

    def test_the_download_is_under_three_megabytes(self):
        size = sum(file.stat().st_size for file in (BUILD / "web").iterdir())
        print(f"the page has {size} bytes")
        self.assertGreater(size, 5e5)  # So the game is among the files.
        self.assertLess(size, 3e6)

    def test_webassembly_gives_the_native_state_hashes(self):
        levels = ["basement", "drain", "kitchen", "garden", "attic"]
        for level in levels:
            self.call(BUILD / "tests/tools/record_replay", level, level,
                      env={"DRAGLINE_ASSETS": str(ROOT / "assets")})
        native = self.call(BUILD / "tests/tools/verify_replay", *levels).stdout
        self.assertRegex(native, r"^(\w+ \d{4,}\n){5}$")
        self.assertEqual(native, self.call(
            "node", "--no-experimental-fetch", BUILD / "wasm/verify.js",
            *levels).stdout)


if __name__ == "__main__":
    unittest.main()
