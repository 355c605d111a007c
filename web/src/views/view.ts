// What a view of one demo is given, and what it gives back.
import type { ComponentChildren } from "preact";
import type { Link } from "../parts/link";
import type { Summary } from "../protocol";
import type { Demo } from "../source/source";
import type { Playback } from "../stage/playback";
import type { Showing } from "../stage/Stage";

export interface Subject {
  demo: Demo;
  summary: Summary;
  playback: Playback;
  link: Link;
}

export interface View {
  lead: ComponentChildren;
  rest: ComponentChildren;
  /** Without it, the stage stays as it was. */
  showing?: Showing;
  others?: number[];
}
