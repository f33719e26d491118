"""A client that follows docs/protocol.md, on none of the game's code."""
import base64
import hashlib
import time

import enet
import msgpack
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ed25519
from dissononce.cipher.chachapoly import ChaChaPolyCipher
from dissononce.dh.x25519.x25519 import X25519DH
from dissononce.hash.sha256 import SHA256Hash
from dissononce.processing.handshakepatterns.interactive import NX
from dissononce.processing.impl.cipherstate import CipherState
from dissononce.processing.impl.handshakestate import HandshakeState
from dissononce.processing.impl.symmetricstate import SymmetricState

RELIABLE, UNRELIABLE = 0, 1
HELLO, REFUSAL, LEVEL, WELCOME, INPUTS, SNAPSHOT = 1, 2, 3, 4, 7, 8
SEAT, REQUEST, NOTICE, LEVELS, EDIT = 6, 10, 11, 12, 14
ABOUT, SERVER_REQUEST, BOARD, PLAYERS, REPLAY_FILE, UPLOAD = range(19, 25)
MODELS = 25
BOX, ROOT_AT = 1, 2
LEAVE, CHAT, LIST_LEVELS, ANSWER, SAVE = 4, 7, 14, 15, 20
HELLO_TAGS = {"room": 3, "seats": 5, "private": 6, "token": 7, "creative": 10,
              "password": 11, "room_password": 12, "capabilities": 14,
              "player_key": 15, "proof": 16, "load_test": 17}
UNRELIABLE_NONCES = 1 << 63
STEPS_PER_UNIT = 16384
LEAD_TICKS = 12
INPUT_TICKS = 8
UPLOAD_PART_BYTES = 16384
PATIENCE_SECONDS = 30


class Closed(Exception):
    """The server hung up."""


