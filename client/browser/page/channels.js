// The two WebRTC data channels to the server that sent this page. There is no signalling: the server
// is ICE-lite, so the page can write the server's half of the session by itself.

// The values of PageEvent, in page.h.
const [NOTHING, OPENED, RELIABLE, UNRELIABLE, CLOSED, UNREACHABLE, OUTDATED] = [0, 1, 2, 3, 4, 5, 6];
const NO_BYTES = new Uint8Array();
const UNREACHABLE_AFTER_MS = 8000;
const LAST_WORDS_MS = 1000;
const WAITING_EVENTS_MAX = 4096; // Later unreliable messages are dropped.

/** @typedef {{build: string, ip: string, port: number, fingerprint: string, ice_password: string}} Session */
/** @typedef {{type: number, bytes: Uint8Array}} ChannelEvent */

/**
 * A port that Docker or a router renumbers keeps one number for TCP and UDP. A TLS proxy's does not.
 * @param {Session} session
 * @returns {string}
 */
function describeServer(session) {
  const name = location.hostname === "localhost" ? "127.0.0.1" : location.hostname;
  const isDirect = location.protocol === "http:" && location.port !== "";
  const host = /^[\d.]+$/.test(name) ? name : session.ip || name;
  return [
    "v=0", "o=- 1 1 IN IP4 0.0.0.0", "s=-", "t=0 0", "a=ice-lite", "a=group:BUNDLE 0",
    "m=application 9 UDP/DTLS/SCTP webrtc-datachannel", "c=IN IP4 0.0.0.0", "a=mid:0",
    "a=ice-ufrag:dragline", `a=ice-pwd:${session.ice_password}`,
    `a=fingerprint:sha-256 ${session.fingerprint}`, "a=setup:passive", "a=sctp-port:5000",
    "a=max-message-size:65536",
    `a=candidate:1 1 UDP 2130706431 ${host} ${isDirect ? location.port : session.port} typ host`,
    "a=end-of-candidates", "",
  ].join("\r\n");
}

export class Channels {
  /**
   * @param {string} build This page's own.
   * @param {() => void} onEvent
   */
  constructor(build, onEvent) {
    this.build = build;
    this.onEvent = onEvent;
    /** @type {RTCPeerConnection | null} */
    this.connection = null;
    /** @type {RTCDataChannel[]} */
    this.channels = [];
    /** @type {ChannelEvent[]} */
    this.events = [];
  }

  dial() {
    this.hangUp();
    const connection = this.connection = new RTCPeerConnection();
    /** @type {(type: number, bytes?: Uint8Array) => void} */
    const report = (type, bytes = NO_BYTES) => {
      if (this.connection !== connection) return;
      if (type !== UNRELIABLE || this.events.length < WAITING_EVENTS_MAX) {
        this.events.push({ type, bytes });
      }
      this.onEvent();
    };

    this.channels = [
      connection.createDataChannel("reliable", { negotiated: true, id: 0 }),
      connection.createDataChannel("unreliable",
        { negotiated: true, id: 1, ordered: false, maxRetransmits: 0 }),
    ];
    this.channels.forEach((channel, id) => {
      channel.binaryType = "arraybuffer";
      channel.onmessage = (event) => report(id ? UNRELIABLE : RELIABLE, new Uint8Array(event.data));
    });
    this.channels[0].onopen = () => report(OPENED);
    this.channels[0].onclose = () => report(CLOSED);
    this.connect(connection, report).catch(() => report(CLOSED));
  }

  /**
   * @param {RTCPeerConnection} connection
   * @param {(type: number) => void} report
   */
  async connect(connection, report) {
    const response = await fetch("session");
    /** @type {Session} */
    const session = await response.json();
    if (session.build !== this.build) {
      report(OUTDATED);
      return;
    }
    await connection.setLocalDescription();
    await connection.setRemoteDescription({ type: "answer", sdp: describeServer(session) });
    setTimeout(() => {
      if (!["connected", "completed"].includes(connection.iceConnectionState)) report(UNREACHABLE);
    }, UNREACHABLE_AFTER_MS);
  }

  hangUp() {
    const connection = this.connection;
    if (connection) setTimeout(() => connection.close(), LAST_WORDS_MS);
    this.connection = null;
    this.channels = [];
    this.events = [];
  }

  /**
   * @param {boolean} isReliable
   * @param {Uint8Array} bytes
   */
  send(isReliable, bytes) {
    const channel = this.channels[isReliable ? 0 : 1];
    const wouldBeStale = !isReliable && channel && channel.bufferedAmount > 4096;
    if (channel && channel.readyState === "open" && !wouldBeStale) channel.send(bytes);
  }

  /**
   * @param {number} maxBytes
   * @returns {ChannelEvent}
   */
  next(maxBytes) {
    const event = this.events.shift();
    return event && event.bytes.length <= maxBytes ? event : { type: NOTHING, bytes: NO_BYTES };
  }
}
