// Fingers, keys and gamepads, as the handheld's eight buttons.
import { find } from "./dom.js";

// In the order of their numbers on the board. The keys are the simulator's.
const BUTTONS = [
  { name: "B", keys: ["KeyZ", "KeyB", "Backspace", "Escape"], pad: [1] },
  { name: "A", keys: ["KeyX", "KeyA", "Space"], pad: [0] },
  { name: "START", keys: ["Enter", "NumpadEnter"], pad: [3, 7, 9] },
  { name: "SELECT", keys: ["Tab", "ShiftRight"], pad: [2, 6, 8] },
  { name: "RIGHT", keys: ["ArrowRight"], pad: [15] },
  { name: "DOWN", keys: ["ArrowDown"], pad: [13] },
  { name: "UP", keys: ["ArrowUp"], pad: [12] },
  { name: "LEFT", keys: ["ArrowLeft"], pad: [14] },
];
const STICK_PUSHED = 0.58; // of its travel
const PAD_PUSHED = 0.15;
const LOYALTY = 1.4; // to the direction that is held, so that a shaky thumb presses no other

const handheld = find("#handheld", HTMLElement);
const cross = find("#cross", HTMLElement);

/** @type {Map<string, string>} The button that each finger, key or part of a gamepad holds. */
const holders = new Map();
/** @type {Set<number>} Fingers that came down on the cross, and may slide about on it. */
const steering = new Set();
/** @type {(number: number, isDown: boolean) => void} */
let onChange;
let isWatchingPads = false;

/** @param {typeof onChange} listener */
export function listen(listener) {
  onChange = listener;
  addEventListener("keydown", pressKey);
  addEventListener("keyup", (event) => hold(/** @type {KeyboardEvent} */ (event).code, ""));
  handheld.addEventListener("pointerdown", touch);
  addEventListener("pointermove", steer);
  addEventListener("pointerup", lift);
  addEventListener("pointercancel", lift);
  // Safari zooms on a double tap and magnifies under a long one, whatever the style says.
  for (const type of ["touchstart", "contextmenu"]) {
    handheld.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("gamepadconnected", () => isWatchingPads || watchPads());
  addEventListener("gamepaddisconnected", releaseAll);
  addEventListener("blur", releaseAll);
  document.addEventListener("visibilitychange", releaseAll);
}

function releaseAll() {
  steering.clear();
  for (const holder of holders.keys()) hold(holder, "");
}

/** @param {string} holder @param {string} name of a button, or none to let go */
function hold(holder, name) {
  const before = new Set(holders.values());
  if (name) holders.set(holder, name);
  else holders.delete(holder);
  const after = new Set(holders.values());
  BUTTONS.forEach(({ name }, number) => {
    if (before.has(name) === after.has(name)) return;
    find(`[data-button=${name}]`, HTMLElement).classList.toggle("down", after.has(name));
    onChange(number, after.has(name));
  });
}

/** Shift+Tab leaves the game for the page's own buttons, which then have the keys.
 * @param {KeyboardEvent} event */
function pressKey(event) {
  const button = BUTTONS.find(({ keys }) => keys.includes(event.code));
  const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
  const isLeaving = event.shiftKey && event.code === "Tab";
  const isForPage = document.querySelector("dialog[open], button:focus");
  if (event.key === "Meta") releaseAll(); // a Mac reports no release while it is down
  if (!button || isShortcut || isLeaving || isForPage) return;
  event.preventDefault();
  if (!event.repeat) hold(event.code, button.name);
}

/** @param {PointerEvent} event */
function touch(event) {
  if (event.button || !(event.target instanceof HTMLElement)) return;
  if (cross.contains(event.target)) {
    steering.add(event.pointerId);
    steer(event);
  } else {
    hold(`finger ${event.pointerId}`, event.target.dataset.button ?? "");
  }
}

/** @param {PointerEvent} event */
function steer({ pointerId, clientX, clientY }) {
  if (!steering.has(pointerId)) return;
  const { x, y, width } = cross.getBoundingClientRect();
  const across = (at = 0) => (2 * at) / width - 1;
  lean(`finger ${pointerId}`, across(clientX - x), across(clientY - y), PAD_PUSHED);
}

/** @param {PointerEvent} event */
function lift({ pointerId }) {
  steering.delete(pointerId);
  hold(`finger ${pointerId}`, "");
}

/** Hold the direction in which something leans most, if that is far enough.
 * @param {string} holder @param {number} x @param {number} y @param {number} least */
function lean(holder, x, y, least) {
  let way = "";
  for (const [name, amount] of Object.entries({ RIGHT: x, DOWN: y, UP: -y, LEFT: -x })) {
    const weight = name === holders.get(holder) ? LOYALTY * amount : amount;
    if (weight > least) [way, least] = [name, weight];
  }
  hold(holder, way);
}

function watchPads() {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const isPlaying = document.hasFocus() && !document.querySelector("dialog[open]");
  for (const { index, buttons, axes } of pads) {
    for (const { name, pad } of BUTTONS) {
      const isDown = isPlaying && pad.some((number) => buttons[number]?.pressed);
      hold(`pad ${index} ${name}`, isDown ? name : "");
    }
    lean(`stick ${index}`, axes[0], axes[1], isPlaying ? STICK_PUSHED : Infinity);
  }
  isWatchingPads = pads.length > 0;
  if (isWatchingPads) requestAnimationFrame(watchPads);
}