def to_base64(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


class Identity:
    def __init__(self):
        self.secret = ed25519.Ed25519PrivateKey.generate()
        public = self.secret.public_key().public_bytes(
            serialization.Encoding.Raw, serialization.PublicFormat.Raw)
        self.key = to_base64(public)
        self.id = hashlib.blake2b(public, digest_size=32).hexdigest()[:24]

    def prove(self, handshake_hash):
        return to_base64(
            self.secret.sign(b"dragline player 1\0" + handshake_hash))


class Connection:
    """ENet, the handshake, and sealed messages."""

    def __init__(self, address, source="127.0.0.1"):
        host, port = address.split(":")
        self.host = enet.Host(enet.Address(source.encode(), 0), 1, 2, 0, 0)
        self.peer = self.host.connect(
            enet.Address(host.encode(), int(port)), 2)
        self.sent = [0, 0]
        self.reliable_received = 0
        self.opened = set()
        self._next_event()
        self.host.flush()
        time.sleep(2 / 60)  # Any sooner, and the greeting would need a retry.
        handshake = HandshakeState(
            SymmetricState(CipherState(ChaChaPolyCipher()), SHA256Hash()),
            X25519DH())
        handshake.initialize(NX.NXHandshakePattern(), True, b"dragline")
        greeting = bytearray()
        handshake.write_message(b"", greeting)
        self.send_packet(RELIABLE, bytes(greeting))
        self.outward, self.inward = handshake.read_message(
            self._next_event().packet.data, bytearray())
        self.server_key = to_base64(handshake.rs.data)
        self.handshake_hash = handshake.symmetricstate.get_handshake_hash()

    def _next_event(self):
        # In short waits, since ENet repeats what was lost only between them.
        for _ in range(PATIENCE_SECONDS * 10):
            event = self.host.service(100)
            if event.type != enet.EVENT_TYPE_NONE:
                break
        else:
            raise TimeoutError("the server is silent")
        if event.type == enet.EVENT_TYPE_DISCONNECT:
            raise Closed(event.data)
        return event

    def seal(self, channel, message):
        count = self.sent[channel]
        self.sent[channel] += 1
        self.outward.set_nonce(count + UNRELIABLE_NONCES * channel)
        sealed = self.outward.encrypt_with_ad(b"", msgpack.packb(message))
        return count.to_bytes(4, "little") + sealed if channel else sealed

    def send_packet(self, channel, data):
        flags = enet.PACKET_FLAG_RELIABLE if channel == RELIABLE else 0
        self.peer.send(channel, enet.Packet(data, flags))
        self.host.flush()

    def send(self, channel, message):
        self.send_packet(channel, self.seal(channel, message))

    def receive(self):
        """The next message. Anything that does not open is an error here."""
        event = self._next_event()
        data = event.packet.data
        if event.channelID == RELIABLE:
            self.inward.set_nonce(self.reliable_received)
            self.reliable_received += 1
        else:
            count, data = int.from_bytes(data[:4], "little"), data[4:]
            if count in self.opened:
                raise ValueError(f"the count {count} was used twice")
            self.opened.add(count)
            self.inward.set_nonce(UNRELIABLE_NONCES + count)
        return msgpack.unpackb(self.inward.decrypt_with_ad(b"", data),
                               strict_map_key=False)


class Player(Connection):
    """Takes one seat, and pushes its character in the direction `move`."""

    def __init__(self, address, name, level="sandbox", source="127.0.0.1",
                 identity=None, **more):
        super().__init__(address, source)
        self.move = (0, 0)
        self.repeats = 1  # How often it sends each inputs message.
        self.welcome = None
        self.positions = {}  # By tick.
        self.position = None
        self.tick = 0
        self.chat = []
        self.answers = []
        self.codes = []  # Of the answers.
        self.latest = {}  # The values of the last message of each type.
        self.names = {}  # By seat.
        self.cards = None
        self.entity_count = 0  # It counts every edit as adding one.
        hello = {1: 1, 2: name, 4: level, 6: 1}
        if identity:
            self.proof = identity.prove(self.handshake_hash)
            more = {"player_key": identity.key, "proof": self.proof, **more}
        hello.update({HELLO_TAGS[key]: value for key, value in more.items()})
        self.send(RELIABLE, [HELLO, hello])
        self.play_until(lambda: self.position)

    def play_until(self, done):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("it never happened")
            kind, *values = self.receive()
            self.latest[kind] = values
            if kind == REFUSAL:
                self.peer.disconnect_now()
                raise Closed(values[0][2])
            if kind == WELCOME:
                self.welcome = values[0]
                self.positions = {0: [0, 0, 0]}
            elif kind == NOTICE and values[0].get(1) == CHAT:
                self.chat.append(values[0][5])
            elif kind == NOTICE and values[0].get(1) == ANSWER:
                self.answers.append(values[0][5])
                self.codes.append(values[0].get(7))
            elif kind == SEAT:
                self.names[values[0].get(1, 0)] = values[0].get(3)
            elif kind == LEVEL:
                self.entity_count = len(values[4])
            elif kind == EDIT:
                self.entity_count += 1
            elif kind == LEVELS:
                self.cards = {card[1]: card for card in values[0]}
            elif kind == SNAPSHOT and self.welcome:
                self._take_snapshot(*values)

    def play_for(self, ticks):
        end = self.tick + ticks
        self.play_until(lambda: self.tick >= end)

    def request(self, kind, text="", value=0):
        self.send(RELIABLE, [REQUEST, {1: kind, 5: text, 6: value}])

    def next_answer(self):
        """Waits for one, and returns its code."""
        count = len(self.codes)
        self.play_until(lambda: len(self.codes) > count)
        return self.codes[count]

    def next_message(self, kind):
        self.latest.pop(kind, None)
        self.play_until(lambda: kind in self.latest)
        return self.latest[kind]

    def ask_server(self, kind, level="", number=0, seconds=0, text=""):
        self.send(RELIABLE, [SERVER_REQUEST, {
            1: kind, 2: level, 3: number, 4: seconds, 5: text}])

    def publish(self, name, level, models=b""):
        """Returns the code of the answer."""
        whole = level + models
        for offset in range(0, len(whole), UPLOAD_PART_BYTES):
            self.send(RELIABLE, [
                UPLOAD, {1: name, 2: len(level), 3: len(models), 4: offset},
                whole[offset:offset + UPLOAD_PART_BYTES]])
        return self.next_answer()

    def own_level(self):
        """The level that it is playing, as a message to publish."""
        return msgpack.packb([LEVEL, *self.latest[LEVEL]])

    def add_box(self):
        """Waits until the server has accepted it."""
        count = self.entity_count
        at = [100.0 + 2 * (count % 100), 5.0, 2.0 * (count // 100)]
        self.send(RELIABLE, [EDIT, [[0, 1, BOX, {ROOT_AT: at}, {}]], []])
        self.play_until(lambda: self.entity_count > count)

    def list_levels(self):
        self.cards = None
        self.request(LIST_LEVELS)
        self.play_until(lambda: self.cards)
        return self.cards

    def _take_snapshot(self, epoch, tick, age, _input, _progress, team, *_):
        base = self.positions.get(tick - age)
        if epoch != self.welcome.get(7, 0) or base is None:
            return
        seat = self.welcome[3].bit_length() - 1
        change = team[seat].get(1, [0, 0, 0])
        self.positions[tick] = [a + b for a, b in zip(base, change)]
        self.position = [n / STEPS_PER_UNIT for n in self.positions[tick]]
        self.tick = tick
        x, z = (round(127 * part) & 0xff for part in self.move)
        inputs = [(INPUT_TICKS - 1) << 24 | z << 8 | x]
        for _ in range(self.repeats):
            self.send(UNRELIABLE,
                      [INPUTS, epoch, tick, tick + LEAD_TICKS, [inputs]])
