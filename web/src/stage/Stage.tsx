// The replay and its timelines, for whatever stretch the view beside it is about.
import { useEffect, useState } from "preact/hooks";
import { revise } from "../route";
import { useSession } from "../session";
import { Timelines } from "../timelines/Timelines";
import { say } from "../words";
import { useAddress } from "./address";
import type { Playback } from "./playback";
import { RaceBoard } from "./RaceBoard";
import { Readout } from "./Readout";
import { listenForShortcuts } from "./shortcuts";
import type { Showing } from "./showing";
import { Transport } from "./Transport";
import { Viewport } from "./Viewport";

const NO_GHOST = "none";

export function Stage({ playback, showing, name }: { playback: Playback; showing: Showing; name: string }) {
  const { route } = useSession();
  const { ghosts, marks, caption, racing } = showing;
  const [isLarge, enlarge] = useState(false);
  const ghost =
    route.ghost === NO_GHOST ? undefined : (ghosts.find(({ key }) => key === route.ghost) ?? ghosts.at(0));
  const choose = (ghost: string) =>
    revise({ ghost, at: String(playback.index), play: playback.isPlaying ? "" : undefined });
  useAddress(playback, showing);
  useEffect(() => {
    const stop = listenForShortcuts(playback);
    return () => (stop(), playback.hold(playback.index));
  }, [playback]);

  return (
    <section class={isLarge ? "stage large" : "stage"} aria-label={say("web-replay")}>
      <div class="scene">
        {caption && <p class="caption">{caption}</p>}
        <Viewport playback={playback} ghost={ghost} toggleSize={() => enlarge(!isLarge)} name={name}>
          {ghosts.length > 0 && (
            <label class="ghost-choice">
              <i class="optimum" />
              <select
                aria-label={say("web-ghost")}
                value={ghost?.key ?? NO_GHOST}
                onChange={(event) => choose(event.currentTarget.value)}
              >
                {ghosts.map(({ key, label }) => (
                  <option key={key} value={key}>
                    {label}
                  </option>
                ))}
                <option value={NO_GHOST}>{say("web-ghost-none")}</option>
              </select>
            </label>
          )}
        </Viewport>
        {racing && <RaceBoard playback={playback} racing={racing} ghost={ghost} />}
      </div>
      <Transport playback={playback} />
      <Readout playback={playback} hasTime={!racing} />
      <Timelines playback={playback} ghost={ghost} marks={marks} racing={racing} name={name} />
    </section>
  );
}
