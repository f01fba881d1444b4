// Plays the blocks of samples that the stand-in for synthio makes, each straight after the last.

const STRETCH = 6; // browsers refuse a rate as low as the board's
const RATE = STRETCH * Number("{{rate}}");
const LEAD = 0.07; // seconds, so that a block may come a little late
const BACKLOG = 0.25; // seconds; more is dropped

/** @type {AudioContext | undefined} */
let audio;
let next = 0; // when the next block is due, in samples
let last = 0;

/** Starts Chromium's audio process, for which the first press would otherwise have to wait. */
export function warmUp() {
  navigator.mediaDevices?.enumerateDevices().catch(console.warn);
}

/** A browser allows sound only once the player has done something. */
export function wake() {
  audio ??= new AudioContext({ sampleRate: RATE });
  if (document.hidden) audio.suspend();
  else if (audio.state !== "running") audio.resume();
}

/** @param {ArrayBuffer} bytes 16-bit samples */
export function play(bytes) {
  if (audio?.state !== "running") return;
  const now = audio.currentTime;
  if (next / RATE > now + BACKLOG) return;
  if (next / RATE < now) next = Math.round((now + LEAD) * RATE);
  const samples = new Int16Array(bytes);
  const buffer = new AudioBuffer({ length: STRETCH * samples.length, sampleRate: RATE });
  const smooth = buffer.getChannelData(0);
  samples.forEach((sample, index) => {
    for (let step = 0; step < STRETCH; step++) {
      smooth[STRETCH * index + step] = (last + ((sample - last) * step) / STRETCH) / 32768;
    }
    last = sample;
  });
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start(next / RATE);
  next += buffer.length;
}

for (const type of ["pointerdown", "pointerup", "touchend", "keydown"]) {
  addEventListener(type, wake);
}
document.addEventListener("visibilitychange", () => audio && wake());
