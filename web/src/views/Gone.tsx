// In the place of a demo that the address names and that is not here. No other demo ever stands in for it.
import { href } from "../route";
import { useSession } from "../session";
import { MAX_KEPT_MIB } from "../source/kept";
import { Library } from "../source/library";
import { printable } from "../source/printable";
import { fileOf } from "../source/source";
import { say } from "../words";
import { Picker } from "./Picker";

export function Gone({ wanted }: { wanted: string }) {
  const { source } = useSession();
  const file = fileOf(wanted);
  const hasNamesake = source.demos.some(({ key }) => fileOf(key) === file);
  return (
    <main class="start gone">
      <h1>{say("web-gone", { file: printable(file) })}</h1>
      {hasNamesake && <p class="pitch">{say("web-gone-namesake")}</p>}
      {source instanceof Library ? (
        <div class="dropzone">
          <p>{say("web-gone-again")}</p>
          <div>
            <Picker class="button primary" label={say("web-choose-files")} />
          </div>
          <small>{say("web-gone-why", { mib: MAX_KEPT_MIB })}</small>
        </div>
      ) : (
        <p>
          <a href={href({})}>{say("web-gone-report", { file: source.demos[0].name })}</a>
        </p>
      )}
    </main>
  );
}
