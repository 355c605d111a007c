// What the stage shows of a race: all of it, or the leg that the address names.
import type { Contest, Leg, Stretch } from "../protocol";
import type { Route } from "../route";
import type { Showing } from "../stage/showing";
import { say } from "../words";

export const shownAs = (leg: Leg) => leg.stretch.join("-");

export const legOf = (contest: Contest | undefined, route: Route) =>
  contest && [...contest.losses, ...contest.places].find((leg) => shownAs(leg) === route.show);

interface Race {
  contest?: Contest;
  leg?: Leg;
  home: Route;
  /** What is shown until there is a contest. */
  stretch: Stretch;
  /** The other demo's name, if it is a race against one. */
  rival?: string;
}

export function showingOf({ contest, leg, home, stretch, rival }: Race): Showing {
  const ghosts = leg
    ? [{ key: "leg", label: rival ?? say("web-ghost-place"), line: leg.line }]
    : (contest?.ghosts ?? []).map(({ kind, line }) => ({
        key: kind,
        label: rival ?? say("web-ghost-run", { kind }),
        line,
      }));
  const ranked = (rival === undefined ? contest?.places : contest?.losses) ?? [];
  return {
    stretch: leg?.played ?? contest?.stretch ?? stretch,
    ghosts,
    marks: ranked.map((each, at) => ({
      stretch: each.stretch,
      label: String(at + 1),
      isChosen: each === leg,
    })),
    racing: { contest, leg, home, isRanked: rival === undefined },
  };
}
