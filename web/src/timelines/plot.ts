// One value over the frames, drawn by uPlot.
import uPlot from "uplot";
import { FONT } from "../inks";
import { type Column, FLAGS } from "../stage/track";
import type { Panel } from "./panels";
import { drawMarks, GUTTER, MARKS_HEIGHT, RIGHT_PADDING, type Scene, xRange } from "./scene";

const MAX_POINTS = 3000;
/** A frame with this many pixels to itself gets a dot, which is hollow if the frame was rebuilt. */
const MIN_DOT_PIXELS = 7;

/** Every frame in view or, of many, the lowest and the highest of every few. */
function sampled({ track, zoom: [from, to] }: Scene, column: Column): number[] {
  const values = track.columns[column];
  if (to - from <= MAX_POINTS) return Array.from({ length: to - from }, (_, at) => from + at);
  const stride = Math.ceil((2 * (to - from)) / MAX_POINTS);
  const indices = [];
  for (let start = from; start < to; start += stride) {
    let [low, high] = [start, start];
    for (let index = start; index < Math.min(to, start + stride); index++) {
      if (values[index] < values[low] || Number.isNaN(values[low])) low = index;
      if (values[index] > values[high] || Number.isNaN(values[high])) high = index;
    }
    indices.push(...new Set([Math.min(low, high), Math.max(low, high)]));
  }
  return indices;
}

export function dataOf(scene: Scene, panel: Panel): uPlot.AlignedData {
  const indices = sampled(scene, panel.column ?? "time");
  const { ghost, track } = scene;
  const own = (column?: Column) =>
    indices.map((index) => {
      const value =
        column && (!panel.only || track.has(index, panel.only)) ? track.columns[column][index] : NaN;
      return Number.isNaN(value) ? null : value;
    });
  const other = indices.map((index) => (panel.ghost && ghost?.[panel.ghost][index - ghost.first]) ?? null);
  return [
    indices,
    own(panel.band?.[0]),
    own(panel.band?.[1]),
    own(panel.guide?.column),
    other,
    own(panel.column),
  ];
}

/** The range of all but the few wildest values, so that one stray frame does not flatten the rest. */
function usualRange(values: ArrayLike<number | null | undefined>, least: number): [number, number] {
  const sorted = Array.from(values)
    .filter((value) => value != null)
    .sort((a, b) => a - b);
  if (sorted.length === 0) return [0, 1];
  const [low, high] = [0.2, 0.8].map((share) => sorted[Math.floor(share * sorted.length)]);
  const room = Math.max(1.5 * (high - low), least);
  return [Math.max(low - room, sorted[0] - room / 2), Math.min(high + room, sorted.at(-1)! + room / 2)];
}

function drawBand(plot: uPlot, { inks }: Scene) {
  const { ctx, bbox, data } = plot;
  const width = Math.max(bbox.width / data[0].length, 1);
  const y = (value: number) =>
    Math.max(bbox.top, Math.min(bbox.top + bbox.height, plot.valToPos(value, "y", true)));
  ctx.save();
  Object.assign(ctx, { fillStyle: inks.gain, globalAlpha: 0.17 });
  ctx.beginPath();
  data[0].forEach((index, at) => {
    const [low, high] = [data[1][at], data[2][at]];
    if (low != null && high != null)
      ctx.rect(plot.valToPos(index, "x", true) - width / 2, y(high), width, y(low) - y(high));
  });
  ctx.fill();
  ctx.restore();
}

/** At least two round values in the range. `step` is the one that would leave enough room between them. */
function ticksOf(low: number, high: number, step: number): number[] {
  const power = 10 ** Math.floor(Math.log10(step));
  const steps = [5, 2.5, 2, 1, 0.5, 0.25, 0.2, 0.1].map((factor) => factor * power);
  const every = (size: number) => {
    const first = Math.ceil(low / size);
    return Array.from({ length: Math.floor(high / size) - first + 1 }, (_, at) => (first + at) * size);
  };
  const choices = [step, ...steps.filter((size) => size < step)].map(every);
  return choices.find((ticks) => ticks.length >= 2) ?? [low, high];
}

/** A value beyond the range is no dot, but an arrowhead outside the edge that it lies beyond. */
function drawDots(plot: uPlot, { track, inks, zoom }: Scene, panel: Panel) {
  const { ctx, bbox, data } = plot;
  const pixel = devicePixelRatio;
  const isRoomy = bbox.width / pixel / (zoom[1] - zoom[0]) >= MIN_DOT_PIXELS;
  if (!isRoomy && !panel.isDotted) return;
  ctx.save();
  ctx.lineWidth = 1.2 * pixel;
  data[0].forEach((index, at) => {
    const value = data[5][at];
    if (value == null) return;
    const ink = track.has(index, FLAGS.gains)
      ? inks.gain
      : track.has(index, FLAGS.loses)
        ? inks.loss
        : inks.muted;
    const [x, y] = [plot.valToPos(index, "x", true), plot.valToPos(value, "y", true)];
    const edge = Math.max(bbox.top, Math.min(bbox.top + bbox.height, y));
    ctx.beginPath();
    if (Math.abs(y - edge) > 0.5) {
      const size = 2.5 * pixel * Math.sign(y - edge);
      ctx.moveTo(x - size, edge);
      ctx.lineTo(x, edge + 1.6 * size);
      ctx.lineTo(x + size, edge);
      ctx.strokeStyle = inks.faint;
      return ctx.stroke();
    }
    ctx.arc(x, y, (isRoomy ? 2.3 : 1.5) * pixel, 0, 2 * Math.PI);
    [ctx.strokeStyle, ctx.fillStyle] = [ink, isRoomy && track.has(index, FLAGS.rebuilt) ? inks.paper : ink];
    ctx.fill();
    if (isRoomy) ctx.stroke();
  });
  ctx.restore();
}

export function plotOf(
  panel: Panel,
  scene: () => Scene,
  isFirst: boolean,
): Omit<uPlot.Options, "width" | "height"> {
  const { inks } = scene();
  const line = (stroke: string, more: uPlot.Series = {}) => ({
    stroke,
    width: 1.75,
    points: { show: false },
    ...more,
  });
  const unseen = { paths: () => null, points: { show: false } };
  return {
    padding: [isFirst ? MARKS_HEIGHT : 5, RIGHT_PADDING, 5, 0],
    legend: { show: false },
    cursor: { show: false },
    scales: {
      x: { time: false, range: () => xRange(scene()) },
      y: panel.isDotted
        ? { range: (plot) => usualRange(plot.data[5], panel.band ? 6 : 1) }
        : { range: { min: { pad: 0.08 }, max: { pad: 0.08 } } },
    },
    axes: [
      { show: false },
      {
        size: GUTTER,
        space: 17,
        splits: (_, __, low, high, step) => ticksOf(low, high, step || high - low || 1),
        font: `11px ${FONT}`,
        stroke: inks.muted,
        grid: { stroke: inks.grid, width: 1 },
        ticks: { show: false },
        values: (_, ticks) => ticks.map((tick) => String(+tick.toFixed(3))),
      },
    ],
    series: [
      {},
      unseen,
      unseen,
      line(inks[panel.guide?.ink ?? "muted"], { width: 1, dash: [4, 3] }),
      line(inks.optimum),
      panel.isDotted ? unseen : line(inks.gain),
    ],
    hooks: {
      drawAxes: [(plot) => (drawBand(plot, scene()), drawMarks(plot, scene(), isFirst))],
      draw: [(plot) => drawDots(plot, scene(), panel)],
    },
  };
}
