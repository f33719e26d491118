"""What an empty server costs, and the long run of kills."""
import re
import time
import unittest

import test_durability
from hosting import HostingCase, fetch

SETTLING_SECONDS = 3
IDLE_SECONDS = 30


class Idle(HostingCase):
    def read(self, url):
        page = fetch(url + "/metrics")
        return [float(re.search(rf"^process_{name} (.+)", page, re.M)[1])
                for name in ("cpu_seconds_total", "resident_memory_bytes")]

    def test_an_empty_server(self):
        self.host("--http", "127.0.0.1:0")
        url = self.server.until_text(r"http://[\d.:]+").group()
        time.sleep(SETTLING_SECONDS)
        began, (cpu_before, _) = time.monotonic(), self.read(url)
        time.sleep(IDLE_SECONDS)
        cpu, resident_bytes = self.read(url)
        share = (cpu - cpu_before) / (time.monotonic() - began)
        print(f"An empty server, over {IDLE_SECONDS} s: {share:.2%} of a "
              f"core, {resident_bytes / 1e6:.1f} MB resident")
        self.assertLess(resident_bytes, 15e6)


class Kills(test_durability.Kills):
    kills = 100


class KillsWhileBuilding(test_durability.KillsWhileBuilding):
    kills = 100


if __name__ == "__main__":
    unittest.main()
