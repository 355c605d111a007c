import type { Summary } from "../protocol";
import { href, type Route } from "../route";
import { useSession } from "../session";
import { Library } from "../source/library";
import type { Demo } from "../source/source";
import { say } from "../words";

/** The views that this demo has something for. */
export function Tabs({ demo, summary }: { demo: Demo; summary: Summary }) {
  const { source, route } = useSession();
  const hasRivals = source.rivalsOf(demo).length > 0;
  const tabs: [Route["view"], string, boolean][] = [
    [undefined, say("web-tab-result"), true],
    ["run", say("web-tab-run"), summary.run !== null && !summary.is_timed],
    ["practice", say("web-tab-practice"), summary.has_practice || (hasRivals && source instanceof Library)],
    ["race", say("web-tab-race"), hasRivals || (source instanceof Library && summary.best_run !== null)],
    ["details", say("web-tab-details"), true],
  ];
  return (
    <nav class="tabs">
      {tabs.map(
        ([view, name, isOffered]) =>
          isOffered && (
            <a href={href({ demo: demo.key, view })} aria-current={view === route.view ? "page" : undefined}>
              {name}
            </a>
          ),
      )}
    </nav>
  );
}
