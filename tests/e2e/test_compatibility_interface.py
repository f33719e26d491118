"""Whatever a script could use in a release is still there.

It needs no released program, only the listing that was recorded from one.
"""
import re
import unittest

from releases import RELEASES, TODAY, ReleaseCase
from release_interface import list_interface


class Interface(ReleaseCase):
    def test_every_released_flag_setting_route_metric_and_field_remains(self):
        for release in RELEASES:
            listing = (release.files / "interface.txt").read_text()
            commands = re.findall(r"(?m)^command dragline-server (\w+)",
                                  listing)
            self.assertIn("admin", commands)
            today = list_interface(self, TODAY, release.files, commands)
            # A figure that a busy machine could not measure is null.
            today |= {line.replace(" is null", " is number") for line in today
                      if line.startswith("json report.")}
            lost = [line for line in listing.splitlines() if line not in today]
            self.assertFalse(lost, "\n".join(
                [f"\nThese held in {release.name}, and no longer do:", *lost]))


if __name__ == "__main__":
    unittest.main()
