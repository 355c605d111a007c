// Keeps this tab's files in the browser's own storage, so that Reload returns to them.
import type { Given } from "./library";

const MAX_KEPT_BYTES = 64 << 20;
const STORE = "files";

let kept: Given[] = [];

/** A browser may have no storage, or none left. A reload then starts empty. */
function inStore<T>(use: (store: IDBObjectStore) => IDBRequest<T>): Promise<T | undefined> {
  const outcome = new Promise<T>((resolve, reject) => {
    const opening = indexedDB.open("kzdem", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, "readwrite");
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
  return outcome.catch(() => undefined);
}

/** Adds `files`, and lets the oldest go if there is no room. */
export function keep(files: Given[]) {
  const others = kept.filter((old) => !files.some((file) => file.name === old.name));
  let room = MAX_KEPT_BYTES;
  const fits = ({ blob }: Given) => blob.size <= room && (room -= blob.size) >= 0;
  kept = [...others, ...files].reverse().filter(fits).reverse();
  return inStore((store) => store.put(kept, "last"));
}

export async function restore(): Promise<Given[]> {
  return (kept = (await inStore<Given[]>((store) => store.get("last"))) ?? []);
}

export function forget() {
  kept = [];
  return inStore((store) => store.clear());
}
