// The saves, in IndexedDB. One tab owns them at a time. Each write checks that in its own
// transaction, so not even a tab that the browser had frozen can write over another's play.

/** @typedef {import("./files.js").Files} Files */
/** @typedef {{ time: number, data: Uint8Array<ArrayBuffer> }} Replaced */
/** @typedef {{ saves: Files, replaced: Replaced[] }} Kept */

const NAME = "elemental-pocket";
const me = crypto.getRandomValues(new Uint32Array(2)).join();

export class NotOwnerError extends Error {}

/** Other tabs post here when they have claimed the saves. */
export const claims = new BroadcastChannel(NAME);

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

export async function claim() {
  await transact("readwrite", (store) => store.put(me, "owner"));
  claims.postMessage(null);
}

/** @returns {Promise<Kept>} */
export async function read() {
  const [saves, replaced] = await transact("readonly", (store) => [
    store.get("saves"),
    store.get("replaced"),
  ]);
  return { saves: saves.result ?? {}, replaced: replaced.result ?? [] };
}

/** Write all of this or none, and only as the owner. @param {Partial<Kept>} changes */
export async function keep(changes) {
  const owner = await transact("readwrite", (store) => {
    const request = store.get("owner");
    request.onsuccess = () => {
      if ((request.result ?? me) !== me) return;
      for (const [key, value] of Object.entries(changes)) store.put(value, key);
    };
    return request;
  });
  if ((owner.result ?? me) !== me) throw new NotOwnerError();
}

/** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => T} work
 * @returns {Promise<T>} */
async function transact(mode, work) {
  try {
    const database = await (connection ??= connect());
    const transaction = database.transaction(NAME, mode, { durability: "strict" });
    const result = work(transaction.objectStore(NAME));
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = undefined; // a phone may have closed it
    throw error;
  }
}

/** @returns {Promise<IDBDatabase>} */
function connect() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore(NAME);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
