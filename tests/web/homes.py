"""Machines, routers and an internet, made of network namespaces.

Importing this runs the script again in a namespace of its own, so nothing
that a test sends can leave this machine.
"""
import os
import subprocess
import sys
import time
from pathlib import Path

if "DRAGLINE_IN_NAMESPACE" not in os.environ:
    os.environ["DRAGLINE_IN_NAMESPACE"] = "1"
    os.environ["PATH"] += ":/usr/sbin:/sbin"
    os.execvp("unshare", ["unshare", "--map-root-user", "--net",
                          "/usr/bin/python3", "-B", *sys.argv])
sys.path.append(str(Path(__file__).resolve().parents[1] / "e2e"))

from harness import Case  # noqa: E402

# Routers refuse to forward from the ranges that are kept for examples. This
# one is only a label inside the namespaces.
INTERNET = "11.0.0"


class Machine:
    def __init__(self, case):
        self.process = case.start("unshare", "--net", "sh", "-c",
                                  "echo ready; exec sleep 1800")
        self.process.until_text("ready")
        self.pid = self.process.popen.pid
        self.inside = ["nsenter", f"--net=/proc/{self.pid}/ns/net"]
        self.run("ip link set lo up")

    def run(self, script):
        return subprocess.run([*self.inside, "sh", "-ec", script], check=True,
                              stdout=subprocess.PIPE, text=True).stdout

    def plug(self, name, address, other, other_name):
        self.run(f"ip link add {name} type veth peer name {other_name} "
                 f"netns {other.pid}; ip addr add {address}/24 dev {name}; "
                 f"ip link set {name} up")
        other.run(f"ip link set {other_name} up")


class NetworkCase(Case):
    def setUp(self):
        super().setUp()
        self.internet = Machine(self)
        self.internet.run(
            "ip link add net type bridge; ip link set net up; "
            f"ip addr add {INTERNET}.1/24 dev net; "
            "ip route add default dev net")

    def add_home(self, number):
        """Returns a computer, with the `router` that it is behind."""
        router, computer = Machine(self), Machine(self)
        router.plug("wan", f"{INTERNET}.{10 + number}", self.internet,
                    f"home{number}")
        self.internet.run(f"ip link set home{number} master net")
        computer.plug("eth0", f"192.168.{number}.2", router, "lan")
        router.run(
            f"ip addr add 192.168.{number}.1/24 dev lan; "
            "echo 1 >/proc/sys/net/ipv4/ip_forward; "
            "nft 'add table ip home; add chain ip home out "
            "{ type nat hook postrouting priority 100; }; "
            "add rule ip home out oifname wan masquerade; "
            "add chain ip home through "
            "{ type filter hook forward priority 0; }'")
        computer.run(f"ip route add default via 192.168.{number}.1")
        computer.router = router
        return computer

    def wait_for(self, test, seconds=90):
        deadline = time.monotonic() + seconds
        while not (found := test()):
            self.assertLess(time.monotonic(), deadline, "waited in vain")
            time.sleep(0.1)
        return found
