// Every demo that was given, in one table.
import { Blocks } from "../parts/Blocks";
import type { Link } from "../parts/link";
import { Waiting } from "../parts/Waiting";
import { href } from "../route";
import { save } from "../saving";
import { useAnswer } from "../session";
import type { Keeper } from "../source/kept";
import type { Library } from "../source/library";
import { language, say } from "../words";
import { Picker } from "./Picker";

export function Sheet({ library, keeper }: { library: Library; keeper: Keeper }) {
  const { demos, lacking, passedOver } = library;
  const rows = [...demos.map((demo) => demo.id), ...lacking];
  const asked = useAnswer(library.progress ? null : { ask: "sheet", rows });
  const link: Link = (anchor) =>
    "demo" in anchor && demos[anchor.demo] ? href({ demo: demos[anchor.demo].key }) : undefined;
  const saveCsv = async () => {
    const { bytes } = await library.ask<"sheet_csv">({ ask: "sheet_csv", rows });
    save(new Blob([bytes], { type: "text/csv" }), "demos.csv");
  };
  const closeAll = async () => {
    await keeper.forget();
    history.replaceState(null, "", href({}));
    location.reload();
  };
  return (
    <main class="page">
      <div class="heading">
        <h1>{say("web-all-demos", { count: rows.length })}</h1>
        <Picker class="button folder" label={say("web-add-folder")} isFolder />
        <button class="button" onClick={saveCsv}>
          {say("web-save-sheet")}
        </button>
        <button class="button" onClick={closeAll}>
          {say("web-close-all")}
        </button>
      </div>
      <Waiting asked={asked} />
      <Blocks blocks={asked.value?.blocks ?? []} link={link} />
      {passedOver.map(({ file, cause }) => (
        <p class="aside">{say("web-failure", { file, cause: cause[language()] })}</p>
      ))}
    </main>
  );
}
