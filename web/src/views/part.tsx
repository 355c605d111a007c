// The result of a demo, which is about its best part, and any one jump, contact or ride in full.
import { Blocks } from "../parts/Blocks";
import { Entries } from "../parts/Entries";
import { Exports } from "../parts/Exports";
import { Bars, Figures } from "../parts/Figures";
import { Icon } from "../parts/Icon";
import { Pictures } from "../parts/Pictures";
import { Tips } from "../parts/Tips";
import { Waiting } from "../parts/Waiting";
import type { Optimum, PartSheet, Stretch } from "../protocol";
import { currentRoute, go, href, revise } from "../route";
import { type Asked, useAnswer, useSession } from "../session";
import { Library } from "../source/library";
import { say } from "../words";
import { MapWanted } from "./MapWanted";
import { Notable } from "./Notable";
import type { Subject, View } from "./view";

/** A tip is played from a little before it starts. */
const RUN_UP_FRAMES = 15;

const keyOfTip = (at: number) => `tip-${at + 1}`;

interface Coached extends Subject {
  sheet: Asked<"part">;
  change: Asked<"first_change">;
  optimum: Asked<"optimum">;
  objective?: string;
  tip?: number;
  watch(at: number): void;
}

export function usePartView(subject: Subject): View | null {
  const { route } = useSession();
  const { demo, summary, link } = subject;
  const isShown = route.view === undefined && (route.part !== undefined || !summary.is_timed);
  const part = isShown ? (route.part ?? summary.best) : null;
  const change = useAnswer(isShown && !route.part ? { ask: "first_change", demo: demo.id } : null);
  const sheet = useAnswer(part ? { ask: "part", demo: demo.id, part } : null);
  const objectives = sheet.value?.objectives ?? [];
  const objective = objectives.find((each) => each === route.objective) ?? objectives.at(0);
  const optimum = useAnswer(part && objective ? { ask: "optimum", demo: demo.id, part, objective } : null);
  if (!isShown) return null;

  const first = change.value;
  const tips = (route.part ? optimum.value?.tips : first?.tip && [first.tip]) ?? [];
  // The first change may be in another part than the best.
  const show = first && first.part !== part ? first.stretch.join("-") : undefined;
  const shownTips = route.show === show ? tips : [];
  const chosen = shownTips.findIndex((_, at) => keyOfTip(at) === route.ghost);
  const tip = chosen < 0 ? undefined : chosen;
  const ghosts = [
    ...((!route.show && optimum.value?.ghosts) || []).map((ghost, at) => ({
      ...ghost,
      key: `line-${at + 1}`,
    })),
    ...shownTips.map(({ line }, at) => ({
      key: keyOfTip(at),
      label: say("web-ghost-tip", { number: at + 1 }),
      line,
    })),
  ];
  const marks = shownTips.map(({ stretch }, at) => ({
    stretch,
    label: String(at + 1),
    isChosen: at === (tip ?? 0),
  }));
  const watch = (at: number) => {
    if (first && !first.tip) return void (location.hash = link({ part: first.part })!);
    revise({
      show,
      ghost: keyOfTip(at),
      at: String(tips[at].stretch[0] - RUN_UP_FRAMES),
      zoom: undefined,
      play: "",
    });
  };
  const coached = { ...subject, sheet, change, optimum, objective, tip, watch };
  const stretch: Stretch | undefined =
    part && !sheet.refusal ? sheet.value?.stretch : (summary.run ?? summary.stretch);
  return {
    lead: route.part ? <PartLead {...coached} /> : <ResultLead {...coached} />,
    rest: route.part ? (
      sheet.value && <PartRest {...coached} content={sheet.value} />
    ) : (
      <ResultRest {...coached} />
    ),
    showing: stretch && { stretch, ghosts, marks, caption: shownTips[chosen]?.text },
  };
}

function Advice({ demo, optimum, tip, watch }: Coached) {
  const { value } = optimum;
  if (!value) return <Waiting asked={optimum} label={say("web-searching")} searched={demo} />;
  if (value.tips.length === 0) return <p class="aside">{say("web-no-tip")}</p>;
  return (
    <section>
      <h2>{say("web-tips")}</h2>
      <Tips tips={value.tips} chosen={tip} watch={watch} />
    </section>
  );
}

function FirstChange({ demo, summary, change, optimum, tip, watch }: Coached) {
  const waiting = (asked: Asked<"first_change" | "optimum">) => (
    <Waiting asked={asked} label={say("web-searching")} searched={demo} />
  );
  if (change.value === undefined) return waiting(change);
  return (
    <>
      {change.value && <Tips tips={[change.value]} chosen={tip} watch={watch} />}
      {!change.value && summary.best && <p class="aside">{say("web-no-tip")}</p>}
      {waiting(optimum)}
    </>
  );
}

