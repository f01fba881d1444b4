// Starts the page.
import { offerBackups } from "./backups.js";
import { listen } from "./buttons.js";
import { find } from "./dom.js";
import { download } from "./files.js";
import { Game } from "./game.js";
import { notify, withdraw } from "./notices.js";
import { wake, warmUp } from "./sound.js";

let hasPlayed = false;

const restart = () => location.reload();

function wireToolbar() {
  for (const dialog of document.querySelectorAll("dialog")) {
    find(`#open-${dialog.id}`, HTMLButtonElement).onclick = () => dialog.showModal();
    dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
    dialog.onclose = backToGame;
  }
  const fullScreen = find("#full-screen", HTMLButtonElement);
  fullScreen.hidden = !document.fullscreenEnabled;
  fullScreen.onclick = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else document.documentElement.requestFullscreen();
    backToGame();
  };
  find("#handheld", HTMLElement).addEventListener("pointerdown", backToGame);
}

function backToGame() {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  focus(); // for a frame in another page
}

/** A new release takes over at once, unless that would interrupt play. */
function enableOffline() {
  const { serviceWorker } = navigator;
  if (!serviceWorker) return; // as on a site without https
  if (serviceWorker.controller) {
    serviceWorker.oncontrollerchange = () => {
      const actions = { Restart: restart, Later: () => withdraw("release") };
      if (!hasPlayed && !document.hidden && !document.querySelector("dialog[open]")) restart();
      else notify("release", "A new release is ready.", actions);
    };
  }
  serviceWorker.register("offline.js").catch(console.warn);
}

async function start() {
  const progress = find("progress", HTMLProgressElement);
  const game = new Game(await download((bytes) => (progress.value += bytes)));
  // A tab that opens in the background must not take the game from the one being played.
  while (document.hidden) {
    await new Promise((resolve) => (document.onvisibilitychange = resolve));
  }
  await game.open();
  offerBackups(game);
  listen((number, isDown) => {
    game.order({ kind: "button", number, isDown });
    wake();
    if (!hasPlayed) navigator.storage?.persist?.(); // or a browser short of room may drop the saves
    hasPlayed = true;
  });
  warmUp(); // only now, or it would slow the page's first layout
  enableOffline();
}

wireToolbar();
start().catch((error) => {
  notify("fault", `The game could not be loaded (${error.message}).`, { Retry: restart });
});
