// The views that are a document with pictures: practice, two runs, and every table.
import { useState } from "preact/hooks";
import { Blocks } from "../parts/Blocks";
import { Icon } from "../parts/Icon";
import { Pictures } from "../parts/Pictures";
import { Waiting } from "../parts/Waiting";
import type { Block, Question } from "../protocol";
import { go, href } from "../route";
import { useAnswer, useSession } from "../session";
import { Library } from "../source/library";
import { type Demo, named } from "../source/source";
import { say } from "../words";
import type { Subject, View } from "./view";
import { Picker } from "./Picker";
import { legOf, showingOf } from "./racing";

/** Practice takes in this many demos of one map, since the engine must hold them all. */
const MAX_PRACTICE_DEMOS = 20;

/** The sentences that open a document are its answer. */
function parted(blocks: Block[]): [Block[], Block[]] {
  const isProse = (block: Block): boolean =>
    block.type === "section" ? !block.title && block.blocks.every(isProse) : block.type !== "table";
  const [first, ...others] = blocks;
  if (first?.type === "section" && first.title) {
    const [opening, rest] = parted(first.blocks);
    return [[{ ...first, blocks: opening }], [...rest, ...others]];
  }
  const end = blocks.findIndex((block) => !isProse(block));
  return end < 0 ? [blocks, []] : [blocks.slice(0, end), blocks.slice(end)];
}

export function useArticleView({ demo, summary, link }: Subject): View | null {
  const { source, route } = useSession();
  // The other demos may be another player's, so they are taken in unasked only if this one has no tries.
  const [isPooled, pool] = useState(!summary.has_practice);
  const rivals = source.rivalsOf(demo);
  const rival = named(rivals, route.other) ?? rivals.at(0);
  const pooled = source instanceof Library ? rivals.slice(0, MAX_PRACTICE_DEMOS - 1) : [];
  const ids = (demos: (Demo | undefined)[]) => demos.flatMap((demo) => demo?.id ?? []);
  const others =
    route.view === "race" ? ids([rival]) : route.view === "practice" && isPooled ? ids(pooled) : [];
  const views: Record<string, [string, Question<"practice" | "race" | "details"> | null]> = {
    practice: [say("web-practice-title"), { ask: "practice", demo: demo.id, others }],
    race: [say("web-race-title"), rival ? { ask: "race", demo: demo.id, others } : null],
    details: [summary.title, { ask: "details", demo: demo.id }],
  };
  const [title, question] = views[Object.hasOwn(views, route.view ?? "") ? route.view! : "details"];
  const asked = useAnswer(
    route.view === undefined || (route.view === "run" && summary.run) ? null : question,
  );
  const { value: contest } = useAnswer(
    route.view === "race" && rival ? { ask: "rival", demo: demo.id, others } : null,
  );
  if (route.view === undefined) return null;

  const [opening, rest] = parted(asked.value?.blocks ?? []);
  const stretch = asked.value?.stretch ?? summary.best_run ?? summary.stretch;
  const home = { demo: demo.key, view: route.view, other: route.other };
  const name = rival?.name.replace(/^.*[/\\]/, "");
  return {
    others,
    showing: contest
      ? showingOf({ contest, leg: legOf(contest, route), home, stretch, rival: name })
      : { stretch, ghosts: [], marks: [] },
    lead: (
      <>
        <h1>{title}</h1>
        {route.view === "race" && <Rivals demo={demo} rivals={rivals} rival={rival} />}
        {route.view === "practice" && pooled.length > 0 && (
          <label class="choice">
            <input type="checkbox" checked={isPooled} onChange={() => pool(!isPooled)} />
            {say("web-pool", { count: pooled.length })}
          </label>
        )}
        <Waiting asked={asked} searched={route.view === "details" ? undefined : demo} />
        <div class="opening">
          <Blocks blocks={opening} link={link} />
        </div>
        {contest && (
          <p class="starts">
            <a class="button primary" href={href({ ...home, play: "" })}>
              <Icon icon="play" />
              {say("web-race-start", { kind: "rival" })}
            </a>
          </p>
        )}
      </>
    ),
    rest: (
      <>
        <Blocks blocks={rest} link={link} />
        <Pictures key={route.view} demo={demo} others={others} pictures={asked.value?.pictures ?? []} />
      </>
    ),
  };
}

function Rivals({ demo, rivals, rival }: { demo: Demo; rivals: Demo[]; rival?: Demo }) {
  if (!rival) {
    return (
      <>
        <p>{say("web-race-needs", { map: demo.map })}</p>
        <Picker class="button primary" label={say("web-add-files")} />
      </>
    );
  }
  return (
    <label class="choice">
      {say("web-against")}
      <select
        value={rival.key}
        onChange={(event) => go({ demo: demo.key, view: "race", other: event.currentTarget.value })}
      >
        {rivals.map(({ name, key }) => (
          <option value={key}>{name}</option>
        ))}
      </select>
    </label>
  );
}
