// Runs the game, away from the page's own thread, so that no thinking can freeze the page.
import { install, unzip } from "./files.js";
import { bytesAt, load, pauseUntil, run } from "./pausable.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {{ kind: "start", downloads: import("./files.js").Downloads, saves: Files }
 *   | { kind: "button", number: number, isDown: boolean }
 *   | { kind: "hidden", isHidden: boolean }} Order */
/** @typedef {{ kind: "frame" | "lights" | "sound", bytes: ArrayBuffer }
 *   | { kind: "backlight", level: number }
 *   | { kind: "saves", saves: Files }
 *   | { kind: "stopped", reason: string }} Report */

const SAVED = ["pocket.sav", "nvm.bin"];
const MICROPYTHON = "M".charCodeAt(0); // the one byte in which its bytecode differs

/** @type {number[]} Twice a button's number, and one more if it went down. */
const changes = [];
let shown = Promise.resolve();
let onShown = () => {};
let hiddenMs = 0; // the game's clock stands still meanwhile
let isUnsaved = false;

/** @param {Report} report */
const tell = (report) => postMessage(report);

onmessage = (/** @type {MessageEvent<Order>} */ { data: order }) => {
  if (order.kind === "button") {
    changes.push(2 * order.number + Number(order.isDown));
  } else if (order.kind === "hidden") {
    onShown();
    if (order.isHidden) shown = new Promise((resolve) => (onShown = resolve));
  } else {
    play(order.downloads, order.saves).then(
      () => tell({ kind: "stopped", reason: "it came to an end" }),
      (error) => tell({ kind: "stopped", reason: String(error) }),
    );
  }
};

/** @param {import("./files.js").Downloads} downloads @param {Files} saves */
async function play({ board, host, interpreter }, saves) {
  const options = { url: interpreter, pystack: 8192, heapsize: 4 << 20, stdout: console.error };
  const [python, drive, hostFiles] = await Promise.all([load(options), unzip(board), unzip(host)]);
  for (const [name, data] of Object.entries(drive)) {
    if (name.endsWith(".mpy")) data[0] = MICROPYTHON;
  }
  install(python, "/lib", hostFiles);
  install(python, "/drive", { ...drive, ...saves });
  python.FS.chdir("/drive");

  /** What sim/web/inside/host.py may call.
   * @type {Record<string, (...args: number[]) => unknown>} */
  const page = {
    milliseconds: () => Math.floor(performance.now() - hiddenMs),
    nextChange: () => changes.shift() ?? -1,
    randomByte: () => crypto.getRandomValues(new Uint8Array(1))[0],
    show: (address, size) => tell({ kind: "frame", bytes: bytesAt(address, size) }),
    glow: (address, size) => tell({ kind: "lights", bytes: bytesAt(address, size) }),
    hear: (address, size) => tell({ kind: "sound", bytes: bytesAt(address, size) }),
    backlight: (level) => tell({ kind: "backlight", level }),
    sync: () => (isUnsaved = true),
    pause(milliseconds) {
      if (isUnsaved) {
        const files = SAVED.map((name) => [name, python.FS.readFile(name)]);
        tell({ kind: "saves", saves: Object.fromEntries(files) });
        isUnsaved = false;
      }
      pauseUntil(rest(milliseconds));
    },
  };
  python.registerJsModule("page", page);
  await run(python, python.pyimport("sim.web.inside.host").Browser());
}

/** @param {number} milliseconds */
async function rest(milliseconds) {
  await new Promise((resolve) => {
    if (milliseconds) return setTimeout(resolve, milliseconds);
    const { port1, port2 } = new MessageChannel(); // a timer would take 4 ms at least
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
  const start = performance.now();
  await shown;
  hiddenMs += performance.now() - start;
}
