"""A released data folder is upgraded whole, even if the server is killed."""
import contextlib
import shutil
import sqlite3
import time
import unittest

from harness import ROOT, SERVER
from hosting import HostingCase

RELEASED = ROOT / "tests/compatibility/0.1.0/data"
MANY_BANS = """
WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 3000)
INSERT INTO bans (key) SELECT '10.0.' || (i / 250) || '.' || (i % 250) FROM n
"""


def connect(path):
    return contextlib.closing(sqlite3.connect(path))


def rows_of(path):
    """The first column of each table, which is its key."""
    with connect(path) as database:
        tables = database.execute(
            "SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: sorted(row[0] for row in
                             database.execute(f"SELECT * FROM {name}"))
                for name, in tables}


class Migration(HostingCase):
    def restore(self):
        shutil.rmtree(self.data)
        shutil.copytree(RELEASED, self.data)
        self.database = self.data / "dragline.sqlite"
        with connect(self.database) as database, database:
            database.execute(MANY_BANS)
        return rows_of(self.database)

    def assert_upgrades(self, before):
        self.host()
        self.assertEqual(self.query("PRAGMA user_version"), [(3,)])
        after = rows_of(self.database)
        self.assertEqual({name: after[name] for name in before}, before)
        self.assertEqual(
            rows_of(self.data / "backups/dragline-version-1.sqlite"), before)
        self.assertEqual(self.server.stop(), 0)

    def test_every_row_is_kept_after_a_backup(self):
        before = self.restore()
        self.assertTrue(all(before.values()), before.keys())
        self.assert_upgrades(before)

    def test_a_kill_in_the_middle_loses_nothing(self):
        # SQLite's journal exists only while a transaction is open.
        interrupted = 0
        for _ in range(30):
            before = self.restore()
            journal = self.data / "dragline.sqlite-journal"
            server = self.start(SERVER, "--port", 0, "--data", self.data)
            deadline = time.monotonic() + 3
            while not journal.exists() and time.monotonic() < deadline:
                pass
            server.popen.kill()
            server.popen.wait()
            interrupted += journal.exists()
            self.assert_upgrades(before)
            if interrupted == 3:
                break
        self.assertGreater(interrupted, 0)


if __name__ == "__main__":
    unittest.main()
