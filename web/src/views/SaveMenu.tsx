// The files that the command line writes too.
import { useEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../parts/Icon";
import type { FileKind, Question, Stretch, Summary } from "../protocol";
import { fileStem, save } from "../saving";
import { useSession } from "../session";
import { Library } from "../source/library";
import { type Demo, Refusal } from "../source/source";
import { Stored } from "../source/stored";
import { language, say } from "../words";

/** The id of each one's name, the end of its file's name, and its type. */
const FILES: Record<FileKind, [string, string, string]> = {
  report: ["web-save-report", "-report.html", "text/html"],
  gif: ["web-save-gif", ".gif", "image/gif"],
  jumps: ["web-save-jumps", "-jumps.csv", "text/csv"],
  contacts: ["web-save-contacts", "-contacts.csv", "text/csv"],
  frames: ["web-save-frames", "-frames.csv", "text/csv"],
  json: ["web-save-json", ".json", "application/json"],
};

interface Props {
  demo: Demo;
  summary: Summary;
  others: number[];
  /** What the stage shows. */
  stretch?: Stretch;
}

export function SaveMenu({ demo, summary, others, stretch = summary.stretch }: Props) {
  const { source, isDark, announce } = useSession();
  const menu = useRef<HTMLDetailsElement>(null);
  const [isBusy, setBusy] = useState(false);
  const close = () => menu.current?.removeAttribute("open");
  useEffect(() => {
    const outside = ({ target }: Event) => menu.current?.contains(target as Node) || close();
    addEventListener("pointerdown", outside);
    return () => removeEventListener("pointerdown", outside);
  }, []);

  const question = (kind: FileKind): Question<"file"> => ({
    ask: "file",
    demo: demo.id,
    kind,
    others: kind === "report" ? others : [],
    stretch: kind === "gif" ? stretch : summary.stretch,
    dark: kind === "gif" && isDark,
  });
  const write = async (kind: FileKind) => {
    const [, ending, type] = FILES[kind];
    close();
    setBusy(true);
    try {
      const { bytes } = await source.ask<"file">({ ...question(kind), language: language() });
      save(new Blob([bytes], { type }), fileStem(demo.name) + ending);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      announce(error.said[language()]);
    } finally {
      setBusy(false);
    }
  };

  if (isBusy && source instanceof Library) {
    return (
      <p class="waiting" role="status">
        <i class="spinner" />
        <button onClick={() => source.stopSearching(demo)}>{say("web-cancel")}</button>
      </p>
    );
  }
  const kinds = (Object.keys(FILES) as FileKind[]).filter(
    (kind) => !(source instanceof Stored) || source.holds(question(kind)),
  );
  return (
    <details class="menu" ref={menu} onKeyDown={(event) => event.key === "Escape" && close()}>
      <summary aria-label={say("web-save")}>
        <Icon icon="save" />
        <span>{say("web-save")}</span>
      </summary>
      <div>
        {kinds.map((kind) => (
          <button data-file={kind} onClick={() => write(kind)}>
            {say(FILES[kind][0])}
          </button>
        ))}
      </div>
    </details>
  );
}
