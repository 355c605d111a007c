// Takes drops anywhere on the page, and tells how reading them goes.
import { useEffect, useState } from "preact/hooks";
import { IconButton } from "../parts/Icon";
import { href } from "../route";
import { useSession } from "../session";
import { dropped } from "../source/given";
import type { Library } from "../source/library";
import { type MapFile, stem } from "../source/maps";
import { language, say } from "../words";
import { open } from "./opening";

const MAX_FAILURES = 3;
const MAX_NAMED_MAPS = 3;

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
      const files = await dropped(event.dataTransfer!);
      if (files.length === 0) announce(say("web-nothing-found"));
      open(library, files);
    });
    return () => leaving.abort();
  }, []);
  return isOver;
}

/** Why `strays` are of no use, and which maps would be. */
function misfit({ demos }: Library, strays: MapFile[]): string {
  const listed = (names: string[]) =>
    names.slice(0, MAX_NAMED_MAPS).join(", ") + (names.length > MAX_NAMED_MAPS ? ", …" : "");
  const levels = demos.flatMap((demo) => demo.levels).filter((level) => level.map && !level.has_map);
  const files = listed(strays.map(({ name }) => name.replace(/^.*[/\\]/, "")));
  const isOtherVersion = strays.length === 1 && levels.some(({ map }) => stem(map) === stem(strays[0].name));
  if (isOtherVersion) return say("web-map-other-version", { files });
  const wanted = [...new Set(levels.map(({ map }) => `${map}.bsp`))];
  return say("web-map-fits-none", { files, count: wanted.length, wanted: listed(wanted) });
}

export function Intake({ library }: { library: Library }) {
  const { route } = useSession();
  const isOver = useDrop(library);
  const [seen, setSeen] = useState<object[]>([]);
  const { progress, demos, maps, queue } = library;
  const isNew = (matter: object) => !seen.includes(matter);
  const [unread, strays] = [queue.cancelled.filter(isNew), library.strayMaps.filter(isNew)];
  const closer = (matters: object[]) => (
    <IconButton icon="close" label={say("web-close")} onClick={() => setSeen([...seen, ...matters])} />
  );
  const told = [...library.failures, ...(demos.length === 0 ? library.passedOver : [])];
  const failures =
    route.view === "demos"
      ? []
      : told.filter((failure) => isNew(failure) && !(failure.key && failure.key === route.demo));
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
          {closer(told)}
        </div>
      )}
      {!progress && unread.length > 0 && (
        <div class="notice cancelled" role="status">
          <p>{say("web-cancelled-files", { count: queue.cancelled.length })}</p>
          <button class="button" onClick={() => queue.resume()}>
            {say("web-read-rest")}
          </button>
          {closer(unread)}
        </div>
      )}
      {demos.length > 0 && strays.length > 0 && (
        <div class="notice stray" role="status">
          <p>{misfit(library, strays)}</p>
          {closer(strays)}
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
