// A run's places, the costliest first. Each plays beside its faster line.
import { useState } from "preact/hooks";
import { Exports } from "../parts/Exports";
import { Icon } from "../parts/Icon";
import type { Leg, RunSheet } from "../protocol";
import { href, type Route } from "../route";
import type { Demo } from "../source/source";
import { language, say } from "../words";
import { shownAs } from "./racing";

const FIRST_PLACES = 5;

interface Props {
  demo: Demo;
  sheet: RunSheet;
  chosen?: Leg;
  home: Route;
  /** The search is over, so the ranks are the command line's. */
  isFinal: boolean;
}

export function Places({ demo, sheet: { contest, words, has_lines }, chosen, home, isFinal }: Props) {
  const [least, setLeast] = useState(FIRST_PLACES);
  const { places } = words[language()];
  if (places.length === 0) return null;
  const current = contest.places.findIndex((leg) => leg === chosen);
  const limit = Math.max(least, current + 1);
  return (
    <section>
      <h2>{say("web-places")}</h2>
      <ol class="places">
        {places.slice(0, limit).map(({ cost, time, remedy, tips }, at) => (
          <li aria-current={at === current || undefined}>
            <a href={href({ ...home, show: shownAs(contest.places[at]) })}>
              <span class="number">{at + 1}</span>
              <span>
                <b>{cost}</b> <small>{time}</small>
              </span>
              <span class="watch" title={say("web-watch")}>
                <Icon icon="play" />
              </span>
              <span class="text">{remedy}</span>
            </a>
            {at === current && tips.map((tip) => <p>{tip}</p>)}
            {at === current && isFinal && has_lines[at] && (
              <Exports
                demo={demo}
                label={say("web-export-line")}
                line={{ of: "place", rank: at + 1 }}
                name={`place${at + 1}`}
                animation={{ kind: "place", rank: at + 1 }}
              />
            )}
          </li>
        ))}
      </ol>
      {places.length > limit && (
        <button class="more" onClick={() => setLeast(Infinity)}>
          {say("web-more", { count: places.length - limit })}
        </button>
      )}
    </section>
  );
}
