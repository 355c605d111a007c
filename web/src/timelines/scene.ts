// What all the timelines show, and the marks that run through them.
import type uPlot from "uplot";
import { FONT, type Inks } from "../inks";
import type { Contest, Line, Stretch } from "../protocol";
import type { Track } from "../stage/track";
import { say } from "../words";

/** The room left of every timeline, for its ticks or the names of its lanes. */
export const GUTTER = 58;
export const RIGHT_PADDING = 14;
/** The room above the first timeline, for the marks. */
export const MARKS_HEIGHT = 20;

/** More would only hide the curves. */
const MAX_RULED_RUNS = 6;

export interface Mark {
  stretch: Stretch;
  label: string;
  isChosen: boolean;
}

export interface Scene {
  track: Track;
  zoom: Stretch;
  ghost?: Line;
  marks: Mark[];
  /** In a race, the axis has its clock in place of the demo's. */
  contest?: Contest;
  inks: Inks;
}

/** A frame's cell reaches half a frame to either side of it. */
export const edgeOf = (plot: uPlot, index: number) => plot.valToPos(index - 0.5, "x", true);
export const xRange = ({ zoom }: Scene): [number, number] => [zoom[0] - 0.5, zoom[1] - 0.5];

/** Marks the stretches of tips and costly places, and rules off the runs. */
export function drawMarks(plot: uPlot, { marks, track, inks, zoom }: Scene, isLabelled: boolean) {
  const { ctx, bbox } = plot;
  const pixel = devicePixelRatio;
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, 0, bbox.width, ctx.canvas.height);
  ctx.clip();
  Object.assign(ctx, { font: `600 ${11 * pixel}px ${FONT}`, textBaseline: "top", textAlign: "left" });
  const labelled: number[] = [];
  marks.forEach(({ stretch, label, isChosen }, row) => {
    const [left, right] = stretch.map((index) => edgeOf(plot, index));
    ctx.fillStyle = inks.tip;
    ctx.globalAlpha = isChosen ? 0.13 : 0;
    ctx.fillRect(left, bbox.top, right - left, bbox.height);
    ctx.globalAlpha = isChosen ? 1 : 0.8;
    if (!isLabelled) return;
    ctx.fillRect(left, (11 + 3 * (row % 3)) * pixel, Math.max(right - left, 3 * pixel), 2 * pixel);
    const [x, width] = [Math.max(left, bbox.left), ctx.measureText(label).width + 2 * pixel];
    // The first of marks that start together is the one that matters most.
    if (right < bbox.left || labelled.some((other) => Math.abs(other - x) < width)) return;
    labelled.push(x);
    ctx.fillText(label, x, 0);
  });
  ctx.globalAlpha = 1;
  ctx.fillStyle = inks.muted;
  const runs = track.summary.runs.filter(([start, end]) => start < zoom[1] && zoom[0] < end);
  for (const [start, end] of runs.length > MAX_RULED_RUNS ? [] : runs) {
    for (const [index, label, align] of [
      [start, say("web-start"), "left"],
      [end - 1, say("web-finish"), "right"],
    ] as const) {
      const x = plot.valToPos(index, "x", true);
      ctx.fillRect(x - pixel / 2, bbox.top, pixel, bbox.height);
      ctx.textAlign = align;
      if (isLabelled) ctx.fillText(label, x + (align === "left" ? 4 : -4) * pixel, bbox.top);
    }
  }
  ctx.restore();
}
