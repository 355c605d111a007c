// Shares the search for a run's places among the cores. Workers share no memory, so each reads the demo for itself.
import type { Answer, Depth, Order } from "../protocol";
import { Engine, Stopped, type Tell } from "./engine";
import { type Progress, Refusal } from "./source";

const MAX_SCOUTS = 7;
/** Shares differ in length, so there are more than workers, and a worker that is free takes the next. */
const SHARES_EACH = 4;
/** The files that the scouts hold may take this much together. */
const MAX_HELD_BYTES = 96 << 20;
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

  /** Leaves the run's places in the engine of `lead`, which takes shares too. */
  async search(
    lead: Tell,
    searched: Searched,
    depth: Depth,
    signal?: AbortSignal,
    progress?: Progress,
  ): Promise<void> {
    const bytes = [searched, ...searched.maps].reduce((sum, { blob }) => sum + blob.size, 0);
    const scouts = this.#engines.slice(0, Math.floor(MAX_HELD_BYTES / bytes));
    const [demo, shares] = [searched.id, SHARES_EACH * (scouts.length + 1)];
    const found: BlobPart[] = [];
    /** How far each share that was taken has come. */
    const done: number[] = [];
    const work = async (tell: Tell): Promise<void> => {
      while (done.length < shares) {
        const share = done.push(0) - 1;
        const advance = (part: number): void => {
          done[share] = part;
          progress?.((SHARED * done.reduce((sum, each) => sum + each)) / shares);
        };
        found.push((await this.obey(tell, { do: "scout", demo, depth, share, shares }, advance)).bytes);
        advance(1);
      }
    };
    // The lead makes up for a scout that fails, as for want of memory.
    const missed = (error: unknown): void => (error instanceof Refusal ? undefined : reportError(error));
    let isWantedAgain = false;
    try {
      await Promise.all([work(lead), ...scouts.map((engine) => engine.run(work, signal).catch(missed))]);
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
