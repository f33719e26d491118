// Keeps the player's files in IndexedDB. Each file is its own record, and a tab writes only those
// that it has changed, so two tabs do not undo each other.

const HOME = "/home/web_user";
const STORE = "files";
const SAVE_EVERY_MS = 250;
const ASK_OTHER_TABS_MS = 150;

/**
 * The part of Emscripten's file system that is used here.
 * @typedef {object} Files
 * @property {(path: string) => string[]} readdir
 * @property {(path: string) => {mode: number, size: number, mtime: Date}} stat
 * @property {(mode: number) => boolean} isDir
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string) => Uint8Array} readFile
 * @property {(path: string, bytes: Uint8Array) => void} writeFile
 * @property {(path: string, read: number, changed: number) => void} utime
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Files} files
 * @param {string} folder
 * @param {Map<string, number>} times Gets the time at which each file last changed.
 * @returns {Map<string, number>}
 */
function listTimes(files, folder, times = new Map()) {
  for (const name of files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
    const path = `${folder}/${name}`;
    const status = files.stat(path);
    if (files.isDir(status.mode)) listTimes(files, path, times);
    else times.set(path, status.mtime.getTime());
  }
  return times;
}

/**
 * A stored seat that another tab is playing is not this one's to take back.
 * @param {() => string} ownSeat
 * @returns {Promise<string[]>}
 */
function seatsOfOtherTabs(ownSeat) {
  /** @type {string[]} */
  const seats = [];
  const tabs = new BroadcastChannel("seats");
  tabs.onmessage = ({ data }) => (data === null ? tabs.postMessage(ownSeat()) : seats.push(data));
  tabs.postMessage(null);
  return new Promise((resolve) => setTimeout(() => resolve(seats), ASK_OTHER_TABS_MS));
}

/**
 * Loads the files, and from then on saves them. It fails where the browser allows no storage.
 * @param {Files} files
 * @param {() => string} ownSeat The path of this tab's stored seat.
 */
export async function keepFiles(files, ownSeat) {
  const opening = indexedDB.open("dragline", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "path" });
  const [database, taken] = await Promise.all([resultOf(opening), seatsOfOtherTabs(ownSeat)]);
  const records = await resultOf(database.transaction(STORE).objectStore(STORE).getAll());
  for (const { path, bytes, time } of records.filter((record) => !taken.includes(record.path))) {
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, bytes);
    files.utime(path, time, time);
  }

  let saved = listTimes(files, HOME);
  const save = () => {
    const now = listTimes(files, HOME);
    const changed = [...now].filter(([path, time]) => saved.get(path) !== time);
    const removed = [...saved.keys()].filter((path) => !now.has(path));
    saved = now;
    if (changed.length + removed.length === 0) return;
    const store = database.transaction(STORE, "readwrite").objectStore(STORE);
    changed.forEach(([path, time]) => store.put({ path, time, bytes: files.readFile(path) }));
    removed.forEach((path) => store.delete(path));
    store.transaction.commit();
  };
  setInterval(save, SAVE_EVERY_MS);
  addEventListener("pagehide", save);
}
