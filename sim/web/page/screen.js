// The handheld's screen and lights.
import { find } from "./dom.js";

const DEFAULT_BACKLIGHT = 0.8;

const canvas = find("canvas", HTMLCanvasElement);
const room = find("#room", HTMLElement);
const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
const image = pen.createImageData(canvas.width, canvas.height);

/** @param {ArrayBuffer} bytes RGB565 */
export function show(bytes) {
  const { data } = image;
  new Uint16Array(bytes).forEach((pixel, index) => {
    data[4 * index] = Math.floor(((pixel >> 11) * 255) / 31);
    data[4 * index + 1] = Math.floor((((pixel >> 5) & 63) * 255) / 63);
    data[4 * index + 2] = Math.floor(((pixel & 31) * 255) / 31);
    data[4 * index + 3] = 255;
  });
  pen.putImageData(image, 0, 0);
}

/** @param {number} level from 0 to 1 */
export function backlight(level) {
  const change = level - DEFAULT_BACKLIGHT;
  canvas.style.filter = Math.abs(change) < 0.01 ? "" : `brightness(${1 + 0.75 * change})`;
}

/** Even a low value is bright to the eye. @param {ArrayBuffer} bytes green, red and blue */
export function glow(bytes) {
  document.querySelectorAll("#lights i").forEach((light, index) => {
    const [green, red, blue] = new Uint8Array(bytes, 3 * index, 3);
    const most = Math.max(red, green, blue);
    const color = [red, green, blue].map((part) => (part * 255) / most);
    light.setAttribute("style", most ? `--glow: rgb(${color})` : "");
  });
}

/** Make each of the game's pixels a whole number of the device's. */
function fit() {
  const { width, height } = room.getBoundingClientRect();
  const most = Math.min(width / canvas.width, height / canvas.height);
  const scale = Math.max(1, Math.floor(most * devicePixelRatio)) / devicePixelRatio;
  document.documentElement.style.setProperty("--pixel", `${scale}px`);
}

function followDensity() {
  const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
  density.addEventListener("change", fit, { once: true });
  density.addEventListener("change", followDensity, { once: true });
}

new ResizeObserver(fit).observe(room);
followDensity();