function ResultLead(coached: Coached) {
  const { demo, summary, sheet, optimum, link } = coached;
  return (
    <>
      <h1>{summary.title}</h1>
      <Figures figures={summary.figures} gap={optimum.value?.gap} />
      <Blocks blocks={[{ type: "list", items: summary.results }]} link={link} />
      <FirstChange {...coached} />
      {sheet.value && (
        <a class="onward" href={href({ demo: demo.key, part: summary.best! })}>
          {say("web-go-through", { part: sheet.value.title })}
          <Icon icon="forward" />
        </a>
      )}
      <Blocks blocks={summary.doubts} link={link} />
    </>
  );
}

function ResultRest({ demo, summary }: Coached) {
  const lacking = summary.levels.find((level) => !level.has_map);
  return (
    <>
      <Notable demo={demo} summary={summary} />
      {lacking && <MapWanted map={lacking.map} game={summary.game} />}
    </>
  );
}

/** With another objective than the usual one, the part is judged by that. */
function figuresOf({ figures, objectives }: PartSheet, { objective, optimum }: Coached) {
  if (objective === objectives.at(0)) return figures;
  const own = optimum.value?.ladder.at(0) ?? { value: "–", unit: "" };
  return [{ ...own, label: say("web-objective-figure", { objective: objective! }) }];
}

function PartLead(coached: Coached) {
  const { demo, summary, sheet, optimum } = coached;
  const { route } = useSession();
  const list =
    [summary.jumps, summary.contacts].find((list) => list.some(({ part }) => part === route.part)) ?? [];
  const place = list.findIndex(({ part }) => part === route.part);
  const step = (by: number, label: string) =>
    list[place + by] && (
      <a
        class="icon-button"
        href={href({ demo: demo.key, part: list[place + by].part })}
        aria-label={label}
        title={label}
      >
        <Icon icon={by < 0 ? "back" : "forward"} />
      </a>
    );
  return (
    <>
      <div class="steps">
        <a class="onward" href={href({ demo: demo.key })}>
          <Icon icon="back" />
          {summary.title}
        </a>
        {step(-1, say("web-previous-part"))}
        {step(1, say("web-next-part"))}
      </div>
      <Waiting asked={sheet} />
      {sheet.value && (
        <>
          <h1>{sheet.value.title}</h1>
          <Figures figures={figuresOf(sheet.value, coached)} gap={optimum.value?.gap} />
          <Advice {...coached} />
        </>
      )}
    </>
  );
}

function Objectives({ objective, content }: Coached & { content: PartSheet }) {
  const { source } = useSession();
  if (!(source instanceof Library) || content.objectives.length < 2) return null;
  return (
    <div class="chips" role="group" aria-label={say("web-objective")}>
      {content.objectives.map((each) => (
        <button
          aria-pressed={each === objective}
          onClick={() => go({ ...currentRoute(), objective: each, ghost: undefined })}
        >
          {say("web-objective-name", { objective: each })}
        </button>
      ))}
    </div>
  );
}

function Possible({ ladder, phases }: Optimum) {
  const amounts = ladder.map((figure) => figure.amount);
  // The bars start a little below the player's, so that the differences show.
  const floor = amounts[0] - (Math.max(...amounts) - amounts[0] || 1);
  return (
    <>
      {ladder.length > 1 && <Bars kind="ladder" figures={ladder} floor={floor} />}
      {phases.length > 1 && (
        <>
          <h3>{say("web-phases")}</h3>
          <Bars kind="phases" figures={phases} floor={0} />
        </>
      )}
    </>
  );
}

function PartRest(props: Coached & { content: PartSheet }) {
  const { demo, optimum, objective, content, link } = props;
  const part = useSession().route.part!;
  return (
    <>
      {content.objectives.length > 0 && !optimum.refusal && (
        <section>
          <h2>{say("web-possible")}</h2>
          <Objectives {...props} />
          {optimum.value && <Possible {...optimum.value} />}
          <Blocks blocks={optimum.value?.blocks ?? []} link={link} />
          {optimum.value?.exports.map((is_perfect) => (
            <Exports
              demo={demo}
              label={is_perfect ? say("web-export-perfect") : say("web-export-better")}
              line={{ of: "part", part, objective: objective!, is_perfect }}
              name={`${part}-${is_perfect ? "perfect" : "better"}`}
            />
          ))}
        </section>
      )}
      <Blocks blocks={content.blocks} link={link} />
      <Entries title={say("web-related")} entries={content.related} demo={demo} />
      <Pictures
        key={content.title}
        demo={demo}
        pictures={[...(optimum.value?.pictures ?? []), ...content.pictures]}
      />
    </>
  );
}
