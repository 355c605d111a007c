// A route from above, turned so that it fills a box.
import type { Stretch } from "../protocol";
import type { Track } from "./track";

export type Dot = [x: number, y: number];

const PADDING = 13;
const MAX_SAMPLES = 1500;
const TURN_STEP_DEG = 15;
/** North stays up unless a turn makes the route this much larger. */
const MIN_TURN_GAIN = 1.15;
const [WIDE, TALL] = [
  [5, 2],
  [2, 3],
];

export class Projection {
  /** The frames that are drawn, evenly spaced. */
  readonly samples: number[] = [];
  #stride: number;
  #fit: { cos: number; sin: number; scale: number; middle: number[] };

  constructor(
    private track: Track,
    [from, to]: Stretch,
    private size: Dot,
  ) {
    const { x, y } = track.columns;
    this.#stride = Math.ceil((to - from) / MAX_SAMPLES);
    for (let index = from; index < to; index += this.#stride) {
      if (!Number.isNaN(x[index])) this.samples.push(index);
    }
    const turned = (turnDeg: number) => {
      const [cos, sin] = [Math.cos, Math.sin].map((of) => of((turnDeg * Math.PI) / 180));
      const ends = [
        this.samples.map((index) => x[index] * cos - y[index] * sin),
        this.samples.map((index) => x[index] * sin + y[index] * cos),
      ].map((values) => [Math.min(...values), Math.max(...values)]);
      const scaleIn = (room: number[]) =>
        Math.min(...ends.map(([low, high], axis) => room[axis] / (high - low + 1)));
      return { cos, sin, scaleIn, middle: ends.map(([low, high]) => (low + high) / 2) };
    };
    // The turn is chosen for the kind of box, so that it stays when the box changes a little.
    const shape = size[0] > 1.5 * size[1] ? WIDE : TALL;
    let best = turned(0);
    for (let turn = TURN_STEP_DEG; turn < 180; turn += TURN_STEP_DEG) {
      const other = turned(turn);
      if (other.scaleIn(shape) > best.scaleIn(shape) * (best.sin === 0 ? MIN_TURN_GAIN : 1)) best = other;
    }
    this.#fit = { ...best, scale: best.scaleIn(size.map((side) => side - 2 * PADDING)) };
  }

  of(x: number, y: number): Dot {
    const { cos, sin, scale, middle } = this.#fit;
    return [
      this.size[0] / 2 + (x * cos - y * sin - middle[0]) * scale,
      this.size[1] / 2 - (x * sin + y * cos - middle[1]) * scale,
    ];
  }

  at = (index: number) => this.of(this.track.columns.x[index], this.track.columns.y[index]);

  /** The SVG path of these frames, with a break at each teleport. */
  path([from, to]: Stretch): string {
    let [path, isJoined] = ["", false];
    for (let index = from; index < to; index++) {
      const goesOn = this.track.isJoined(index);
      if (!isJoined || !goesOn || index % this.#stride === 0 || index === to - 1) {
        const dot = this.at(index);
        if (!Number.isNaN(dot[0])) path += (isJoined ? "L" : "M") + dot.map((part) => part.toFixed(1));
      }
      isJoined = goesOn;
    }
    return path;
  }

  /** The frame nearest to `dot`. Where the route crosses itself, it is the one nearer in time to `now`. */
  nearest(dot: Dot, now: number): number | undefined {
    const away = (index: number) => {
      const [x, y] = this.at(index);
      return Math.hypot(x - dot[0], y - dot[1]) + (4 * Math.abs(index - now)) / (this.#stride * MAX_SAMPLES);
    };
    return this.samples.toSorted((a, b) => away(a) - away(b)).at(0);
  }
}
