// The replay and its timelines, for whatever stretch the view beside it is about.
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Ghost, Stretch, Tip } from "../protocol";
import { type Camera, CAMERAS } from "../replay/rig";
import { amend, stretchIn } from "../route";
import { useSession } from "../session";
import type { Mark } from "../timelines/scene";
import { Timelines } from "../timelines/Timelines";
import { say } from "../words";
import type { Playback } from "./playback";
import { Readout } from "./Readout";
import { listenForShortcuts } from "./shortcuts";
import { Transport } from "./Transport";
import { Viewport } from "./Viewport";

/** What leads to a part and follows it is played too. */
const MARGIN_FRAMES = 25;
/** A longer stretch is followed, and not seen whole. */
const MAX_WHOLE_FRAMES = 1000;
/** A longer one is not played in slow motion. */
const MAX_SLOW_FRAMES = 400;

export interface Showing {
  stretch: Stretch;
  ghosts: Ghost[];
  tips: Tip[];
  /** The tip that the user chose. */
  tip?: number;
  /** Marked where there are no tips. */
  places?: Mark[];
}

export function Stage({ playback, showing, name }: { playback: Playback; showing: Showing; name: string }) {
  const { route } = useSession();
  const { track } = playback;
  const { stretch, tips, tip } = showing;
  const [camera, setCamera] = useState<Camera>("whole");
  const [isLarge, enlarge] = useState(false);
  const [chosen, choose] = useState(0);
  const [, redraw] = useState<Stretch>();
  const tipGhosts = tips.map(({ line }, at) => ({ label: say("web-ghost-tip", { number: at + 1 }), line }));
  const ghosts = [...showing.ghosts, ...tipGhosts];
  const ghost: Ghost | undefined = ghosts[chosen];

  useLayoutEffect(() => {
    const whole: Stretch = [
      Math.max(0, stretch[0] - MARGIN_FRAMES),
      Math.min(track.summary.frames, stretch[1] + MARGIN_FRAMES),
    ];
    const isShort = stretch[1] - stretch[0] <= MAX_WHOLE_FRAMES;
    const at = parseInt(route.at ?? "");
    const rest = isShort ? (stretch[0] + stretch[1]) / 2 : stretch[0];
    playback.rate = stretch[1] - stretch[0] <= MAX_SLOW_FRAMES ? 0.25 : 1;
    playback.show(whole, stretchIn(route.zoom, whole) ?? whole, Number.isNaN(at) ? rest : at);
    setCamera(camera === "eyes" ? camera : isShort ? "whole" : "follow");
    redraw(whole);
    const leaving = new AbortController();
    track.load(whole, () => playback.position, leaving.signal);
    return () => leaving.abort();
  }, [playback, String(stretch), route.at, route.zoom]);

  useEffect(() => {
    // Browsers limit how often the address may change.
    let timer = 0;
    const note = () =>
      amend({ at: String(playback.index), zoom: playback.isZoomed ? playback.zoom.join("-") : undefined });
    const stop = playback.listen(() => {
      clearTimeout(timer);
      if (!playback.isPlaying) timer = window.setTimeout(note, 150);
    });
    const drop = () => clearTimeout(timer);
    addEventListener("hashchange", drop);
    return () => (stop(), drop(), removeEventListener("hashchange", drop));
  }, [playback, route, String(stretch)]);

  useEffect(() => choose(tip === undefined ? 0 : showing.ghosts.length + tip), [tip, String(stretch)]);
  useEffect(() => {
    const next = () => setCamera((camera) => CAMERAS[(CAMERAS.indexOf(camera) + 1) % CAMERAS.length]);
    const stop = listenForShortcuts(playback, next);
    return () => (stop(), playback.hold(playback.index));
  }, [playback]);

  const marks = tips.map(({ stretch }, at) => ({
    stretch,
    label: String(at + 1),
    isChosen: at === (tip ?? 0),
  }));
  return (
    <section class={isLarge ? "stage large" : "stage"} aria-label={say("web-replay")}>
      <Viewport
        playback={playback}
        ghost={ghost}
        camera={camera}
        setCamera={setCamera}
        toggleSize={() => enlarge(!isLarge)}
        name={name}
      >
        {ghosts.length > 0 && (
          <label class="ghost-choice">
            <i class="optimum" />
            <select
              aria-label={say("web-ghost")}
              value={chosen}
              onChange={(event) => choose(+event.currentTarget.value)}
            >
              {ghosts.map(({ label }, at) => (
                <option value={at}>{label}</option>
              ))}
              <option value={-1}>{say("web-ghost-none")}</option>
            </select>
          </label>
        )}
      </Viewport>
      {tip !== undefined && tips[tip] && <p class="caption">{tips[tip].text}</p>}
      <Transport playback={playback} />
      <Readout playback={playback} />
      <Timelines playback={playback} ghost={ghost} marks={showing.places ?? marks} name={name} />
    </section>
  );
}
