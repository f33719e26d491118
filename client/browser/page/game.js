// Starts the game, runs its frames, and says in plain words when it cannot.
import { Channels } from "./channels.js";
import { keepFiles } from "./storage.js";
import { drawText, loadFont, measureText } from "./text.js";

/**
 * The game, as Emscripten presents it.
 * @typedef {object} Game
 * @property {import("./storage.js").Files} FS
 * @property {(name: string, result: string, types: string[], values: unknown[]) => string} ccall
 * @property {(nowMs: number, draws: boolean) => void} _page_step
 * @property {(pastes: boolean) => void} _page_press_key
 */

const UNDRAWN_STEP_MS = 15;
const LATE_FRAME_MS = 50;

/** @type {(id: string) => HTMLElement} */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
const progress = /** @type {HTMLProgressElement} */ (byId("progress"));
const build = /** @type {HTMLMetaElement} */ (document.querySelector("meta[name=build]")).content;

/** @type {Game | null} */
let game = null; // Only while it runs.
let steppedMs = 0;
let drawnMs = 0;
let pasted = "";
let state = { seatPath: "", takesText: false, freesPointer: true };

/** @param {string} why */
function stop(why) {
  game = null;
  document.exitPointerLock();
  progress.hidden = true;
  byId("cover").hidden = false;
  byId("status").textContent = byId("trouble").textContent = why;
}

/** @param {boolean} draws */
function step(draws) {
  steppedMs = performance.now();
  try {
    if (game) game._page_step(steppedMs, draws);
  } catch (error) {
    console.error(error);
    stop("The game has crashed. Reload the page: your seat is kept for five minutes.");
  }
}

function drawFrames() {
  step(true);
  drawnMs = performance.now();
  if (game) requestAnimationFrame(drawFrames);
}

// A hidden tab gets no frames, and its timers are slowed. But messages still wake it.
function stepIfNoFrameComes() {
  const nowMs = performance.now();
  if (nowMs - drawnMs > LATE_FRAME_MS && nowMs - steppedMs > UNDRAWN_STEP_MS) step(false);
}

/** @returns {string} What this browser lacks, or nothing. */
function findWhatIsMissing() {
  if (!document.createElement("canvas").getContext("webgl2")) {
    return "This browser has no WebGL2, which the game draws with. Switch on graphics " +
      "acceleration in its settings, or try another browser.";
  }
  if (!("RTCPeerConnection" in window)) {
    return "WebRTC is switched off in this browser, perhaps by a privacy extension. " +
      "The game needs it to reach the server.";
  }
  const isTooOld = !("WebAssembly" in window && "DecompressionStream" in window);
  return isTooOld ? "This browser is too old for the game. Please update it." : "";
}

/** @returns {Promise<ArrayBuffer>} */
async function download() {
  const response = await fetch("dragline.wasm.gz");
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const total = Number(response.headers.get("Content-Length"));
  let loaded = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      loaded += chunk.length;
      if (total) progress.value = loaded / total;
      controller.enqueue(chunk);
    },
  });
  const unzip = new (Reflect.get(window, "DecompressionStream"))("gzip");
  return new Response(response.body.pipeThrough(counter).pipeThrough(unzip)).arrayBuffer();
}

/**
 * A page that comes over plain HTTP has no navigator.clipboard.
 * @param {string} text
 */
function copy(text) {
  addEventListener("copy", (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    if (clipboardData) clipboardData.setData("text/plain", text);
    event.preventDefault();
  }, { once: true });
  document.execCommand("copy");
}

// These come before the game's own listeners, which would swallow every key.
function listenToBrowser() {
  addEventListener("keydown", (event) => {
    const isPaste = (event.ctrlKey || event.metaKey) && event.key.toLowerCase() === "v";
    const isReload = event.key === "F5" || (event.metaKey && event.key === "r");
    if ((isPaste && state.takesText) || isReload || event.key === "F12") {
      event.stopImmediatePropagation();
    }
  }, true);
  addEventListener("paste", (event) => {
    const { clipboardData } = /** @type {ClipboardEvent} */ (event);
    pasted = clipboardData ? clipboardData.getData("text/plain").trim() : "";
    if (game) game._page_press_key(true);
  });
  document.addEventListener("pointerlockchange", () => {
    if (game && !document.pointerLockElement && !state.freesPointer) game._page_press_key(false);
  });
  addEventListener("hashchange", () => location.reload());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextlost", () =>
    stop("The browser has reset its graphics. Reload the page: your seat is kept for five minutes."));
}

const page = {
  channels: new Channels(build, stepIfNoFrameComes),
  measureText,
  drawText,
  copy,
  pasted: () => pasted,
  goTo: (/** @type {string} */ url) => location.assign(url),
  /** @type {(trouble: string, seatPath: string, takesText: boolean, freesPointer: boolean) => void} */
  report: (trouble, seatPath, takesText, freesPointer) => {
    if (trouble) byId("trouble").textContent = trouble;
    state = { seatPath, takesText, freesPointer };
  },
};

async function start() {
  listenToBrowser();
  const [wasmBinary] = await Promise.all([download(), loadFont()]);
  byId("status").textContent = "Starting…";
  /** @type {Game} */
  const loaded = await Reflect.get(window, "loadDragline")({ wasmBinary, canvas, page });
  await keepFiles(loaded.FS, () => state.seatPath).catch((error) =>
    console.warn("Settings and progress will not be kept:", error));

  const query = new URLSearchParams(location.search);
  const failure = loaded.ccall("page_start", "string", ["string", "string", "boolean", "number"], [
    location.origin + location.pathname + location.hash, query.get("name") || "",
    query.has("autoplay"), ["low", "high"].indexOf(query.get("quality") || "")]);
  if (failure) {
    stop(`The game cannot start: ${failure}`);
    return;
  }
  game = loaded;
  byId("cover").hidden = true;
  canvas.focus();
  requestAnimationFrame(drawFrames);
  setInterval(stepIfNoFrameComes, UNDRAWN_STEP_MS);
}

const missing = findWhatIsMissing();
if (missing) stop(missing);
else start().catch((error) => stop(`The game did not load (${error.message}). Try reloading the page.`));
