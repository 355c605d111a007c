// What a demo holds besides its result.
import { Entries } from "../parts/Entries";
import type { Summary } from "../protocol";
import { href } from "../route";
import type { Demo } from "../source/source";
import { say } from "../words";

export function Notable({ demo, summary }: { demo: Demo; summary: Summary }) {
  const lists = [
    <Entries key="jumps" title={say("web-notable-jumps")} entries={summary.jumps} demo={demo} />,
    <Entries key="contacts" title={say("web-notable-contacts")} entries={summary.contacts} demo={demo} />,
  ];
  return (
    <>
      {summary.best?.startsWith("jump") ? lists : lists.reverse()}
      <p class="links">
        <a href={href({ demo: demo.key, show: summary.stretch.join("-") })}>{say("web-watch-all")}</a>
        <a href={href({ demo: demo.key, view: "details" })}>{say("web-list-all")}</a>
      </p>
    </>
  );
}
