// One demo: what is read on one side, and the stage on the other.
//
// A view is a hook that gives its lead, its rest and what the stage shows, so that the stage lives on
// from one view to the next.
import { useMemo } from "preact/hooks";
import { type Link, shownBy } from "../parts/link";
import type { Stretch, Summary } from "../protocol";
import { href, stretchIn } from "../route";
import { fileStem } from "../saving";
import { useSession } from "../session";
import type { Demo } from "../source/source";
import { Playback } from "../stage/playback";
import type { Showing } from "../stage/showing";
import { Stage } from "../stage/Stage";
import { Track } from "../stage/track";
import { useArticleView } from "./article";
import { usePartView } from "./part";
import { useRunView } from "./run";
import { SaveMenu } from "./SaveMenu";
import { Tabs } from "./Tabs";

export function DemoScreen({ demo, summary }: { demo: Demo; summary: Summary }) {
  const { source, route } = useSession();
  const playback = useMemo(() => new Playback(new Track(source, demo.id, summary)), [demo.id]);
  const link: Link = (anchor) => {
    if (!("part" in anchor)) return undefined;
    const show = shownBy(anchor.part);
    if (!show) return href({ demo: demo.key, part: anchor.part });

    const view = route.view === "details" ? undefined : route.view;
    return href({ demo: demo.key, view, other: route.other, show });
  };
  const subject = { demo, summary, link };
  const views = [useRunView(subject), usePartView(subject), useArticleView(subject)];
  const view = views.find((each) => each !== null)!;

  const last = useMemo<{ showing?: Showing }>(() => ({}), [demo.id]);
  const chosen: Stretch | undefined = stretchIn(route.show, [0, summary.frames]);
  last.showing = view.showing ?? (last.showing && { stretch: last.showing.stretch, ghosts: [], marks: [] });
  // A leg of a race is played with its own margins.
  const showing =
    last.showing && chosen && !last.showing.racing?.leg ? { ...last.showing, stretch: chosen } : last.showing;
  const isWide = route.view === "details";
  return (
    <>
      <div class="bar">
        <Tabs demo={demo} summary={summary} />
        <SaveMenu
          demo={demo}
          summary={summary}
          others={view.others ?? []}
          playback={playback}
          stretch={showing?.stretch}
        />
      </div>
      <main class={isWide ? "page" : "split"}>
        <div class="lead">{view.lead}</div>
        {!isWide && showing && <Stage playback={playback} showing={showing} name={fileStem(demo.name)} />}
        <div class="rest">{view.rest}</div>
      </main>
    </>
  );
}
