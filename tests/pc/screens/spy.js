// Runs before the page, and notes what it draws, what it sounds and what it tells the game.
globalThis.spy = { frames: [], buttons: [], peaks: [] };

function after(prototype, name, note) {
  const real = prototype[name];
  prototype[name] = function (...args) {
    real.apply(this, args);
    note(this, ...args);
  };
}

after(CanvasRenderingContext2D.prototype, "putImageData", (pen) => {
  if (spy.isBlind) return spy.frames.push(0);
  const pixels = new Uint32Array(pen.getImageData(0, 0, 160, 128).data.buffer);
  let sum = 0;
  for (let at = 0; at < pixels.length; at++) sum = (sum + Math.imul(pixels[at], 2 * at + 1)) >>> 0;
  spy.frames.push(sum);
});
after(Worker.prototype, "postMessage", (_, order) => {
  if (order.kind === "button") spy.buttons.push([order.number, order.isDown]);
});
after(AudioBufferSourceNode.prototype, "start", (source) => {
  spy.audio = source.context;
  spy.peaks.push(Math.max(...source.buffer.getChannelData(0)));
});

spy.press = (codes) => {
  for (const code of codes) {
    for (const type of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(type, { code }));
  }
};
// A headless browser never hides a tab.
spy.hide = (value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
};
