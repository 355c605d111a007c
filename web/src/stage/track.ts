// A demo's frames as columns, fetched a chunk at a time. What is not known, or not here yet, is NaN.
import type { Stretch, Summary } from "../protocol";
import { Signal } from "../signal";
import { Refusal, type Source } from "../source/source";

const CHUNK_FRAMES = 1024;
/** While a long stretch arrives, it is drawn again this often. */
const REDRAW_MS = 400;
/** A longer step between two frames is a teleport. */
const MAX_STEP = 100;

// prettier-ignore
const COLUMNS = [
  "time", "x", "y", "z", "vx", "vy", "vz", "speed", "gain", "dv", "yaw", "pitch", "turn", "keys", "flags",
  "u", "u_min", "u_best", "u_max", "wish", "vertical_gain", "ceiling",
] as const;
export type Column = (typeof COLUMNS)[number];

/** The engine's own bits. */
export const KEYS = { W: 8, A: 512, S: 16, D: 1024, duck: 4, jump: 2 };
// prettier-ignore
export const FLAGS = {
  ground: 1, ducked: 2, rebuilt: 4, lost: 8, ramp: 16, wall: 32, dead: 64, noKey: 128, gains: 256, loses: 512,
};

/** Undoes the packing that `crates/viewer/src/frames.rs` describes. */
function floatsOf(bytes: Uint8Array): Float32Array {
  const count = bytes.length / 4;
  const bits = new Uint32Array(count);
  for (let at = 0; at < count; at++) {
    bits[at] = at > 0 ? bits[at - 1] : 0;
    for (let byte = 0; byte < 4; byte++) bits[at] += bytes[byte * count + at] << (8 * byte);
  }
  return new Float32Array(bits.buffer);
}

export class Track extends Signal {
  readonly columns: Record<Column, Float32Array>;
  /** How many frames make a second, by the first that arrived. */
  fps = 100;
  /** A report holds only some of a long demo's frames. */
  #chunks = new Map<number, "held" | "refused">();

  constructor(
    private source: Source,
    readonly demo: number,
    readonly summary: Summary,
  ) {
    super();
    const empty = (name: Column) => [name, new Float32Array(summary.frames).fill(NaN)];
    this.columns = Object.fromEntries(COLUMNS.map(empty));
  }

  async load([from, to]: Stretch, near: () => number, signal: AbortSignal) {
    const wanted = new Set<number>();
    for (let chunk = Math.floor(from / CHUNK_FRAMES); chunk * CHUNK_FRAMES < to; chunk++) {
      if (!this.#chunks.has(chunk)) wanted.add(chunk);
    }
    for (let drawn = -Infinity; wanted.size > 0 && !signal.aborted;) {
      const distance = (chunk: number) => Math.abs((chunk + 0.5) * CHUNK_FRAMES - near());
      const chunk = [...wanted].reduce((a, b) => (distance(b) < distance(a) ? b : a));
      wanted.delete(chunk);
      await this.#fetch(chunk);
      if (wanted.size === 0 || performance.now() - drawn > REDRAW_MS) {
        drawn = performance.now();
        this.changed();
      }
    }
  }

  async #fetch(chunk: number) {
    try {
      const { value, bytes } = await this.source.ask<"frames">({ ask: "frames", demo: this.demo, chunk });
      const all = floatsOf(bytes);
      value.columns.forEach((name, at) => {
        const part = all.subarray(at * value.count, (at + 1) * value.count);
        this.columns[name as Column].set(part, chunk * CHUNK_FRAMES);
      });
      if (this.#chunks.size === 0) {
        const lengths = Array.from({ length: value.count }, (_, at) =>
          this.secondsAfter(chunk * CHUNK_FRAMES + at),
        );
        this.fps = 1 / (lengths.sort((a, b) => a - b)[value.count >> 1] ?? 0.01);
      }
      this.#chunks.set(chunk, "held");
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#chunks.set(chunk, "refused");
    }
  }

  isRefused = (index: number) => this.#chunks.get(Math.floor(index / CHUNK_FRAMES)) === "refused";

  has = (index: number, flag: number) => (this.columns.flags[index] & flag) !== 0;

  /** Whether the player moved from this frame's place to the next one's. */
  isJoined(index: number): boolean {
    const { x, y, z } = this.columns;
    return Math.hypot(x[index + 1] - x[index], y[index + 1] - y[index], z[index + 1] - z[index]) < MAX_STEP;
  }

  /** How long the frame after this one took. A pause or a change of level is not waited out. */
  secondsAfter(index: number): number {
    const seconds = this.columns.time[index + 1] - this.columns.time[index];
    return seconds > 0 ? Math.min(seconds, 0.1) : 0.01;
  }

  /** The frame's number, by which all of kzdem's output names it. */
  numberOf(index: number): number {
    const [first, number] = this.summary.numbers.findLast(([first]) => first <= index) ?? [0, 0];
    return number + index - first;
  }
}
