"""`check` warns of what spoils a level, with a file, a line and a cure."""
import unittest

from harness import ROOT, SERVER, Case

SOUND = """seats: [{character: spider, at: [0, 0.5, 0]}]
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 80]}
  - {kind: finish, at: [0, 2, 35]}
"""
WALL = "  - {kind: box, at: [0, 5, 20], size: [20, 10, 10]}\n"
BLADE = "  - {kind: blade, id: first, at: [9, 7, 9]}\n"
SAYER = "  - {kind: trigger, at: [0, 2, 4], say: hello}\n"
DIALOGUE = """speakers:
  pip: {name: Pip, portrait: %s}
conversations:
  hello:
    - pip: %s
"""
ROUTE = "sections:\n  - everyone:\n    - {watch: %s, reading: %s}\n"

# What is added to a sound level, and the warning. Its fifth line is new.
MISTAKES = {
    "  - {kind: checkpoint, at: [0, 2, 8], size: [6, 4, 10]}\n"
    "  - {kind: lava, at: [0, 0, 8], size: [4, 1, 2]}":
        "5: .*checkpoint is killed by the lava on line 6.*safe ground",
    "  - {kind: ride, at: [0, 2, 5], path: [[0, 0, 15]], seconds: 2}\n" + WALL:
        "5: .*inside the box on line 6; end its path",
    "  - {kind: ball, at: [8, 1, 0], on: go}\n"
    "  - {kind: trigger, at: [0, 2, 4], signal: go}":
        "5: .*only once; set `once: false` on the trigger on line 6",
    "  - {kind: model, name: toolbx, at: [0, 0, 9]}":
        "5: .*did you mean 'toolbox'",
    "  - {kind: model, name: bulb, at: [0, 9, 9], solid: true}":
        "5: .*no collision shapes",
    "  - {kind: blade, at: [9, 7, 9], switch: lever}":
        "5: .*nothing sends the signal 'lever'",
    "  - {kind: plate, at: [5, 0, 5], signal: lever}":
        "5: .*nothing listens to the signal 'lever'",
    "  - {kind: gate, at: [0, 2, 9]}": "5: .*obeys no signal",
    "  - {kind: crumb, at: [0, 5, 20]}\n" + WALL: "5: .*inside a solid",
    "  - {kind: box, at: [20.5, -0.502, 0]}": "5: .*a seam",
    "next: basemnt": "5: .*did you mean 'basement'",
    "gold: 60\nsilver: 30": "6: .*out of order",
}


class Check(Case):
    def assert_warns(self, pattern, path):
        self.assertRegex(self.call(SERVER, "check", path).stderr, pattern)
        self.call(SERVER, "check", "--strict", path, status=1)

    def assert_clean(self, *paths):
        result = self.call(SERVER, "check", "--strict", *paths)
        self.assertEqual(result.stderr, "")
        self.assertEqual(result.stdout.count(": ok, "), len(paths))

    def test_all_that_is_shipped_is_clean(self):
        self.assert_clean(*ROOT.glob("assets/levels/*.yaml"),
                          *ROOT.glob("assets/templates/*.yaml"))

    def test_each_mistake_in_a_level_has_its_warning(self):
        self.assert_clean(self.write("a.yaml", SOUND))
        for more, warning in MISTAKES.items():
            with self.subTest(warning):
                self.assert_warns("a.yaml:" + warning,
                                  self.write("a.yaml", SOUND + more))

    def test_a_level_needs_a_finish_and_a_floor_or_says_it_is_free_play(self):
        aimless = SOUND.replace("finish", "lamp")
        self.assert_warns("no finish", self.write("a.yaml", aimless))
        self.assert_clean(self.write("a.yaml", aimless + "free_play: true"))
        self.assert_warns("a.yaml:1: .*killed by a fall", self.write(
            "a.yaml", SOUND.replace("[0, 0.5, 0]", "[99, 0.5, 0]")))

    def test_dialogue_is_checked_alone_and_with_its_level(self):
        level = self.write("a.yaml", SOUND + SAYER)
        for portrait, words, warning in (
                ("spider", "Hop with {jmup}.", "5: .*did you mean 'jump'"),
                ("spider", "Use {mtoh:jump}.", "5: .*did you mean 'moth'"),
                ("spidr", "Hello.", "2: .*unknown portrait")):
            path = self.write("a.dialogue.yaml", DIALOGUE % (portrait, words))
            for checked in path, level:
                self.assert_warns("a.dialogue.yaml:" + warning, checked)
        self.write("a.yaml", SOUND)
        self.assert_warns("nothing plays the conversation 'hello'", level)
        self.write("a.dialogue.yaml", DIALOGUE % ("spider", "Look: a web"))
        self.refused(2, "put quotes round text", SERVER, "check", path)

    def test_a_route_is_held_against_its_level(self):
        level = self.write("a.yaml", SOUND + BLADE)
        route = self.write("A.Route.yml", ROUTE % ("first", "angle"))
        self.assert_clean(route, level)
        for names, warning in ((("first", "angel"), "did you mean 'angle'"),
                               (("frist", "angle"), "no entity .* 'frist'")):
            route.write_text(ROUTE % names)
            for checked in route, level:
                self.assert_warns("Route.yml:3: .*" + warning, checked)

        # A level that passed with a broken route beside it still does.
        route.write_text("sections: 7")
        self.assert_warns("route is mended", level)
        self.call(SERVER, "check", route, status=2)

    def test_warnings_have_a_limit(self):
        gates = "".join(f"  - {{kind: gate, at: [{9 * x}, 9, 9]}}\n"
                        for x in range(1000))
        result = self.call(SERVER, "check", self.write("a", SOUND + gates))
        self.assertEqual(result.stderr.count("warning"), 50)

    def test_a_model_has_its_collision_shapes_checked(self):
        self.assert_clean(ROOT / "assets/models/can.yaml")
        self.refused(2, "m.yaml:1:", SERVER, "check",
                     self.write("m.yaml", "solids: [{shape: bocks}]"))

    def test_a_name_that_is_not_found_gets_its_likely_cause(self):
        self.write("mine.yaml", SOUND)
        self.refused(2, "give ./mine.yaml", SERVER, "check", "mine")
        self.refused(2, "check DRAGLINE_ASSETS", SERVER, "check", "drain",
                     env={"DRAGLINE_ASSETS": "nope"})
        self.refused(2, ", ...", SERVER, "--prot", 1)

    def test_a_template_and_a_merge_key(self):
        self.assert_warns("t.yaml:1: .*unknown model", self.write(
            "t.yaml", "entities: [{kind: model, name: x, at: [0, 0, 0]}]"))
        anchored = SOUND.replace("{kind: box", "&a {kind: box")
        path = self.write("a.yaml", anchored + "  - {<<: *a, at: [40, 0, 0]}")
        self.assertIn("3 entities", self.call(SERVER, "check", path).stdout)


if __name__ == "__main__":
    unittest.main()
