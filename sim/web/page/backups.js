// Export and import, as the file of `pocket saves`. An interpreter of its own reads the bytes.
import { button, find } from "./dom.js";
import { install, unzip } from "./files.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const LARGEST = 1 << 18; // more than any save file
const NOTHING = new Uint8Array();

const outcome = find("#outcome", HTMLElement);
const chooser = find("#chooser", HTMLInputElement);

/** @type {import("./game.js").Game} */
let game;
/** @type {ReturnType<typeof loadReader> | undefined} */
let reader;

/** @param {import("./game.js").Game} running */
export function offerBackups(running) {
  game = running;
  find("#open-saves", HTMLButtonElement).disabled = false;
  find("#export", HTMLButtonElement).onclick = () => attempt(exportSaves);
  find("#import", HTMLButtonElement).onclick = () => chooser.click();
  chooser.onchange = async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    await attempt(async () => {
      return importSaves(file.name, new Uint8Array(await file.slice(0, LARGEST).arrayBuffer()));
    });
    chooser.value = "";
  };
  listReplaced();
}

/** @param {() => Promise<string>} task */
async function attempt(task) {
  outcome.textContent = "";
  outcome.textContent = await task().catch((error) => {
    return `${error?.message || "The browser's storage is full"}. Nothing was changed.`;
  });
}

async function exportSaves() {
  const data = (await (reader ??= loadReader())).backUp(game.kept.saves);
  return data ? `Exported as ${offer(data, Date.now())}.` : "Nothing has been saved yet.";
}

/** @param {string} name @param {Bytes} data */
async function importSaves(name, data) {
  const { backUp, restore } = await (reader ??= loadReader());
  const saves = restore(name, data);
  await game.replace(() => {
    const old = backUp(game.kept.saves);
    const { replaced } = game.kept;
    return { saves, replaced: old ? [{ time: Date.now(), data: old }, ...replaced] : replaced };
  });
  listReplaced();
  return `Imported ${name}.`;
}

function listReplaced() {
  const items = game.kept.replaced.map(({ time, data }) => {
    const item = document.createElement("li");
    const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
    const putBack = () => attempt(() => importSaves(`the saves of ${when}`, data));
    item.append(when, button("Put back", putBack), button("Export", () => offer(data, time)));
    return item;
  });
  find("#replaced", HTMLElement).replaceChildren(...items);
}

/** Hand the player a file, and return its name. @param {Bytes} data @param {number} time */
function offer(data, time) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = `pocket-${new Date(time).toISOString().slice(0, 10)}.sav`;
  link.click();
  return link.download;
}

async function loadReader() {
  const { loadMicroPython } = await import("./micropython.mjs");
  const python = await loadMicroPython({ url: game.downloads.interpreter });
  install(python, "/lib", await unzip(game.downloads.host));
  const backups = python.pyimport("sim.web.inside.backups");
  return {
    /** @param {import("./files.js").Files} saves */
    backUp(saves) {
      install(python, ".", { "pocket.sav": NOTHING, "nvm.bin": NOTHING, ...saves });
      return backups.back_up() ? python.FS.readFile("backup") : null;
    },
    /** @param {string} name @param {Bytes} backup */
    restore(name, backup) {
      install(python, ".", { backup });
      const fault = backups.restore(name);
      if (fault) throw Error(fault);
      return { "pocket.sav": python.FS.readFile("pocket.sav") };
    },
  };
}
