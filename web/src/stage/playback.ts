// The moment that the replay and the timelines share.
import type { Stretch } from "../protocol";
import { Signal } from "../signal";
import type { Track } from "./track";

export const RATES = [0.05, 0.1, 0.25, 0.5, 1, 2];
export const CAMERAS = ["whole", "follow", "eyes"] as const;
export type Camera = (typeof CAMERAS)[number];
const MIN_ZOOM_FRAMES = 8;

export const clamp = (value: number, low: number, high: number) => Math.max(low, Math.min(high, value));

export class Playback extends Signal {
  /** All that can be played, and the part of it that the timelines show. */
  stretch: Stretch = [0, 1];
  zoom: Stretch = [0, 1];
  /** An index, with a fraction between two frames. */
  position = 0;
  rate = 0.5;
  camera: Camera = "whole";
  isPlaying = false;
  #request = 0;

  constructor(readonly track: Track) {
    super();
  }

  get index(): number {
    return Math.floor(this.position);
  }

  get isZoomed(): boolean {
    return this.zoom[1] - this.zoom[0] < this.stretch[1] - this.stretch[0];
  }

  show(stretch: Stretch, zoom: Stretch, position: number) {
    [this.stretch, this.zoom] = [stretch, zoom];
    this.hold(position);
  }

  hold(index: number) {
    cancelAnimationFrame(this.#request);
    this.isPlaying = false;
    this.#move(Math.round(index));
  }

  step = (frames: number) => this.hold(this.index + frames);

  toggle = () => (this.isPlaying ? this.hold(this.index) : this.play());

  play() {
    this.hold(this.index >= this.stretch[1] - 1 ? this.stretch[0] : this.index);
    this.isPlaying = true;
    let before: number | undefined;
    const tick = (now: number) => {
      this.#request = requestAnimationFrame(tick);
      // A tab that was hidden goes on where it was.
      this.#advance(Math.min((now - (before ?? now)) / 1000, 0.25) * this.rate);
      before = now;
    };
    this.#request = requestAnimationFrame(tick);
    this.changed();
  }

  setRate(rate: number) {
    this.rate = rate;
    this.changed();
  }

  setCamera(camera: Camera) {
    this.camera = camera;
    this.changed();
  }

  /** Shows `frames` frames, with the index `pivot` a `share` of the way across. */
  zoomAbout(pivot: number, share: number, frames: number) {
    const [first, end] = this.stretch;
    const length = Math.min(Math.max(Math.round(frames), MIN_ZOOM_FRAMES), end - first);
    const from = clamp(Math.round(pivot - share * length), first, end - length);
    this.zoom = [from, from + length];
    this.changed();
  }

  zoomBy(factor: number) {
    const [from, to] = this.zoom;
    this.zoomAbout(this.position, clamp((this.position - from) / (to - from), 0, 1), (to - from) * factor);
  }

  #advance(seconds: number) {
    const last = this.stretch[1] - 1;
    let position = this.position;
    while (seconds > 0 && position < last) {
      const index = Math.floor(position);
      const duration = this.track.secondsAfter(index);
      const left = (index + 1 - position) * duration;
      position = seconds >= left ? index + 1 : position + seconds / duration;
      seconds -= left;
    }
    if (position >= last) this.hold(last);
    else this.#move(position);
  }

  #move(position: number) {
    this.position = clamp(position, this.stretch[0], this.stretch[1] - 1);
    const [from, to] = this.zoom;
    if (this.index < from) this.zoomAbout(this.index, 0.9, to - from);
    else if (this.index >= to) this.zoomAbout(this.index, 0.1, to - from);
    else this.changed();
  }
}
