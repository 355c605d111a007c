// A run: its three times, its places, and the race against its faster lines.
import { Blocks } from "../parts/Blocks";
import { Exports } from "../parts/Exports";
import { Figures } from "../parts/Figures";
import { Icon } from "../parts/Icon";
import { Pictures } from "../parts/Pictures";
import { Waiting } from "../parts/Waiting";
import type { RunSheet } from "../protocol";
import { href, type Route } from "../route";
import { useAnswer, useSession } from "../session";
import { Library } from "../source/library";
import type { Demo } from "../source/source";
import { language, say } from "../words";
import { MapWanted } from "./MapWanted";
import { Notable } from "./Notable";
import { Places } from "./Places";
import { legOf, showingOf } from "./racing";
import { levelOfRun, type RunSearch, useRunSearch } from "./runSearch";
import type { Subject, View } from "./view";

export function useRunView({ demo, summary, link }: Subject): View | null {
  const { route } = useSession();
  const isResult = summary.is_timed && route.view === undefined && !route.part;
  const isShown = summary.run !== null && (isResult || route.view === "run");
  const search = useRunSearch(demo, summary, isShown);
  const review = useAnswer(isShown && !search.depth ? { ask: "review", demo: demo.id } : null);
  if (!isShown) return null;

  const sheet = search.sheets.at(0);
  const words = sheet?.words[language()];
  const home: Route = { demo: demo.key, view: route.view };
  // A place of the first look stays on the stage when the full search finds others.
  const holder = search.sheets.find(({ contest }) => legOf(contest, route));
  const leg = legOf(holder?.contest, route);
  const place = leg && holder!.words[language()].places[holder!.contest.places.indexOf(leg)];
  const level = levelOfRun(summary);
  return {
    showing: {
      ...showingOf({ contest: sheet?.contest, leg, home, stretch: summary.run! }),
      caption: place && say("web-place-caption", { cost: place.cost, remedy: place.remedy }),
    },
    lead: (
      <>
        <h1>{summary.title}</h1>
        <div class={search.depth === "places" ? "run-times early" : "run-times"}>
          <Figures figures={[summary.figures[0]]} gap={words?.figures[0]} more={words?.figures.slice(1)} />
          {words && <p class="aside">{words.sentences.join(" ")}</p>}
        </div>
        <Blocks blocks={summary.doubts} link={link} />
        {level && !level.has_map && <MapWanted map={level.map} game={summary.game} isUrgent />}
        {sheet && <Starts sheet={sheet} home={home} />}
        <Searching demo={demo} search={search} />
        {sheet && <Places demo={demo} sheet={sheet} chosen={leg} home={home} isFinal={!search.depth} />}
      </>
    ),
    rest: (
      <>
        {!search.depth && sheet?.contest.ghosts[0]?.kind === "perfect_input" && (
          <Exports demo={demo} label={say("web-export-perfect")} line={{ of: "run" }} name="perfect" />
        )}
        <Waiting asked={review} label={say("web-reviewing")} />
        <Blocks blocks={review.value?.blocks ?? []} link={link} />
        <Pictures demo={demo} pictures={review.value?.pictures ?? []} />
        {summary.is_timed && (
          <>
            <section>
              {summary.figures.length > 1 && <Figures figures={summary.figures.slice(1)} />}
              <Blocks blocks={[{ type: "list", items: summary.results }]} link={link} />
            </section>
            <Notable demo={demo} summary={summary} />
          </>
        )}
      </>
    ),
  };
}

function Starts({ sheet, home }: { sheet: RunSheet; home: Route }) {
  const kinds = sheet.contest.ghosts.map(({ kind }) => kind).reverse();
  return (
    <p class="starts">
      {kinds.map((kind, at) => (
        <a
          key={kind}
          class={at === 0 ? "button primary" : "button"}
          href={href({ ...home, ghost: kind, play: "" })}
        >
          <Icon icon="play" />
          {say("web-race-start", { kind })}
        </a>
      ))}
    </p>
  );
}

function Searching({ demo, search: { depth, percent, refusal, again } }: { demo: Demo; search: RunSearch }) {
  const { source } = useSession();
  if (refusal) return <Waiting asked={{ refusal, again, isPending: false }} />;
  if (!depth || !(source instanceof Library)) return null;
  return (
    <div class="searching" role="status">
      <span>{say("web-run-searching", { depth })}</span>
      <button onClick={() => source.stopSearching(demo, "racer")}>{say("web-cancel")}</button>
      <progress max={100} value={percent} aria-hidden="true" />
    </div>
  );
}
