// Where the player or a ghost is between two frames.
import type { Line } from "../protocol";
import { clamp } from "./playback";
import { FLAGS, type Track } from "./track";

export type Point = [number, number, number];

export interface Pose {
  origin: Point;
  yaw: number;
  pitch: number;
  isDucked: boolean;
}

const mix = (from: number, to: number, share: number) => (share ? from + (to - from) * share : from);
const mixAngle = (from: number, to: number, share: number) =>
  mix(from, from + ((((to - from + 180) % 360) + 360) % 360) - 180, share);

const MAX_GAP_STEPS = 400;

/** In a gap of the recording, the nearest place that is known. */
export function poseOf(track: Track, position: number): Pose | null {
  const { x, y, z, yaw, pitch } = track.columns;
  let index = Math.floor(position);
  const share = track.isJoined(index) ? position - index : 0;
  for (let step = 1; step <= MAX_GAP_STEPS && Number.isNaN(x[index] ?? NaN); step++)
    index += step % 2 ? -step : step;
  if (Number.isNaN(x[index] ?? NaN)) return null;
  return {
    origin: [x, y, z].map((axis) => mix(axis[index], axis[index + 1], share)) as Point,
    yaw: mixAngle(yaw[index], yaw[index + 1], share),
    pitch: mix(pitch[index], pitch[index + 1], share),
    isDucked: track.has(index, FLAGS.ducked),
  };
}

/** A ghost waits at the end of its line, and is not there before its start. */
export function ghostPoseOf(line: Line, position: number): Pose | null {
  const place = clamp(position - line.first, -1, line.x.length - 1);
  const at = Math.floor(place);
  if (line.x[at] == null) return null;
  const step = Math.hypot(...[line.x, line.y, line.z].map((axis) => (axis[at + 1] ?? NaN) - axis[at]!));
  const share = step < 100 ? place - at : 0;
  return {
    origin: [line.x, line.y, line.z].map((axis) => mix(axis[at]!, axis[at + 1]!, share)) as Point,
    yaw: mixAngle(line.yaw[at] ?? 0, line.yaw[at + 1] ?? 0, share),
    pitch: 0,
    isDucked: line.ducked[at],
  };
}

/** The mean over this long to either side evens out the strafes. */
const HEADING_S = 0.8;

/** The way that `yaws` point around `position`, strafes aside. It stays that of the last one beyond their end. */
export function headingOf(yaws: ArrayLike<number>, position: number, fps: number): number {
  const [middle, reach] = [clamp(position, 0, yaws.length - 1), HEADING_S * fps];
  let [x, y] = [0, 0];
  for (let index = Math.ceil(middle - reach); index < middle + reach; index++) {
    const [weight, angle] = [reach - Math.abs(index - middle), (yaws[index] * Math.PI) / 180];
    x += weight * Math.cos(angle) || 0;
    y += weight * Math.sin(angle) || 0;
  }
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** The way that a line moves in each frame. Perfect input turns its view too wildly for a camera to follow that. */
export function coursesOf({ x, y }: Line): number[] {
  return x.map((_, at) => {
    const [dx, dy] = [x, y].map((axis) => (axis[at + 1] ?? NaN) - (axis[at] ?? NaN));
    return dx || dy ? (Math.atan2(dy, dx) * 180) / Math.PI : NaN;
  });
}
