// Keeps the playback and the address in step, so that Back, Reload and a new map return to the same picture.
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Stretch } from "../protocol";
import { amend, currentRoute, noting, stretchIn } from "../route";
import { useSession } from "../session";
import { type Camera, CAMERAS, type Playback, RATES } from "./playback";
import type { Showing } from "./showing";

/** What leads to a part and follows it is played too. */
const MARGIN_FRAMES = 25;
/** A longer stretch is followed, and not seen whole. */
const MAX_WHOLE_FRAMES = 1000;
/** A longer one is not played in slow motion. */
const MAX_SLOW_FRAMES = 400;

interface Manner {
  camera: Camera;
  rate: number;
}

function mannerOf({ stretch: [from, to], racing }: Showing): Manner {
  if (racing) return racing.leg ? { camera: "whole", rate: 0.5 } : { camera: "follow", rate: 1 };
  return {
    camera: to - from <= MAX_WHOLE_FRAMES ? "whole" : "follow",
    rate: to - from <= MAX_SLOW_FRAMES ? 0.25 : 1,
  };
}

/** On a phone the replay lies below what is read. Its controls come too, if there is room. */
function bringIntoView() {
  for (const part of [".transport", ".scene"])
    document.querySelector(part)?.scrollIntoView({ block: "nearest" });
}

export function useAddress(playback: Playback, showing: Showing) {
  const { route } = useSession();
  const { stretch, racing } = showing;
  // The address is amended as the user moves, and the stretch that it is about may arrive after that.
  const wanted = useMemo(currentRoute, [route, playback]);
  const usual = useRef<Manner | null>(null);

  useLayoutEffect(() => {
    const margin = racing && (racing.leg || !route.show) ? 0 : MARGIN_FRAMES;
    const whole: Stretch = [
      Math.max(0, stretch[0] - margin),
      Math.min(playback.track.summary.frames, stretch[1] + margin),
    ];
    // The user's choices last for as long as what is shown is of the same kind.
    const [before, now] = [usual.current, mannerOf(showing)];
    usual.current = now;
    const keepsCamera = playback.camera === "eyes" || before?.camera === now.camera;
    playback.camera = CAMERAS.find((each) => each === wanted.camera) ?? (keepsCamera ? playback : now).camera;
    playback.rate =
      RATES.find((each) => String(each) === wanted.rate) ?? (before?.rate === now.rate ? playback : now).rate;

    const at = parseInt(wanted.at ?? "");
    const plays = wanted.play !== undefined || (wanted.show !== undefined && Number.isNaN(at));
    const rest = plays || racing || now.camera === "follow" ? whole[0] : (stretch[0] + stretch[1]) / 2;
    playback.show(whole, stretchIn(wanted.zoom, whole) ?? whole, Number.isNaN(at) ? rest : at);
    if (plays) {
      playback.play();
      amend({ play: undefined, at: String(playback.index) });
      requestAnimationFrame(bringIntoView);
    }
    const leaving = new AbortController();
    playback.track.load(whole, () => playback.position, leaving.signal);
    return () => leaving.abort();
  }, [playback, wanted, String(stretch)]);

  useEffect(() => {
    const note = noting(() => {
      const { index, isZoomed, zoom, camera, rate } = playback;
      amend({ at: String(index), zoom: isZoomed ? zoom.join("-") : undefined, camera, rate: String(rate) });
    });
    const stop = playback.listen(note.soon);
    return () => [stop, note.stop].forEach((end) => end());
  }, [playback]);
}
