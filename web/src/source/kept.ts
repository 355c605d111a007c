// Brings this tab's demos through a reload.
//
// The list of what is open, with the keys to the vault, is in the session's storage, which is this tab's alone.
import { sayAll } from "../words";
import type { Held, Library } from "./library";
import type { MapFile } from "./maps";
import type { Failure } from "./source";
import { type Receipt, Vault } from "./vault";

export const MAX_KEPT_MIB = 64;
const LIST = "kzdem-open";

type Listed<T> = Omit<T, "blob" | "maps" | "id"> & { receipt?: Receipt };

interface List {
  demos: Listed<Held>[];
  maps: Listed<MapFile>[];
  failures: Failure[];
  passedOver: Failure[];
}

/** A browser may refuse any storage. */
function readList(): List {
  const empty = { demos: [], maps: [], failures: [], passedOver: [] };
  try {
    return { ...empty, ...JSON.parse(sessionStorage.getItem(LIST)!) };
  } catch {
    return empty;
  }
}

export class Keeper {
  /** Until then, a demo that is not open may yet come. */
  isRestored = false;
  #vault = new Vault();
  #receipts = new Map<Blob, Receipt>();
  #keeping: Promise<unknown> = Promise.resolve();
  #isClosed = false;

  constructor(private library: Library) {}

  /** Opens what was open. A demo that was not kept is listed as gone. */
  async restore() {
    const { demos, maps, failures, passedOver } = readList();
    const fetched = async ({ receipt }: { receipt?: Receipt }) => {
      const blob = receipt && (await this.#vault.get(receipt).catch(() => undefined));
      if (blob) this.#receipts.set(blob, receipt);
      return blob;
    };
    const fetching = [demos, maps].map((files) => Promise.all(files.map(fetched)));
    const [demoBlobs, mapBlobs] = await Promise.all(fetching);
    Vault.sweep().catch(() => {});

    const cause = sayAll("web-not-kept");
    const gone = demos.filter((_, at) => !demoBlobs[at]).map(({ name, key }) => ({ file: name, key, cause }));
    const reading = this.library.restore({
      demos: demos.flatMap((demo, at) =>
        demoBlobs[at] ? { ...demo, blob: demoBlobs[at], id: 0, maps: [] } : [],
      ),
      maps: maps.flatMap((map, at) => (mapBlobs[at] ? { ...map, blob: mapBlobs[at] } : [])),
      failures: [...gone, ...failures],
      passedOver,
    });
    this.isRestored = true;
    // A reload before all are open finds the list as it was.
    await reading;
    addEventListener("pagehide", () => this.#list());
  }

  /** Keeps as much as there is room for: the demos of `shown` first, and then the latest, each with its maps. */
  keep(shown: Held[]): Promise<unknown> {
    return (this.#keeping = this.#keeping.then(async () => {
      const { demos, maps } = this.library;
      const withMaps = [...shown, ...demos.toReversed()].flatMap((demo) => [demo, ...demo.maps]);
      // The unused maps of a whole folder would only fill the disk.
      const files = [...withMaps, ...maps.slice(-1)];
      let room = MAX_KEPT_MIB << 20;
      const fits = ({ size }: Blob) => size <= room && (room -= size) >= 0;
      const wanted = new Set([...new Set(files.map(({ blob }) => blob))].filter(fits));
      for (const [blob, receipt] of this.#receipts) {
        if (wanted.has(blob)) continue;
        this.#receipts.delete(blob);
        await this.#vault.remove(receipt).catch(() => {});
      }
      for (const blob of wanted) {
        if (this.#receipts.has(blob) || this.#isClosed) continue;
        const receipt = await this.#vault.put(blob).catch(() => undefined);
        if (receipt) this.#receipts.set(blob, receipt);
      }
      this.#list();
    }));
  }

  async forget() {
    this.#isClosed = true;
    this.#list();
    await this.#keeping;
    await this.#vault.empty().catch(() => {});
  }

  #list() {
    const { demos, maps, lacking, passedOver } = this.library;
    const listed = <T extends { blob: Blob }>({ blob, ...file }: T) => ({
      ...file,
      receipt: this.#receipts.get(blob),
    });
    const list: List = {
      demos: demos.map(({ name, key, map, levels, blob }) => listed({ name, key, map, levels, blob })),
      maps: maps.map(listed).filter(({ receipt }) => receipt),
      failures: lacking,
      passedOver,
    };
    try {
      sessionStorage.removeItem(LIST);
      if (!this.#isClosed) sessionStorage.setItem(LIST, JSON.stringify(list));
    } catch {
      // The address still names its demo as gone.
    }
  }
}
