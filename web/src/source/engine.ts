// One worker with kzdem in it. It does one job at a time, and is replaced when it fails or is stopped.
import type { Item, Order } from "../protocol";
import { sayAll } from "../words";
import { unpacked } from "./packed";
import { Refusal } from "./source";

export type Sent = { item: Item; bytes: Uint8Array<ArrayBuffer>; digest?: string };
export type Reply = Sent | { done: true } | { crash: string; isUnreadable: boolean };
export type Tell = (order: Order, file?: Blob, take?: (sent: Sent) => void) => Promise<Sent | undefined>;

/** The user stopped the job. */
export class Stopped extends Refusal {
  constructor() {
    super(sayAll("web-stopped"));
  }
}

/** An abandoned job may end by itself in this time, which spares starting again. */
const PATIENCE_MS = 500;

let compiled: Promise<WebAssembly.Module> | undefined;
let script: string | undefined;

export class Engine {
  #worker?: Promise<Worker>;
  #fail?: (error: Error) => void;
  #queue: Promise<unknown> = Promise.resolve();
  #stops = 0;

  /** An impatient one gives up a job that nobody waits for any more. */
  constructor(private isImpatient = false) {}

  /** Starts the worker, which otherwise waits for its first job. */
  warm(): Promise<Worker> {
    compiled ??= unpacked("engine").then((bytes) => WebAssembly.compile(bytes));
    script ??= URL.createObjectURL(
      new Blob([document.getElementById("worker")!.textContent!], { type: "text/javascript" }),
    );
    return (this.#worker ??= compiled.then((module) => {
      const worker = new Worker(script!);
      worker.postMessage({ module });
      return worker;
    }));
  }

  /** Runs `job` when its turn comes. Its `tell` gives the last thing that the engine sent for an order. */
  run<T>(job: (tell: Tell) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const stops = this.#stops;
    let running = false;
    const abandon = () => setTimeout(() => running && this.#discard(new Stopped()), PATIENCE_MS);
    if (this.isImpatient) signal?.addEventListener("abort", abandon);
    const outcome = this.#queue.then(() => {
      if (signal?.aborted) throw new Stopped();
      running = true;
      return job((...order) =>
        stops === this.#stops ? this.#tell(...order) : Promise.reject(new Stopped()),
      );
    });
    this.#queue = outcome.catch(() => {}).then(() => (running = false));
    return outcome;
  }

  /** Ends the job under way and those that wait. */
  stop() {
    this.#stops++;
    this.#discard(new Stopped());
  }

  #discard(error: Error) {
    this.#worker?.then((worker) => worker.terminate()).catch(() => {});
    this.#worker = undefined;
    this.#fail?.(error);
  }

  #tell: Tell = (order, file, take) =>
    new Promise((resolve, reject) => {
      this.#fail = reject;
      let last: Sent | undefined;
      const crash = (error: string) => this.#discard(new Refusal(sayAll("web-crashed", { error })));
      const started = this.warm();
      const use = (worker: Worker) => {
        worker.onerror = (event) => crash(event.message ?? "");
        worker.onmessage = ({ data }: MessageEvent<Reply>) => {
          if (started !== this.#worker) return;
          if ("item" in data) ((last = data), take?.(data));
          else if ("done" in data) resolve(last);
          else if (data.isUnreadable) reject(new Refusal(sayAll("web-unreadable")));
          else crash(data.crash);
        };
        worker.postMessage({ order, file });
      };
      started.then(use, () => reject(new Refusal(sayAll("web-no-wasm"))));
    });
}
