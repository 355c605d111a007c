// The keys, the mouse and what the player touched, frame by frame, over the axis of all the timelines.
import type uPlot from "uplot";
import { FONT } from "../inks";
import { FLAGS, KEYS } from "../stage/track";
import { say } from "../words";
import { drawMarks, edgeOf, GUTTER, RIGHT_PADDING, type Scene, xRange } from "./scene";

const AXIS_HEIGHT = 32;

/** A bar in one frame: its ink, and its top and bottom as shares of the lane. */
type Bar = [ink: string, top: number, bottom: number] | null;

interface Lane {
  name: string;
  weight: number;
  layers: ((index: number) => Bar)[];
}

function lanesOf({ track, ghost, inks, zoom }: Scene): Lane[] {
  const { keys, turn } = track.columns;
  const trend = (index: number) =>
    track.has(index, FLAGS.gains) ? inks.gain : track.has(index, FLAGS.loses) ? inks.loss : inks.faint;
  const key = (name: string, bit: number, inkAt: (index: number) => string): Lane => ({
    name,
    weight: 1,
    layers: [
      (index) => (keys[index] & bit ? [inkAt(index), 0.1, ghost ? 0.68 : 0.9] : null),
      (index) => (ghost && ghost.keys[index - ghost.first] & bit ? [inks.optimum, 0.72, 0.92] : null),
    ],
  });
  const turns = turn
    .slice(...zoom)
    .map(Math.abs)
    .filter((size) => size > 0)
    .sort();
  const fullTurn = turns[Math.floor(0.95 * turns.length)] ?? 1;
  const mouse = (index: number): Bar => {
    const reach = 0.48 * Math.max(-1, Math.min(1, turn[index] / fullTurn));
    return reach ? [inks.muted, 0.5 - Math.max(reach, 0), 0.5 - Math.min(reach, 0)] : null;
  };
  const flagged =
    (flag: number, ink: string, top = 0.2) =>
    (index: number): Bar =>
      track.has(index, flag) ? [ink, top, 1 - top] : null;
  return [
    ...(["W", "S", "A", "D"] as const).map((name) => key(name, KEYS[name], trend)),
    { name: say("web-lane-mouse"), weight: 2, layers: [mouse] },
    key(say("web-key-duck"), KEYS.duck, () => inks.muted),
    key(say("web-key-jump"), KEYS.jump, () => inks.muted),
    {
      name: say("web-lane-touch"),
      weight: 1,
      layers: [flagged(FLAGS.ground, inks.ground), flagged(FLAGS.ramp | FLAGS.wall, inks.contact)],
    },
    {
      name: say("web-lane-rebuilt"),
      weight: 1,
      layers: [flagged(FLAGS.rebuilt, inks.faint, 0.3), flagged(FLAGS.lost, inks.loss, 0.1)],
    },
  ];
}

function drawLanes(plot: uPlot, scene: Scene) {
  const { ctx, bbox } = plot;
  const pixel = devicePixelRatio;
  const [from, to] = scene.zoom;
  const stride = Math.max(1, Math.floor((to - from) / bbox.width));
  const lanes = lanesOf(scene);
  const unit = bbox.height / lanes.reduce((sum, lane) => sum + lane.weight, 0);
  ctx.save();
  Object.assign(ctx, { font: `${10.5 * pixel}px ${FONT}`, textAlign: "right", textBaseline: "middle" });
  let top = bbox.top;
  for (const { name, weight, layers } of lanes) {
    const height = unit * weight;
    ctx.fillStyle = scene.inks.muted;
    ctx.fillText(name, bbox.left - 5 * pixel, top + height / 2, bbox.left - 7 * pixel);
    ctx.fillStyle = scene.inks.grid;
    ctx.fillRect(bbox.left, Math.round(top + height / 2), bbox.width, 1);
    for (let index = from; index < to; index += stride) {
      const end = Math.min(to, index + stride);
      const [left, right] = [index, end].map((edge) => Math.round(edgeOf(plot, edge)));
      for (const layer of layers) {
        // Where frames share a pixel, a press in any of them shows.
        let bar: Bar = null;
        for (let at = index; at < end && !bar; at++) bar = layer(at);
        if (!bar) continue;
        ctx.fillStyle = bar[0];
        ctx.fillRect(left, top + bar[1] * height, Math.max(right - left, 1), (bar[2] - bar[1]) * height);
      }
    }
    top += height;
  }
  ctx.fillStyle = scene.inks.muted;
  ctx.fillText(say("web-axis-frame"), bbox.left - 18 * pixel, top + 10 * pixel);
  ctx.restore();
}

export function lanesPlot(scene: () => Scene): Omit<uPlot.Options, "width" | "height"> {
  const { inks, track } = scene();
  const tick = (index: number) => {
    const { contest } = scene();
    const seconds = contest ? (contest.timer[index - contest.stretch[0]] ?? NaN) : track.columns.time[index];
    const time = Number.isNaN(seconds) ? "" : say("web-seconds", { seconds: seconds.toFixed(2) });
    return `${track.numberOf(index)}\n${time}`;
  };
  // Round frame numbers, not round indices.
  const splits: uPlot.Axis.Splits = (_, __, low, high, step) => {
    const first = Math.ceil(low);
    const start = first + (((-track.numberOf(first) % step) + step) % step);
    return Array.from({ length: Math.floor((high - start) / step) + 1 }, (_, at) => start + at * step);
  };
  return {
    padding: [2, RIGHT_PADDING, 0, GUTTER],
    legend: { show: false },
    cursor: { show: false },
    scales: { x: { time: false, range: () => xRange(scene()) }, y: { range: [0, 1] } },
    axes: [
      {
        size: AXIS_HEIGHT,
        gap: 2,
        space: 72,
        lineGap: 1.15,
        incrs: [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((power) => [power, 2 * power, 5 * power]),
        splits,
        values: (_, indices) => indices.map(tick),
        font: `11px ${FONT}`,
        stroke: inks.muted,
        grid: { show: false },
        ticks: { stroke: inks.faint, width: 1, size: 3 },
      },
      { show: false },
    ],
    series: [{}, { paths: () => null, points: { show: false } }],
    hooks: { draw: [(plot) => (drawMarks(plot, scene(), false), drawLanes(plot, scene()))] },
  };
}
