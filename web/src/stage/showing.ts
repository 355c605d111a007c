// What a view gives the stage to show.
import type { Contest, Ghost, Leg, Stretch } from "../protocol";
import type { Route } from "../route";
import type { Mark } from "../timelines/scene";

export interface Offered extends Ghost {
  /** Names it in the address. */
  key: string;
}

export interface Racing {
  /** Absent until it is worked out. */
  contest?: Contest;
  /** The one that is raced by itself. */
  leg?: Leg;
  /** The address of the whole race. */
  home: Route;
  /** Whether the places are known by their ranks. */
  isRanked: boolean;
}

export interface Showing {
  stretch: Stretch;
  /** The first is shown unless the address names another. */
  ghosts: Offered[];
  marks: Mark[];
  caption?: string;
  racing?: Racing;
}
