// What a view of one demo is given, and what it gives back.
import type { ComponentChildren } from "preact";
import type { Link } from "../parts/link";
import type { Summary } from "../protocol";
import type { Demo } from "../source/source";
import type { Showing } from "../stage/showing";

export interface Subject {
  demo: Demo;
  summary: Summary;
  link: Link;
}

export interface View {
  lead: ComponentChildren;
  rest: ComponentChildren;
  /** Without it, the stage stays as it was. */
  showing?: Showing;
  others?: number[];
}
