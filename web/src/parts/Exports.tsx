// Saves a line as the files that `kzdem export` writes.
import { useState } from "preact/hooks";
import type { Drawing, Ending, Exported, Question } from "../protocol";
import { fileStem, save } from "../saving";
import { useSession } from "../session";
import { Library } from "../source/library";
import { type Demo, Refusal } from "../source/source";
import { language, say } from "../words";

const ENDINGS: Ending[] = ["csv", "hltas", "dat"];

interface Props {
  demo: Demo;
  label: string;
  line: Exported;
  /** Goes into the file's name. */
  name: string;
  /** A GIF of the line that can be saved too. */
  animation?: Drawing;
}

export function Exports({ demo, label, line, name, animation }: Props) {
  const { source, isDark, announce } = useSession();
  const [busy, setBusy] = useState<string>();
  if (!(source instanceof Library)) return null;

  const button = (ending: string, question: Question) => {
    const write = async () => {
      setBusy(ending);
      try {
        const { bytes } = await source.ask({ ...question, language: language() });
        save(new Blob([bytes]), `${fileStem(demo.name)}-${name}.${ending}`);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        announce(error.said[language()]);
      } finally {
        setBusy(undefined);
      }
    };
    return (
      <button
        data-export={ending}
        title={say("web-export-means", { ending })}
        onClick={() => busy ?? write()}
      >
        {busy === ending && <i class="spinner" />}
        {say("web-export-name", { ending })}
      </button>
    );
  };
  return (
    <div class="exports chips" role="group" aria-label={label}>
      <span>{label}</span>
      {animation && button("gif", { ask: "picture", demo: demo.id, drawing: animation, dark: isDark })}
      {ENDINGS.map((ending) => button(ending, { ask: "export", demo: demo.id, line, ending }))}
    </div>
  );
}
