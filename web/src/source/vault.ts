// Blobs in the browser's database, which only the tab that put them there can read.
//
// The database outlives a tab, and in Chromium every page on the disk shares it. So each blob is encrypted,
// and its key is given to the caller, for a place that ends with the tab. A tab holds a lock on each shelf
// that it needs, and a shelf that nobody holds is emptied.

/** Where a blob lies, and the key to it. */
export interface Receipt {
  shelf: string;
  place: number;
  secret: number[];
}

const DATABASE = "kzdem-tabs";
const STORE = "sealed";
/** A tab lets go of its locks while it reloads, which is over within this time. */
const RELOAD_MS = 5000;
/** No key is used twice, so all can have one nonce. */
const CIPHER = { name: "AES-GCM", iv: new Uint8Array(12) };

const random = (length: number) => crypto.getRandomValues(new Uint8Array(length));
const lockOf = (shelf: string) => `${DATABASE} ${shelf}`;
const keyOf = (secret: number[]) =>
  crypto.subtle.importKey("raw", new Uint8Array(secret), CIPHER.name, false, ["encrypt", "decrypt"]);

function inStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opened = new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => resolve(opening.result);
  });
  const transact = (database: IDBDatabase) =>
    new Promise<T>((resolve, reject) => {
      const transaction = database.transaction(STORE, "readwrite");
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
    }).finally(() => database.close());
  return opened.then(transact);
}

/** Empties those of `shelves` that no tab holds. */
async function clear(shelves: Iterable<string>) {
  for (const shelf of shelves) {
    const empty = () => inStore((store) => store.delete(IDBKeyRange.bound([shelf, 0], [shelf, Infinity])));
    await navigator.locks.request(lockOf(shelf), { ifAvailable: true }, (lock) => lock && empty());
  }
}

/** Each method rejects where the browser has no storage, or none left. */
export class Vault {
  #shelf = random(8).join(".");
  #lastPlace = 0;
  /** For each shelf that is held: when the lock is had, and what lets go of it. */
  #held = new Map<string, Promise<() => Promise<unknown>>>();

  async put(blob: Blob): Promise<Receipt> {
    const receipt = { shelf: this.#shelf, place: ++this.#lastPlace, secret: [...random(32)] };
    await this.#hold(receipt.shelf);
    const sealed = await crypto.subtle.encrypt(CIPHER, await keyOf(receipt.secret), await blob.arrayBuffer());
    await inStore((store) => store.put(sealed, [receipt.shelf, receipt.place]));
    return receipt;
  }

  async get({ shelf, place, secret }: Receipt): Promise<Blob> {
    await this.#hold(shelf);
    const sealed = await inStore<ArrayBuffer>((store) => store.get([shelf, place]));
    return new Blob([await crypto.subtle.decrypt(CIPHER, await keyOf(secret), sealed)]);
  }

  async remove({ shelf, place }: Receipt) {
    await inStore((store) => store.delete([shelf, place]));
  }

  /** Removes all that this tab put or got, unless a duplicate of the tab holds it too. */
  async empty() {
    for (const held of this.#held.values()) await (await held)();
    const shelves = [...this.#held.keys()];
    this.#held.clear();
    await clear(shelves);
  }

  /** Removes what closed tabs have left, and the files that earlier releases kept in the clear. */
  static async sweep() {
    indexedDB.deleteDatabase("kzdem");
    const places = (await inStore((store) => store.getAllKeys())) as [string, number][];
    const { held = [] } = await navigator.locks.query();
    const shelves = new Set(places.map(([shelf]) => shelf));
    const left = [...shelves].filter((shelf) => !held.some(({ name }) => name === lockOf(shelf)));
    await new Promise((resolve) => setTimeout(resolve, RELOAD_MS));
    await clear(left);
  }

  #hold(shelf: string) {
    const take = () =>
      new Promise<() => Promise<unknown>>((taken, refused) => {
        const keep = () => new Promise<void>((release) => taken(() => (release(), released)));
        const released: Promise<unknown> = navigator.locks
          .request(lockOf(shelf), { mode: "shared" }, keep)
          .catch(refused);
      });
    if (!this.#held.has(shelf)) this.#held.set(shelf, take());
    return this.#held.get(shelf);
  }
}
