// Shares the search for a run's places among the cores. Workers share no memory, so each reads the demo for itself.
import type { Answer, Depth, Order } from "../protocol";
import { Engine, Stopped, type Tell } from "./engine";
import { type Progress, Refusal } from "./source";

const MAX_SCOUTS = 7;
/** The files that the scouts hold may take this much together. */
const MAX_COPIED_BYTES = 96 << 20;
/** About this much of the time goes to the shares, and the rest to what is made of them. */
const SHARED = 0.9;

/** Gives an engine an order, and the demo if it lacks that. */
type Obey = (tell: Tell, order: Order, progress?: Progress, file?: Blob) => Promise<Answer>;

interface Searched {
  id: number;
  blob: Blob;
  maps: { blob: Blob }[];
}

export class Scouts {
  #engines: Engine[] = Array.from(
    { length: Math.min(navigator.hardwareConcurrency - 1, MAX_SCOUTS) },
    () => new Engine(true),
  );

  constructor(private obey: Obey) {}

  /** Leaves the run's places in the engine of `lead`, which takes a share too. */
  async search(
    lead: Tell,
    searched: Searched,
    depth: Depth,
    signal?: AbortSignal,
    progress?: Progress,
  ): Promise<void> {
    const bytes = [searched, ...searched.maps].reduce((sum, { blob }) => sum + blob.size, 0);
    const scouts = this.#engines.slice(0, Math.floor(MAX_COPIED_BYTES / bytes));
    const [demo, shares] = [searched.id, scouts.length + 1];
    const done = Array.from({ length: shares }, () => 0);
    const scout = async (tell: Tell, share: number): Promise<BlobPart> => {
      const advance = (part: number): void => {
        done[share] = part;
        progress?.((SHARED * done.reduce((sum, each) => sum + each)) / shares);
      };
      return (await this.obey(tell, { do: "scout", demo, depth, share, shares }, advance)).bytes;
    };
    // The lead makes up for a scout that fails, as for want of memory.
    const missed = (error: unknown): BlobPart => {
      if (!(error instanceof Refusal)) reportError(error);
      return "";
    };
    let isWantedAgain = false;
    try {
      const found = await Promise.all([
        scout(lead, 0),
        ...scouts.map((engine, at) => engine.run((tell) => scout(tell, at + 1), signal).catch(missed)),
      ]);
      if (signal?.aborted) throw new Stopped();
      isWantedAgain = depth === "first_look";
      const advance = (part: number): void => progress?.(SHARED + (1 - SHARED) * part);
      await this.obey(lead, { do: "search_run", demo, depth }, advance, new Blob(found));
    } finally {
      if (!isWantedAgain) this.stop();
    }
  }

  /** Ends the shares under way, and frees the scouts' memory. */
  stop(): void {
    this.#engines.forEach((engine) => engine.stop());
  }
}
