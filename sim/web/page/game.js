// Switches the game on and off, and keeps what it saves.
import { find } from "./dom.js";
import { notify, withdraw } from "./notices.js";
import * as screen from "./screen.js";
import * as sound from "./sound.js";
import { NotOwnerError, claim, claims, keep, read } from "./storage.js";

const ADVICE = "You can play on, and export your saves before you leave.";

export class Game {
  /** @type {import("./storage.js").Kept} The latest, whether or not the browser took it. */
  kept = { saves: {}, replaced: [] };
  /** @type {Worker | undefined} */
  #worker;
  #hasStorage = false;
  #isFailing = false;

  /** @param {import("./files.js").Downloads} downloads */
  constructor(downloads) {
    this.downloads = downloads;
    claims.onmessage = () => this.#checkOwner();
    document.addEventListener("visibilitychange", () => {
      this.order({ kind: "hidden", isHidden: document.hidden });
      if (!document.hidden) this.#checkOwner();
    });
  }

  /** Take the saves over from any other tab, and play on from them. */
  async open() {
    // Without both, no write is ever tried, as it might replace later play.
    const isClaimed = await claim().then(() => true, () => false);
    const kept = await read().catch(() => null);
    this.kept = kept ?? this.kept;
    this.#hasStorage = isClaimed && kept !== null;
    if (!this.#hasStorage) notify("storage", `This browser refuses to keep saves. ${ADVICE}`);
    this.#switchOn();
  }

  /** Start again from other saves, or if they cannot be kept, from the same.
   * @param {() => import("./storage.js").Kept} change called once play has stopped */
  async replace(change) {
    this.#switchOff();
    try {
      const kept = change();
      if (this.#hasStorage) await keep(kept);
      this.kept = kept;
    } finally {
      this.#switchOn();
    }
  }

  /** @param {import("./worker.js").Order} order */
  order(order) {
    this.#worker?.postMessage(order);
  }

  #switchOn() {
    this.#worker = new Worker("worker.js", { type: "module" });
    this.#worker.onmessage = (event) => this.#follow(event.data);
    this.#worker.onerror = (event) => this.#fail(event.message ?? "a file is missing");
    this.order({ kind: "start", downloads: this.downloads, saves: this.kept.saves });
    this.order({ kind: "hidden", isHidden: document.hidden });
  }

  #switchOff() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  /** @param {import("./worker.js").Report} report */
  #follow(report) {
    if (!this.#worker) return;
    switch (report.kind) {
      case "frame":
        document.body.dataset.state = "playing";
        return screen.show(report.bytes);
      case "lights":
        return screen.glow(report.bytes);
      case "backlight":
        return screen.backlight(report.level);
      case "sound":
        return sound.play(report.bytes);
      case "saves":
        return this.#save(report.saves);
      case "stopped":
        return this.#fail(report.reason);
    }
  }

  /** @param {import("./files.js").Files} saves */
  async #save(saves) {
    this.kept.saves = saves;
    if (!this.#hasStorage) return;
    try {
      await keep({ saves });
      this.#isFailing = false;
      withdraw("storage");
    } catch (error) {
      if (error instanceof NotOwnerError) return this.#giveWay();
      if (this.#isFailing) return;
      this.#isFailing = true;
      notify("storage", `Moves are not being saved: storage is full or has failed. ${ADVICE}`);
    }
  }

  #checkOwner() {
    if (!this.#hasStorage) return;
    keep({}).catch((error) => error instanceof NotOwnerError && this.#giveWay());
  }

  #giveWay() {
    this.#switchOff();
    document.body.dataset.state = "elsewhere";
    find("#open-saves", HTMLButtonElement).disabled = true;
    find("#saves", HTMLDialogElement).close();
    notify("tab", "The game has moved to another tab.", { "Play here": () => location.reload() });
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#switchOff();
    notify("fault", `The game has stopped: ${reason}.`, { Restart: () => location.reload() });
  }
}
