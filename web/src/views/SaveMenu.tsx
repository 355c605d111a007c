// What leaves the page: a card, a report, an animation, and the files that the command line writes too.
import { useMemo, useState } from "preact/hooks";
import { Menu } from "../parts/Menu";
import { CopyButton } from "../parts/PictureButtons";
import type { FileKind, Picture, Question, Stretch, Summary } from "../protocol";
import { currentRoute, href } from "../route";
import { fileStem, pngOfSvg, save } from "../saving";
import { onScreen, useSession } from "../session";
import { laneOf } from "../source/lanes";
import { Library } from "../source/library";
import { type Demo, named, Refusal } from "../source/source";
import { Stored } from "../source/stored";
import type { Playback } from "../stage/playback";
import { language, say } from "../words";
import { useCards } from "./cards";

/** The id of each one's name, the end of its file's name, and its type. */
const FILES: Record<FileKind, [string, string, string]> = {
  gif: ["web-save-gif", ".gif", "image/gif"],
  jumps: ["web-save-jumps", "-jumps.csv", "text/csv"],
  contacts: ["web-save-contacts", "-contacts.csv", "text/csv"],
  frames: ["web-save-frames", "-frames.csv", "text/csv"],
  json: ["web-save-json", ".json", "application/json"],
};

interface Props {
  demo: Demo;
  summary: Summary;
  /** The view's rival, or the other demos of its practice. */
  others: number[];
  playback: Playback;
  /** What the stage is about. */
  stretch?: Stretch;
}

export function SaveMenu({ demo, summary, others, playback, stretch = summary.stretch }: Props) {
  const { source, route, isDark, announce } = useSession();
  const [jobs, setJobs] = useState<Question[]>([]);
  const cards = useCards(demo, summary);
  const pool = route.view === "practice" ? others : [];
  // Another's demo goes into a report only if the user has raced it.
  const raced = useMemo<{ key?: string }>(() => ({}), [demo.key]);
  if (route.view === "race") raced.key = source.demos.find(({ id }) => id === others[0])?.key;

  const shown = () => (playback.isZoomed ? playback.zoom : stretch);
  const ofCard = ({ drawing }: Picture): Question<"picture"> => ({
    ask: "picture",
    demo: demo.id,
    others: pool,
    drawing,
    dark: isDark,
  });
  const ofFile = (kind: FileKind): Question<"file"> => ({
    ask: "file",
    demo: demo.id,
    kind,
    others: [],
    stretch: kind === "gif" ? shown() : summary.stretch,
    dark: kind === "gif" && isDark,
  });
  const ofReport = (): Question<"report"> => {
    const rival = named(source.demos, raced.key);
    const questions = [...onScreen, ...cards.slice(0, 1).map(ofCard)].filter(
      (question) => "demo" in question,
    );
    const address = href({ ...currentRoute(), demo: undefined, other: undefined });
    return {
      ask: "report",
      demo: demo.id,
      others: rival ? [rival.id, ...pool] : pool,
      viewed: { address, stretch: shown(), questions, has_rival: rival !== undefined },
    };
  };

  const bytesOf = (question: Question) => {
    setJobs((jobs) => [...jobs, question]);
    const asking = source.ask({ ...question, language: language() });
    return asking
      .then(({ bytes }) => bytes)
      .finally(() => setJobs((jobs) => jobs.filter((job) => job !== question)));
  };
  const write = (file: Promise<Blob>, ending: string) =>
    file.then(
      (blob) => save(blob, fileStem(demo.name) + ending),
      (error) => (error instanceof Refusal ? announce(error.said[language()]) : reportError(error)),
    );
  const writeFile = (question: Question, ending: string, type: string) =>
    write(
      bytesOf(question).then((bytes) => new Blob([bytes], { type })),
      ending,
    );
  const draw = (card: Picture) => bytesOf(ofCard(card)).then(pngOfSvg);
  const isHeld = (question: Question) => !(source instanceof Stored) || source.holds(question);
  const endingOf = ({ drawing }: Picture) => `-${drawing.part ?? drawing.kind.replace("_card", "")}-card.png`;

  return (
    <>
      {jobs.length > 0 && source instanceof Library && (
        <p class="waiting" role="status" aria-label={say("web-working")}>
          <i class="spinner" />
          <button onClick={() => jobs.forEach((job) => source.stopSearching(demo, laneOf(job)))}>
            {say("web-cancel")}
          </button>
        </p>
      )}
      <Menu icon="save" label={say("web-save")}>
        {cards
          .filter((card) => isHeld(ofCard(card)))
          .map((card) => (
            <span class="card">
              <button data-file="card" onClick={() => write(draw(card), endingOf(card))}>
                {card.label}
              </button>
              <CopyButton draw={() => draw(card)} />
            </span>
          ))}
        {source instanceof Library && (
          <button data-file="report" onClick={() => writeFile(ofReport(), "-report.html", "text/html")}>
            {say("web-save-report")}
          </button>
        )}
        {(Object.keys(FILES) as FileKind[])
          .filter((kind) => isHeld(ofFile(kind)))
          .map((kind) => (
            <button data-file={kind} onClick={() => writeFile(ofFile(kind), FILES[kind][1], FILES[kind][2])}>
              {say(FILES[kind][0])}
            </button>
          ))}
      </Menu>
    </>
  );
}
