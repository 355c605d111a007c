// Takes drops anywhere on the page, and tells how reading them goes.
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { href } from "../route";
import { useSession } from "../session";
import { dropped } from "../source/given";
import type { Library } from "../source/library";
import type { Failure } from "../source/source";
import { language, say } from "../words";
import { open } from "./opening";

const MAX_FAILURES = 3;

function useDrop(library: Library): boolean {
  const { announce } = useSession();
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const leaving = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", listener: (event: DragEvent) => void) => {
      const ofFiles = (event: DragEvent) => {
        if (event.dataTransfer?.types.includes("Files")) (event.preventDefault(), listener(event));
      };
      addEventListener(type, ofFiles, { signal: leaving.signal });
    };
    on("dragover", () => setOver(true));
    on("dragleave", (event) => event.relatedTarget || setOver(false));
    on("drop", async (event) => {
      setOver(false);
      let isUnread = false;
      const files = await dropped(event.dataTransfer!, () => (isUnread = true));
      if (isUnread) announce(say("web-folder-unread"));
      else if (files.length === 0) announce(say("web-nothing-found"));
      open(library, files);
    });
    return () => leaving.abort();
  }, []);
  return isOver;
}

export function Intake({ library }: { library: Library }) {
  const { route } = useSession();
  const isOver = useDrop(library);
  const [seen, setSeen] = useState<Failure[]>([]);
  const { progress, demos, maps } = library;
  const told = [...library.failures, ...(demos.length === 0 ? library.passedOver : [])];
  const failures = route.view === "demos" ? [] : told.filter((failure) => !seen.includes(failure));
  return (
    <div class="notices">
      {isOver && <div class="drop-veil">{say("web-drop-now")}</div>}
      {progress && (
        <div class="notice progress" role="status">
          <i class="spinner" />
          <p>{say("web-reading", { file: progress.name })}</p>
          <progress max={progress.total} value={progress.total > 2 ? progress.done : undefined} />
          <button class="button" onClick={() => library.cancel()}>
            {say("web-cancel")}
          </button>
        </div>
      )}
      {failures.length > 0 && (
        <div class="notice failures" role="alert">
          <div>
            {failures.slice(0, MAX_FAILURES).map(({ file, cause }) => (
              <p>{say("web-failure", { file, cause: cause[language()] })}</p>
            ))}
            {failures.length > MAX_FAILURES && (
              <a href={href({ view: "demos" })}>
                {say("web-more", { count: failures.length - MAX_FAILURES })}
              </a>
            )}
          </div>
          <IconButton icon="close" label={say("web-close")} onClick={() => setSeen(told)} />
        </div>
      )}
      {!progress && demos.length === 0 && maps.length > 0 && (
        <div class="notice" role="status">
          <p>{say("web-map-only")}</p>
        </div>
      )}
    </div>
  );
}
