// Searches a run ever deeper, so that a first answer comes early. It goes on while another view of the demo is open.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Depth, RunSheet, Summary } from "../protocol";
import { useSession } from "../session";
import { Library } from "../source/library";
import { type Demo, Refusal } from "../source/source";

/** Each depth, with about the share of the time that it takes. */
const STEPS: [Depth, number][] = [
  ["first_look", 0.12],
  ["places", 0.44],
  ["whole", 0.44],
];

interface State {
  /** Those that have come, the deepest first. */
  sheets: RunSheet[];
  /** What is being searched, or was when the search ended early. */
  depth?: Depth;
  percent: number;
  refusal?: Refusal;
}

export interface RunSearch extends State {
  again(): void;
}

/** The level that the demo's run is on. */
export const levelOfRun = ({ levels, run }: Summary) =>
  levels.findLast(({ first }) => run && first <= run[0]);

export function useRunSearch(demo: Demo, summary: Summary, isWanted: boolean): RunSearch {
  const { source } = useSession();
  // Without the map there is little to search, and a report holds only the last answer.
  const steps: typeof STEPS =
    source instanceof Library && levelOfRun(summary)?.has_map ? STEPS : [["whole", 1]];
  const [state, setState] = useState<State>({ sheets: [], depth: steps[0][0], percent: 0 });
  const [tries, setTries] = useState(0);
  const isStarted = useRef(false);
  isStarted.current ||= isWanted;

  useEffect(() => {
    if (!isStarted.current) return;
    const leaving = new AbortController();
    let now: State = { sheets: [], percent: 0 };
    const change = (more: Partial<State>) => leaving.signal.aborted || setState((now = { ...now, ...more }));
    const search = async () => {
      let done = 0;
      for (const [depth, weight] of steps) {
        const advance = (share: number) => {
          const percent = Math.floor(100 * (done + share * weight));
          if (percent > now.percent) change({ percent });
        };
        change({ depth });
        const { value } = await source.ask<"run">(
          { ask: "run", demo: demo.id, depth },
          leaving.signal,
          advance,
        );
        advance(1);
        done += weight;
        change({ sheets: [value, ...now.sheets] });
      }
      change({ depth: undefined });
    };
    search().catch((error) => (error instanceof Refusal ? change({ refusal: error }) : reportError(error)));
    return () => leaving.abort();
  }, [demo.id, isStarted.current, tries]);
  return { ...state, again: () => setTries(tries + 1) };
}
