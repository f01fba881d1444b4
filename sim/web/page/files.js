// Fetches the zips, and puts their files where Python finds them.

/** @typedef {Record<string, Uint8Array<ArrayBuffer>>} Files */
/** @typedef {{ board: Blob, host: Blob, interpreter: string }} Downloads */

const ENTRY = 0x04034b50;
const ENTRY_HEAD = 30;

/** @param {(bytes: number) => void} onProgress @returns {Promise<Downloads>} */
export async function download(onProgress) {
  const names = ["elemental-pocket.zip", "host.zip", "micropython.wasm"];
  const [board, host, wasm] = await Promise.all(names.map((name) => fetchBlob(name, onProgress)));
  const interpreter = URL.createObjectURL(new Blob([wasm], { type: "application/wasm" }));
  return { board, host, interpreter };
}

/** @param {string} name @param {(bytes: number) => void} onProgress */
async function fetchBlob(name, onProgress) {
  const response = await fetch(name);
  if (!response.ok || !response.body) throw Error(`${name}: ${response.status}`);
  const reader = response.body.getReader();
  const chunks = [];
  for (let chunk; (chunk = (await reader.read()).value); onProgress(chunk.length)) {
    chunks.push(chunk);
  }
  return new Blob(chunks);
}

/** Only for our own zips, in which each file is deflated and its head has its size.
 * @param {Blob} zip @returns {Promise<Files>} */
export async function unzip(zip) {
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const view = new DataView(bytes.buffer);
  const entries = [];
  for (let at = 0; view.getUint32(at, true) === ENTRY; ) {
    const start = at + ENTRY_HEAD + view.getUint16(at + 26, true);
    const name = new TextDecoder().decode(bytes.subarray(at + ENTRY_HEAD, start));
    at = start + view.getUint32(at + 18, true);
    entries.push(inflate(bytes.subarray(start, at)).then((data) => [name, data]));
  }
  return Object.fromEntries(await Promise.all(entries));
}

/** @param {Uint8Array<ArrayBuffer>} packed */
async function inflate(packed) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream("deflate-raw"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/** @param {import("./micropython.mjs").Python} python
 * @param {string} folder @param {Files} files */
export function install({ FS }, folder, files) {
  for (const [name, data] of Object.entries(files)) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, data);
  }
}
