// What each timeline plots.
import type { Inks } from "../inks";
import type { Line } from "../protocol";
import { type Column, FLAGS } from "../stage/track";

export interface Panel {
  /** The id of its title. */
  title: string;
  column?: Column;
  ghost?: keyof Pick<Line, "speed" | "vz" | "z" | "behind">;
  /** Only the frames with one of these flags are plotted. */
  only?: number;
  /** Dots, for a value that leaps from one frame to the next. */
  isDotted?: boolean;
  guide?: { column: Column; ink: keyof Inks };
  /** The values between two columns are shaded. */
  band?: [Column, Column];
}

export const SPEED: Panel = { title: "web-plot-speed", column: "speed", ghost: "speed" };
/** That of a race. */
export const GAP: Panel = { title: "web-plot-gap", ghost: "behind" };

/** The user chooses one of these for the second timeline. */
export const OTHERS: Panel[] = [
  { title: "web-plot-u", column: "u", isDotted: true, band: ["u_min", "u_max"] },
  { title: "web-plot-height", column: "z", ghost: "z" },
  { title: "web-plot-vertical-speed", column: "vz", ghost: "vz" },
  { title: "web-plot-gain", column: "gain", isDotted: true },
  { title: "web-plot-dv", column: "dv", isDotted: true },
  {
    title: "web-plot-vertical-gain",
    column: "vertical_gain",
    only: FLAGS.ramp | FLAGS.wall,
    isDotted: true,
    guide: { column: "ceiling", ink: "muted" },
  },
];
