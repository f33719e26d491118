"""The dashboard and the alert rules fit the server's metrics."""
import json
import re
import unittest

from harness import PROMTOOL, ROOT
from hosting import HostingCase, fetch

MONITORING = ROOT / "docker/monitoring"
METRIC = r"\b(?:dragline|process)_\w+"


class Monitoring(HostingCase):
    def test_the_alerts_are_sound_and_fire_when_they_should(self):
        self.call(PROMTOOL, "check", "rules", MONITORING / "alerts.yaml")
        self.call(PROMTOOL, "test", "rules",
                  ROOT / "tests/e2e/alerts_test.yaml")

    def test_every_query_of_the_dashboard_parses(self):
        dashboard = json.loads((MONITORING / "dashboard.json").read_text())
        rules = [{"record": f"panel{panel['id']}{target['refId']}",
                  "expr": target["expr"].replace("$__rate_interval", "1m")}
                 for panel in dashboard["panels"]
                 for target in panel["targets"]]
        self.assertGreater(len(rules), 10)
        self.call(PROMTOOL, "check", "rules", self.write(
            "rules.yaml",
            json.dumps({"groups": [{"name": "all", "rules": rules}]})))

    def test_every_metric_that_they_use_exists(self):
        self.host("--http", "127.0.0.1:0")
        served = set(re.findall("(?m)^" + METRIC,
                                fetch(self.find_pages() + "/metrics")))
        for path in MONITORING.iterdir():
            used = set(re.findall(METRIC, path.read_text()))
            self.assertTrue(used)
            self.assertEqual(used - served, set(), path.name)


if __name__ == "__main__":
    unittest.main()
