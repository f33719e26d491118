"""Stands between one client and a server on loopback, and keeps a capture."""
import select
import socket
import threading


class Relay:
    def __init__(self, server_address):
        host, port = server_address.split(":")
        self.server = (host, int(port))
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.socket.bind(("127.0.0.1", 0))
        self.address = "127.0.0.1:%d" % self.socket.getsockname()[1]
        self.capture = []
        self.stopping = False
        self.thread = threading.Thread(target=self._run, daemon=True)
        self.thread.start()

    def _run(self):
        client = None
        while not self.stopping:
            if not select.select([self.socket], [], [], 0.05)[0]:
                continue
            data, sender = self.socket.recvfrom(65536)
            self.capture.append(data)
            if sender != self.server:
                client = sender
            self.socket.sendto(
                data, client if sender == self.server else self.server)

    def stop(self):
        self.stopping = True
        self.thread.join()
        self.socket.close()
